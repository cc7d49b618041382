//! Changes of the project, in the form that the editor takes.

use gen_lsp_types::{
    DocumentChange, Edit, OptionalVersionedTextDocumentIdentifier, TextDocumentEdit,
    TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};
use scopewell::Location;

use crate::view::View;

/// Gives each place its new text, and then makes the `further` changes. The places of a file are together.
pub(super) fn of_text<'a>(
    view: &View<'_>,
    replacements: impl Iterator<Item = (Location<'a>, &'a str)>,
    further: Vec<DocumentChange>,
) -> WorkspaceEdit {
    let edit = |&(at, text): &(Location<'_>, &str)| TextEdit {
        range: view.range(at),
        new_text: text.to_owned(),
    };
    let replacements: Vec<_> = replacements.collect();
    let by_file = replacements.chunk_by(|a, b| a.0.file() == b.0.file());
    let by_file = by_file.map(|all| (all[0].0.file().path(), all.iter().map(edit)));
    if !view.context.client.checks_versions && further.is_empty() {
        let changes = by_file.map(|(path, edits)| (view.uri(path), edits.collect()));
        return WorkspaceEdit { changes: Some(changes.collect()), ..WorkspaceEdit::default() };
    }
    let edits = by_file.map(|(path, edits)| {
        let text_document = OptionalVersionedTextDocumentIdentifier {
            version: view.context.documents.get(path).map(|open| open.version),
            text_document_identifier: TextDocumentIdentifier { uri: view.uri(path) },
        };
        DocumentChange::TextDocumentEdit(TextDocumentEdit {
            text_document,
            edits: edits.map(Edit::TextEdit).collect(),
        })
    });
    WorkspaceEdit {
        document_changes: Some(edits.chain(further).collect()),
        ..WorkspaceEdit::default()
    }
}
