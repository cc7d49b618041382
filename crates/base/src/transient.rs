//! Answers that are too large to keep for many units, even until the next edit.
//!
//! salsa frees a memo only when all threads have stopped, and one question may visit every unit before
//! that. A transient value is freed as soon as enough others have been made, by whichever thread.

use std::{
    collections::VecDeque,
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use crate::Db;

/// How many values are kept: a few for the open files of an editor, and a few for each thread.
static KEPT: LazyLock<usize> =
    LazyLock::new(|| 8 + 4 * thread::available_parallelism().map_or(1, usize::from));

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

/// The values that are in memory, the oldest first.
#[derive(Debug, Default)]
pub(crate) struct Transients(Mutex<VecDeque<Weak<dyn Evictable>>>);

impl Transients {
    fn admit(&self, slot: Weak<dyn Evictable>) {
        let mut kept = lock(&self.0);
        kept.retain(|it| it.strong_count() > 0);
        // Other threads may go on using theirs, so this takes no more than one round.
        for _ in 0..kept.len() {
            let is_full = kept.len() >= *KEPT;
            let Some(oldest) = is_full.then(|| kept.pop_front()).flatten() else { break };
            if oldest.upgrade().is_some_and(|it| !it.evict()) {
                kept.push_back(oldest);
            }
        }
        kept.push_back(slot);
    }
}

impl<T: Send + Sync + 'static> Transient<T> {
    /// One that holds `value` for now.
    pub fn new(db: &dyn Db, value: Arc<T>) -> Self {
        let slot =
            Arc::new(Slot { value: Mutex::new(Some(value)), is_in_use: AtomicBool::new(true) });
        db.untracked().transients.admit(Arc::downgrade(&slot) as _);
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
            db.untracked().transients.admit(Arc::downgrade(&self.0) as _);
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
