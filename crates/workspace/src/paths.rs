//! One spelling for each path.

use std::path::{self, Component, Path, PathBuf};

/// `path` from the root, without `.` and `..`. Links are not followed, so the file need not exist.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        if part == Component::ParentDir { _ = clean.pop() } else { clean.push(part) }
    }
    clean
}
