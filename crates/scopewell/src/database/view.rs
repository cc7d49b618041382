//! What one view of a database keeps to itself, outside salsa.

use std::{panic::RefUnwindSafe, sync::Arc};

use elsa::FrozenMap;
use rustc_hash::FxBuildHasher;
use scopewell_base::Scratch;
use scopewell_frontend::hir::Item;

use crate::{Database, Type, pass::ScratchOutputs};

/// An edit empties it, and a snapshot starts with an empty one.
#[derive(Default)]
pub(crate) struct ViewCaches {
    pub(crate) scratch: Scratch<Item>,
    pub(crate) outputs: ScratchOutputs,
    /// The types that handles have lent out. salsa would keep for good a value that is interned
    /// outside a query.
    pub(crate) types: FrozenMap<Arc<Type>, Arc<Type>, FxBuildHasher>,
}

// A value is stored only once it is whole.
impl RefUnwindSafe for ViewCaches {}

impl Database {
    /// Another view of the same inputs and memos.
    pub(crate) fn view(&self, scratch: Scratch<Item>) -> Self {
        let caches = ViewCaches { scratch, ..ViewCaches::default() };
        Self { storage: self.storage.clone(), shared: Arc::clone(&self.shared), caches }
    }

    pub(crate) fn add_to_scratch(&mut self, bodies: &[Item]) {
        self.caches.scratch.add(bodies);
    }

    pub(crate) fn caches(&self) -> &ViewCaches {
        &self.caches
    }
}
