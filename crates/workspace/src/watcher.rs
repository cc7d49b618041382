//! Notices changes on the disk.
//!
//! A [`Footprint`] says which paths the answers were made from, and what was at each. The system is
//! asked to watch the folders that hold them. Whatever it does not watch is polled, by comparing the
//! disk with the footprint. The same comparison finds what changed before a watch began.

mod folder;
mod lookout;

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
};

use notify::{
    Event, EventKind, RecommendedWatcher,
    event::{AccessKind, AccessMode},
};
use scopewell::frontend::hir::Footprint;

use self::lookout::{Lookout, Order};

type Report = Arc<dyn Fn(PathBuf) + Send + Sync>;

/// Watches what a project's answers were made from, on threads of its own.
#[doc(hidden)]
#[derive(Debug)]
pub struct Watcher {
    orders: Sender<Order>,
    followed: Vec<Arc<Footprint>>,
}

impl Watcher {
    /// Calls `report` with each path that may have changed.
    /// [`Workspace::is_affected_by`](crate::Workspace::is_affected_by) tells which of them matter.
    pub fn new(report: impl Fn(PathBuf) + Send + Sync + 'static) -> Self {
        Self::start(Arc::new(report), system_watcher)
    }

    fn start(
        report: Report,
        system: impl FnOnce(Report, Sender<Order>) -> Option<RecommendedWatcher>,
    ) -> Self {
        let (orders, inbox) = mpsc::channel();
        let lookout = Lookout::new(system(Arc::clone(&report), orders.clone()), report);
        thread::spawn(move || lookout.run(&inbox));
        Self { orders, followed: Vec::new() }
    }

    /// Watches exactly these from now on. It returns at once, and costs nothing if they are the same
    /// as before.
    pub fn follow(&mut self, footprints: impl IntoIterator<Item = Arc<Footprint>>) {
        let footprints: Vec<_> = footprints.into_iter().collect();
        if !footprints.iter().map(Arc::as_ptr).eq(self.followed.iter().map(Arc::as_ptr)) {
            _ = self.orders.send(Order::Follow(footprints.clone()));
            self.followed = footprints;
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.orders.send(Order::Stop);
    }
}

fn system_watcher(report: Report, orders: Sender<Order>) -> Option<RecommendedWatcher> {
    let handler = move |event: notify::Result<Event>| match event {
        Ok(event) if event.need_rescan() => _ = orders.send(Order::CompareAll),
        Ok(event) if is_change(event.kind) => event.paths.into_iter().for_each(&*report),
        _ => {}
    };
    notify::recommended_watcher(handler).ok()
}

fn is_change(kind: EventKind) -> bool {
    !kind.is_access() || kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}

#[cfg(test)]
mod tests {
    use std::{fs, time::Duration};

    use scopewell::frontend::hir::{Stamp, listing_of};

    use super::*;

    #[test]
    fn with_no_help_from_the_system_every_change_is_still_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["early", "saved", "deleted", "untouched"] {
            fs::write(path(name), "old").unwrap();
        }
        let mut footprint = Footprint::default();
        for name in ["early", "saved", "untouched", "far/away"] {
            footprint.stamps.insert(path(name), Stamp::of(&path(name)));
        }
        footprint.listings.insert(folder.path().into(), listing_of(folder.path()));
        fs::write(path("early"), "before the watch").unwrap();

        let (sender, reports) = mpsc::channel();
        let mut watcher = Watcher::start(Arc::new(move |it| _ = sender.send(it)), |_, _| None);
        watcher.follow([Arc::new(footprint)]);
        let expect =
            |name| assert_eq!(reports.recv_timeout(Duration::from_secs(60)), Ok(path(name)));
        expect("early");
        fs::File::options().write(true).open(path("saved")).unwrap().set_len(1).unwrap();
        expect("saved");
        fs::remove_file(path("deleted")).unwrap();
        expect("deleted");
        fs::create_dir(path("far")).unwrap();
        expect("far");
        fs::write(path("far/away"), "").unwrap();
        expect("far/away");
    }
}
