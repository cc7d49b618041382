//! How much a database keeps.

use std::sync::Arc;

use salsa::Database as _;
use scopewell_base::set_memo_capacity;
use scopewell_frontend::{
    hir::{self, outline, owners_in},
    scopes, types,
};

use crate::{Database, File};

/// Fewer declarations that are gone than this cost too little to be worth a renewal.
const LEAST_CLUTTER: usize = 100;
/// For each one that is gone, this many may be in use before a renewal costs more than it saves.
const LIVE_PER_DEAD: usize = 40;

impl Database {
    /// For how many bodies a new database keeps its larger answers.
    pub const USUAL_MEMO_CAPACITY: usize = 8192;

    /// Frees the larger answers that have not been asked for lately. They are worked out again if
    /// they are needed. Every edit does this too; call it between files to check a large project in
    /// little memory.
    pub fn trim(&mut self) {
        self.trigger_lru_eviction();
    }

    /// Sets for about how many bodies the larger answers outlast an edit or a [`trim`](Self::trim).
    /// The default is [`USUAL_MEMO_CAPACITY`](Self::USUAL_MEMO_CAPACITY). Diagnostics are kept for all.
    pub fn set_memo_capacity(&mut self, bodies: usize) {
        self.limit_body_queries(bodies);
        for (front_end, _) in Arc::clone(&self.shared.languages).iter() {
            // To salsa, zero would mean no limit.
            front_end.set_memo_capacity(self, bodies.max(1));
        }
    }

    /// A query is reached through the trait that it takes its database as, so each one is listed.
    pub(super) fn limit_body_queries(&mut self, bodies: usize) {
        set_memo_capacity::<dyn hir::Db>(self, bodies);
        set_memo_capacity::<dyn scopes::Db>(self, bodies);
        set_memo_capacity::<dyn types::Db>(self, bodies);
        set_memo_capacity::<dyn super::Db>(self, bodies);
    }

    /// Whether edits of `edited` have left enough behind for [`renew`](Self::renew) to be worthwhile.
    /// Each keystroke in the name of a function, for one, declares a new function.
    #[doc(hidden)]
    pub fn is_cluttered_by(&self, edited: &[File<'_>]) -> bool {
        let units: Vec<_> = edited.iter().map(|file| file.id).collect();
        let owners = units.iter().flat_map(|&unit| owners_in(self, outline(self, unit)));
        let live: usize = owners.map(|&it| hir::hir(self, it).item_count()).sum();
        let (all, made) = self.shared.items.count(self, &units);
        made.saturating_sub(live) > LEAST_CLUTTER.max(all / LIVE_PER_DEAD)
    }
}
