//! The files of a project by their names: those under its root, and those that have been loaded.

use std::{
    collections::VecDeque,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Db, Name, Unit, depend_on_paths, units_of};

use crate::{
    built_ins::root_unit,
    options::root::{RealFolder, home_of},
};

/// How many entries of folders are looked at under one root. The shallowest come first.
const MOST_ENTRIES: usize = 200_000;
/// Folders that tools fill, and in which no header of the project is.
const TOOLS_FOLDERS: [&str; 4] = ["node_modules", "CMakeFiles", "autom4te.cache", "__pycache__"];
/// A folder with one of these is a cache or a Python environment.
const TOOLS_MARKS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

/// For each name of a file, the real paths of the folders that have one.
type Folders = FxHashMap<OsString, Vec<Name>>;

/// The paths of the files that are called `name`, in the project of `unit`, whose root is `root`.
pub(super) fn files_named(
    db: &dyn Db,
    (unit, root): (Unit, Option<Name>),
    name: &OsStr,
) -> Vec<PathBuf> {
    let on_disk = root.and_then(|root| under_root(db, RealFolder::new(db, root)).get(name));
    let on_disk = on_disk.into_iter().flatten().map(|it| Path::new(it.as_str()).join(name));
    let loaded = loaded(db, root_unit(db, unit)).get(name).into_iter().flatten();
    let loaded = loaded.map(|&it| Path::new(home_of(db, it).folder.as_str()).join(name));
    let mut paths = Vec::from_iter(on_disk.chain(loaded));
    paths.sort_unstable();
    paths.dedup();
    paths
}

#[salsa::tracked]
fn loaded(db: &dyn Db, root: Unit) -> FxHashMap<OsString, Vec<Unit>> {
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    for file in units_of(db, root.language(db)) {
        let name = file.file(db).path(db).file_name().unwrap_or_default();
        by_name.entry(name.into()).or_default().push(file);
    }
    by_name
}

/// What git ignores is taken too, since generated headers are among that. Links to folders are not followed.
#[salsa::tracked]
fn under_root<'db>(db: &'db dyn Db, root: RealFolder<'db>) -> Folders {
    let (mut folders, mut left) = (Folders::default(), MOST_ENTRIES);
    let mut pending = VecDeque::from([root.path(db).to_path_buf()]);
    while let Some(folder) = pending.pop_front().filter(|_| left > 0) {
        depend_on_paths(db, [folder.clone()]);
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten().take(left);
        let mut entries = Vec::from_iter(
            entries.map(|it| (it.file_name(), it.file_type().is_ok_and(|it| it.is_dir()))),
        );
        left -= entries.len();
        if entries.iter().any(|(name, _)| TOOLS_MARKS.iter().any(|it| name == it)) {
            continue;
        }
        entries.retain(|(name, _)| !name.as_encoded_bytes().starts_with(b"."));
        entries.sort_unstable();
        let own = Name::new(&folder.to_string_lossy());
        for (name, is_folder) in entries {
            if !is_folder {
                folders.entry(name).or_default().push(own);
            } else if !TOOLS_FOLDERS.iter().any(|it| name == *it) {
                pending.push_back(folder.join(name));
            }
        }
    }
    folders
}
