//! From the paths that a user gives to the files that they stand for.

use std::{
    fs,
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;
use rustc_hash::FxHashSet;
use scopewell::{Database, frontend::FolderRole};

use crate::{
    Problem,
    config::Config,
    read::STANDARD_INPUT,
    walk::{Found, Guide, Ignored, Walker},
};

/// A file to analyse.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// The same for every way to the file.
    pub(crate) real: PathBuf,
    pub(crate) language: String,
    pub(crate) role: Role,
    /// Its module's.
    pub(crate) encoding: Option<&'static Encoding>,
}

/// Why a file is in the project.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The user has asked about it.
    Asked,
    /// A build lists it, though a search passes it over. So that build wrote it, and it is checked.
    Listed,
    /// A build wrote it, so it only gives declarations.
    Generated,
    /// It gives declarations to the files that the user has asked about.
    Context,
}

impl Role {
    /// Whether the file gets diagnostics.
    pub(crate) fn is_reported(self) -> bool {
        matches!(self, Self::Asked | Self::Listed)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) db: &'a Database,
    pub(crate) config: &'a Config,
    pub(crate) language: Option<&'a str>,
}

impl<'a> Search<'a> {
    /// The files that `paths` stand for, each once, in the order of the arguments and then of names.
    pub(crate) fn find(
        self,
        paths: &[PathBuf],
        walker: &mut Walker,
    ) -> Vec<Result<Source, Problem>> {
        let mut files: Vec<_> = paths.iter().flat_map(|path| self.expand(path, walker)).collect();
        let mut seen = FxHashSet::default();
        files.retain(|it| it.as_ref().map_or(true, |it| seen.insert(it.real.clone())));
        files.extend(walker.tracked.problems.drain(..).map(Err));
        files
    }

    /// The language of a file that a search would take.
    pub(crate) fn language_of(self, path: &Path) -> Option<&'a str> {
        let own = self.config.language_of(path).or_else(|| self.db.language_of(path))?;
        self.language.or(Some(own))
    }

    fn expand(self, path: &Path, walker: &mut Walker) -> Vec<Result<Source, Problem>> {
        if path != STANDARD_INPUT {
            if path.is_dir() {
                return self.search_folder(path, walker);
            }
            walker.trail.note(path);
            if let Err(error) = fs::metadata(path) {
                return vec![Err(Problem::new(path, error))];
            }
        }
        vec![self.source(Found::named(path), Role::Asked)]
    }

    fn search_folder(self, folder: &Path, walker: &mut Walker) -> Vec<Result<Source, Problem>> {
        let mut written = Written { search: self, outputs: Vec::new() };
        let found = walker.walk(folder, Ignored::LeftOut, &mut written);
        if found.is_empty() {
            return vec![Err(Problem::empty_folder(folder))];
        }
        let mut sources: Vec<_> =
            found.into_iter().map(|it| self.source(it?, Role::Asked)).collect();
        for output in &written.outputs {
            sources.extend(self.declaring(output, Role::Generated, walker).into_iter().map(Ok));
        }
        sources
    }

    /// The files under `folder`, which are only to give declarations. Nobody has asked for them, so one
    /// that cannot be had is no problem.
    pub(crate) fn declaring(self, folder: &Path, role: Role, walker: &mut Walker) -> Vec<Source> {
        if !walker.trail.is_folder(folder) {
            return Vec::new();
        }
        let found =
            walker.walk(folder, Ignored::Taken, &mut Everything(self)).into_iter().flatten();
        found.filter_map(|it| self.source(it, role).ok()).collect()
    }

    fn source(self, Found { path, real, .. }: Found, role: Role) -> Result<Source, Problem> {
        if let Some(language) = self.language.or_else(|| self.language_of(&path)) {
            let language = language.to_owned();
            return Ok(Source { path, real, language, role, encoding: None });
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

/// Looks for the sources that people write, and gathers the folders to which builds write theirs.
struct Written<'a> {
    search: Search<'a>,
    outputs: Vec<PathBuf>,
}

impl Guide for Written<'_> {
    fn enters(&mut self, folder: &Path) -> bool {
        if self.outputs.iter().any(|output| output == folder) {
            return false;
        }
        match self.search.db.folder_role(folder) {
            Some(FolderRole::Module(outputs)) => self.outputs.extend(outputs),
            Some(_) => return false,
            None => {}
        }
        true
    }

    fn takes(&self, file: &Path) -> bool {
        self.search.language_of(file).is_some()
    }
}

struct Everything<'a>(Search<'a>);

impl Guide for Everything<'_> {
    fn enters(&mut self, _: &Path) -> bool {
        true
    }

    fn takes(&self, file: &Path) -> bool {
        self.0.language_of(file).is_some()
    }
}
