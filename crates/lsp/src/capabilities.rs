//! What the editor and the server can do.

use serde_json::{Value, json};

use crate::{Identity, features::semantic_tokens, lines::Encoding};

const ENCODINGS: [(&str, Encoding); 3] =
    [("utf-8", Encoding::Utf8), ("utf-16", Encoding::Utf16), ("utf-32", Encoding::Utf32)];

/// What the editor says that it can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    pub(crate) markdown: Markdown,
    pub(crate) takes_label_offsets: bool,
    pub(crate) shows_progress: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) checks_versions: bool,
    pub(crate) renames_files: bool,
    pub(crate) prepares_renames: bool,
    pub(crate) outline_kinds: KindSet,
    pub(crate) search_kinds: KindSet,
    pub(crate) completion_kinds: KindSet,
}

/// Where the editor shows Markdown.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Markdown {
    pub(crate) hover: bool,
    pub(crate) signature: bool,
    pub(crate) completion: bool,
}

/// The kinds of symbol or of completion that an editor knows, as a bit for each one's number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KindSet(u64);

impl KindSet {
    fn of(listed: Option<&Value>) -> Self {
        let Some(listed) = listed.and_then(Value::as_array) else { return Self::default() };
        let numbers = listed.iter().filter_map(Value::as_u64).filter(|&it| it < u64::BITS.into());
        Self(numbers.fold(0, |bits, number| bits | 1 << number))
    }

    pub(crate) fn has(self, number: u32) -> bool {
        self.0.checked_shr(number).is_some_and(|bits| bits & 1 == 1)
    }
}

impl Default for KindSet {
    /// An editor that lists none knows those of the protocol's first version, numbered 1 to 18.
    fn default() -> Self {
        Self((1 << 19) - 2)
    }
}

impl Client {
    /// Reads only the parts that matter here, so that an editor's slip elsewhere does no harm.
    pub(crate) fn of(capabilities: &Value) -> Self {
        let is_set = |path| capabilities.pointer(path) == Some(&Value::Bool(true));
        let words =
            |path| capabilities.pointer(path).and_then(Value::as_array).into_iter().flatten();
        let has_markdown = |path| words(path).any(|it| it == "markdown");
        let kinds = |path| KindSet::of(capabilities.pointer(path));
        let known = |word: &Value| ENCODINGS.iter().find(|(name, _)| word == name).map(|it| it.1);
        Self {
            encoding: words("/general/positionEncodings").find_map(known).unwrap_or_default(),
            markdown: Markdown {
                hover: has_markdown("/textDocument/hover/contentFormat"),
                signature: has_markdown(
                    "/textDocument/signatureHelp/signatureInformation/documentationFormat",
                ),
                completion: has_markdown(
                    "/textDocument/completion/completionItem/documentationFormat",
                ),
            },
            takes_label_offsets: is_set(
                "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport",
            ),
            shows_progress: is_set("/window/workDoneProgress"),
            nests_symbols: is_set("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            checks_versions: is_set("/workspace/workspaceEdit/documentChanges"),
            renames_files: words("/workspace/workspaceEdit/resourceOperations")
                .any(|it| it == "rename"),
            prepares_renames: is_set("/textDocument/rename/prepareSupport"),
            outline_kinds: kinds("/textDocument/documentSymbol/symbolKind/valueSet"),
            search_kinds: kinds("/workspace/symbol/symbolKind/valueSet"),
            completion_kinds: kinds("/textDocument/completion/completionItemKind/valueSet"),
        }
    }

    /// The answer to `initialize`.
    pub(crate) fn greeting(self, identity: &Identity) -> Value {
        const INCREMENTAL: u8 = 2;
        let encoding = ENCODINGS.iter().find(|(_, it)| *it == self.encoding).map(|(name, _)| name);
        let legend = json!({
            "tokenTypes": semantic_tokens::TYPES,
            "tokenModifiers": semantic_tokens::MODIFIERS,
        });
        let renaming = match self.prepares_renames {
            true => json!({ "prepareProvider": true }),
            false => json!(true),
        };
        json!({
            "serverInfo": { "name": identity.name, "version": identity.version },
            "capabilities": {
                "positionEncoding": encoding,
                "textDocumentSync": { "openClose": true, "change": INCREMENTAL },
                "definitionProvider": true,
                "declarationProvider": true,
                "implementationProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "hoverProvider": true,
                "typeDefinitionProvider": true,
                "signatureHelpProvider": { "triggerCharacters": ["(", ","], "retriggerCharacters": [")"] },
                "inlayHintProvider": true,
                "foldingRangeProvider": true,
                "selectionRangeProvider": true,
                "typeHierarchyProvider": true,
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "completionProvider": { "triggerCharacters": [".", ">", ":", "@", "#", "<", "\"", "/"], "resolveProvider": true },
                "semanticTokensProvider": { "legend": legend, "full": true, "range": true },
                "callHierarchyProvider": true,
                "codeActionProvider": { "codeActionKinds": ["quickfix", "source.organizeImports", "source.fixAll"] },
                "renameProvider": renaming,
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }
}
