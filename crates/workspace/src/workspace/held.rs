//! The files whose text comes from an editor.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::FxHashMap;
use scopewell::{Database, FileId, frontend::hir::real_path};

use super::{Workspace, remove};
use crate::{Problem, config::note_config_places, read::read, search::Source};

impl Workspace {
    /// The path under which the project has the file that `path` leads to. Links can give one file
    /// many paths, and the database knows it by one of them.
    pub fn own_path(&self, path: &Path) -> Option<&Path> {
        if let Some(held) = self.held.get(path) {
            return Some(held);
        }
        let real = real_path(path);
        let found = self.sources.iter().find(|it| it.real == real).map(|it| &it.path);
        found.or_else(|| self.held.iter().find(|it| real_path(it) == real)).map(PathBuf::as_path)
    }

    /// From now on the file at `path` has this text, whatever is on the disk. `path` is its
    /// [own](Self::own_path), if it has one. `fallback` is its language if nothing else gives it one.
    /// Returns `None` if it cannot be analysed.
    pub fn hold(
        &mut self,
        db: &mut Database,
        path: &Path,
        text: String,
        fallback: &str,
    ) -> Option<FileId> {
        let language = self.search(db).language_of(path).unwrap_or(fallback).to_owned();
        let file = db.add_file_as(&language, path, text).ok()?;
        self.held.insert(path.into());
        // A configuration that comes nearer to it puts it into another project.
        let folder = path.parent().filter(|it| it.is_absolute());
        if let (Some(noted), Some(folder)) = (&mut self.config_footprint, folder) {
            note_config_places(noted, folder);
            Arc::make_mut(&mut self.footprint).stamps.extend(noted.stamps.clone());
        }
        Some(file)
    }

    /// Goes back to what is on the disk at `path`.
    pub fn release(&mut self, db: &mut Database, path: &Path) {
        self.held.remove(path);
        let source = self.sources.iter().find(|it| it.path == path);
        match source.and_then(|it| Some((it, read(path, self.encoding(it.encoding)).ok()?))) {
            Some((source, decoded)) => _ = db.add_file_as(&source.language, path, decoded.text),
            None => remove(db, path),
        }
    }

    /// A file that was held before a search found it by another way is still one file.
    pub(super) fn keep_held_paths(&self, found: &mut [Result<Source, Problem>]) {
        let held: FxHashMap<_, _> = self.held.iter().map(|it| (real_path(it), it)).collect();
        for source in found.iter_mut().flatten() {
            if let Some(&path) = held.get(&source.real) {
                source.path.clone_from(path);
            }
        }
    }
}
