//! The documents that are open in the editor.

use std::{path::Path, sync::Arc};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    TextDocumentContentChangeEvent as Change, Uri,
};
use scopewell::{Error, File};

use super::{
    Server,
    project::{Project, Root},
};
use crate::{lines::Lines, uri::path_of, view::Document};

impl Server {
    pub(super) fn on_open(&mut self, parameters: DidOpenTextDocumentParams) {
        let it = parameters.text_document;
        self.open(it.uri, it.version, it.text, &String::from(it.language_id));
    }

    /// A document in none of the languages is ignored, and so is all that is later said about it.
    pub(super) fn open(&mut self, uri: Uri, version: i32, text: String, language: &str) {
        let (path, lines) = (path_of(&uri), Arc::new(Lines::of(&text)));
        self.begin_change();
        let index = self.project_editing(&path).unwrap_or_else(|| self.project_for(&path));
        let project = &mut self.projects[index];
        if project.workspace.hold(&mut project.db, &path, text, language).is_some() {
            project.checks.invalidate_from(&path);
            Arc::make_mut(&mut project.context)
                .documents
                .insert(path, Document { uri, version, lines });
        }
    }

    pub(super) fn on_change(&mut self, parameters: DidChangeTextDocumentParams) {
        let document = parameters.text_document;
        let path = path_of(&document.text_document_identifier.uri);
        let Some(index) = self.project_editing(&path) else { return };
        self.begin_change();
        self.pending.values_mut().for_each(|request| request.note_edit_of(&path));
        let project = &mut self.projects[index];
        project.checks.tidy(&mut project.db);
        project.checks.invalidate_from(&path);
        let mut changes = parameters.content_changes.into_iter();
        if let Err(error) = changes.try_for_each(|it| project.apply(&path, it, document.version)) {
            self.warn(format!("{}: {error}", path.display()));
        }
    }

    pub(super) fn on_close(&mut self, parameters: &DidCloseTextDocumentParams) {
        let path = path_of(&parameters.text_document.uri);
        let Some(index) = self.project_editing(&path) else { return };
        self.begin_change();
        self.publish(parameters.text_document.uri.clone(), None, Vec::new());
        let project = &mut self.projects[index];
        Arc::make_mut(&mut project.context).documents.remove(&path);
        project.workspace.release(&mut project.db, &path);
        project.checks.forget(&path);
        if matches!(project.root, Root::Loose(_)) && project.context.documents.is_empty() {
            self.projects.remove(index);
            self.follow_folders();
        }
    }
}

impl Project {
    fn apply(&mut self, path: &Path, change: Change, version: i32) -> Result<(), Error> {
        let id = self.db.file_at(path).map(File::id).ok_or(Error::Removed)?;
        let context = Arc::make_mut(&mut self.context);
        let document = context.documents.get_mut(path).ok_or(Error::Removed)?;
        document.version = version;
        match change {
            Change::TextDocumentContentChangePartial(change) => {
                let (text, encoding) = (self.db.file(id).text(), context.client.encoding);
                let ends = [change.range.start, change.range.end];
                let [a, b] = ends.map(|it| document.lines.offset(text, it, encoding));
                let range = a.min(b)..a.max(b);
                self.db.edit(id, range.clone(), &change.text)?;
                Arc::make_mut(&mut document.lines).edit(
                    self.db.file(id).text(),
                    range,
                    change.text.len(),
                );
            }
            Change::TextDocumentContentChangeWholeDocument(change) => {
                self.db.set_text(id, change.text)?;
                document.lines = Arc::new(Lines::of(self.db.file(id).text()));
            }
        }
        Ok(())
    }
}
