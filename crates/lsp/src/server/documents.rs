//! The documents that are open in the editor.

use std::{path::Path, sync::Arc};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    TextDocumentContentChangeEvent as Change, Uri,
};
use scopewell::{Error, File};

use super::{
    Server,
    memory::Leftovers,
    project::{Project, Root},
};
use crate::{lines::Lines, uri::path_of, view::Document};

impl Server {
    pub(super) fn on_open(&mut self, parameters: DidOpenTextDocumentParams) {
        let it = parameters.text_document;
        if self.park_if_included(&it) {
            return;
        }
        self.open(it.uri, it.version, it.text, &String::from(it.language_id));
    }

    /// A document in none of the languages is ignored, and so is all that is later said about it.
    pub(super) fn open(&mut self, uri: Uri, version: i32, text: String, language: &str) {
        let (spelled, lines) = (path_of(&uri), Arc::new(Lines::of(&text)));
        self.begin_change();
        self.parked.retain(|it| it.spelled != spelled);
        let (index, path) = self.document_at(&spelled).unwrap_or_else(|| {
            let index = self.project_for(&spelled);
            (index, self.projects[index].workspace.own_path(&spelled).unwrap_or(&spelled).into())
        });
        self.park_other_than(&spelled, index, &path);
        let project = &mut self.projects[index];
        if project.workspace.hold(&mut project.db, &path, text, language).is_some() {
            project.checks.invalidate_from(&path);
            let document = Document { uri, spelled, version, lines };
            Arc::make_mut(&mut project.context).documents.insert(path, document);
        }
    }

    pub(super) fn on_change(&mut self, parameters: DidChangeTextDocumentParams) {
        let document = parameters.text_document;
        let spelled = path_of(&document.text_document_identifier.uri);
        self.resume(&spelled);
        let Some((index, path)) = self.document_at(&spelled) else { return };
        self.begin_change();
        self.leftovers = Leftovers::OfEdit;
        self.pending.values_mut().for_each(|request| request.note_edit_of(&path));
        let project = &mut self.projects[index];
        project.checks.invalidate_from(&path);
        let mut changes = parameters.content_changes.into_iter();
        if let Err(error) = changes.try_for_each(|it| project.apply(&path, it, document.version)) {
            self.warn(format!("{}: {error}", path.display()));
        }
    }

    pub(super) fn on_close(&mut self, parameters: &DidCloseTextDocumentParams) {
        let spelled = path_of(&parameters.text_document.uri);
        if self.includer_of(&spelled).is_some() {
            self.parked.retain(|it| it.spelled != spelled);
        }
        self.resume(&spelled);
        let Some((index, path)) = self.document_at(&spelled) else { return };
        self.begin_change();
        self.publish(parameters.text_document.uri.clone(), None, Vec::new());
        let project = &mut self.projects[index];
        Arc::make_mut(&mut project.context).documents.remove(&path);
        project.workspace.release(&mut project.db, &path);
        project.checks.forget(&path);
        if matches!(project.root, Root::Loose(_) | Root::Library(_))
            && project.context.documents.is_empty()
        {
            self.projects.remove(index);
        }
        self.resume_alias_of(&spelled);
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
