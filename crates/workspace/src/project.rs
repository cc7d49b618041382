//! A project that is read from the disk, and the work on all its files.

mod builder;
mod store;

use std::{
    cell::OnceCell,
    ops::Deref,
    path::{Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Body, Database, Diagnostic, File, FileId, passes::Warnings};

pub use self::builder::ProjectBuilder;
use self::store::Store;
use crate::{Problem, Workspace};

/// The files that `scopewell check` would check, ready for work on all cores.
///
/// It is a [`Batch`](scopewell::Batch) that has been filled from the disk, so it has every method of a
/// [`Database`] that does not edit.
///
/// ```no_run
/// let mut project = scopewell_workspace::Project::open(".")?;
/// let counts = project.map_files(|file| file.uses().len());
/// println!("{} uses in {} files", counts.iter().sum::<usize>(), counts.len());
/// # Ok::<(), scopewell_workspace::Problem>(())
/// ```
#[derive(Debug)]
pub struct Project {
    store: Store,
    workspace: Workspace,
    /// It takes a look at what each unit includes, so it is found only when it is needed.
    files: OnceCell<Vec<FileId>>,
}

impl Project {
    /// Opens a folder or a file as `scopewell check PATH` does, in the languages that come with the
    /// library.
    ///
    /// # Errors
    ///
    /// As for [`ProjectBuilder::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Problem> {
        Self::builder().open([path])
    }

    /// The way to other languages, to lints, and to what the command's flags say.
    pub fn builder() -> ProjectBuilder {
        ProjectBuilder::default()
    }

    /// The files that are reported on, in the order of the paths, and then the user's headers that those
    /// include. Unlike [`Database::files`], it leaves out the files that only give declarations, such as
    /// generated ones.
    pub fn file_ids(&self) -> &[FileId] {
        self.files.get_or_init(|| self.files_and_inclusions(false))
    }

    /// The paths that could not be read. The project is without them.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.workspace.problems()
    }

    /// The warnings that scopewell.toml and the builder ask for.
    pub fn warnings(&self) -> Warnings {
        self.workspace.warnings(self)
    }

    /// Does `work` for each of the [files](Self::file_ids) on all cores, and gives the results in that
    /// order. A file's bodies are freed as soon as the work on it is done.
    pub fn map_files<T: Send>(&mut self, work: impl Fn(File<'_>) -> T + Sync) -> Vec<T> {
        self.map_all(|store, files| store.map_files(files, &work))
    }

    /// Does `work` for each [body](File::bodies) of each of the [files](Self::file_ids) on all cores, and
    /// gives the results in that order. The bodies of a very large file are shared out among the cores.
    pub fn map_bodies<T: Send>(&mut self, work: impl Fn(Body<'_>) -> T + Sync) -> Vec<T> {
        let files = self.file_ids().to_vec();
        self.store.map_bodies(&files, work)
    }

    /// Checks each of the [files](Self::file_ids) on all cores, with the project's
    /// [`warnings`](Self::warnings) and lints. Gives what `work` makes of each file and its diagnostics,
    /// in the order of the files.
    pub fn map_diagnostics<T: Send>(
        &mut self,
        work: impl Fn(File<'_>, Vec<Diagnostic<'_>>) -> T + Sync,
    ) -> Vec<T> {
        let warnings = self.warnings();
        self.map_all(|store, files| store.map_diagnostics(files, &warnings, &work))
    }

    /// The files that are certainly among the [files](Self::file_ids) go first. After the work on them it is
    /// known what each unit includes, with no second pass over its headers.
    fn map_all<T>(&mut self, map: impl Fn(&mut Store, &[FileId]) -> Vec<T>) -> Vec<T> {
        let certain = self.workspace.certain_files(self);
        let results = map(&mut self.store, &certain);
        let mut done: FxHashMap<_, _> = certain.into_iter().zip(results).collect();
        let rest =
            Vec::from_iter(self.file_ids().iter().copied().filter(|it| !done.contains_key(it)));
        done.extend(rest.iter().copied().zip(map(&mut self.store, &rest)));
        self.file_ids().iter().filter_map(|it| done.remove(it)).collect()
    }

    /// A project of no files, in the languages of `db`.
    #[doc(hidden)]
    pub fn empty(db: Database) -> Self {
        Self { store: Store::Editable(db), workspace: Workspace::default(), files: OnceCell::new() }
    }

    /// Takes the files of `workspace` in place of its own. Unless that is [watched](Workspace::watched), no
    /// edit may follow.
    ///
    /// # Errors
    ///
    /// If the configuration is faulty. Answers under other options than the user meant would mislead, so
    /// no file is read then.
    #[doc(hidden)]
    pub fn load(&mut self, workspace: Workspace) -> Result<(), Problem> {
        (self.workspace, self.files) = (workspace, OnceCell::new());
        self.workspace.configure(self.store.editable())?;
        self.workspace.load(self.store.editable());
        if !self.workspace.is_watched() {
            self.store.seal();
        }
        Ok(())
    }

    /// Catches up with the disk after the paths in `changed` have changed, and says whether that took
    /// anything.
    #[doc(hidden)]
    pub fn refresh(&mut self, changed: &[PathBuf]) -> bool {
        self.files.take();
        self.workspace.refresh(self.store.editable(), changed)
    }

    /// Gives a file of a watched project another text.
    #[doc(hidden)]
    pub fn set_text(&mut self, file: FileId, text: String) -> Result<(), scopewell::Error> {
        self.files.take();
        self.store.editable().set_text(file, text)
    }

    #[doc(hidden)]
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The [files](Self::file_ids), which may take in the system's headers too.
    #[doc(hidden)]
    pub fn files_and_inclusions(&self, with_system_headers: bool) -> Vec<FileId> {
        let db: &Database = self;
        let mut files = self.workspace.files(db);
        let mut seen: FxHashSet<_> = db.files().into_iter().map(File::id).collect();
        seen.extend(&files);
        let includers =
            Vec::from_iter(files.iter().copied().filter(|&id| db.file(id).is_preprocessed()));
        let included = db.par_map(&includers, |file| {
            let all = if file.is_unit() { file.inclusions() } else { Vec::new() };
            let wanted = all.into_iter().filter(|it| with_system_headers || !it.is_system);
            Vec::from_iter(wanted.map(|it| it.file.id()).filter(|id| !seen.contains(id)))
        });
        files.extend(included.into_iter().flatten().filter(|&id| seen.insert(id)));
        files
    }

    /// Does what the first work on any file needs of all the others, and calls `progress` with each.
    #[doc(hidden)]
    pub fn prepare(&mut self, progress: impl Fn(File<'_>) + Sync) {
        self.store.prepare(progress);
    }

    /// Like [`map_files`](Self::map_files), for just these `files`.
    #[doc(hidden)]
    pub fn map_some<T: Send>(
        &mut self,
        files: &[FileId],
        work: impl Fn(File<'_>) -> T + Sync,
    ) -> Vec<T> {
        self.store.map_files(files, work)
    }

    /// Frees the larger answers, between two calls of [`map_some`](Self::map_some).
    #[doc(hidden)]
    pub fn trim(&mut self) {
        self.store.trim();
    }
}

impl Deref for Project {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.store
    }
}
