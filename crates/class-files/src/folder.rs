//! Lists the classes of a class folder.

use std::{
    fs, iter,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use crate::{
    Cause, Problem,
    container::{Storage, open_file},
    index::{Index, MODULE_INFO, Place, can_name_package, split},
    jar::{MANIFEST, Metadata, PROCESSORS, VERSIONS},
    manifest::Manifest,
};

/// Adds the classes in and under `folder`.
pub(crate) fn add(
    index: &mut Index,
    folder: &Path,
    release: Option<u32>,
    problems: &mut Vec<Problem>,
) -> Metadata {
    let container = index.add_container(folder, Storage::Folder);
    for entry in walk(folder) {
        match entry {
            Ok(entry) => {
                if let Some(name) = binary_name(folder, entry.path()) {
                    let (package, stem) = split(&name);
                    index.add(package, stem, Place { container, slot: 0, version: 0 });
                }
            }
            Err(error) => problems.extend(hidden_classes(error)),
        }
    }
    // A build that makes a multi-release jar leaves the declaration of its module here.
    for (version, file) in versioned_module_infos(folder) {
        if release.is_none_or(|it| version <= it) && file.is_file() {
            index.add("", MODULE_INFO, Place { container, slot: version, version });
        }
    }
    let manifest = open_file(&folder.join(MANIFEST)).ok().and_then(|it| Manifest::read(it.0).ok());
    Metadata {
        automatic_module_name: manifest.and_then(|it| it.automatic_module_name()),
        has_processor: folder.join(PROCESSORS).is_file(),
        ..Metadata::default()
    }
}

/// The folders under `folder` that [`add`] lists and the files that may be read, each folder before
/// its files.
pub(crate) fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_needed = |it: &DirEntry| {
        it.file_type().is_dir() || it.path().extension().is_some_and(|it| it == "class")
    };
    let classes = walk(folder).flatten().filter(|it| it.depth() > 0).filter(is_needed);
    let metadata = [MANIFEST, PROCESSORS, VERSIONS].map(|it| folder.join(it));
    let module_infos = iter::once(folder).flat_map(versioned_module_infos).map(|(_, file)| file);
    classes.map(DirEntry::into_path).chain(metadata).chain(module_infos)
}

fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    WalkDir::new(folder).follow_links(true).into_iter().filter_entry(may_hold_class)
}

/// Each version under `META-INF/versions`, and where its `module-info.class` would be.
fn versioned_module_infos(folder: &Path) -> Vec<(u32, PathBuf)> {
    let versions = fs::read_dir(folder.join(VERSIONS)).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(versions.filter_map(|it| {
        Some((it.file_name().to_str()?.parse().ok()?, it.path().join("module-info.class")))
    }));
    files.sort();
    files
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

fn binary_name(folder: &Path, file: &Path) -> Option<String> {
    let name = file.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
    Some(name.replace(MAIN_SEPARATOR, "/"))
}
