//! Where a thread keeps its work on a few bodies, in a database that will never be edited.
//!
//! A memo is freed only when all threads stop for a trim, long after it has left the processor's
//! caches, and salsa's records of it serve only a later edit. What lies on a desk is freed with the one
//! view of the database that holds it. The same functions give the same answers either way.

use std::{any::Any, cell::OnceCell, panic::RefUnwindSafe};

use rustc_hash::FxHashMap;

use crate::{Db, Item, Unit};

/// The answers that a desk has room for, about each body. All answers for one slot of one body must
/// be of one type.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    /// What a preprocessor expands it from.
    Words,
    Lowered,
    Hir,
    ScopeTree,
    Bindings,
    WrittenTypes,
    Inference,
    Summary,
}

const SLOTS: usize = Slot::Summary as usize + 1;

type Answer = OnceCell<Box<dyn Any + Send>>;

/// The answers about some bodies of one unit. Most views of a database have an empty one.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Desk {
    unit: Option<Unit>,
    bodies: FxHashMap<Item, [Answer; SLOTS]>,
    notes: Answer,
}

// An answer is stored only once it is whole.
impl RefUnwindSafe for Desk {}

impl Desk {
    /// A desk for `bodies`, which lie in `unit`. A query that reads from it does not learn what the
    /// answer depends on, so it is empty unless `db` is [sealed](crate::seal).
    pub fn new(db: &dyn Db, unit: Unit, bodies: &[Item]) -> Self {
        if !db.items().is_sealed() {
            return Self::default();
        }
        let bodies = bodies.iter().map(|&it| (it, Default::default())).collect();
        Self { unit: Some(unit), bodies, notes: OnceCell::new() }
    }

    /// What `work` gives, which is done once, if `body` is on this desk.
    #[inline]
    pub fn answer<T: Any + Send>(
        &self,
        body: Item,
        slot: Slot,
        work: impl FnOnce() -> T,
    ) -> Option<&T> {
        self.bodies.get(&body)?[slot as usize].get_or_init(|| Box::new(work())).downcast_ref()
    }

    /// Room for what the lookups from all these bodies share, if they lie in `unit`.
    pub fn notes<T: Any + Send + Default>(&self, unit: Unit) -> Option<&T> {
        self.unit.filter(|&it| it == unit)?;
        self.notes.get_or_init(|| Box::new(T::default())).downcast_ref()
    }
}
