//! One module for each thing that the server offers. Each is a plain function of a [`View`].

mod call_hierarchy;
mod completion;
pub(crate) mod diagnostics;
mod edits;
mod hover;
mod kinds;
mod navigation;
mod quick_fixes;
mod rename;
pub(crate) mod semantic_tokens;
mod symbols;

use gen_lsp_types::LspRequestMethod as Method;
use lsp_server::{ErrorCode, ResponseError};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::view::View;

pub(crate) type Answer<T = Value> = Result<T, ResponseError>;
pub(crate) type Handler = fn(&View<'_>, Value) -> Answer;

pub(crate) fn handler(method: &str) -> Option<Handler> {
    macro_rules! infallible {
        ($feature:path) => {
            |view, parameters| call(parameters, |it| Ok($feature(view, &it)))
        };
    }
    Some(match Method::from(method) {
        Method::TextDocumentDefinition => infallible!(navigation::definition),
        Method::TextDocumentDeclaration => infallible!(navigation::declaration),
        Method::TextDocumentImplementation => infallible!(navigation::implementation),
        Method::TextDocumentReferences => infallible!(navigation::references),
        Method::TextDocumentDocumentHighlight => infallible!(navigation::highlights),
        Method::TextDocumentHover => infallible!(hover::hover),
        Method::TextDocumentDocumentSymbol => infallible!(symbols::of_document),
        Method::WorkspaceSymbol => infallible!(symbols::of_workspace),
        Method::TextDocumentCompletion => infallible!(completion::complete),
        Method::TextDocumentSemanticTokensFull => infallible!(semantic_tokens::full),
        Method::TextDocumentSemanticTokensRange => infallible!(semantic_tokens::range),
        Method::TextDocumentPrepareCallHierarchy => infallible!(call_hierarchy::prepare),
        Method::CallHierarchyIncomingCalls => infallible!(call_hierarchy::incoming),
        Method::CallHierarchyOutgoingCalls => infallible!(call_hierarchy::outgoing),
        Method::TextDocumentCodeAction => infallible!(quick_fixes::at_range),
        Method::TextDocumentPrepareRename => |view, it| call(it, |it| rename::prepare(view, &it)),
        Method::TextDocumentRename => |view, it| call(it, |it| rename::rename(view, &it)),
        _ => return None,
    })
}

pub(crate) fn failure(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn call<P: DeserializeOwned, R: Serialize>(
    parameters: Value,
    feature: impl FnOnce(P) -> Answer<R>,
) -> Answer {
    let parameters =
        serde_json::from_value(parameters).map_err(|it| failure(ErrorCode::InvalidParams, it))?;
    serde_json::to_value(feature(parameters)?).map_err(|it| failure(ErrorCode::InternalError, it))
}

/// Whether the letters of `query` occur in `name` in order, in any case.
fn matches_loosely(name: &str, query: &str) -> bool {
    let mut letters = name.chars().flat_map(char::to_lowercase);
    query.chars().flat_map(char::to_lowercase).all(|wanted| letters.any(|it| it == wanted))
}

fn starts_alike(name: &str, query: &str) -> bool {
    name.to_lowercase().starts_with(&query.to_lowercase())
}
