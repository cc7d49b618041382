//! One file that is open under several URIs, by way of links.
//!
//! The editor keeps a text for each, and the database has one. So the document that the editor last
//! spoke of gives the file its text, and the others are parked until it speaks of them.

use std::path::{Path, PathBuf};

use gen_lsp_types::{Diagnostic, TextDocumentItem, Uri};
use scopewell::{File, frontend::hir::real_path};

use super::Server;
use crate::uri::path_of;

pub(super) struct Parked {
    pub(super) spelled: PathBuf,
    uri: Uri,
    version: i32,
    text: String,
    language: &'static str,
}

impl Server {
    /// Makes way for the document `spelled`, whose file is at `path` in the project with this `index`.
    pub(super) fn park_other_than(&mut self, spelled: &Path, index: usize, path: &Path) {
        let project = &mut self.projects[index];
        let other = project.context.documents.get(path).filter(|it| it.spelled != spelled);
        let (Some(other), Some(file)) = (other, project.db.file_at(path)) else { return };
        self.parked.push(Parked {
            spelled: other.spelled.clone(),
            uri: other.uri.clone(),
            version: other.version,
            text: file.text().to_owned(),
            language: file.language(),
        });
        project.checks.forget(path);
        self.pending.values_mut().for_each(|request| request.note_edit_of(path));
    }

    /// A header of the system is read as the project that includes it reads it, and is not checked. Only an
    /// edit makes it a file of its own. Says whether `document` is one.
    pub(super) fn park_if_included(&mut self, document: &TextDocumentItem) -> bool {
        let spelled = path_of(&document.uri);
        let header = self.projects.iter().find_map(|it| it.db.system_file_at(&spelled));
        let Some(language) = header.map(File::language) else { return false };
        let (uri, text) = (document.uri.clone(), document.text.clone());
        self.parked.push(Parked { spelled, uri, version: document.version, text, language });
        true
    }

    /// Lets the document `spelled` give its file the text again, if it is parked.
    pub(super) fn resume(&mut self, spelled: &Path) {
        self.resume_first(|parked| parked.spelled == spelled);
    }

    /// Follows the closing of the document `spelled`, whose file may still be open as another.
    pub(super) fn resume_alias_of(&mut self, spelled: &Path) {
        self.resume_first(|parked| real_path(&parked.spelled) == real_path(spelled));
    }

    /// The `diagnostics` of the file at `path` are those of each parked document with the same text.
    /// Nothing is known of one that has another.
    pub(super) fn publish_to_parked(&self, path: &Path, diagnostics: &[Diagnostic]) {
        for parked in &self.parked {
            let Some((index, _)) = self.file_at(&parked.spelled).filter(|(_, own)| own == path)
            else {
                continue;
            };
            let is_same =
                self.projects[index].db.file_at(path).is_some_and(|it| it.text() == parked.text);
            let own = if is_same { diagnostics.to_vec() } else { Vec::new() };
            self.publish(parked.uri.clone(), Some(parked.version), own);
        }
    }

    fn resume_first(&mut self, is_wanted: impl Fn(&Parked) -> bool) {
        if let Some(index) = self.parked.iter().position(is_wanted) {
            let Parked { uri, version, text, language, .. } = self.parked.remove(index);
            self.open(uri, version, text, language);
        }
    }
}
