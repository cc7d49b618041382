//! A header that many files lack is one fault, so it is reported once.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Code, Database, Diagnostic, FileId, Severity, frontend::hir};

/// An error about a missing header. It borrows no database, so it can wait for those of the other files.
pub(super) struct Lack(hir::Diagnostic<(FileId, Range<usize>)>);

impl Lack {
    pub(super) fn of(diagnostic: &Diagnostic<'_>) -> Option<Self> {
        let is_lack = diagnostic.code == Code::MISSING_DEPENDENCY
            && diagnostic.severity == Severity::Error
            && diagnostic.at.file().is_preprocessed();
        if !is_lack {
            return None;
        }
        diagnostic.relocate(|at| Some((at.file().id(), at.range()))).map(Self)
    }
}

/// For each message that is still to be said, the files that have it.
#[derive(Default)]
pub(super) struct Lacks(FxHashMap<String, FxHashSet<FileId>>);

impl Lacks {
    pub(super) fn add(&mut self, Lack(error): &Lack) {
        self.0.entry(error.message.clone()).or_default().insert(error.at.0);
    }

    /// The error that stands for all that are like `lack`, unless that has been given already.
    pub(super) fn say_once<'db>(
        &mut self,
        db: &'db Database,
        Lack(mut error): Lack,
    ) -> Option<Diagnostic<'db>> {
        let files = self.0.remove(&error.message)?.len();
        if files > 1 {
            error.message += &format!(" ({files} files include it)");
        }
        error.relocate(|(file, range)| db.file(*file).location(range.clone()))
    }
}
