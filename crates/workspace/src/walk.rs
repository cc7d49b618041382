//! Goes through a folder and those in it, past what is hidden, excluded or ignored.

use std::{
    collections::VecDeque,
    ffi::OsString,
    fs::{self, FileType},
    io,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashSet;
use scopewell::frontend::hir::{Trail, real_path};

use crate::{
    Problem,
    config::Globs,
    ignoring::{IGNORE_FILE, IgnoreLists},
    tracked::Tracked,
};

/// Says what a walk is looking for.
pub(crate) trait Guide {
    fn enters(&mut self, folder: &Path) -> bool;
    fn takes(&self, file: &Path) -> bool;
}

/// A file that a walk has taken.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    /// The same for every way to the file.
    pub(crate) real: PathBuf,
    pub(crate) is_link: bool,
}

impl Found {
    pub(crate) fn named(path: &Path) -> Self {
        Self { path: path.into(), real: real_path(path), is_link: path.is_symlink() }
    }
}

/// What the walks of one search have in common.
#[derive(Default)]
pub(crate) struct Walker {
    pub(crate) excluded: Option<Globs>,
    /// Whether the folders inside the one that is walked are left out.
    pub(crate) is_shallow: bool,
    pub(crate) trail: Trail,
    pub(crate) tracked: Tracked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ignored {
    LeftOut,
    Taken,
}

impl Walker {
    /// The files under `root`, in the order of their names. Those that only a link to a folder leads to
    /// come last.
    pub(crate) fn walk(
        &mut self,
        root: &Path,
        ignored: Ignored,
        guide: &mut dyn Guide,
    ) -> Vec<Result<Found, Problem>> {
        // As with .gitignore, a folder that the user names is searched even if it is excluded.
        let excluded = self.excluded.clone().filter(|it| !it.cover(root, true));
        let (visited, links, found) = Default::default();
        let mut walk = Walk { walker: self, guide, excluded, ignored, visited, links, found };
        let (real_root, lists) = (real_path(root), IgnoreLists::default());
        walk.visit(Folder { path: root.into(), real: real_root.clone(), lists, is_ignored: false });
        while let Some(linked) = walk.links.pop_front() {
            // A link to a folder around the root would bring in all of the root's neighbours.
            if !real_root.starts_with(&linked.real) {
                walk.visit(linked);
            }
        }
        walk.found
    }
}

struct Walk<'a> {
    walker: &'a mut Walker,
    guide: &'a mut dyn Guide,
    excluded: Option<Globs>,
    ignored: Ignored,
    /// The real paths of the folders so far.
    visited: FxHashSet<PathBuf>,
    /// Links to folders wait until the end, so that a folder is met under its own name if it can be.
    links: VecDeque<Folder>,
    found: Vec<Result<Found, Problem>>,
}

struct Folder {
    path: PathBuf,
    real: PathBuf,
    lists: IgnoreLists,
    /// Whether it is entered only for the files in it that git tracks.
    is_ignored: bool,
}

impl Walk<'_> {
    fn visit(&mut self, mut folder: Folder) {
        if !self.visited.insert(folder.real.clone()) || !self.guide.enters(&folder.path) {
            return;
        }
        let entries = entries_of(&folder.path);
        let names = entries.as_ref().ok().map(|all| all.iter().map(|(name, _)| name));
        self.walker.trail.note_listing(&folder.path, names);
        let entries = match entries {
            Ok(entries) => entries,
            Err(error) => return self.found.push(Err(Problem::new(&folder.path, error))),
        };
        if self.ignored == Ignored::LeftOut && entries.iter().any(|(name, _)| name == IGNORE_FILE) {
            let list = folder.path.join(IGNORE_FILE);
            self.walker.trail.note(&list);
            folder.lists.add(&list);
        }
        for (name, kind) in entries {
            if !name.as_encoded_bytes().starts_with(b".") {
                self.consider(&folder, name, kind);
            }
        }
    }

    fn consider(&mut self, within: &Folder, name: OsString, kind: FileType) {
        let (path, is_link) = (within.path.join(&name), kind.is_symlink());
        if is_link {
            self.walker.trail.note(&path);
        }
        let is_folder = kind.is_dir() || (is_link && path.is_dir());
        let is_wanted = match is_folder {
            true => !self.walker.is_shallow,
            // A dangling link counts, to be reported; a named pipe would block, and does not.
            false => {
                self.guide.takes(&path) && (kind.is_file() || path.is_file() || !path.exists())
            }
        };
        if !is_wanted || self.excluded.as_ref().is_some_and(|it| it.cover(&path, is_folder)) {
            return;
        }
        let is_ignored = within.is_ignored || within.lists.cover(&path, is_folder);
        if is_ignored && !self.walker.tracked.has(&within.real, &name, &self.walker.trail) {
            return;
        }
        let real = if is_link { real_path(&path) } else { within.real.join(name) };
        if !is_folder {
            return self.found.push(Ok(Found { path, real, is_link }));
        }
        let folder = Folder { path, real, lists: within.lists.clone(), is_ignored };
        if is_link { self.links.push_back(folder) } else { self.visit(folder) }
    }
}

fn entries_of(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push((entry.file_name(), entry.file_type()?));
    }
    entries.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    Ok(entries)
}
