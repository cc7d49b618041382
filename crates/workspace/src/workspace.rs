//! Loads a project into a database, and keeps the two in step.

mod changes;
mod held;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use encoding_rs::Encoding;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{
    Database, File, FileId,
    frontend::hir::{Footprint, Stamp, Trail},
    passes::Warnings,
};

use crate::{
    Options, Problem, Surroundings,
    config::{Config, note_config_places},
    lists::{Listed, Unlisted},
    modules::Fitting,
    read::{STANDARD_INPUT, read},
    search::{Role, Search, Source},
    walk::Walker,
};

/// The files that some paths stand for. Each method takes the one database that they are loaded into.
#[doc(hidden)]
#[derive(Default)]
pub struct Workspace {
    paths: Vec<PathBuf>,
    flags: Options,
    /// The flags over the configuration.
    options: Options,
    config: Config,
    config_fault: Option<Problem>,
    sources: Vec<Source>,
    /// How each source was on the disk when it was read.
    stamps: FxHashMap<PathBuf, Stamp>,
    /// What the latest search could not add.
    unloaded: Vec<Problem>,
    /// The files that the latest search has found and that their build does not compile.
    unbuilt: Vec<PathBuf>,
    unlisted: Unlisted,
    is_for_editing: bool,
    /// The files whose text comes from an editor, and not from the disk.
    held: FxHashSet<PathBuf>,
    is_shallow: bool,
    /// Where scopewell.toml was looked for. Only a project that is watched notes that.
    config_footprint: Option<Footprint>,
    /// The same, and what the latest search looked at.
    footprint: Arc<Footprint>,
    /// What reading the build files looked at.
    build_footprint: Arc<Footprint>,
}

/// A source as a search has just found it on the disk.
struct Loaded {
    source: Source,
    stamp: Stamp,
    /// `None` if the database has it already.
    text: Option<std::io::Result<String>>,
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

    /// The same, except that it has every file that a rename must reach: the sources that are not in their
    /// build's [list](scopewell::frontend::hir::SourceList), and the listed ones outside of `paths`.
    #[must_use]
    pub fn for_editing(self) -> Self {
        Self { is_for_editing: true, ..self }
    }

    /// The same, except that it notes what it looks at, for [`footprints`](Self::footprints).
    #[must_use]
    pub fn watched(self) -> Self {
        Self { config_footprint: Some(Footprint::default()), ..self }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.config_footprint.is_some()
    }

    /// Empties `db` of all but the [held](Self::hold) files, and reads scopewell.toml and the flags
    /// into it. Call it before [`load`](Self::load). All ids become invalid, as they may in a
    /// [`refresh`](Self::refresh).
    ///
    /// # Errors
    ///
    /// If that file is faulty. The flags alone are then in force.
    pub fn configure(&mut self, db: &mut Database) -> Result<(), Problem> {
        let found = self.find_config().map(|path| Config::read(db, &path)).transpose();
        self.config_fault = found.as_ref().err().cloned();
        self.config = found.unwrap_or_default().unwrap_or_default();
        self.options = self.flags.over(&self.config.options, db);
        let earlier = std::mem::replace(db, db.empty_copy());
        for (name, value) in &self.options.settings {
            if let Err(error) = db.set(name, value) {
                self.config_fault = Some(Problem::new(Path::new(name), error));
            }
        }
        db.set_encoding(self.encoding(None).name())
            .expect("an encoding's name is one of its labels");
        for file in self.held.clone().iter().filter_map(|path| earlier.file_at(path)) {
            self.hold(db, file.path(), file.text().to_owned(), file.language());
        }
        self.stamps.clear();
        self.sources.clear();
        self.config_fault.clone().map_or(Ok(()), Err)
    }

    /// Searches the paths, and brings `db` up to date with each file that is new, changed or gone.
    /// Says whether any was, or the [`problems`](Self::problems) are others.
    pub fn load(&mut self, db: &mut Database) -> bool {
        let mut walker = Walker {
            excluded: self.config.exclusions(),
            is_shallow: self.is_shallow,
            trail: Trail::from(self.config_footprint.clone()),
            ..Walker::default()
        };
        let mut found = self.search(db).find(&self.paths, &mut walker);
        let is_other_build = self.follow_build(db, &mut found, &mut walker);
        let all: Vec<_> = found.into_par_iter().map(|it| Ok(self.read_if_changed(it?))).collect();
        let is_any_read = all.iter().flatten().any(|it| matches!(it.text, Some(Ok(_))));
        let (earlier, mut unloaded) = (std::mem::take(&mut self.sources), Vec::new());
        self.stamps.clear();
        for loaded in all {
            let is_context = loaded.as_ref().is_ok_and(|it| it.source.role == Role::Context);
            let problem = loaded.and_then(|it| self.add(db, it, &walker.trail)).err();
            unloaded.extend(problem.filter(|_| !is_context));
        }
        self.footprint = Arc::new(walker.trail.finish());
        let has_other_problems = unloaded != self.unloaded;
        self.unloaded = unloaded;
        self.forget_the_gone(db, &earlier) || is_any_read || has_other_problems || is_other_build
    }

    /// Reads the build files around those that were `found`, and gives `db` their modules. Says whether
    /// those are others than before.
    fn follow_build(
        &mut self,
        db: &mut Database,
        found: &mut Vec<Result<Source, Problem>>,
        walker: &mut Walker,
    ) -> bool {
        let trail = Trail::from(self.config_footprint.as_ref().map(|_| Footprint::default()));
        let asked = found.iter().flatten().filter(|it| it.path != Path::new(STANDARD_INPUT));
        let asked = asked.map(|it| (it.language.as_str(), it.path.as_path()));
        let held = self.held.iter().filter(|it| it.is_absolute()).filter_map(|it| db.file_at(it));
        let files = Vec::from_iter(asked.chain(held.map(|it| (it.language(), it.path()))));
        let mut build = db.read_build_noting(&files, &trail);
        self.build_footprint = Arc::new(trail.finish());

        let listed = Listed { lists: &build.source_lists, paths: &self.paths };
        listed.add_missed(found, walker, self.is_for_editing);
        if !self.is_for_editing {
            self.unlisted = listed.set_aside(found);
        }
        let fitting = Fitting::new(&build, &self.paths);
        fitting.add_context(found, &self.held, self.search(db), walker);
        self.unbuilt = fitting.leave_out_unbuilt(found);
        found.iter_mut().flatten().for_each(|it| fitting.fit(it));
        self.keep_held_paths(found);
        let quiet = found.iter().flatten().filter(|it| !it.role.is_reported());
        build.quiet_files = quiet.map(|it| it.path.clone()).collect();
        let is_other = *db.build() != build;
        if db.build().modules != build.modules {
            // A module may now have another encoding.
            self.stamps.clear();
        }
        db.set_build(build);
        is_other
    }

    /// Any fault of scopewell.toml, and what could not be added.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.config_fault.iter().chain(&self.unloaded)
    }

    /// What is wrong with the build files. It is among the diagnostics too, but of a file that an editor may
    /// never open.
    pub fn build_faults(db: &Database) -> impl Iterator<Item = Problem> {
        db.build().faults.iter().map(|(place, fault)| match place.line {
            Some(line) => Problem::new(&place.file, format!("line {line}: {fault}")),
            None => Problem::new(&place.file, fault),
        })
    }

    /// The files to report on, in the order of the paths. Those that only give declarations are not among
    /// them.
    pub fn files(&self, db: &Database) -> Vec<FileId> {
        self.unlisted.sort_out(db, self.asked(db)).0
    }

    /// Those of the [`files`](Self::files) that are reported on whatever the others include. It takes no
    /// look at any file's text.
    pub fn certain_files(&self, db: &Database) -> Vec<FileId> {
        self.asked(db).into_iter().filter(|&it| !self.unlisted.is_part(it)).map(File::id).collect()
    }

    /// The files that were left out because their build's list does not name them, and no file that it
    /// names includes them.
    pub fn unlisted<'a>(&'a self, db: &'a Database) -> Vec<&'a Path> {
        self.unlisted.sort_out(db, self.asked(db)).1
    }

    fn asked<'a>(&self, db: &'a Database) -> Vec<File<'a>> {
        let asked = self.sources.iter().filter(|it| it.role.is_reported());
        asked.filter_map(|it| db.file_at(&it.path)).collect()
    }

    /// The files that a build wrote.
    pub fn generated(&self) -> impl Iterator<Item = &Path> {
        let is_generated = |it: &&Source| matches!(it.role, Role::Generated | Role::Listed);
        self.sources.iter().filter(is_generated).map(|it| it.path.as_path())
    }

    /// The files that were left out because their build does not compile them.
    pub fn unbuilt(&self) -> &[PathBuf] {
        &self.unbuilt
    }

    /// What a rename must know of the disk around the project's files.
    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            paths: self.paths.clone(),
            outer: Vec::new(),
            excluded: self.config.exclusions(),
            is_shallow: self.is_shallow,
            encoding: self.options.encoding,
        }
    }

    /// The warnings that the flags and scopewell.toml ask for.
    pub fn warnings(&self, db: &Database) -> Warnings {
        self.options.warnings(db)
    }

    /// Whether the user or a build has said that some files have another encoding than UTF-8.
    pub fn has_other_encoding(&self) -> bool {
        self.sources.iter().any(|it| self.encoding(it.encoding) != encoding_rs::UTF_8)
    }

    /// Whether the language of `path` was chosen by the user, and not by its extension.
    pub fn has_chosen_language(&self, path: &Path) -> bool {
        self.options.language.is_some() || self.config.language_of(path).is_some()
    }

    fn search<'a>(&'a self, db: &'a Database) -> Search<'a> {
        Search { db, config: &self.config, language: self.options.language.as_deref() }
    }

    /// What the user has said wins over a module's `own` encoding.
    pub(crate) fn encoding(&self, own: Option<&'static Encoding>) -> &'static Encoding {
        self.options.encoding.or(own).unwrap_or(encoding_rs::UTF_8)
    }

    /// Only the one nearest to the first path counts. In an editor, one that comes above any other path
    /// makes that a project of its own, so those places are noted too.
    fn find_config(&mut self) -> Option<PathBuf> {
        if let Some(noted) = &mut self.config_footprint {
            noted.stamps.clear();
            self.paths.iter().for_each(|path| note_config_places(noted, path));
        }
        crate::find_config(self.paths.first()?)
    }

    fn read_if_changed(&self, source: Source) -> Loaded {
        let stamp = Stamp::of(&source.path);
        let is_current =
            self.held.contains(&source.path) || self.stamps.get(&source.path) == Some(&stamp);
        let text = (!is_current)
            .then(|| read(&source.path, self.encoding(source.encoding)).map(|it| it.text));
        Loaded { source, stamp, text }
    }

    fn add(&mut self, db: &mut Database, loaded: Loaded, trail: &Trail) -> Result<(), Problem> {
        let Loaded { source, stamp, text } = loaded;
        trail.note_stamp(&source.path, stamp);
        if let Some(text) = text {
            let text = text.map_err(|error| Problem::new(&source.path, error))?;
            let added = db.add_file_as(&source.language, &source.path, text);
            added.map_err(|error| Problem::new(&source.path, error))?;
        }
        self.stamps.insert(source.path.clone(), stamp);
        self.sources.push(source);
        Ok(())
    }

    /// Says whether any of the `earlier` sources is gone, or its path now leads to another file.
    fn forget_the_gone(&self, db: &mut Database, earlier: &[Source]) -> bool {
        if earlier.is_empty() {
            return false;
        }
        let now: FxHashMap<_, _> = self.sources.iter().map(|it| (&it.path, &it.real)).collect();
        let mut is_any_gone = false;
        for gone in earlier.iter().filter(|it| now.get(&it.path) != Some(&&it.real)) {
            is_any_gone = true;
            if !now.contains_key(&gone.path) && !self.held.contains(&gone.path) {
                remove(db, &gone.path);
            }
        }
        if is_any_gone {
            // Whatever includes one of them now gets what is on the disk.
            db.reread_disk();
        }
        is_any_gone
    }
}

fn remove(db: &mut Database, path: &Path) {
    db.file_at(path).map(File::id).into_iter().for_each(|file| db.remove_file(file));
}

impl std::fmt::Debug for Workspace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Workspace")
            .field("paths", &self.paths)
            .field("options", &self.options)
            .field("files", &self.sources.len())
            .finish_non_exhaustive()
    }
}
