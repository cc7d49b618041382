//! One run of the command: its files, its threads, its output and its exit status.

use std::{
    fmt,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use scopewell::{Database, File, FileId};

use crate::{
    arguments::Options,
    inputs::{self, Problem},
    terminal::{self, Palette, Plain},
};

/// Work that takes less than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// How a run ends. The gravest that occurs is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    FaultyProgram = 1,
    BadInput = 2,
}

pub(crate) struct Session {
    pub(crate) db: Database,
    /// Those to print something about, in the order of the command line. Generated ones are not.
    pub(crate) files: Vec<FileId>,
    pub(crate) palette: Palette,
    options: Options,
    status: Status,
}

impl Session {
    pub(crate) fn new(mut db: Database, options: Options) -> Self {
        for (name, value) in &options.settings {
            db.set(name, value).expect("the options were made from the database's own settings");
        }
        db.set_encoding(options.encoding.name()).expect("an encoding's name is one of its labels");
        if let Some(threads) = options.threads {
            // This fails only if the embedding program has set up the pool, and then that one serves.
            _ = rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global();
        }
        Self {
            db,
            files: Vec::new(),
            palette: Palette::for_stdout(),
            options,
            status: Status::Done,
        }
    }

    /// Adds the files that `paths` stand for. One that cannot be added is reported and left out.
    pub(crate) fn load(&mut self, paths: &[PathBuf]) {
        let encoding = self.options.encoding;
        let sources = inputs::find(&self.db, paths, self.options.lang.as_deref());
        let read = |source: Result<inputs::Source, Problem>| {
            let source = source?;
            let text = inputs::read(&source.path, encoding)
                .map_err(|it| Problem::new(&source.path, it))?;
            Ok((source, text))
        };
        for loaded in sources.into_par_iter().map(read).collect::<Vec<_>>() {
            let added = loaded.and_then(|(source, text)| {
                let added = self.db.add_file_as(&source.language, &source.path, text);
                added
                    .map(|file| (file, source.is_generated))
                    .map_err(|error| Problem::new(&source.path, error))
            });
            match added {
                Ok((file, false)) => self.files.push(file),
                Ok((_, true)) => {}
                Err(Problem { path, cause }) => self.complain(Status::BadInput, &path, cause),
            }
        }
        self.prepare_outlines();
    }

    /// Adds to the files to print something about those that they include and that no path named.
    pub(crate) fn add_included_files(&mut self, with_system_headers: bool) {
        let mut seen: FxHashSet<_> = self.db.files().into_iter().map(File::id).collect();
        let units = self.files.iter().map(|&id| self.db.file(id)).filter(|&it| it.units()[0] == it);
        let included =
            units.flat_map(File::inclusions).filter(|it| with_system_headers || !it.is_system);
        let added: Vec<_> = included.map(|it| it.file.id()).filter(|&id| seen.insert(id)).collect();
        self.files.extend(added);
    }

    /// The first question about a file may need the outlines of all, and would wait while one thread
    /// made them. So they are made beforehand, on all threads.
    fn prepare_outlines(&self) {
        let files: Vec<_> = self.db.files().into_iter().map(File::id).collect();
        files.par_iter().for_each_with(self.db.snapshot(), |snapshot, &file| {
            _ = snapshot.ask(|db| db.file(file).root_scopes().len())
        });
    }

    /// Does `work` for every file, in parallel. The results are in the files' order.
    pub(crate) fn for_each_file<T: Send>(&self, work: impl Fn(File<'_>) -> T + Sync) -> Vec<T> {
        let progress = ProgressBar::with_draw_target(
            Some(self.files.len() as u64),
            ProgressDrawTarget::hidden(),
        );
        if let Ok(style) = ProgressStyle::with_template("{bar:30} {pos}/{len} files") {
            progress.set_style(style);
        }
        let results = self.files.par_iter().map_with(self.db.snapshot(), |snapshot, &file| {
            let result = snapshot.ask(|db| work(db.file(file)));
            if progress.is_hidden() && progress.elapsed() > PATIENCE {
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
            progress.inc(1);
            result.expect("nothing edits the database while it is borrowed")
        });
        let results = results.collect();
        progress.finish_and_clear();
        results
    }

    /// The files, for output that is put together on one thread. They are analysed first, on all.
    pub(crate) fn analysed_files(&self) -> Vec<File<'_>> {
        self.for_each_file(|file| _ = file.diagnostics());
        self.files.iter().map(|&file| self.db.file(file)).collect()
    }

    /// Prints what `render` writes for each file, with `separator` between two that are not empty.
    pub(crate) fn print_each(
        &mut self,
        separator: &str,
        render: impl Fn(&mut String, File<'_>) -> fmt::Result + Sync,
    ) {
        let mut texts = self.for_each_file(|file| terminal::render(|out| render(out, file)));
        texts.retain(|text| !text.is_empty());
        self.print(&texts.join(separator));
    }

    pub(crate) fn print(&mut self, text: &str) {
        match self.palette.write_to_stdout(text) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.complain(Status::BadInput, Path::new("standard output"), error);
            }
            _ => {}
        }
    }

    /// Says on standard error, in one line, what is wrong with `path`.
    pub(crate) fn complain(&mut self, status: Status, path: &Path, cause: impl fmt::Display) {
        self.raise(status);
        _ = writeln!(io::stderr(), "error: {}: {}", Plain(path.display()), Plain(cause));
    }

    /// Says on standard error which of the `faulty` files are valid in a sibling language, unless
    /// the user has chosen the language.
    pub(crate) fn suggest_siblings(&self, faulty: &FxHashSet<FileId>) {
        if self.options.lang.is_some() {
            return;
        }
        let hints = self.for_each_file(|file| {
            let sibling = faulty.contains(&file.id()).then(|| file.valid_sibling())??;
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
