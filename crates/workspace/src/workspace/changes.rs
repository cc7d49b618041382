//! Keeps a database in step with the disk.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::FxHashSet;
use scopewell::{
    Database,
    frontend::hir::{Footprint, Stamp, plain_path},
};

use super::Workspace;
use crate::{CONFIG_FILE, ignoring::IGNORE_FILE, read::read, search::Source};

/// More files than this change when a branch is checked out, and a search is then no slower.
const MOST_SAVED_AT_ONCE: usize = 32;

impl Workspace {
    /// What to [follow](crate::Watcher::follow): all that the search for files, the reading of the
    /// build and `db` have looked at. The last grows as `db` is asked questions.
    pub fn footprints(&self, db: &Database) -> [Arc<Footprint>; 3] {
        [Arc::clone(&self.footprint), Arc::clone(&self.build_footprint), db.footprint()]
    }

    /// Whether `folder` is one that was searched for files.
    pub fn has_searched(&self, folder: &Path) -> bool {
        self.footprint.listings.contains_key(folder)
    }

    /// Whether a change of `path`, as a [`Watcher`](crate::Watcher) reports it, can matter.
    pub fn is_affected_by(&self, db: &Database, path: &Path) -> bool {
        let would_be_noticed = || {
            path.is_dir()
                || path.is_symlink()
                || path.ends_with(IGNORE_FILE)
                || configures(db, path)
                || self.search(db).language_of(path).is_some()
        };
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        self.footprint.leads_to(path)
            || self.build_footprint.leads_to(path)
            || (!is_hidden && self.build_footprint.has_come_or_gone(path))
            || db.has_looked_at(path)
            || (path.parent().is_some_and(|it| self.has_searched(it)) && would_be_noticed())
    }

    /// Brings `db` up to date after the paths in `changed` have changed, and says whether that took
    /// anything. A change of git's index, for one, most often leaves the files as they are.
    pub fn refresh(&mut self, db: &mut Database, changed: &[PathBuf]) -> bool {
        if changed.iter().any(|path| configures(db, path)) {
            // A fault is kept among the problems.
            _ = self.configure(db);
            self.load(db);
            return true;
        }
        let changed: FxHashSet<_> = changed.iter().map(PathBuf::as_path).collect();
        if changed.len() <= MOST_SAVED_AT_ONCE && self.reread_saved(db, &changed) {
            return true;
        }
        let saved = self.sources.iter().map(|it| (plain_path(&it.path), &it.path));
        let saved: Vec<_> = saved.filter(|(plain, _)| changed.contains(&**plain)).collect();
        // Two saves can fall into one tick of the file system's clock.
        saved.iter().for_each(|&(_, path)| _ = self.stamps.remove(path));
        let saved: FxHashSet<_> = saved.iter().map(|(plain, _)| plain.as_path()).collect();
        let is_reread = changed.difference(&saved).any(|path| db.has_looked_at(path));
        if is_reread {
            db.reread_disk();
        }
        self.load(db) || is_reread
    }

    /// The usual change, which needs no search: only files that are known were saved. Says whether
    /// it was that one.
    fn reread_saved(&mut self, db: &mut Database, changed: &FxHashSet<&Path>) -> bool {
        for &path in changed {
            let Some(source) = self.source_at(path) else { return false };
            let stamp = Stamp::of(path);
            // A link may now lead to another of the project's files.
            if stamp.is_linked() || self.stamps.get(&source.path).is_some_and(|it| it.is_linked()) {
                return false;
            }
            let Ok(decoded) = read(&source.path, self.encoding(source.encoding)) else {
                return false;
            };
            if !self.held.contains(&source.path)
                && db.add_file_as(&source.language, &source.path, decoded.text).is_err()
            {
                return false;
            }
            self.stamps.insert(source.path.clone(), stamp);
            Arc::make_mut(&mut self.footprint).stamps.insert(path.into(), stamp);
        }
        !changed.is_empty()
    }

    /// `path` is as a [`Watcher`](crate::Watcher) reports it.
    fn source_at(&self, path: &Path) -> Option<&Source> {
        let mut namesakes =
            self.sources.iter().filter(|it| it.path.file_name() == path.file_name());
        namesakes.find(|it| plain_path(&it.path) == path)
    }
}

/// A change of one of these can change every answer, so a new database is no slower.
fn configures(db: &Database, path: &Path) -> bool {
    path.ends_with(CONFIG_FILE) || db.build_files().any(|name| path.ends_with(name))
}
