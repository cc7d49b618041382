//! New databases that are made from an old one.

use std::sync::{Arc, Mutex, PoisonError};

use salsa::{Database as _, EventKind, Setter};
use scopewell_base::Project;
use scopewell_frontend::hir::{self, Name, Unit};

use super::files::check_size;
use crate::{Database, File};

impl Database {
    /// An empty database that knows the same languages.
    pub fn empty_copy(&self) -> Self {
        Self::of(Arc::clone(&self.shared.languages), false)
    }

    /// Forgets every answer, and keeps the files, their ids and the settings. Queries are no longer
    /// logged, and the [memo capacity](Self::set_memo_capacity) is the usual one.
    ///
    /// This is the only way to free what is kept about declarations that edits have removed, and to
    /// have libraries read from the disk again.
    pub fn renew(&mut self) {
        self.trigger_cancellation();
        let files = self.files().into_iter().map(|file| (file, file.text().to_owned()));
        let mut renewed = self.fill(self.empty_copy(), files);
        let mut ids = self.shared.file_ids.all();
        // A file that was read from the disk may have joined the project since, and so have two ids.
        ids.sort_by_key(|&(_, unit)| self.entry_of(unit).is_none());
        for (id, unit) in ids {
            let successor = renewed.successor_of(self, unit);
            renewed.shared.file_ids.take_over(id, successor);
        }
        *self = renewed;
    }

    /// This database's unit for the file that `unit` is in `old`. It is empty if that file is gone.
    fn successor_of(&mut self, old: &Self, unit: Unit) -> Unit {
        let (path, language) = (unit.file(old).path(old), unit.language(old));
        if let Some(sort) = unit.external(old) {
            return hir::external_unit(self, language, sort, Name::new(&path.to_string_lossy()));
        }
        if old.entry_of(unit).is_none() {
            let on_disk = hir::file_at(self, language, path);
            return on_disk.unwrap_or_else(|| self.new_unit(path, language, String::new()));
        }
        if let Some(entry) = self.entry(path) {
            return entry.unit;
        }
        let removed = self.new_unit(path, language, String::new());
        self.set_presence(removed, false);
        removed
    }

    /// A database to try out other texts in. Its work is cancelled whenever this one's would be.
    pub(crate) fn scratch_copy<'db>(
        &self,
        files: impl Iterator<Item = (File<'db>, String)>,
    ) -> Self {
        let original = Mutex::new(self.snapshot());
        let storage = salsa::Storage::new(Some(Box::new(move |event| {
            if matches!(event.kind, EventKind::WillExecute { .. }) {
                original.lock().unwrap_or_else(PoisonError::into_inner).unwind_if_cancelled();
            }
        })));
        self.fill(
            Self::over(storage, Arc::clone(&self.shared.languages), Default::default()),
            files,
        )
    }

    fn fill<'db>(&self, mut copy: Self, files: impl Iterator<Item = (File<'db>, String)>) -> Self {
        let (from, to) = (Project::get(self), Project::get(&copy));
        to.set_settings(&mut copy).to(from.settings(self).clone());
        to.set_repeated_settings(&mut copy).to(from.repeated_settings(self).clone());
        to.set_encoding(&mut copy).to(from.encoding(self));
        for (file, text) in files {
            // A text that an edit has made too large is left out, and then so are its declarations.
            if check_size(text.len()).is_ok() {
                copy.add_unit(file.path(), file.id.language(self), text);
            }
        }
        copy
    }
}
