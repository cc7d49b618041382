//! Answers that are too large to keep for many units, even until the next edit.
//!
//! salsa frees a memo only when all threads have stopped, and one question may visit every unit before
//! that. A transient value is freed as soon as enough others have been made.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, ThreadId},
};

use crate::Db;

/// How many of the values that one thread has made are kept, in a batch and where edits may follow. An
/// editor goes back and forth between its open files.
const KEPT_IN_A_BATCH: usize = 4;
const KEPT: usize = 12;
/// How many are kept in all, since a thread that has ended frees none of its own.
const MOST: usize = 256;

/// The answer of a query, which whoever reads it must be able to work out again.
///
/// Two are equal only while both are in memory, so a query that returns one is a firewall for as long as
/// its answer is in use.
#[derive(Debug)]
pub struct Transient<T>(Arc<Slot<T>>);

#[derive(Debug)]
struct Slot<T> {
    value: Mutex<Option<Arc<T>>>,
    is_in_use: AtomicBool,
}

trait Evictable: Send + Sync {
    /// Frees the value, unless it has been read since the last call. It says whether it has.
    fn evict(&self) -> bool;
}

impl<T: Send + Sync> Evictable for Slot<T> {
    fn evict(&self) -> bool {
        let is_idle = !self.is_in_use.swap(false, Ordering::Relaxed);
        if is_idle {
            *lock(&self.value) = None;
        }
        is_idle
    }
}

/// The values that are in memory, the oldest first, each with the thread that made it.
#[derive(Debug, Default)]
pub(crate) struct Transients(Mutex<Vec<(ThreadId, Weak<dyn Evictable>)>>);

/// Each thread makes room among its own values, so that a quick one does not drive out those of another.
fn admit(db: &dyn Db, slot: Weak<dyn Evictable>) {
    let most = if db.untracked().is_sealed() { KEPT_IN_A_BATCH } else { KEPT };
    let (mut kept, this) = (lock(&db.untracked().transients.0), thread::current().id());
    kept.retain(|(_, it)| it.strong_count() > 0);
    let is_crowded = kept.len() >= MOST;
    let is_ours = |maker: ThreadId| is_crowded || maker == this;
    let mut excess = (kept.iter().filter(|it| is_ours(it.0)).count() + 1).saturating_sub(most);
    kept.retain(|(maker, it)| {
        let is_freed = excess > 0 && is_ours(*maker) && it.upgrade().is_none_or(|it| it.evict());
        excess -= usize::from(is_freed);
        !is_freed
    });
    kept.push((this, slot));
}

impl<T: Send + Sync + 'static> Transient<T> {
    /// One that holds `value` for now.
    pub fn new(db: &dyn Db, value: Arc<T>) -> Self {
        let slot =
            Arc::new(Slot { value: Mutex::new(Some(value)), is_in_use: AtomicBool::new(true) });
        admit(db, Arc::downgrade(&slot) as _);
        Self(slot)
    }

    /// The value. If that has been freed, `make_again` must give an equal one.
    pub fn get(&self, db: &dyn Db, make_again: impl FnOnce() -> Arc<T>) -> Arc<T> {
        self.0.is_in_use.store(true, Ordering::Relaxed);
        if let Some(value) = self.current() {
            return value;
        }
        let value = make_again();
        let replaced = lock(&self.0.value).replace(Arc::clone(&value));
        if replaced.is_none() {
            admit(db, Arc::downgrade(&self.0) as _);
        }
        value
    }
}

impl<T> Transient<T> {
    fn current(&self) -> Option<Arc<T>> {
        lock(&self.0.value).clone()
    }
}

impl<T: PartialEq> PartialEq for Transient<T> {
    fn eq(&self, other: &Self) -> bool {
        self.current().is_some_and(|it| Some(it) == other.current())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
