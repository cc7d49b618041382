//! From the paths that a user gives to the files that they stand for.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ignore::WalkBuilder;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use scopewell::{
    Database,
    frontend::{FolderRole, hir::plain_path},
};

use crate::{Problem, config::Config, read::STANDARD_INPUT};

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

/// A path, and whether a build wrote the file.
type Found = Result<(PathBuf, bool), Problem>;

impl<'a> Search<'a> {
    /// The files that `paths` stand for, each once, in the order of the arguments and then of names.
    pub(crate) fn find(&mut self, paths: &[PathBuf]) -> Vec<Result<Source, Problem>> {
        let files: Vec<_> = paths.iter().flat_map(|path| self.expand(path)).collect();
        let real_path = |file: &Found| {
            let (path, _) = file.as_ref().ok()?;
            Some(fs::canonicalize(path).unwrap_or_else(|_| path.clone()))
        };
        let (real, mut seen) =
            (files.par_iter().map(real_path).collect::<Vec<_>>(), FxHashSet::default());
        let new = files.into_iter().zip(&real).filter(|(_, it)| it.is_none() || seen.insert(*it));
        new.map(|(file, _)| self.with_language(file?)).collect()
    }

    /// The language of a file that a search would take.
    pub(crate) fn language_of(&self, path: &Path) -> Option<&'a str> {
        let own = self.config.language_of(path).or_else(|| self.db.language_of(path))?;
        self.language.or(Some(own))
    }

    fn expand(&mut self, path: &Path) -> Vec<Found> {
        if path == STANDARD_INPUT {
            return vec![Ok((path.into(), false))];
        }
        let metadata = fs::metadata(path);
        if metadata.as_ref().is_ok_and(fs::Metadata::is_dir) {
            return self.search_folder(path);
        }
        self.folders.extend(plain_path(path).parent().map(Path::to_owned));
        vec![metadata.map(|_| (path.into(), false)).map_err(|error| Problem::new(path, error))]
    }

    fn search_folder(&mut self, folder: &Path) -> Vec<Found> {
        let (mut found, mut left_out, mut generated) = (Vec::new(), Vec::new(), Vec::new());
        for entry in self.walk(folder, true) {
            match entry {
                Ok(path) if left_out.iter().any(|it| path.starts_with(it)) => {}
                Ok(path) if path.is_dir() => match self.db.folder_role(&path) {
                    Some(FolderRole::Module(outputs)) => {
                        generated.extend(outputs.iter().filter(|it| it.is_dir()).cloned());
                        left_out.extend(outputs);
                        self.folders.push(path);
                    }
                    Some(_) => left_out.push(path),
                    None => self.folders.push(path),
                },
                Ok(path) => found.extend(self.is_source(&path).then_some(Ok((path, false)))),
                Err(problem) => found.push(Err(problem)),
            }
        }
        if found.is_empty() {
            return vec![Err(Problem::empty_folder(folder))];
        }
        let outputs = generated.iter().flat_map(|output| self.walk(output, false)).flatten();
        let (folders, files): (Vec<_>, _) = outputs.partition(|path| path.is_dir());
        found.extend(files.into_iter().filter(|it| self.is_source(it)).map(|it| Ok((it, true))));
        self.folders.extend(folders);
        found
    }

    fn walk(&self, folder: &Path, honours_gitignore: bool) -> Vec<Result<PathBuf, Problem>> {
        let mut walk = WalkBuilder::new(folder);
        // Only the folder's own .gitignore files count, so the result is the same on every machine.
        walk.standard_filters(false).hidden(true).git_ignore(honours_gitignore).require_git(false);
        walk.max_depth(self.is_shallow.then_some(1)).sort_by_file_name(Ord::cmp);
        // As with .gitignore, a folder that the user names is searched even if it is excluded.
        let excluded = self.config.exclusions().filter(|it| !it.cover(folder, true));
        walk.filter_entry(move |entry| {
            let is_folder = entry.file_type().is_some_and(|it| it.is_dir());
            !excluded.as_ref().is_some_and(|it| it.cover(entry.path(), is_folder))
        });
        let entries = walk.build().map(|entry| entry.map(ignore::DirEntry::into_path));
        entries.map(|entry| entry.map_err(|it| walk_problem(folder, it))).collect()
    }

    /// A dangling link counts, to be reported; a named pipe would block, and does not.
    fn is_source(&self, path: &Path) -> bool {
        self.language_of(path).is_some() && (path.is_file() || !path.exists())
    }

    fn with_language(&self, (path, is_generated): (PathBuf, bool)) -> Result<Source, Problem> {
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

fn walk_problem(folder: &Path, error: ignore::Error) -> Problem {
    match error {
        ignore::Error::WithPath { path, err } => Problem::new(&path, err),
        other => Problem::new(folder, other),
    }
}
