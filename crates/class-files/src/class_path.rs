//! Lists the classes of a class path's entries.

use std::{
    iter,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use crate::{
    Cause, Problem,
    container::{Container, Storage},
    index::{Index, can_name_package, files_in},
};

const JARS: &[&str] = &["jar", "JAR"];

/// Adds a jar, a class folder, or every jar of `folder/*`.
pub(crate) fn add(index: &mut Index, entry: &Path) -> Vec<Problem> {
    let Some(folder) = wildcard_folder(entry) else { return add_one(index, entry) };
    match files_in(folder, JARS) {
        Ok(jars) => jars.iter().flat_map(|jar| add_one(index, jar)).collect(),
        Err(problem) => vec![problem],
    }
}

/// The folders that [`add`] lists and the files that may be read later, each folder before its files.
pub(crate) fn paths(entry: &Path) -> Box<dyn Iterator<Item = PathBuf> + '_> {
    if let Some(folder) = wildcard_folder(entry) {
        let jars = iter::once_with(move || files_in(folder, JARS).unwrap_or_default());
        return Box::new(iter::once(folder.to_owned()).chain(jars.flatten()));
    }
    let is_needed = |it: &DirEntry| {
        it.file_type().is_dir() || it.path().extension().is_some_and(|it| it == "class")
    };
    let inside = walk(entry).flatten().filter(|it| it.depth() > 0).filter(is_needed);
    Box::new(iter::once(entry.to_owned()).chain(inside.map(DirEntry::into_path)))
}

fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    WalkDir::new(folder).follow_links(true).into_iter().filter_entry(may_hold_class)
}

fn wildcard_folder(entry: &Path) -> Option<&Path> {
    let folder = entry.parent().filter(|_| entry.ends_with("*"))?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

fn add_one(index: &mut Index, path: &Path) -> Vec<Problem> {
    if path.is_dir() {
        add_folder(index, path)
    } else {
        index.add_zip(path, "", None).err().into_iter().collect()
    }
}

fn add_folder(index: &mut Index, folder: &Path) -> Vec<Problem> {
    let id = index.add_container(Container::new(folder, None, Storage::Folder));
    let mut problems = Vec::new();
    for entry in walk(folder) {
        match entry {
            Ok(entry) => {
                if let Some(file) = name_within(folder, entry.path()) {
                    index.add_file(id, &file);
                }
            }
            Err(error) => problems.extend(hidden_classes(error)),
        }
    }
    problems
}

/// A link that dangles or loops hides no class, but a folder that cannot be listed may.
fn hidden_classes(error: walkdir::Error) -> Option<Problem> {
    let path = error.path()?.to_owned();
    let cause = Cause::from_io(error.into_io_error()?);
    (cause != Cause::Missing).then_some(Problem { path, cause })
}

fn may_hold_class(entry: &DirEntry) -> bool {
    entry.depth() == 0
        || !entry.file_type().is_dir()
        || entry.file_name().to_str().is_some_and(can_name_package)
}

fn name_within(folder: &Path, file: &Path) -> Option<String> {
    Some(file.strip_prefix(folder).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}
