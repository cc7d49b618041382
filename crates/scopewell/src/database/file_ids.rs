//! The ids of files. They are kept apart from salsa's, which a renewal starts afresh.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::Unit;

/// Names a file of one [`Database`](crate::Database) through any edits, and through
/// [`renew`](crate::Database::renew). It never comes to name another file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(u64);

impl FileId {
    /// One counter serves all databases, so that none takes another's id for one of its own.
    fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The ids that a database has given out. A file gets one when that is first asked for.
#[derive(Default)]
pub(crate) struct FileIds(Mutex<Table>);

#[derive(Default)]
struct Table {
    ids: FxHashMap<Unit, FileId>,
    units: FxHashMap<FileId, Unit>,
}

impl FileIds {
    pub(crate) fn id_of(&self, unit: Unit) -> FileId {
        let Table { ids, units } = &mut *self.table();
        *ids.entry(unit).or_insert_with(|| {
            let id = FileId::unused();
            units.insert(id, unit);
            id
        })
    }

    pub(super) fn unit_of(&self, id: FileId) -> Option<Unit> {
        self.table().units.get(&id).copied()
    }

    pub(super) fn all(&self) -> Vec<(FileId, Unit)> {
        self.table().units.iter().map(|(&id, &unit)| (id, unit)).collect()
    }

    /// Lets an id from before a renewal name `unit`. Of two ids for one unit, the first is given out.
    pub(super) fn take_over(&self, id: FileId, unit: Unit) {
        let mut table = self.table();
        table.units.insert(id, unit);
        table.ids.entry(unit).or_insert(id);
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
