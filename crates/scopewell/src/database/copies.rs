//! New databases that are made from an old one.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxHashMap;
use salsa::{Database as _, EventKind, Setter};
use scopewell_base::{Project, seal};
use scopewell_frontend::hir::{self, Name, Unit};

use super::files::check_size;
use crate::{Database, File};

impl Database {
    /// An empty database that knows the same languages and lints.
    pub fn empty_copy(&self) -> Self {
        self.empty_copy_logging(false)
    }

    fn empty_copy_logging(&self, logs_queries: bool) -> Self {
        Self::of(Arc::clone(&self.shared.languages), Arc::clone(&self.shared.lints), logs_queries)
    }

    /// Forgets every answer, and keeps the files, their ids and the settings. Queries are no longer
    /// logged, and the [memo capacity](Self::set_memo_capacity) is the usual one.
    ///
    /// All ids but those of files end. Edits do not call for it, since they reuse the room of the
    /// declarations that they remove. It frees what is left of the files that have been removed.
    pub fn renew(&mut self) {
        let mut renewed = self.empty_copy();
        self.move_into(&mut renewed);
        *self = renewed;
    }

    /// A database with the same files, their ids and the settings, whose inputs can never change.
    pub(crate) fn into_sealed(mut self) -> Self {
        let mut sealed = self.empty_copy_logging(self.shared.log.is_on);
        seal(&mut sealed, |sealed| self.move_into(sealed));
        sealed
    }

    /// Fills an `empty` database. This one is left without its texts.
    fn move_into(&mut self, empty: &mut Self) {
        self.trigger_cancellation();
        self.copy_settings(empty);
        let units: Vec<_> = self.files().into_iter().map(|file| file.id).collect();
        let mut moved = FxHashMap::default();
        for unit in units {
            let (file, language) = (unit.file(self), unit.language(self));
            let text = file.set_text(self).to(Arc::default());
            moved.insert(unit, empty.add_unit(file.path(self), language, text));
        }
        let mut ids = self.shared.file_ids.all();
        // A file that was read from the disk may have joined the project since, and so have two ids.
        ids.sort_by_cached_key(|&(_, unit)| {
            !moved.contains_key(&unit) && self.entry_of(unit).is_none()
        });
        for (id, unit) in ids {
            let successor =
                moved.get(&unit).copied().unwrap_or_else(|| empty.successor_of(self, unit));
            empty.shared.file_ids.take_over(id, successor);
        }
    }

    /// This database's unit for the file that `unit` is in `old`. It is empty if that file is gone.
    fn successor_of(&mut self, old: &Self, unit: Unit) -> Unit {
        let (path, language) = (unit.file(old).path(old), unit.language(old));
        if let Some(sort) = unit.external(old) {
            return hir::external_unit(self, language, sort, Name::new(&path.to_string_lossy()));
        }
        if old.entry_of(unit).is_none() {
            let on_disk = hir::file_at(self, language, path);
            return on_disk.unwrap_or_else(|| self.new_unit(path, language, Arc::default()));
        }
        if let Some(entry) = self.entry(path) {
            return entry.unit;
        }
        let removed = self.new_unit(path, language, Arc::default());
        self.set_presence(removed, false);
        removed
    }

    /// A database to try out other paths and texts in. Its work is cancelled whenever this one's would be.
    pub(crate) fn scratch_copy<'db>(
        &self,
        files: impl Iterator<Item = (File<'db>, &'db Path, String)>,
    ) -> Self {
        let original = Mutex::new(self.snapshot());
        let storage = salsa::Storage::new(Some(Box::new(move |event| {
            if matches!(event.kind, EventKind::WillExecute { .. }) {
                original.lock().unwrap_or_else(PoisonError::into_inner).unwind_if_cancelled();
            }
        })));
        let (languages, lints) =
            (Arc::clone(&self.shared.languages), Arc::clone(&self.shared.lints));
        let mut copy = Self::over(storage, languages, lints, Default::default());
        self.copy_settings(&mut copy);
        for (file, path, text) in files {
            // A text that an edit has made too large is left out, and then so are its declarations.
            if check_size(text.len()).is_ok() {
                copy.add_unit(path, file.id.language(self), Arc::new(text));
            }
        }
        copy
    }

    fn copy_settings(&self, copy: &mut Self) {
        let (from, to) = (Project::get(self), Project::get(copy));
        to.set_settings(copy).to(from.settings(self).clone());
        to.set_repeated_settings(copy).to(from.repeated_settings(self).clone());
        to.set_build(copy).to(Arc::new(from.build(self).clone()));
        to.set_encoding(copy).to(from.encoding(self));
    }
}
