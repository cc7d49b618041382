//! Looks at the disk from outside the queries, and notes where if the project is to be watched.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use crate::{Footprint, MAX_FILE_SIZE, Stamp, plain_path};

/// What a search of the disk has looked at. The default notes nothing, and spends no time on that.
#[derive(Debug, Default)]
pub struct Trail(Option<Mutex<Footprint>>);

impl Trail {
    /// A trail that adds to `earlier`, or notes nothing if that is `None`.
    pub fn from(earlier: Option<Footprint>) -> Self {
        Self(earlier.map(Mutex::new))
    }

    /// Notes `path`. Call it before the file there is read, or found to be absent.
    pub fn note(&self, path: &Path) {
        self.record(|it| _ = it.stamps.entry(plain_path(path)).or_insert_with(|| Stamp::of(path)));
    }

    /// Notes that `stamp` was found at `path`.
    pub fn note_stamp(&self, path: &Path, stamp: Stamp) {
        self.record(|it| _ = it.stamps.insert(plain_path(path), stamp));
    }

    /// Notes the `names` that were found in `folder`, or that it could not be listed.
    pub fn note_listing<'a>(
        &self,
        folder: &Path,
        names: Option<impl Iterator<Item = &'a OsString>>,
    ) {
        self.record(|footprint| {
            let listing = names.map(|it| Arc::new(it.cloned().collect()));
            footprint.listings.insert(plain_path(folder), listing);
        });
    }

    /// Whether an ordinary file is at `path`.
    pub fn is_file(&self, path: &Path) -> bool {
        self.note(path);
        path.is_file()
    }

    /// Whether a folder is at `path`.
    pub fn is_folder(&self, path: &Path) -> bool {
        self.note(path);
        path.is_dir()
    }

    /// The paths in `folder`, sorted. There are none if it cannot be listed.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).ok();
        let names = entries.map(|all| Vec::from_iter(all.flatten().map(|it| it.file_name())));
        self.note_listing(folder, names.as_ref().map(|it| it.iter()));
        let mut paths = Vec::from_iter(names.iter().flatten().map(|name| folder.join(name)));
        paths.sort_unstable();
        paths
    }

    /// The text of the file at `path`, as UTF-8 unless it has the byte order mark of another encoding.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is too large, or is no ordinary file. Reading a pipe might never end.
    pub fn read(&self, path: &Path) -> io::Result<String> {
        self.note(path);
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        if metadata.len() > MAX_FILE_SIZE as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
    }

    /// All that has been noted.
    pub fn finish(self) -> Footprint {
        let noted = self.0.map(|it| it.into_inner().unwrap_or_else(PoisonError::into_inner));
        noted.unwrap_or_default()
    }

    fn record(&self, change: impl FnOnce(&mut Footprint)) {
        if let Some(footprint) = &self.0 {
            change(&mut footprint.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }
}
