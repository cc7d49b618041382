//! The thread that keeps the system's watches in place, and polls what they do not cover.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant, SystemTime},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::frontend::hir::Footprint;

use super::{
    Report,
    folder::{Extent, Folder},
};

const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// A pause between two polls is this many times as long as a poll, so that they cost little.
const PAUSE_PER_POLL: u32 = 100;

pub(super) enum Order {
    Follow(Vec<Arc<Footprint>>),
    /// The system has lost some of its events.
    CompareAll,
    Stop,
}

pub(super) struct Lookout {
    system: Option<RecommendedWatcher>,
    report: Report,
    folders: FxHashMap<PathBuf, Folder>,
    /// Those that the system watches. Each is watched without the folders inside it, since a build's
    /// output can hold more than a system lets one process watch.
    watched: FxHashMap<PathBuf, Identity>,
    /// Of those, the ones that can be replaced with no event: by moving a folder that nobody watches,
    /// or by way of a link.
    exposed: Vec<PathBuf>,
    /// The folders in which no event tells of some change, each with what to compare there.
    polled: Vec<(PathBuf, Extent)>,
}

/// A watch stays with its folder when that moves. This tells it from another that takes its path.
#[derive(PartialEq, Eq)]
struct Identity {
    created: Option<SystemTime>,
    #[cfg(unix)]
    inode: (u64, u64),
}

impl Identity {
    fn of(folder: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let metadata = fs::metadata(folder).ok().filter(fs::Metadata::is_dir)?;
        Some(Self {
            created: metadata.created().ok(),
            #[cfg(unix)]
            inode: (metadata.dev(), metadata.ino()),
        })
    }
}

impl Lookout {
    pub(super) fn new(system: Option<RecommendedWatcher>, report: Report) -> Self {
        let (folders, watched, exposed, polled) = Default::default();
        Self { system, report, folders, watched, exposed, polled }
    }

    pub(super) fn run(mut self, orders: &Receiver<Order>) {
        let (mut next_poll, mut last_took) = (Instant::now(), Duration::ZERO);
        loop {
            match orders.recv_timeout(next_poll.saturating_duration_since(Instant::now())) {
                Ok(first) => {
                    let (mut latest, mut has_lost_events) = (None, false);
                    for order in [first].into_iter().chain(orders.try_iter()) {
                        match order {
                            Order::Follow(footprints) => latest = Some(footprints),
                            Order::CompareAll => has_lost_events = true,
                            Order::Stop => return,
                        }
                    }
                    if let Some(footprints) = latest {
                        self.take_in(&footprints);
                    }
                    self.renew_watches(has_lost_events);
                }
                Err(RecvTimeoutError::Timeout) => {
                    let start = Instant::now();
                    self.poll();
                    // One slow poll only shows that the machine was busy.
                    let took = start.elapsed();
                    let pause = took.min(std::mem::replace(&mut last_took, took)) * PAUSE_PER_POLL;
                    next_poll = Instant::now() + pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn take_in(&mut self, footprints: &[Arc<Footprint>]) {
        let mut earlier = std::mem::take(&mut self.folders);
        for footprint in footprints {
            for (path, &stamp) in &footprint.stamps {
                let Some(parent) = path.parent() else { continue };
                let folder = self.folders.entry(parent.into()).or_default();
                folder.add_file(path, stamp, earlier.get_mut(parent));
            }
            for (path, listing) in &footprint.listings {
                let folder = self.folders.entry(path.clone()).or_default();
                folder.add_listing(listing, earlier.get_mut(path));
            }
        }
    }

    fn renew_watches(&mut self, has_lost_events: bool) {
        self.drop_useless_watches();
        self.polled.clear();
        for (path, folder) in &mut self.folders {
            let was_watched = self.watched.contains_key(path);
            if !was_watched
                && folder.is_worth_a_watch()
                && let (Some(system), Some(identity)) = (&mut self.system, Identity::of(path))
                && system.watch(path, RecursiveMode::NonRecursive).is_ok()
            {
                self.watched.insert(path.clone(), identity);
            }
            let has_every_event = was_watched && !has_lost_events;
            let extent = if has_every_event { Extent::Unreported } else { Extent::All };
            folder.compare(path, extent, &*self.report);
            if !self.watched.contains_key(path) {
                self.polled.push((path.clone(), Extent::All));
            } else if folder.has_links() {
                self.polled.push((path.clone(), Extent::Unreported));
            }
        }
        let is_exposed = |path: &&PathBuf| {
            !path.parent().is_some_and(|it| self.watched.contains_key(it)) || path.is_symlink()
        };
        self.exposed = self.watched.keys().filter(is_exposed).cloned().collect();
    }

    fn drop_useless_watches(&mut self) {
        let Some(system) = &mut self.system else { return };
        // The system forgets a folder that is deleted, even if another with its inode is made at once.
        let live = system.watched_paths().ok();
        let live = live.map(|all| all.into_iter().map(|it| it.path).collect::<FxHashSet<_>>());
        self.watched.retain(|path, identity| {
            let is_useful = self.folders.contains_key(path)
                && live.as_ref().is_none_or(|it| it.contains(path))
                && Identity::of(path).as_ref() == Some(identity);
            if !is_useful {
                _ = system.unwatch(path);
            }
            is_useful
        });
    }

    fn poll(&mut self) {
        if self.exposed.iter().any(|path| Identity::of(path).as_ref() != self.watched.get(path)) {
            return self.renew_watches(false);
        }
        for (path, extent) in &self.polled {
            if let Some(folder) = self.folders.get_mut(path) {
                folder.compare(path, *extent, &*self.report);
            }
        }
    }
}
