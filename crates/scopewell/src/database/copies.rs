//! New databases that are made from an old one.

use std::sync::{Arc, Mutex, PoisonError};

use salsa::{Database as _, EventKind, Setter};
use scopewell_frontend::hir::Project;

use crate::{Database, File};

impl Database {
    /// An empty database that knows the same languages.
    pub fn empty_copy(&self) -> Self {
        Self::of(Arc::clone(&self.shared.languages), false)
    }

    /// Forgets every answer, and keeps the files and the settings. All ids become invalid, queries are
    /// no longer logged, and the [memo capacity](Self::set_memo_capacity) is the usual one.
    ///
    /// This is the only way to free what is kept about declarations that edits have removed, and to
    /// have libraries read from the disk again.
    pub fn renew(&mut self) {
        self.trigger_cancellation();
        let files = self.files().into_iter().map(|file| (file, file.text().to_owned()));
        *self = self.fill(self.empty_copy(), files);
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
            _ = copy.add_file_as(file.language(), file.path(), text);
        }
        copy
    }
}
