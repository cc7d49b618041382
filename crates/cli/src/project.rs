//! The database of one run of the command, which only a watch edits.

use std::ops::Deref;

use scopewell::{Batch, Database, Diagnostic, File, FileId, passes::Warnings};

use crate::progress::Progress;

/// Its methods work on all cores, and show how far they have got.
pub(crate) enum Project {
    /// It is being loaded or watched.
    Editable(Database),
    Loaded(Batch),
}

impl Project {
    /// The database to add files to. A batch gives way to an empty one.
    pub(crate) fn editable(&mut self) -> &mut Database {
        match self {
            Self::Editable(db) => db,
            Self::Loaded(batch) => {
                *self = Self::Editable(batch.empty_copy());
                self.editable()
            }
        }
    }

    /// Says that no edit will follow.
    pub(crate) fn finish_loading(&mut self) {
        if let Self::Editable(db) = self {
            let empty = db.empty_copy();
            *self = Self::Loaded(Batch::new(std::mem::replace(db, empty)));
        }
    }

    /// The first question about a file may need the outlines of all, and would wait while one thread
    /// made them. So they are made beforehand.
    pub(crate) fn prepare(&mut self) {
        let progress = Progress::through(self.files().len());
        match self {
            Self::Editable(db) => db.prepare(|_| progress.advance()),
            Self::Loaded(batch) => batch.prepare(|_| progress.advance()),
        }
    }

    pub(crate) fn trim(&mut self) {
        match self {
            Self::Editable(db) => db.trim(),
            Self::Loaded(batch) => batch.trim(),
        }
    }

    pub(crate) fn map_files<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        self.map_counting(files, &Progress::through(files.len()), work)
    }

    /// Like [`map_files`](Self::map_files), where `files` are only a part of those that are counted.
    pub(crate) fn map_counting<T: Send>(
        &mut self,
        files: &[FileId],
        progress: &Progress,
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        let counted = |file: File<'_>| progress.count(|| work(file));
        match self {
            Self::Editable(db) => db.map_files(files, counted),
            Self::Loaded(batch) => batch.map_files(files, counted),
        }
    }

    pub(crate) fn map_diagnostics<T: Send>(
        &mut self,
        files: &[FileId],
        warnings: &Warnings,
        work: impl Fn(File<'_>, Vec<Diagnostic<'_>>) -> T + Sync,
    ) -> Vec<T> {
        let Self::Loaded(batch) = self else {
            return self.map_files(files, |file| work(file, file.diagnostics_with(warnings)));
        };
        let progress = Progress::through(files.len());
        batch.map_diagnostics(files, warnings, |file, all| progress.count(|| work(file, all)))
    }
}

impl Deref for Project {
    type Target = Database;

    fn deref(&self) -> &Database {
        match self {
            Self::Editable(db) => db,
            Self::Loaded(batch) => batch,
        }
    }
}
