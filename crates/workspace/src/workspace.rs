//! Loads a project into a database, and keeps the two in step.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Database, File, FileId, frontend::hir::plain_path, passes::Warnings};

use crate::{
    CONFIG_FILE, Options, Problem,
    config::{Config, find_config},
    read::read,
    search::{Search, Source},
};

/// More files than this change when a branch is checked out, and a search is then no slower.
const MOST_SAVED_AT_ONCE: usize = 32;

/// A file's size and the time of its last change.
type Stamp = Option<(u64, SystemTime)>;

/// The files that some paths stand for. Each method takes the one database that they are loaded into.
///
/// ```no_run
/// use scopewell_workspace::{Options, Workspace};
///
/// let mut db = scopewell::Database::new();
/// let mut workspace = Workspace::new(vec!["src".into()], Options::default());
/// workspace.configure(&mut db).unwrap();
/// assert!(workspace.load(&mut db).is_empty());
/// for id in workspace.files(&db) {
///     for fault in db.file(id).diagnostics_with(&workspace.warnings(&db)) {
///         println!("{}: {}", fault.at, fault.message);
///     }
/// }
/// ```
#[derive(Default)]
pub struct Workspace {
    paths: Vec<PathBuf>,
    flags: Options,
    /// The flags over the configuration.
    options: Options,
    config: Config,
    config_path: Option<PathBuf>,
    sources: Vec<Source>,
    folders: FxHashSet<PathBuf>,
    stamps: FxHashMap<PathBuf, Stamp>,
    /// The files whose text comes from an editor, and not from the disk.
    held: FxHashSet<PathBuf>,
    is_shallow: bool,
}

impl Workspace {
    /// The project of `paths`: files, folders to search, or `-` for standard input. Its scopewell.toml
    /// is the nearest to the first of them, and `flags` win over that. Nothing is read yet.
    pub fn new(paths: Vec<PathBuf>, flags: Options) -> Self {
        Self { paths, flags, ..Self::default() }
    }

    /// The same, except that the folders inside those of `paths` are not searched.
    #[must_use]
    pub fn shallow(self) -> Self {
        Self { is_shallow: true, ..self }
    }

    /// Empties `db` of all but the [held](Self::hold) files, and reads scopewell.toml and the flags
    /// into it. Call it before [`load`](Self::load). All ids become invalid, as they may in a
    /// [`refresh`](Self::refresh).
    ///
    /// # Errors
    ///
    /// If that file is faulty. The flags alone are then in force.
    pub fn configure(&mut self, db: &mut Database) -> Result<(), Problem> {
        self.config_path = self.paths.first().and_then(|path| find_config(path));
        let found = self.config_path.as_ref().map(|path| Config::read(db, path)).transpose();
        self.config = Config::default();
        let outcome = found.map(|config| self.config = config.unwrap_or_default());
        self.options = self.flags.over(&self.config.options, db);
        let earlier = std::mem::replace(db, db.empty_copy());
        for (name, value) in &self.options.settings {
            db.set(name, value).map_err(|error| Problem::new(Path::new(name), error))?;
        }
        db.set_encoding(self.encoding().name()).expect("an encoding's name is one of its labels");
        for file in self.held.clone().iter().filter_map(|path| earlier.file_at(path)) {
            self.hold(db, file.path(), file.text().to_owned(), file.language());
        }
        self.stamps.clear();
        self.sources.clear();
        outcome
    }

    /// Searches the paths, and brings `db` up to date with each file that is new, changed or gone.
    /// Returns what could not be added.
    pub fn load(&mut self, db: &mut Database) -> Vec<Problem> {
        let mut search = self.search(db);
        let found = search.find(&self.paths);
        self.folders = search.folders.iter().map(|it| plain_path(it)).collect();
        let all: Vec<_> = found.into_par_iter().map(|it| self.read_if_changed(it?)).collect();
        let (earlier, mut problems) = (std::mem::take(&mut self.sources), Vec::new());
        self.stamps.clear();
        for loaded in all {
            problems.extend(
                loaded.and_then(|(source, stamp, text)| self.add(db, source, stamp, text)).err(),
            );
        }
        let is_kept = |path| self.stamps.contains_key(path) || self.held.contains(path);
        earlier.iter().filter(|it| !is_kept(&it.path)).for_each(|gone| remove(db, &gone.path));
        problems
    }

    /// Whether a change of `path`, as a [`Watcher`](crate::Watcher) reports it, can matter.
    pub fn is_affected_by(&self, db: &Database, path: &Path) -> bool {
        let is_inside = path.parent().is_some_and(|folder| self.folders.contains(folder));
        let is_searched = || {
            path.is_dir()
                || path.ends_with(".gitignore")
                || self.search(db).language_of(path).is_some()
        };
        path.as_os_str().is_empty()
            || self.is_configured_by(db, path)
            || db.has_looked_at(path)
            || self.folders.contains(path)
            || self.paths.iter().any(|given| plain_path(given) == path)
            || (is_inside && is_searched())
    }

    /// Brings `db` up to date after the paths in `changed` have changed. Returns what could not be
    /// added, and any fault of scopewell.toml.
    pub fn refresh(&mut self, db: &mut Database, changed: &[PathBuf]) -> Vec<Problem> {
        let is_stale = changed.iter().any(|path| self.is_configured_by(db, path));
        let fault = is_stale.then(|| self.configure(db).err()).flatten();
        let is_included = |path: &Path| db.has_looked_at(path) && self.source_at(path).is_none();
        if changed.iter().any(|it| it.as_os_str().is_empty() || is_included(it)) {
            db.reread_disk();
        }
        let changed: FxHashSet<_> = changed.iter().collect();
        if !is_stale && changed.len() <= MOST_SAVED_AT_ONCE && self.reread_saved(db, &changed) {
            return Vec::new();
        }
        // Two saves can fall into one tick of the file system's clock.
        self.stamps.retain(|path, _| !changed.contains(&plain_path(path)));
        fault.into_iter().chain(self.load(db)).collect()
    }

    /// From now on the file at `path` has this text, whatever is on the disk. `fallback` is its
    /// language if nothing else gives it one. Returns `None` if it cannot be analysed.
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
        Some(file)
    }

    /// Goes back to what is on the disk at `path`.
    pub fn release(&mut self, db: &mut Database, path: &Path) {
        self.held.remove(path);
        let source = self.sources.iter().find(|it| it.path == path);
        match source.and_then(|it| Some((it, read(path, self.encoding()).ok()?))) {
            Some((source, text)) => _ = db.add_file_as(&source.language, path, text),
            None => remove(db, path),
        }
    }

    /// The files to report on, in the order of the paths. Generated ones are not among them.
    pub fn files(&self, db: &Database) -> Vec<FileId> {
        let written = self.sources.iter().filter(|it| !it.is_generated);
        written.filter_map(|it| db.file_at(&it.path)).map(File::id).collect()
    }

    /// The files that a build wrote.
    pub fn generated(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().filter(|it| it.is_generated).map(|it| it.path.as_path())
    }

    /// The folders in which a change can matter. Those of included files are among them once `db`
    /// has analysed what includes them.
    pub fn folders(&self, db: &Database) -> impl Iterator<Item = PathBuf> {
        let root = self.config_path.as_deref().and_then(Path::parent);
        // The coming of a folder shows in the nearest that is there.
        let existing = |it: PathBuf| Some(it.ancestors().find(|it| it.is_dir())?.to_owned());
        self.folders
            .iter()
            .cloned()
            .chain(root.map(Path::to_owned))
            .chain(db.folders_looked_at().into_iter().filter_map(existing))
    }

    /// The warnings that the flags and scopewell.toml ask for.
    pub fn warnings(&self, db: &Database) -> Warnings {
        self.options.warnings(db)
    }

    /// Whether the language of `path` was chosen by the user, and not by its extension.
    pub fn has_chosen_language(&self, path: &Path) -> bool {
        self.options.language.is_some() || self.config.language_of(path).is_some()
    }

    fn search<'a>(&'a self, db: &'a Database) -> Search<'a> {
        let (config, language) = (&self.config, self.options.language.as_deref());
        Search { db, config, language, is_shallow: self.is_shallow, folders: Vec::new() }
    }

    fn encoding(&self) -> &'static encoding_rs::Encoding {
        self.options.encoding.unwrap_or(encoding_rs::UTF_8)
    }

    /// The front ends read these files themselves, once, so only a new database sees them change.
    fn is_configured_by(&self, db: &Database, path: &Path) -> bool {
        let named = self.options.settings.iter().map(|(_, it)| it.strip_prefix('@').unwrap_or(it));
        path.ends_with(CONFIG_FILE)
            || db.build_files().any(|name| path.ends_with(name))
            || (path.is_file() && named.into_iter().any(|it| plain_path(Path::new(it)) == path))
    }

    /// The usual change, which needs no search: only files that are known were saved. Says whether
    /// it was that one.
    fn reread_saved(&self, db: &mut Database, changed: &FxHashSet<&PathBuf>) -> bool {
        let saved: Vec<_> = changed.iter().filter_map(|path| self.source_at(path)).collect();
        let mut reread = |source: &Source| {
            read(&source.path, self.encoding()).is_ok_and(|text| {
                self.held.contains(&source.path)
                    || db.add_file_as(&source.language, &source.path, text).is_ok()
            })
        };
        !saved.is_empty() && saved.len() == changed.len() && saved.into_iter().all(&mut reread)
    }

    /// `path` is as a [`Watcher`](crate::Watcher) reports it.
    fn source_at(&self, path: &Path) -> Option<&Source> {
        let mut namesakes =
            self.sources.iter().filter(|it| it.path.file_name() == path.file_name());
        namesakes.find(|it| plain_path(&it.path) == path)
    }

    fn read_if_changed(&self, source: Source) -> Result<(Source, Stamp, Option<String>), Problem> {
        let stamp = fs::metadata(&source.path).and_then(|it| Ok((it.len(), it.modified()?))).ok();
        if self.held.contains(&source.path) || self.stamps.get(&source.path) == Some(&stamp) {
            return Ok((source, stamp, None));
        }
        let text = read(&source.path, self.encoding());
        let text = text.map_err(|error| Problem::new(&source.path, error))?;
        Ok((source, stamp, Some(text)))
    }

    fn add(
        &mut self,
        db: &mut Database,
        source: Source,
        stamp: Stamp,
        text: Option<String>,
    ) -> Result<(), Problem> {
        let added = text.map(|text| db.add_file_as(&source.language, &source.path, text));
        added.transpose().map_err(|error| Problem::new(&source.path, error))?;
        self.stamps.insert(source.path.clone(), stamp);
        self.sources.push(source);
        Ok(())
    }
}

fn remove(db: &mut Database, path: &Path) {
    db.file_at(path).map(File::id).into_iter().for_each(|file| db.remove_file(file));
}

impl std::fmt::Debug for Workspace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Workspace")
            .field("paths", &self.paths)
            .field("config_path", &self.config_path)
            .field("options", &self.options)
            .field("files", &self.sources.len())
            .finish_non_exhaustive()
    }
}
