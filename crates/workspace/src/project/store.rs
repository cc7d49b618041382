//! A project's database, which only a watch or a fix edits.

use std::ops::Deref;

use scopewell::{Batch, Body, Database, Diagnostic, File, FileId, passes::Warnings};

#[derive(Debug)]
pub(super) enum Store {
    /// It is being loaded or watched.
    Editable(Database),
    Sealed(Batch),
}

impl Store {
    /// The database to add files to. A batch gives way to an empty one.
    pub(super) fn editable(&mut self) -> &mut Database {
        match self {
            Self::Editable(db) => db,
            Self::Sealed(batch) => {
                *self = Self::Editable(batch.empty_copy());
                self.editable()
            }
        }
    }

    /// Says that no edit will follow.
    pub(super) fn seal(&mut self) {
        if let Self::Editable(db) = self {
            let empty = db.empty_copy();
            *self = Self::Sealed(Batch::new(std::mem::replace(db, empty)));
        }
    }

    pub(super) fn prepare(&mut self, progress: impl Fn(File<'_>) + Sync) {
        match self {
            Self::Editable(db) => db.prepare(progress),
            Self::Sealed(batch) => batch.prepare(progress),
        }
    }

    pub(super) fn trim(&mut self) {
        match self {
            Self::Editable(db) => db.trim(),
            Self::Sealed(batch) => batch.trim(),
        }
    }

    pub(super) fn map_files<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        match self {
            Self::Editable(db) => db.map_files(files, work),
            Self::Sealed(batch) => batch.map_files(files, work),
        }
    }

    pub(super) fn map_bodies<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(Body<'_>) -> T + Sync,
    ) -> Vec<T> {
        match self {
            Self::Editable(db) => {
                let of_files = db.map_files(files, |it| Vec::from_iter(it.bodies().map(&work)));
                of_files.into_iter().flatten().collect()
            }
            Self::Sealed(batch) => batch.map_bodies(files, work),
        }
    }

    pub(super) fn map_diagnostics<T: Send>(
        &mut self,
        files: &[FileId],
        warnings: &Warnings,
        work: impl Fn(File<'_>, Vec<Diagnostic<'_>>) -> T + Sync,
    ) -> Vec<T> {
        match self {
            Self::Editable(db) => db.map_files(files, |it| work(it, it.diagnostics_with(warnings))),
            Self::Sealed(batch) => batch.map_diagnostics(files, warnings, work),
        }
    }
}

impl Deref for Store {
    type Target = Database;

    fn deref(&self) -> &Database {
        match self {
            Self::Editable(db) => db,
            Self::Sealed(batch) => batch,
        }
    }
}
