//! The pieces in which the command and the server share out a project's work among threads.

use scopewell_frontend::{
    hir::{Db as _, Garbage, hir, setting_garbage_aside},
    scopes::bindings,
};

use crate::{Database, File, queries::summary::summary};

const BODIES_PER_STEP: usize = 64;

impl Database {
    /// Says whether all files are about to be checked for the first time, with little asked but their
    /// diagnostics. That changes no answer.
    #[doc(hidden)]
    pub fn set_first_check(&self, is_first_check: bool) {
        self.items().set_first_check(is_first_check);
    }

    /// Like [`trim`](Self::trim), and leaves most of the freeing to the caller.
    #[doc(hidden)]
    pub fn trim_lazily(&mut self) -> Garbage {
        setting_garbage_aside(|| self.trim())
    }
}

impl File<'_> {
    /// Works out what its [`peers`](Self::peers) need to know of it. The first question about any of
    /// them does that for all, one after another, so it pays to do it beforehand on several threads.
    #[doc(hidden)]
    pub fn prepare(self) {
        match self.preprocessor() {
            Some(preprocessor) => _ = preprocessor.inclusions(self.db, self.id),
            None => _ = self.top_level().symbols().next(),
        }
    }

    /// Analyses one of so many `shares` of its bodies, counted from 0, so that several threads can
    /// work on one large file before its [`diagnostics`](Self::diagnostics) are asked for.
    #[doc(hidden)]
    pub fn analyse_share(self, share: usize, shares: usize) {
        let top = self.top_level().id;
        let owners = [top].into_iter().chain(hir(self.db, top).bodies().iter().map(|it| it.item));
        let own: Vec<_> = owners.skip(share).step_by(shares.max(1)).collect();
        for some in own.chunks(BODIES_PER_STEP) {
            // One step for many bodies keeps that step's code in the processor's caches. In a later
            // check it would bring back what has been freed, though the summary is still valid.
            if self.db.items().is_first_check() {
                some.iter().for_each(|&it| _ = hir(self.db, it));
                some.iter().for_each(|&it| _ = bindings(self.db, it));
            }
            some.iter().for_each(|&it| _ = summary(self.db, it));
        }
    }
}
