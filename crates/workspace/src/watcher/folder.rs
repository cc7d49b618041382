//! What is of interest in one folder, and how it was when last seen.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use scopewell::frontend::hir::{Listing, Stamp, listing_of};

/// The folders above a project, up to the root, are only ever searched for a few files such as its
/// configuration. They are busy with other things, so polling for those costs less than a watch.
const MOST_ABSENT_FILES_POLLED: usize = 8;

/// Several footprints may have the same path, each as it was at another time.
#[derive(Default)]
pub(super) struct Folder {
    /// For each path and its stamp in a footprint, the stamp at the latest comparison.
    files: FxHashMap<(PathBuf, Stamp), Seen<Stamp>>,
    /// The same for the folder's own listing.
    listings: FxHashMap<Listing, Seen<Listing>>,
}

struct Seen<T> {
    latest: T,
    was_compared: bool,
}

/// Which of a folder's paths to compare with the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    All,
    /// Those that may have changed before they were known here, and links.
    Unreported,
}

impl Folder {
    /// `earlier` is the same folder under the previous footprints, whose findings still hold.
    pub(super) fn add_file(&mut self, path: &Path, stamp: Stamp, earlier: Option<&mut Self>) {
        self.files.entry((path.into(), stamp)).or_insert_with_key(|key| {
            let known = earlier.and_then(|it| it.files.remove(key));
            known.unwrap_or(Seen { latest: stamp, was_compared: false })
        });
    }

    pub(super) fn add_listing(&mut self, listing: &Listing, earlier: Option<&mut Self>) {
        self.listings.entry(listing.clone()).or_insert_with(|| {
            let known = earlier.and_then(|it| it.listings.remove(listing));
            known.unwrap_or(Seen { latest: listing.clone(), was_compared: false })
        });
    }

    pub(super) fn is_worth_a_watch(&self) -> bool {
        !self.listings.is_empty()
            || self.files.len() > MOST_ABSENT_FILES_POLLED
            || self.files.values().any(|it| it.latest.exists())
    }

    pub(super) fn has_links(&self) -> bool {
        self.files.values().any(|it| it.latest.is_linked())
    }

    /// Reports each path that differs from how it was last seen. The folder is at `path`.
    pub(super) fn compare(&mut self, path: &Path, extent: Extent, report: &dyn Fn(PathBuf)) {
        let is_there = extent == Extent::Unreported || path.is_dir();
        for ((file, _), seen) in &mut self.files {
            let is_due = match extent {
                Extent::All => is_there || seen.latest.exists(),
                Extent::Unreported => !seen.was_compared || seen.latest.is_linked(),
            };
            if is_due && seen.update(Stamp::of(file)).is_some() {
                report(file.clone());
            }
        }
        for seen in self.listings.values_mut() {
            if extent == Extent::Unreported && seen.was_compared {
                continue;
            }
            match (seen.update(listing_of(path)), &seen.latest) {
                (None, _) => {}
                (Some(Some(before)), Some(now)) => {
                    before.symmetric_difference(now).for_each(|name| report(path.join(name)));
                }
                (Some(_), _) => report(path.into()),
            }
        }
    }
}

impl<T: PartialEq> Seen<T> {
    /// Gives what was seen before, if that differs.
    fn update(&mut self, now: T) -> Option<T> {
        self.was_compared = true;
        (now != self.latest).then(|| std::mem::replace(&mut self.latest, now))
    }
}
