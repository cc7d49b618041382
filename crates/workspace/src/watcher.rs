//! Notices changes on the disk.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use notify::{
    Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _,
    event::{AccessKind, AccessMode},
};
use rustc_hash::FxHashSet;

use crate::Problem;

/// Watches some folders, each without those inside it. A build's output can hold more folders than
/// a system lets one process watch, so it is given only those that a search for sources entered.
pub struct Watcher {
    system: RecommendedWatcher,
    folders: FxHashSet<PathBuf>,
}

impl Watcher {
    /// Calls `report`, on a thread of its own, with each path that changes. An empty path means that
    /// anything may have.
    ///
    /// # Errors
    ///
    /// If the system cannot watch files.
    pub fn new(report: impl Fn(PathBuf) + Send + 'static) -> Result<Self, Problem> {
        let handler = move |event: notify::Result<Event>| match event {
            Ok(event) if event.need_rescan() => report(PathBuf::new()),
            Ok(event) if is_change(event.kind) => event.paths.into_iter().for_each(&report),
            _ => {}
        };
        let system =
            notify::recommended_watcher(handler).map_err(|it| problem(".".as_ref(), &it))?;
        Ok(Self { system, folders: FxHashSet::default() })
    }

    /// Watches exactly `folders` from now on, and says whether any is new. Those may have changed
    /// since they were last read.
    ///
    /// # Errors
    ///
    /// For the first folder that exists and cannot be watched. The others still are.
    pub fn follow(&mut self, folders: impl IntoIterator<Item = PathBuf>) -> Result<bool, Problem> {
        // The system forgets a folder that is deleted, even if another of its name is made at once.
        let live = self.system.watched_paths().ok();
        let live = live.map(|all| all.into_iter().map(|it| it.path).collect::<FxHashSet<_>>());
        let before = std::mem::replace(&mut self.folders, folders.into_iter().collect());
        let before = live.unwrap_or(before);
        before.difference(&self.folders).for_each(|gone| _ = self.system.unwatch(gone));
        let mut outcome = Ok(false);
        for folder in self.folders.difference(&before) {
            match self.system.watch(folder, RecursiveMode::NonRecursive) {
                Ok(()) => outcome = outcome.map(|_| true),
                Err(error) if folder.is_dir() => {
                    outcome = outcome.and(Err(problem(folder, &error)))
                }
                Err(_) => {}
            }
        }
        outcome
    }
}

fn is_change(kind: EventKind) -> bool {
    !kind.is_access() || kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}

fn problem(path: &Path, error: &notify::Error) -> Problem {
    Problem::new(path, format!("cannot watch for changes: {error}"))
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watcher").field("folders", &self.folders).finish_non_exhaustive()
    }
}
