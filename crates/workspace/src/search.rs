//! From the paths that a user gives to the files that they stand for.

use std::{
    fs,
    mem::take,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashSet;
use scopewell::{
    Database,
    frontend::{FolderRole, hir::plain_path},
};
use walkdir::{DirEntry, WalkDir};

use crate::{Problem, config::Config, ignoring::Ignoring, read::STANDARD_INPUT};

/// A file to analyse.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: String,
    /// Whether a build wrote it, so that it only gives declarations.
    pub(crate) is_generated: bool,
}

pub(crate) struct Search<'a> {
    pub(crate) db: &'a Database,
    pub(crate) config: &'a Config,
    pub(crate) language: Option<&'a str>,
    pub(crate) is_shallow: bool,
    /// Those entered so far, and those that hold a file which was named.
    pub(crate) folders: Vec<PathBuf>,
}

/// A file that a path stands for.
struct Found {
    path: PathBuf,
    /// The same for every way to the file.
    real: PathBuf,
    is_generated: bool,
}

impl Found {
    fn named(path: &Path) -> Self {
        Self { path: path.into(), real: real_path(path), is_generated: false }
    }

    /// A walk follows no link, so the disk need not be asked for the real path of each file.
    fn under(folder: &Path, is_generated: bool) -> impl Fn(DirEntry) -> Self {
        let real_folder = real_path(folder);
        move |entry| {
            let rest = entry.path().strip_prefix(folder).ok().filter(|_| !entry.path_is_symlink());
            let real = rest.map_or_else(|| real_path(entry.path()), |it| real_folder.join(it));
            Self { path: entry.into_path(), real, is_generated }
        }
    }
}

impl<'a> Search<'a> {
    /// The files that `paths` stand for, each once, in the order of the arguments and then of names.
    pub(crate) fn find(&mut self, paths: &[PathBuf]) -> Vec<Result<Source, Problem>> {
        let mut files: Vec<_> = paths.iter().flat_map(|path| self.expand(path)).collect();
        let mut seen = FxHashSet::default();
        files.retain_mut(|it| it.as_mut().map_or(true, |it| seen.insert(take(&mut it.real))));
        files.into_iter().map(|file| self.with_language(file?)).collect()
    }

    /// The language of a file that a search would take.
    pub(crate) fn language_of(&self, path: &Path) -> Option<&'a str> {
        let own = self.config.language_of(path).or_else(|| self.db.language_of(path))?;
        self.language.or(Some(own))
    }

    fn expand(&mut self, path: &Path) -> Vec<Result<Found, Problem>> {
        if path == STANDARD_INPUT {
            return vec![Ok(Found::named(path))];
        }
        let metadata = fs::metadata(path);
        if metadata.as_ref().is_ok_and(fs::Metadata::is_dir) {
            return self.search_folder(path);
        }
        self.folders.extend(plain_path(path).parent().map(Path::to_owned));
        vec![metadata.map(|_| Found::named(path)).map_err(|error| Problem::new(path, error))]
    }

    fn search_folder(&mut self, folder: &Path) -> Vec<Result<Found, Problem>> {
        let (mut found, mut left_out, mut generated) = (Vec::new(), Vec::new(), Vec::new());
        let written = Found::under(folder, false);
        for entry in self.walk(folder, true) {
            match entry {
                Ok(entry) if left_out.iter().any(|it| entry.path().starts_with(it)) => {}
                Ok(entry) if is_folder(&entry) => match self.db.folder_role(entry.path()) {
                    Some(FolderRole::Module(outputs)) => {
                        generated.extend(outputs.iter().filter(|it| it.is_dir()).cloned());
                        left_out.extend(outputs);
                        self.folders.push(entry.into_path());
                    }
                    Some(_) => left_out.push(entry.into_path()),
                    None => self.folders.push(entry.into_path()),
                },
                Ok(entry) => found.extend(self.is_source(&entry).then(|| Ok(written(entry)))),
                Err(problem) => found.push(Err(problem)),
            }
        }
        if found.is_empty() {
            return vec![Err(Problem::empty_folder(folder))];
        }
        found.extend(generated.iter().flat_map(|output| self.search_output(output)).map(Ok));
        found
    }

    fn search_output(&mut self, output: &Path) -> Vec<Found> {
        let entries = self.walk(output, false).into_iter().flatten();
        let (folders, files): (Vec<_>, _) = entries.partition(is_folder);
        self.folders.extend(folders.into_iter().map(DirEntry::into_path));
        files.into_iter().filter(|it| self.is_source(it)).map(Found::under(output, true)).collect()
    }

    fn walk(&self, folder: &Path, honours_gitignore: bool) -> Vec<Result<DirEntry, Problem>> {
        let depth = if self.is_shallow { 1 } else { usize::MAX };
        let walk = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
        // As with .gitignore, a folder that the user names is searched even if it is excluded.
        let excluded = self.config.exclusions().filter(|it| !it.cover(folder, true));
        let mut ignoring = Ignoring::new(honours_gitignore);
        let entries = walk.filter_entry(|entry| {
            !excluded.as_ref().is_some_and(|it| it.cover(entry.path(), entry.file_type().is_dir()))
                && ignoring.keeps(entry)
        });
        entries.map(|entry| entry.map_err(|it| walk_problem(folder, it))).collect()
    }

    /// A dangling link counts, to be reported; a named pipe would block, and does not.
    fn is_source(&self, entry: &DirEntry) -> bool {
        let (path, is_plain) = (entry.path(), entry.file_type().is_file());
        self.language_of(path).is_some() && (is_plain || path.is_file() || !path.exists())
    }

    fn with_language(&self, Found { path, is_generated, .. }: Found) -> Result<Source, Problem> {
        if let Some(language) = self.language.or_else(|| self.language_of(&path)) {
            return Ok(Source { path, language: language.to_owned(), is_generated });
        }
        let cause = if path == Path::new(STANDARD_INPUT) {
            "standard input has no extension"
        } else {
            "unknown extension"
        };
        if let Some(likely) = self.db.languages_borrowing(&path).next() {
            return Err(Problem::new(
                &path,
                format!("unknown extension; if it is {likely}, try --lang {likely}"),
            ));
        }
        let languages = self.db.languages().collect::<Vec<_>>().join("|");
        Err(Problem::new(&path, format!("{cause}; give the language with --lang {languages}")))
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_dir() || (entry.file_type().is_symlink() && entry.path().is_dir())
}

fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn walk_problem(folder: &Path, error: walkdir::Error) -> Problem {
    let path = error.path().unwrap_or(folder);
    error.io_error().map_or_else(|| Problem::new(path, &error), |cause| Problem::new(path, cause))
}
