//! Lists the files under a folder.

use std::path::{Path, PathBuf};

use scopewell_base::Trail;

/// Links may lead in circles, so only this many folders are entered.
const MAX_FOLDERS: usize = 2_000;

pub(super) fn files(top: &Path, trail: &Trail) -> Vec<PathBuf> {
    let (mut folders, mut files, mut next) = (vec![top.to_owned()], Vec::new(), 0);
    while let Some(folder) = folders.get(next).filter(|_| next < MAX_FOLDERS) {
        for path in trail.list(folder) {
            if trail.is_folder(&path) { folders.push(path) } else { files.push(path) }
        }
        next += 1;
    }
    files
}
