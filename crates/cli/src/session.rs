//! One run of the command: its files, its threads, its output and its exit status.

mod streaming;

use std::{
    fmt,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use rustc_hash::FxHashSet;
use scopewell::{Database, File, FileId};
use scopewell_lsp::Identity;
use scopewell_workspace::{Project, Workspace};

use crate::{
    arguments::Options,
    progress::Progress,
    terminal::{Palette, Plain},
};

/// How a run ends. The gravest that occurs is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    FaultyProgram = 1,
    BadInput = 2,
}

pub(crate) struct Session {
    pub(crate) identity: Identity,
    pub(crate) db: Project,
    /// Those to print something about, in the order of the command line. Generated ones are not.
    pub(crate) files: Vec<FileId>,
    pub(crate) palette: Palette,
    pub(crate) flags: scopewell_workspace::Options,
    pub(crate) is_output_closed: bool,
    status: Status,
}

impl Session {
    pub(crate) fn new(identity: Identity, db: Database, options: Options) -> Self {
        let mut flags = scopewell_workspace::Options::default();
        (flags.language, flags.encoding) = (options.lang, options.encoding);
        flags.settings = options.settings;
        if let Some(threads) = options.threads {
            // This fails only if the embedding program has set up the pool, and then that one serves.
            _ = rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global();
        }
        Self {
            identity,
            db: Project::empty(db),
            files: Vec::new(),
            palette: Palette::for_stdout(),
            flags,
            is_output_closed: false,
            status: Status::Done,
        }
    }

    /// Adds the files that `paths` stand for, for good. One that cannot be added is reported and left
    /// out.
    ///
    /// Returns false if the configuration is faulty. Answers under other options than the user meant
    /// would mislead, so nothing is to be printed then.
    #[must_use]
    pub(crate) fn load(&mut self, paths: &[PathBuf]) -> bool {
        self.load_from(Workspace::new(paths.to_vec(), self.flags.clone()))
    }

    /// Like [`load`](Self::load), where the files are to be [refreshed](Self::refresh).
    #[must_use]
    pub(crate) fn load_for_watching(&mut self, paths: &[PathBuf]) -> bool {
        self.load_from(Workspace::new(paths.to_vec(), self.flags.clone()).watched())
    }

    /// Like [`load`](Self::load), for one file.
    pub(crate) fn load_one(&mut self, path: &Path) -> Option<FileId> {
        if self.load(&[path.into()]) { self.files.first().copied() } else { None }
    }

    fn load_from(&mut self, workspace: Workspace) -> bool {
        let is_configured = self.db.load(workspace).is_ok();
        if is_configured {
            self.take_stock();
        }
        self.report_problems();
        is_configured
    }

    /// Catches up with the disk after the paths in `changed` have changed, and says whether that took
    /// anything.
    pub(crate) fn refresh(&mut self, changed: &[PathBuf]) -> bool {
        let is_changed = self.db.refresh(changed);
        if is_changed {
            self.take_stock();
        }
        is_changed
    }

    pub(crate) fn report_problems(&mut self) {
        let problems: Vec<_> = self.db.problems().cloned().collect();
        problems.iter().for_each(|it| self.complain(Status::BadInput, &it.path, &it.cause));
    }

    /// Adds to the files to print something about those that count only if a listed one includes them.
    pub(crate) fn add_compiled_files(&mut self) {
        self.files = self.db.workspace().files(&self.db);
    }

    /// Adds those too, and the files that they include and that no path named.
    pub(crate) fn add_included_files(&mut self, with_system_headers: bool) {
        self.files = self.db.files_and_inclusions(with_system_headers);
    }

    fn take_stock(&mut self) {
        let progress = Progress::through(self.db.files().len());
        self.db.prepare(|_| progress.advance());
        self.files = self.db.workspace().certain_files(&self.db);
    }

    /// Does `work` for every file, in parallel. The results are in the files' order.
    pub(crate) fn for_each_file<T: Send>(&mut self, work: impl Fn(File<'_>) -> T + Sync) -> Vec<T> {
        let progress = Progress::through(self.files.len());
        self.db.map_some(&self.files, |file| progress.count(|| work(file)))
    }

    /// Prints nothing more once that has failed.
    pub(crate) fn print(&mut self, text: &str) {
        if !self.is_output_closed
            && let Err(error) = self.palette.write_to_stdout(text)
        {
            self.is_output_closed = true;
            if error.kind() != io::ErrorKind::BrokenPipe {
                self.complain(Status::BadInput, Path::new("standard output"), error);
            }
        }
    }

    /// Says on standard error, in one line, what is wrong with `path`.
    pub(crate) fn complain(&mut self, status: Status, path: &Path, cause: impl fmt::Display) {
        self.raise(status);
        _ = writeln!(io::stderr(), "error: {}: {}", Plain(path.display()), Plain(cause));
    }

    /// Complains if standard input is among `paths`, since it cannot be `treated` as the command would.
    pub(crate) fn refuses_standard_input(&mut self, paths: &[PathBuf], treated: &str) -> bool {
        let Some(path) = paths.iter().find(|&path| path == "-") else { return false };
        self.complain(Status::BadInput, path, format!("standard input cannot be {treated}"));
        true
    }

    /// Says on standard error which of the `faulty` files are valid in a sibling language, unless
    /// the user has chosen the language.
    pub(crate) fn suggest_siblings(&self, faulty: &FxHashSet<FileId>) {
        let workspace = self.db.workspace();
        let hints = self.db.par_map(&self.files, |file| {
            if !faulty.contains(&file.id()) || workspace.has_chosen_language(file.path()) {
                return None;
            }
            let sibling = file.valid_sibling()?;
            let path = Plain(file.path().display());
            Some(format!("hint: {path}: this is valid {sibling}; try --lang {sibling}"))
        });
        hints.iter().flatten().for_each(|hint| _ = writeln!(io::stderr(), "{hint}"));
    }

    pub(crate) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub(crate) fn finish(self) -> ExitCode {
        // Freeing every memo takes a good part of the time it took to fill them.
        std::mem::forget(self.db);
        ExitCode::from(self.status as u8)
    }
}
