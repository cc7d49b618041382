//! Fits the files that a search has found to the lists in which a build names its sources.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{
    Database, File, FileId,
    frontend::hir::{SourceList, plain_path, real_path},
};

use crate::{
    Problem,
    search::{Role, Source},
    walk::Walker,
};

pub(crate) struct Listed<'a> {
    pub(crate) lists: &'a [SourceList],
    /// The user's.
    pub(crate) paths: &'a [PathBuf],
}

impl Listed<'_> {
    /// Adds the listed files that the search has passed over, as it does those in ignored folders.
    /// Those outside the user's paths are added only if the `whole` program is wanted.
    pub(crate) fn add_missed(
        &self,
        found: &mut Vec<Result<Source, Problem>>,
        walker: &Walker,
        whole: bool,
    ) {
        if self.lists.is_empty() || walker.is_shallow {
            return;
        }
        let mut known: FxHashSet<_> = found.iter().flatten().map(|it| it.real.clone()).collect();
        let folders = self.paths.iter().filter(|it| it.is_dir());
        let folders = Vec::from_iter(folders.map(|it| (it, real_path(it))));
        for list in self.lists {
            for real in list.listed.iter().filter(|&it| known.insert(it.clone())) {
                let inside = folders.iter().find_map(|(spelled, folder)| {
                    Some(spelled.join(real.strip_prefix(folder).ok()?))
                });
                let (path, role) = match inside {
                    Some(path) => (path, Role::Listed),
                    None if whole => (real.clone(), Role::Context),
                    None => continue,
                };
                let is_excluded = walker.excluded.as_ref().is_some_and(|it| it.cover(&path, false));
                if !is_excluded && walker.trail.is_file(&path) {
                    let (real, language) = (real.clone(), list.language.to_owned());
                    found.push(Ok(Source { path, real, language, role, encoding: None }));
                }
            }
        }
    }

    /// Takes out the sources that no list has. A user's path that leads to no listed file must be
    /// meant, and keeps its files.
    pub(crate) fn set_aside(&self, found: &mut Vec<Result<Source, Problem>>) -> Unlisted {
        if self.lists.is_empty() {
            return Unlisted::default();
        }
        let all_of = |files: fn(&SourceList) -> &Vec<PathBuf>| -> FxHashSet<_> {
            self.lists.iter().flat_map(files).collect()
        };
        let (listed, parts) = (all_of(|it| &it.listed), all_of(|it| &it.parts));
        let unlisted = all_of(|it| &it.unlisted);
        let built = found.iter().flatten().filter(|it| listed.contains(&it.real));
        let built = Vec::from_iter(built.map(|it| plain_path(&it.path)));
        let mut meant = FxHashSet::from_iter(self.paths.iter().map(|it| plain_path(it)));
        built.iter().flat_map(|it| it.ancestors()).for_each(|it| _ = meant.remove(it));
        let is_among = |files: &FxHashSet<&PathBuf>, source: &Source| {
            files.contains(&source.path)
                && !plain_path(&source.path).ancestors().any(|it| meant.contains(it))
        };
        let taken = found.extract_if(.., |it| it.as_ref().is_ok_and(|it| is_among(&unlisted, it)));
        let sources = taken.flatten().collect();
        let parts = found.iter().flatten().filter(|it| is_among(&parts, it));
        Unlisted { sources, parts: parts.map(|it| it.path.clone()).collect() }
    }
}

/// The files that no list has. Each is compiled only if a listed one includes it.
#[derive(Default)]
pub(crate) struct Unlisted {
    /// The database is not given these, and reads one from the disk when that is included.
    sources: Vec<Source>,
    /// The paths of those that are never compiled by themselves.
    parts: FxHashSet<PathBuf>,
}

impl Unlisted {
    pub(crate) fn is_part(&self, file: File<'_>) -> bool {
        self.parts.contains(file.path())
    }

    /// Of the `asked` files and those that were set aside, gives the ones that are compiled, and the
    /// paths of the others.
    pub(crate) fn sort_out<'a>(
        &'a self,
        db: &'a Database,
        asked: Vec<File<'a>>,
    ) -> (Vec<FileId>, Vec<&'a Path>) {
        if self.sources.is_empty() && self.parts.is_empty() {
            return (asked.into_iter().map(File::id).collect(), Vec::new());
        }
        let is_part = |file: &File<'_>| self.is_part(*file);
        let units = Vec::from_iter(asked.iter().filter(|it| !is_part(it)).map(|it| it.id()));
        let inclusions = db.par_map(&units, |unit| {
            Vec::from_iter(unit.inclusions().iter().map(|it| it.file.id()))
        });
        let included: FxHashSet<_> = inclusions.into_iter().flatten().collect();
        let (kept, unused): (Vec<_>, Vec<_>) =
            asked.into_iter().partition(|it| !is_part(it) || included.contains(&it.id()));

        let outside =
            included.iter().map(|&it| db.file(it)).filter(|it| db.file_at(it.path()).is_none());
        let outside: FxHashMap<_, _> = outside.map(|it| (real_path(it.path()), it.id())).collect();
        let (mut files, mut left_out) =
            (Vec::from_iter(kept.into_iter().map(File::id)), Vec::new());
        for source in &self.sources {
            match outside.get(&source.real) {
                Some(&file) => files.push(file),
                None => left_out.push(source.path.as_path()),
            }
        }
        left_out.extend(unused.into_iter().map(File::path));
        (files, left_out)
    }
}
