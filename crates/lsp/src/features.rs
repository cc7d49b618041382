//! One module for each thing that the server offers. Each is a plain function of a [`View`].

mod call_hierarchy;
mod completion;
pub(crate) mod diagnostics;
mod edits;
mod hover;
mod kinds;
mod navigation;
mod places;
mod quick_fixes;
mod rename;
pub(crate) mod semantic_tokens;
mod signature_help;
mod structure;
mod symbols;
mod type_hierarchy;

use gen_lsp_types::LspRequestMethod as Method;
use lsp_server::{ErrorCode, ResponseError};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) use self::places::subjects;
use crate::{outbox::Reply, view::View};

pub(crate) type Answer<T = Box<dyn Reply>> = Result<T, ResponseError>;
pub(crate) type Handler = fn(&View<'_>, Value) -> Answer;

pub(crate) fn handler(method: &str) -> Option<Handler> {
    macro_rules! infallible {
        ($feature:path) => {
            |view, parameters| call(parameters, |it| Ok($feature(view, &it)))
        };
    }
    macro_rules! fallible {
        ($feature:path) => {
            |view, parameters| call(parameters, |it| $feature(view, &it))
        };
    }
    Some(match Method::from(method) {
        Method::TextDocumentDefinition => fallible!(navigation::definition),
        Method::TextDocumentDeclaration => fallible!(navigation::declaration),
        Method::TextDocumentImplementation => fallible!(navigation::implementation),
        Method::TextDocumentReferences => infallible!(navigation::references),
        Method::TextDocumentDocumentHighlight => infallible!(navigation::highlights),
        Method::TextDocumentHover => infallible!(hover::hover),
        Method::TextDocumentTypeDefinition => fallible!(navigation::type_definition),
        Method::TextDocumentSignatureHelp => infallible!(signature_help::help),
        Method::TextDocumentInlayHint => infallible!(structure::hints),
        Method::TextDocumentFoldingRange => infallible!(structure::folds),
        Method::TextDocumentSelectionRange => infallible!(structure::selections),
        Method::TextDocumentPrepareTypeHierarchy => infallible!(type_hierarchy::prepare),
        Method::TypeHierarchySupertypes => infallible!(type_hierarchy::supertypes),
        Method::TypeHierarchySubtypes => infallible!(type_hierarchy::subtypes),
        Method::TextDocumentDocumentSymbol => infallible!(symbols::of_document),
        Method::WorkspaceSymbol => infallible!(symbols::of_workspace),
        Method::TextDocumentCompletion => infallible!(completion::complete),
        Method::CompletionItemResolve => infallible!(completion::resolve),
        Method::TextDocumentSemanticTokensFull => infallible!(semantic_tokens::full),
        Method::TextDocumentSemanticTokensRange => infallible!(semantic_tokens::range),
        Method::TextDocumentPrepareCallHierarchy => infallible!(call_hierarchy::prepare),
        Method::CallHierarchyIncomingCalls => infallible!(call_hierarchy::incoming),
        Method::CallHierarchyOutgoingCalls => infallible!(call_hierarchy::outgoing),
        Method::TextDocumentCodeAction => infallible!(quick_fixes::at_range),
        Method::TextDocumentPrepareRename => fallible!(rename::prepare),
        Method::TextDocumentRename => fallible!(rename::rename),
        _ => return None,
    })
}

/// Whether a request about a library's source is answered by the projects that use the library too.
pub(crate) fn reaches_users(method: &str) -> bool {
    matches!(
        Method::from(method),
        Method::TextDocumentReferences
            | Method::TextDocumentImplementation
            | Method::TypeHierarchySubtypes
            | Method::CallHierarchyIncomingCalls
    )
}

pub(crate) fn failure(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn call<P: DeserializeOwned, R: Reply + 'static>(
    parameters: Value,
    feature: impl FnOnce(P) -> Answer<R>,
) -> Answer {
    let parameters =
        serde_json::from_value(parameters).map_err(|it| failure(ErrorCode::InvalidParams, it))?;
    Ok(Box::new(feature(parameters)?))
}

/// Whether the letters of `query` occur in `name` in order, in any case.
fn matches_loosely(name: &str, query: &str) -> bool {
    let mut letters = name.chars().flat_map(char::to_lowercase);
    query.chars().flat_map(char::to_lowercase).all(|wanted| letters.any(|it| it == wanted))
}

fn starts_alike(name: &str, query: &str) -> bool {
    name.to_lowercase().starts_with(&query.to_lowercase())
}
