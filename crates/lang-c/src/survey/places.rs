//! Every file that the name in an `#include` may mean, in any unit of the project.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, LanguageId, Unit, depend_on_paths, file_at};

use super::Depth;
use crate::options::{Options, possible_guesses};

/// The project's files and the folders of all its units.
pub(super) struct Places<'db> {
    db: &'db dyn Db,
    language: LanguageId,
    /// The project's files, by their names in small letters.
    namesakes: FxHashMap<String, Vec<Unit>>,
    /// Each folder that some unit searches, and whether it is one of the system's.
    folders: Vec<(&'db Path, bool)>,
    /// For each name in small letters, the indexes of the folders that have an entry of that name. A
    /// build may have hundreds of folders, which is too many to try each name in.
    entries: FxHashMap<String, Vec<usize>>,
    frameworks: Vec<&'db Path>,
    guesses_folders: bool,
}

impl<'db> Places<'db> {
    pub(super) fn new(
        db: &'db dyn Db,
        language: LanguageId,
        files: &[Unit],
        options: &[&'db Options],
        depth: Depth,
    ) -> Self {
        let mut namesakes = FxHashMap::<_, Vec<_>>::default();
        for &file in files {
            namesakes.entry(folded(file.file(db).path(db).file_name())).or_default().push(file);
        }
        let is_followed = |is_system: bool| depth == Depth::System || !is_system;
        let folders = options.iter().flat_map(|it| &it.folders);
        let folders = folders.map(|it| (it.path.as_path(), it.is_system));
        let folders = distinct(folders.filter(|it| is_followed(it.1)));
        let frameworks = options.iter().flat_map(|it| &it.frameworks).map(PathBuf::as_path);
        let frameworks = distinct(frameworks.filter(|_| is_followed(true)));
        depend_on_paths(db, folders.iter().map(|it| it.0.to_owned()));
        let mut entries = FxHashMap::<_, Vec<_>>::default();
        for (index, (folder, _)) in folders.iter().enumerate() {
            for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
                entries.entry(folded(Some(&entry.file_name()))).or_default().push(index);
            }
        }
        let guesses_folders = options.iter().any(|it| it.guesses_folders);
        Self { db, language, namesakes, folders, entries, frameworks, guesses_folders }
    }

    /// The file that `name` leads to from the includer's own `folder`.
    pub(super) fn beside(&self, folder: &Path, name: &str) -> Option<Unit> {
        file_at(self.db, self.language, &folder.join(name))
    }

    /// The files that `name` may mean wherever the includer is, each with whether it is the system's.
    pub(super) fn anywhere(&self, name: &str) -> Vec<(Unit, bool)> {
        let indexes = match Path::new(name).components().next() {
            Some(Component::Normal(first)) => {
                self.entries.get(&folded(Some(first))).cloned().unwrap_or_default()
            }
            Some(Component::RootDir | Component::Prefix(_)) => {
                return Vec::from_iter(self.beside(Path::new(""), name).map(|it| (it, false)));
            }
            _ => (0..self.folders.len()).collect(),
        };
        let folders = indexes.into_iter().map(|it| self.folders[it]);
        let searched =
            folders.filter_map(|(folder, is_system)| Some((self.beside(folder, name)?, is_system)));
        let in_frameworks = self.frameworks.iter().filter_map(|folder| {
            let (framework, header) = name.split_once('/')?;
            let headers = folder.join(format!("{framework}.framework/Headers"));
            Some((self.beside(&headers, header)?, true))
        });
        self.in_project(name).map(|it| (it, false)).chain(searched).chain(in_frameworks).collect()
    }

    /// The files on the disk that a unit may guess `name` to mean, where `includer` has it.
    pub(super) fn guessed(&self, includer: Unit, name: &str) -> Vec<Unit> {
        let file_name = Path::new(name).file_name().filter(|_| self.guesses_folders);
        let paths = file_name.into_iter().flat_map(|it| possible_guesses(self.db, includer, it));
        let fitting = paths.filter(|it| ends_alike(it, name.as_ref()));
        fitting.filter_map(|it| file_at(self.db, self.language, &it)).collect()
    }

    /// The project's files whose paths end as `name` does.
    fn in_project(&self, name: &str) -> impl Iterator<Item = Unit> {
        let namesakes = self.namesakes.get(&folded(Path::new(name).file_name()));
        let files = namesakes.into_iter().flatten().copied();
        files.filter(move |it| ends_alike(it.file(self.db).path(self.db), name.as_ref()))
    }
}

/// Whether two paths have the same last parts, for as far as both go.
fn ends_alike(path: &Path, other: &Path) -> bool {
    last_parts(path).zip(last_parts(other)).all(|(a, b)| a.as_os_str().eq_ignore_ascii_case(b))
}

/// The names in `path` from its end back to any `..`.
fn last_parts(path: &Path) -> impl Iterator<Item = Component<'_>> {
    path.components().rev().take_while(|it| matches!(it, Component::Normal(_)))
}

/// Some file systems ignore the case of letters.
fn folded(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

fn distinct<T: Copy + Eq + std::hash::Hash>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = FxHashSet::default();
    all.filter(|&it| seen.insert(it)).collect()
}
