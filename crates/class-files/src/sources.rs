//! The archives that hold the sources of compiled classes.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;

use crate::{
    archive::{Archive, Entry},
    container::MAX_CLASS_BYTES,
};

/// A JDK's src.zip, or the sources jar of a library.
pub struct Sources {
    archive: Archive,
    /// By the binary name of the class that each is named after.
    files: FxHashMap<String, Entry>,
}

impl Sources {
    /// Where the JDK at `home` may have its sources.
    pub fn places_in_jdk(home: &Path) -> Vec<PathBuf> {
        vec![home.join("lib/src.zip"), home.join("src.zip")]
    }

    /// Where the sources of the jar at `entry` may be: beside it, as in Maven's repository, in a folder
    /// beside its own, as in Gradle's cache, or in the jar itself.
    pub fn places_for(entry: &Path) -> Vec<PathBuf> {
        let mut name = entry.file_stem().unwrap_or_default().to_owned();
        name.push("-sources.jar");
        let is_in_gradles_cache = entry.iter().any(|it| it == "files-2.1");
        let version = entry.ancestors().nth(2).filter(|_| is_in_gradles_cache);
        let hashes = version.into_iter().flat_map(fs::read_dir).flatten().flatten();
        let in_gradles_cache = hashes.map(|it| it.path().join(&name));
        let beside = entry.with_file_name(&name);
        [beside].into_iter().chain(in_gradles_cache).chain([entry.to_owned()]).collect()
    }

    /// The archive at `path`, if it can be read and has any sources.
    pub fn open(path: &Path) -> Option<Self> {
        let mut files = FxHashMap::default();
        let archive = Archive::list(path, |name, entry| {
            let Some(name) = name.strip_suffix(".java") else { return };
            // A folder with a dot in its name is a module's, since no package's has one.
            let module = name.split_once('/').filter(|(folder, _)| folder.contains('.'));
            files.insert(module.map_or(name, |(_, rest)| rest).to_owned(), entry);
        });
        archive.ok().filter(|_| !files.is_empty()).map(|archive| Self { archive, files })
    }

    /// The file of the top-level class with a name such as `java/util/Map`.
    pub fn read(&self, binary_name: &str) -> Option<Vec<u8>> {
        self.archive.bytes(*self.files.get(binary_name)?, MAX_CLASS_BYTES).ok()
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sources").field("files", &self.files.len()).finish_non_exhaustive()
    }
}
