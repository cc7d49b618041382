//! New databases that are made from an old one.

use std::sync::{Arc, Mutex, PoisonError};

use salsa::{Database as _, EventKind, Setter};
use scopewell_frontend::hir::{Project, outline, owners_in};

use crate::{Database, File};

/// Fewer declarations that are gone than this cost too little to be worth a renewal.
const LEAST_CLUTTER: usize = 100;
/// For each one that is gone, this many may be in use before a renewal costs more than it saves.
const LIVE_PER_DEAD: usize = 40;

impl Database {
    /// An empty database that knows the same languages.
    pub fn empty_copy(&self) -> Self {
        Self::of(Arc::clone(&self.shared.languages), false)
    }

    /// Forgets every answer, and keeps the files and the settings. All ids become invalid.
    ///
    /// This is the only way to free what is kept about declarations that edits have removed, and to
    /// have libraries read from the disk again.
    pub fn renew(&mut self) {
        self.trigger_cancellation();
        let files = self.files().into_iter().map(|file| (file, file.text().to_owned()));
        *self = self.fill(self.empty_copy(), files);
    }

    /// Frees the larger answers that have not been asked for lately. They are worked out again if
    /// they are needed. Every edit does this too; call it between files to check a large project in
    /// little memory.
    pub fn trim(&mut self) {
        self.trigger_lru_eviction();
    }

    /// Sets for about how many bodies the larger answers outlast an edit or a [`trim`](Self::trim).
    /// The default is 8,192. Diagnostics are kept for all.
    pub fn set_memo_capacity(&mut self, bodies: usize) {
        // To salsa, zero would mean no limit.
        let owners = bodies.max(1);
        scopewell_frontend::hir::set_memo_capacity(self, owners);
        scopewell_frontend::scopes::set_memo_capacity(self, owners);
        scopewell_frontend::types::set_memo_capacity(self, owners);
    }

    /// Whether edits of `edited` have left enough behind for [`renew`](Self::renew) to be worthwhile.
    /// Each keystroke in the name of a function, for one, declares a new function.
    pub fn is_cluttered_by(&self, edited: &[File<'_>]) -> bool {
        let units: Vec<_> = edited.iter().map(|file| file.id).collect();
        let owners = units.iter().flat_map(|&unit| owners_in(self, outline(self, unit)));
        let live: usize =
            owners.map(|&it| scopewell_frontend::hir::hir(self, it).item_count()).sum();
        let (all, made) = self.shared.items.count(self, &units);
        made.saturating_sub(live) > LEAST_CLUTTER.max(all / LIVE_PER_DEAD)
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
