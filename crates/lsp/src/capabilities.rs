//! What the editor and the server can do.

use serde_json::{Value, json};

use crate::{features::semantic_tokens, lines::Encoding};

const ENCODINGS: [(&str, Encoding); 3] =
    [("utf-8", Encoding::Utf8), ("utf-16", Encoding::Utf16), ("utf-32", Encoding::Utf32)];

/// What the editor says that it can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    pub(crate) shows_markdown: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) checks_versions: bool,
    pub(crate) renames_files: bool,
}

impl Client {
    /// Reads only the parts that matter here, so that an editor's slip elsewhere does no harm.
    pub(crate) fn of(capabilities: &Value) -> Self {
        let is_set = |path| capabilities.pointer(path) == Some(&Value::Bool(true));
        let words =
            |path| capabilities.pointer(path).and_then(Value::as_array).into_iter().flatten();
        let known = |word: &Value| ENCODINGS.iter().find(|(name, _)| word == name).map(|it| it.1);
        Self {
            encoding: words("/general/positionEncodings").find_map(known).unwrap_or_default(),
            shows_markdown: words("/textDocument/hover/contentFormat").any(|it| it == "markdown"),
            nests_symbols: is_set("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            checks_versions: is_set("/workspace/workspaceEdit/documentChanges"),
            renames_files: words("/workspace/workspaceEdit/resourceOperations")
                .any(|it| it == "rename"),
        }
    }

    /// The answer to `initialize`.
    pub(crate) fn greeting(self) -> Value {
        const INCREMENTAL: u8 = 2;
        let encoding = ENCODINGS.iter().find(|(_, it)| *it == self.encoding).map(|(name, _)| name);
        let legend = json!({
            "tokenTypes": semantic_tokens::TYPES,
            "tokenModifiers": semantic_tokens::MODIFIERS,
        });
        json!({
            "serverInfo": { "name": "scopewell", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": encoding,
                "textDocumentSync": { "openClose": true, "change": INCREMENTAL },
                "definitionProvider": true,
                "declarationProvider": true,
                "implementationProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "hoverProvider": true,
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "completionProvider": { "triggerCharacters": [".", ">", ":"] },
                "semanticTokensProvider": { "legend": legend, "full": true, "range": true },
                "callHierarchyProvider": true,
                "renameProvider": { "prepareProvider": true },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }
}
