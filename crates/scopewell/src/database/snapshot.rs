//! Asking from several threads.

use std::panic::AssertUnwindSafe;

use salsa::Database as _;
use scopewell_base::Scratch;

use crate::Database;

/// A view of a [`Database`] for another thread. It shares all memoized answers with it.
///
/// An edit cancels the work of every snapshot, and then waits until all are dropped. So keep none
/// on the thread that edits, and take new ones afterwards.
///
/// ```
/// let mut db = scopewell::Database::new();
/// let id = db.add_file("p.yar", "program open def n real; close")?;
/// let snapshot = db.snapshot();
/// let counting = std::thread::spawn(move || snapshot.ask(|db| db.file(id).symbols().count()));
/// assert_eq!(counting.join().unwrap(), Ok(1));
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Debug)]
pub struct Snapshot(pub(crate) Database);

/// A [`Snapshot`]'s work was interrupted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

impl Database {
    /// A view to send to another thread. Taking one copies nothing.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.view(Scratch::default()))
    }
}

impl Snapshot {
    /// Asks `questions` of the database.
    ///
    /// # Errors
    ///
    /// If an edit has begun, its [`canceller`](Self::canceller) was called, or a thread panicked in a
    /// query that this one waited for. `questions` is then unwound, and the snapshot should be dropped.
    pub fn ask<T>(&self, questions: impl FnOnce(&Database) -> T) -> Result<T, Cancelled> {
        salsa::Cancelled::catch(AssertUnwindSafe(|| questions(&self.0))).map_err(|_| Cancelled)
    }

    /// Something for another thread to call, which cancels the work of this snapshot alone.
    pub fn canceller(&self) -> impl Fn() + Send + use<> {
        let token = self.0.cancellation_token();
        move || token.cancel()
    }

    pub(super) fn unwind_if_cancelled(&self) {
        self.0.unwind_if_revision_cancelled();
    }
}

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        self.0.snapshot()
    }
}
