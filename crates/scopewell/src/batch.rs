//! The pieces in which the command and the server share out a project's work among threads.

use scopewell_base::{Portion, Scratch, seal};
use scopewell_frontend::{
    hir::{Item, hir},
    scopes::bindings,
};

use crate::{Database, File, queries::summary::summary};

const BODIES_PER_STEP: usize = 64;

impl Database {
    /// Has `fill` add the files to an empty database, which is final from then on: any edit panics.
    /// It gives the same answers, sooner and in less memory.
    #[doc(hidden)]
    pub fn seal<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        seal(self, fill)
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

    /// Checks one of so many `shares` of its bodies, counted from 0, so that several threads can
    /// work on one large file before its [`diagnostics`](Self::diagnostics) are asked for.
    #[doc(hidden)]
    pub fn analyse_share(self, share: usize, shares: usize) {
        let (top, bodies) = (self.top_level().id, self.share_of_bodies(share, shares));
        let owners = (share == 0).then_some(top).into_iter().chain(bodies);
        owners.for_each(|it| _ = summary(self.db, it));
    }

    /// Like [`analyse_share`](Self::analyse_share), and `then` asks more. In a
    /// [sealed](Database::seal) database, these bodies are freed after that: all of
    /// them if they are the only share, and else all but what diagnostics need.
    #[doc(hidden)]
    pub fn check_share<T>(
        self,
        share: usize,
        shares: usize,
        then: impl FnOnce(File<'_>) -> T,
    ) -> T {
        let bodies = self.share_of_bodies(share, shares);
        let portion = if shares == 1 { Portion::Whole } else { Portion::Part };
        let db = self.database().view(Scratch::new(self.db, self.id, &bodies, portion));
        for some in bodies.chunks(BODIES_PER_STEP) {
            // One step for many bodies keeps that step's code in the processor's caches.
            some.iter().for_each(|&it| _ = hir(&db, it));
            some.iter().for_each(|&it| _ = bindings(&db, it));
            some.iter().for_each(|&it| _ = summary(&db, it));
        }
        then(db.file(self.id()))
    }

    fn share_of_bodies(self, share: usize, shares: usize) -> Vec<Item> {
        let all = hir(self.db, self.top_level().id).bodies();
        let border = |share: usize| (all.len() * share / shares.max(1)).min(all.len());
        all[border(share)..border(share + 1)].iter().map(|it| it.item).collect()
    }
}
