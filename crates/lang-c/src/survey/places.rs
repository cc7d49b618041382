//! Every file that the name in an `#include` may mean, in any unit of the project.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, LanguageId, Unit, depend_on_paths, file_at};

use super::Depth;
use crate::options::Options;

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
        Self { db, language, namesakes, folders, entries, frameworks }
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

    /// The project's files whose paths end as `name` does, for as far as both go.
    fn in_project(&self, name: &str) -> impl Iterator<Item = Unit> {
        let namesakes = self.namesakes.get(&folded(Path::new(name).file_name()));
        namesakes.into_iter().flatten().copied().filter(move |file| {
            let mut pairs =
                last_parts(file.file(self.db).path(self.db)).zip(last_parts(name.as_ref()));
            pairs.all(|(own, named)| own.as_os_str().eq_ignore_ascii_case(named))
        })
    }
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
