//! Files that are saved with the extension of a language that theirs resembles.

use std::path::Path;

use crate::{Database, File, FrontEnd, Severity};

impl Database {
    /// The languages whose files people often save with the extension of `path`, although it is not
    /// theirs.
    pub fn languages_borrowing(&self, path: &Path) -> impl Iterator<Item = &'static str> {
        self.borrowers(path).map(FrontEnd::name)
    }

    fn borrowers(&self, path: &Path) -> impl Iterator<Item = &dyn FrontEnd> {
        let extension = path.extension().unwrap_or_default();
        self.shared.languages.iter().map(|(front_end, _)| &**front_end).filter(move |it| {
            it.borrowed_extensions().iter().any(|other| extension.eq_ignore_ascii_case(other))
        })
    }

    /// Whether `file` alone would have no error in `language`. This database is left as it is.
    fn is_valid_in(&self, file: File<'_>, language: &str) -> bool {
        let mut scratch = self.empty_copy();
        scratch.add_file_as(language, file.path(), file.text()).is_ok_and(|id| {
            scratch.file(id).syntax_errors().next().is_none()
                && scratch.diagnostics(id).iter().all(|it| it.severity != Severity::Error)
        })
    }
}

impl<'db> File<'db> {
    /// The other languages that the file may be meant to be in, going by its extension.
    pub fn siblings(self) -> impl Iterator<Item = &'static str> {
        self.sibling_front_ends().map(FrontEnd::name)
    }

    /// The first of the [`siblings`](Self::siblings) in which the file has no error. The answer is
    /// not memoized.
    pub fn valid_sibling(self) -> Option<&'static str> {
        let plausible = self.sibling_front_ends().filter(|it| !it.is_plainly_foreign(self.text()));
        plausible.map(FrontEnd::name).find(|sibling| self.database().is_valid_in(self, sibling))
    }

    fn sibling_front_ends(self) -> impl Iterator<Item = &'db dyn FrontEnd> {
        self.database().borrowers(self.path()).filter(move |it| it.name() != self.language())
    }
}
