//! Searches the files around a project for text that may refer to a symbol.

use std::{
    borrow::Cow,
    cell::LazyCell,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Database, FolderRole, editing::ForeignUse, frontend::hir::real_path};

use super::Surroundings;
use crate::{
    CONFIG_FILE, Problem,
    read::read_any,
    walk::{Found, Guide, Ignored, Walker},
};

/// The files that may hold one of some uses. The disk is searched anew for each rename, since
/// nothing else needs these files.
pub(super) struct Neighbours<'a> {
    surroundings: &'a Surroundings,
    db: &'a Database,
    /// The uses that can stand in each sort of file.
    uses: Vec<(Gitignore, Vec<&'a ForeignUse>)>,
    /// Whether the walk has come to the [outer](Surroundings::within) folders.
    is_outside: bool,
    /// What a build writes there is a copy, or will be written again.
    outputs: Vec<PathBuf>,
    /// The folders in which nothing is source, whatever its extension.
    data: Vec<PathBuf>,
    pub(super) files: Vec<Found>,
    problems: Vec<Problem>,
}

impl<'a> Neighbours<'a> {
    pub(super) fn find(
        surroundings: &'a Surroundings,
        db: &'a Database,
        uses: &'a [ForeignUse],
    ) -> Self {
        let mut by_sort = FxHashMap::<_, Vec<_>>::default();
        uses.iter().for_each(|it| by_sort.entry(it.files).or_default().push(it));
        let uses = by_sort.into_iter().map(|(sort, uses)| (matcher(sort.patterns), uses)).collect();
        let (is_outside, outputs, data, files, problems) = Default::default();
        let mut neighbours =
            Self { surroundings, db, uses, is_outside, outputs, data, files, problems };
        let checkout = surroundings.checkout_around(db);
        let mut walker = Walker {
            excluded: surroundings.excluded.clone(),
            is_shallow: surroundings.is_shallow && checkout.is_none(),
            ..Walker::default()
        };
        let own = surroundings.paths.iter().map(PathBuf::as_path).collect();
        for root in checkout.map_or(own, |it| vec![it]) {
            neighbours.search(&mut walker, root);
        }
        neighbours.is_outside = true;
        for root in &surroundings.outer {
            neighbours.search(&mut walker, root);
        }
        neighbours.problems = walker.tracked.problems;
        neighbours
    }

    fn search(&mut self, walker: &mut Walker, root: &Path) {
        self.outputs.clear();
        let found = walker.walk(root, Ignored::LeftOut, self);
        // A folder that cannot be listed is closed to the user's compiler too.
        self.files.extend(found.into_iter().flatten());
    }

    /// A line for each place that may be one of the uses, and for each file that may hide one.
    pub(super) fn mentions(&self) -> Vec<String> {
        let analysed = LazyCell::new(|| -> FxHashSet<_> {
            self.db.files().iter().map(|it| real_path(it.path())).collect()
        });
        let (mut lines, mut seen) = (Vec::new(), FxHashSet::default());
        for Found { path, real, .. } in self.files.iter().filter(|it| seen.insert(&it.real)) {
            let is_missed_source = || {
                self.db.file_at(path).is_none()
                    && !self.data.iter().any(|folder| path.starts_with(folder))
                    && !analysed.contains(real)
            };
            let uses = self.uses_in(path).filter(|it| !it.files.are_own || is_missed_source());
            lines.extend(self.mentions_in(path, &uses.collect::<Vec<_>>()));
        }
        lines.extend(self.problems.iter().map(Problem::to_string));
        lines
    }

    fn mentions_in(&self, path: &Path, uses: &[&ForeignUse]) -> Vec<String> {
        let shown = path.display();
        if uses.is_empty() {
            return Vec::new();
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if uses.iter().any(|it| it.names_file(&name)) {
            return vec![format!("{shown}: this file is named after it")];
        }
        let text = match self.db.file_at(path) {
            Some(file) => Cow::Borrowed(file.text()),
            None => match read_any(path, self.surroundings.encoding()) {
                // Without its NULs, UTF-16 that lacks a byte order mark shows its ASCII names.
                Ok(decoded) => Cow::Owned(decoded.text.replace('\0', "")),
                Err(error) if error.kind() == ErrorKind::NotFound => return Vec::new(),
                Err(error) => return vec![format!("{shown}: {error}")],
            },
        };
        let mut places: Vec<_> = uses
            .iter()
            .flat_map(|&it| it.find(&text).into_iter().map(move |at| (at, it)))
            .collect();
        places.sort_by_key(|&(at, it)| (at, it.files.why));
        places.dedup_by_key(|&mut (at, _)| at);
        let (mut line, mut counted) = (1, 0);
        let describe = |(at, found): (usize, &ForeignUse)| {
            line += text[counted..at].matches('\n').count();
            counted = at;
            let column = text[..at].chars().rev().take_while(|&it| it != '\n').count() + 1;
            format!("{shown}:{line}:{column}: {}", found.files.why)
        };
        places.into_iter().map(describe).collect()
    }

    fn uses_in(&self, file: &Path) -> impl Iterator<Item = &'a ForeignUse> {
        let fitting = self.uses.iter().filter(move |(it, _)| it.matched(file, false).is_ignore());
        fitting.flat_map(|(_, uses)| uses).copied()
    }
}

impl Guide for Neighbours<'_> {
    fn enters(&mut self, folder: &Path) -> bool {
        // A project of its own sees none of this one's files.
        let is_other_project = self.is_outside
            && folder.join(CONFIG_FILE).is_file()
            && !self.surroundings.outer.iter().any(|it| it == folder);
        if is_other_project || self.outputs.iter().any(|output| output.starts_with(folder)) {
            return false;
        }
        match self.db.folder_role(folder) {
            Some(FolderRole::Module(outputs)) => self.outputs.extend(outputs),
            Some(_) => self.data.push(folder.into()),
            None => {}
        }
        true
    }

    fn takes(&self, file: &Path) -> bool {
        self.db.language_of(file).is_some() || self.uses_in(file).next().is_some()
    }
}

fn matcher(patterns: &[&str]) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    _ = builder.case_insensitive(true);
    patterns.iter().for_each(|pattern| _ = builder.add_line(None, pattern));
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
