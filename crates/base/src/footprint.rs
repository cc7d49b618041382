//! The paths on the disk that answers were made from, and what was at each when it was read.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    fs,
    ops::Bound,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

/// What is at a path, in enough detail to tell later that it has changed. Links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    content: Content,
    is_linked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Content {
    Nothing,
    Folder,
    File { length: u64, modified: Option<SystemTime>, version: FileVersion },
}

/// Copies and reproducible builds keep a file's size and time, but not its inode and the time at
/// which that last changed.
type FileVersion = (u64, i64, i64);

impl Stamp {
    /// Looks at `path` now.
    pub fn of(path: &Path) -> Self {
        let own = fs::symlink_metadata(path).ok();
        let is_symbolic = own.as_ref().is_some_and(fs::Metadata::is_symlink);
        let target = if is_symbolic { fs::metadata(path).ok() } else { own };
        let Some(target) = target else {
            return Self { content: Content::Nothing, is_linked: is_symbolic };
        };
        if target.is_dir() {
            return Self { content: Content::Folder, is_linked: is_symbolic };
        }
        let (version, names) = version_and_names(&target);
        let (length, modified) = (target.len(), target.modified().ok());
        Self {
            content: Content::File { length, modified, version },
            is_linked: is_symbolic || names > 1,
        }
    }

    /// Whether anything is there.
    pub fn exists(self) -> bool {
        self.content != Content::Nothing
    }

    /// Whether a folder is there.
    pub fn is_folder(self) -> bool {
        self.content == Content::Folder
    }

    /// Whether the path is a symbolic or a hard link, so that it can change by way of another folder.
    pub fn is_linked(self) -> bool {
        self.is_linked
    }
}

#[cfg(unix)]
fn version_and_names(file: &fs::Metadata) -> (FileVersion, u64) {
    use std::os::unix::fs::MetadataExt;
    ((file.ino(), file.ctime(), file.ctime_nsec()), file.nlink())
}

#[cfg(not(unix))]
fn version_and_names(_: &fs::Metadata) -> (FileVersion, u64) {
    (FileVersion::default(), 1)
}

/// The names in a folder, or `None` if it cannot be listed.
pub type Listing = Option<Arc<BTreeSet<OsString>>>;

/// Lists `folder` now.
pub fn listing_of(folder: &Path) -> Listing {
    Some(Arc::new(fs::read_dir(folder).ok()?.flatten().map(|it| it.file_name()).collect()))
}

/// Everything on the disk that some work has looked at, by its [plain path](crate::plain_path).
///
/// Each path is noted before it is read. So whoever starts to watch the paths afterwards misses no
/// change, by comparing what is there then with what was noted.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    /// The paths at which a file was read, or was looked for in vain.
    pub stamps: BTreeMap<PathBuf, Stamp>,
    /// The folders whose entries were listed.
    pub listings: BTreeMap<PathBuf, Listing>,
}

impl Footprint {
    /// Whether `path` is one of these paths, or a folder on the way to one.
    pub fn leads_to(&self, path: &Path) -> bool {
        has_path_under(&self.stamps, path) || has_path_under(&self.listings, path)
    }

    /// Whether `path` has come into a listed folder, or gone from one, since that was listed.
    pub fn has_come_or_gone(&self, path: &Path) -> bool {
        let listing = path.parent().and_then(|folder| self.listings.get(folder));
        let (Some(listing), Some(name)) = (listing, path.file_name()) else { return false };
        let was_there = listing.as_ref().is_some_and(|names| names.contains(name));
        was_there != fs::symlink_metadata(path).is_ok()
    }
}

/// Paths are ordered by their components, so those under a folder come right after it.
fn has_path_under<T>(paths: &BTreeMap<PathBuf, T>, folder: &Path) -> bool {
    let mut from_here = paths.range::<Path, _>((Bound::Included(folder), Bound::Unbounded));
    from_here.next().is_some_and(|(path, _)| path.starts_with(folder))
}
