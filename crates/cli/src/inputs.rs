//! From the paths on the command line to decoded texts.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;
use ignore::WalkBuilder;
use rustc_hash::FxHashSet;
use scopewell::{Database, MAX_FILE_SIZE};

const STANDARD_INPUT: &str = "-";

/// A file to analyse.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: String,
}

/// A path that gives nothing to analyse, and why.
pub(crate) struct Problem {
    pub(crate) path: PathBuf,
    pub(crate) cause: String,
}

impl Problem {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

/// The files that `paths` stand for, each once, in the order of the arguments and then of names.
pub(crate) fn find(
    db: &Database,
    paths: &[PathBuf],
    language: Option<&str>,
) -> Vec<Result<Source, Problem>> {
    let mut seen = FxHashSet::default();
    let mut is_new =
        |path: &Path| seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.into()));
    let files = paths.iter().flat_map(|path| expand(db, path));
    let distinct = files.filter(|file| file.as_ref().map_or(true, |path| is_new(path)));
    distinct.map(|file| with_language(db, file?, language)).collect()
}

fn expand(db: &Database, path: &Path) -> Vec<Result<PathBuf, Problem>> {
    if path == STANDARD_INPUT {
        return vec![Ok(path.into())];
    }
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => search_folder(db, path),
        Ok(_) => vec![Ok(path.into())],
        Err(error) => vec![Err(Problem::new(path, error))],
    }
}

fn search_folder(db: &Database, folder: &Path) -> Vec<Result<PathBuf, Problem>> {
    let mut walk = WalkBuilder::new(folder);
    // Only the folder's own .gitignore files count, so the result is the same on every machine.
    walk.standard_filters(false).hidden(true).git_ignore(true).require_git(false);
    // A dangling link is kept, to be reported; a named pipe would block, and is not.
    let is_source =
        |path: &PathBuf| db.language_of(path).is_some() && (path.is_file() || !path.exists());
    let entries = walk.sort_by_file_name(Ord::cmp).build().map(|entry| match entry {
        Ok(entry) => Ok(entry.into_path()),
        Err(error) => Err(walk_problem(folder, error)),
    });
    let found: Vec<_> = entries.filter(|entry| entry.as_ref().map_or(true, is_source)).collect();
    if found.is_empty() {
        return vec![Err(Problem::new(
            folder,
            "no source file with a known extension is in this folder",
        ))];
    }
    found
}

fn walk_problem(folder: &Path, error: ignore::Error) -> Problem {
    match error {
        ignore::Error::WithPath { path, err } => Problem::new(&path, err),
        other => Problem::new(folder, other),
    }
}

fn with_language(db: &Database, path: PathBuf, given: Option<&str>) -> Result<Source, Problem> {
    if let Some(language) = given.or_else(|| db.language_of(&path)) {
        return Ok(Source { path, language: language.to_owned() });
    }
    let cause = if path == Path::new(STANDARD_INPUT) {
        "standard input has no extension"
    } else {
        "unknown extension"
    };
    let languages = db.languages().collect::<Vec<_>>().join("|");
    Err(Problem::new(&path, format!("{cause}; give the language with --lang {languages}")))
}

/// A byte order mark, if there is one, decides the encoding and is dropped.
pub(crate) fn read(path: &Path, encoding: &'static Encoding) -> io::Result<String> {
    let reader: Box<dyn Read> = if path == STANDARD_INPUT {
        Box::new(io::stdin())
    } else {
        Box::new(fs::File::open(path)?)
    };
    let mut bytes = Vec::new();
    if reader.take(MAX_FILE_SIZE as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_SIZE {
        return Err(io::Error::other(scopewell::Error::TooLarge));
    }
    Ok(encoding.decode(&bytes).0.into_owned())
}
