//! From the paths on the command line to decoded texts.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;
use ignore::WalkBuilder;
use rustc_hash::FxHashSet;
use scopewell::{Database, MAX_FILE_SIZE, frontend::FolderRole};

const STANDARD_INPUT: &str = "-";

/// A file to analyse.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: String,
    /// Whether a build wrote it, so that it only gives declarations.
    pub(crate) is_generated: bool,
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
    let distinct = files.filter(|file| file.as_ref().map_or(true, |(path, _)| is_new(path)));
    distinct.map(|file| with_language(db, file?, language)).collect()
}

/// A path, and whether a build wrote the file.
type Found = Result<(PathBuf, bool), Problem>;

fn expand(db: &Database, path: &Path) -> Vec<Found> {
    if path == STANDARD_INPUT {
        return vec![Ok((path.into(), false))];
    }
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => search_folder(db, path),
        Ok(_) => vec![Ok((path.into(), false))],
        Err(error) => vec![Err(Problem::new(path, error))],
    }
}

fn search_folder(db: &Database, folder: &Path) -> Vec<Found> {
    let (mut found, mut left_out, mut generated) = (Vec::new(), Vec::new(), Vec::new());
    for entry in walk(folder, true) {
        match entry {
            Ok(path) if left_out.iter().any(|it| path.starts_with(it)) => {}
            Ok(path) if path.is_dir() => match db.folder_role(&path) {
                Some(FolderRole::Module(outputs)) => {
                    generated.extend(outputs.iter().filter(|it| it.is_dir()).cloned());
                    left_out.extend(outputs);
                }
                Some(_) => left_out.push(path),
                None => {}
            },
            Ok(path) => found.extend(is_source(db, &path).then_some(Ok((path, false)))),
            Err(problem) => found.push(Err(problem)),
        }
    }
    if found.is_empty() {
        return vec![Err(Problem::new(
            folder,
            "no source file with a known extension is in this folder",
        ))];
    }
    let outputs = generated.iter().flat_map(|output| walk(output, false)).flatten();
    found.extend(outputs.filter(|path| is_source(db, path)).map(|path| Ok((path, true))));
    found
}

fn walk(folder: &Path, honours_gitignore: bool) -> impl Iterator<Item = Result<PathBuf, Problem>> {
    let mut walk = WalkBuilder::new(folder);
    // Only the folder's own .gitignore files count, so the result is the same on every machine.
    walk.standard_filters(false).hidden(true).git_ignore(honours_gitignore).require_git(false);
    let entries = walk.sort_by_file_name(Ord::cmp).build();
    entries
        .map(|entry| entry.map(ignore::DirEntry::into_path).map_err(|it| walk_problem(folder, it)))
}

/// A dangling link counts, to be reported; a named pipe would block, and does not.
fn is_source(db: &Database, path: &Path) -> bool {
    db.language_of(path).is_some() && (path.is_file() || !path.exists())
}

fn walk_problem(folder: &Path, error: ignore::Error) -> Problem {
    match error {
        ignore::Error::WithPath { path, err } => Problem::new(&path, err),
        other => Problem::new(folder, other),
    }
}

fn with_language(
    db: &Database,
    (path, is_generated): (PathBuf, bool),
    given: Option<&str>,
) -> Result<Source, Problem> {
    if let Some(language) = given.or_else(|| db.language_of(&path)) {
        return Ok(Source { path, language: language.to_owned(), is_generated });
    }
    let cause = if path == Path::new(STANDARD_INPUT) {
        "standard input has no extension"
    } else {
        "unknown extension"
    };
    if let Some(likely) = db.languages_borrowing(&path).next() {
        return Err(Problem::new(
            &path,
            format!("unknown extension; if it is {likely}, try --lang {likely}"),
        ));
    }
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
