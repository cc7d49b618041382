//! The entries of a class path.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{Cause, Problem};

/// The jars that the entry `folder/*` stands for, sorted. Any other entry stands for itself.
///
/// # Errors
///
/// If the folder cannot be listed.
pub fn expand_wildcard(entry: &Path) -> Result<Vec<PathBuf>, Problem> {
    match wildcard_folder(entry) {
        Some(folder) => jars_in(folder),
        None => Ok(vec![entry.to_owned()]),
    }
}

pub(crate) fn wildcard_folder(entry: &Path) -> Option<&Path> {
    let folder = entry.parent().filter(|_| entry.ends_with("*"))?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

pub(crate) fn jars_in(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    files_in(folder, &["jar", "JAR"])
}

/// A folder's files with one of these extensions, sorted so that the same one wins on any system.
pub(crate) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problem> {
    let entries = fs::read_dir(folder).map_err(|error| Cause::from_io(error).at(folder))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| extensions.iter().any(|it| file.extension() == Some(it.as_ref())));
    files.sort();
    Ok(files)
}
