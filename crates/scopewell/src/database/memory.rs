//! How much a database keeps.

use std::sync::Arc;

use salsa::Database as _;
use scopewell_base::{body_query_count, set_memo_capacity};
use scopewell_frontend::{hir, scopes, types};

use crate::Database;

/// An edit recycles the items of removed declarations once there are this many.
const ITEMS_PER_RECYCLING: usize = 64;

impl Database {
    /// For how many bodies a new database keeps its larger answers.
    pub const USUAL_MEMO_CAPACITY: usize = 8192;

    /// Frees the larger answers that have not been asked for lately. They are worked out again if
    /// they are needed. Every edit does this too; call it between files to check a large project in
    /// little memory.
    pub fn trim(&mut self) {
        self.trigger_lru_eviction();
        self.recycle(1);
    }

    /// Frees now what the next edit would begin by freeing. Call it while the user pauses, and the next
    /// keystroke is answered sooner.
    pub fn prepare_for_edit(&mut self) {
        self.trigger_lru_eviction();
        self.recycle_if_due();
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
        let reached = set_memo_capacity::<dyn hir::Db>(self, bodies)
            + set_memo_capacity::<dyn scopes::Db>(self, bodies)
            + set_memo_capacity::<dyn types::Db>(self, bodies)
            + set_memo_capacity::<dyn super::Db>(self, bodies);
        assert_eq!(reached, body_query_count(), "a `body_query!` takes a `Db` of no known layer");
    }

    /// Every change of a text starts with this.
    pub(super) fn recycle_if_due(&mut self) {
        self.recycle(ITEMS_PER_RECYCLING);
    }

    fn recycle(&mut self, least: usize) {
        self.caches = Default::default();
        let freed = hir::recycle_items(self, least);
        if !freed.is_empty() {
            self.stamps().forget(&freed);
        }
    }
}
