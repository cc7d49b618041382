//! Modules: the sets of files that are compiled together, and what each of them sees.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;

use crate::shown_path;

/// Files that are compiled together, with one list of dependencies. A build's main code and its tests
/// are two modules.
///
/// A file belongs to the module with the innermost folder that holds it. A file in no module sees
/// every other file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Module {
    /// What a [`Dependency`] calls it. No two modules have one name.
    pub name: String,
    /// The build file that it was read from. The modules of one build file share their warning about
    /// what is missing.
    pub origin: Option<BuildPlace>,
    /// What its package manager knows it by, as `group:name:version`.
    pub coordinates: Option<String>,
    /// Where its sources are.
    pub folders: Vec<PathBuf>,
    /// Where its build has written sources. Those give declarations, and get no diagnostics.
    pub generated_folders: Vec<PathBuf>,
    /// All that it sees besides its own files, in the order of the search. What a dependency itself
    /// depends on is seen only if it is listed here too.
    pub dependencies: Vec<Dependency>,
    /// Why it may have other dependencies than those. It then sees every module that does not depend
    /// on it, and what none of them has is unknown.
    pub doubt: Option<String>,
    /// What its build will supply, and has not yet.
    pub awaited: Vec<Awaited>,
    /// Its own values of the front ends' settings. A value that is set for the whole project wins.
    pub settings: BTreeMap<String, String>,
    /// The encoding of its files, for whoever reads them from the disk.
    pub encoding: Option<&'static Encoding>,
    /// The command with which a user fetches the missing dependencies. It is shown, and never run.
    pub fetch_command: Option<String>,
}

impl Module {
    /// A module that has no files and sees nothing.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Adds a folder of sources.
    #[must_use]
    pub fn folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Lets it see the module of that name.
    #[must_use]
    pub fn sees(mut self, module: impl Into<String>) -> Self {
        self.dependencies.push(Dependency::new(module, Provider::Module));
        self
    }

    /// Lets it see the compiled library at `path`.
    #[must_use]
    pub fn library(mut self, path: impl AsRef<Path>) -> Self {
        let (name, path) = (path.as_ref().to_string_lossy(), path.as_ref().to_owned());
        self.dependencies.push(Dependency::new(name, Provider::Library(path)));
        self
    }

    /// Gives a setting a value for this module alone.
    #[must_use]
    pub fn set(mut self, setting: impl Into<String>, value: impl Into<String>) -> Self {
        self.settings.insert(setting.into(), value.into());
        self
    }

    /// Its folders of written sources, and then those of generated ones.
    pub fn all_folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().chain(&self.generated_folders).map(PathBuf::as_path)
    }

    /// The names of the modules among its dependencies.
    pub fn modules_seen(&self) -> impl Iterator<Item = &str> {
        let modules = self.dependencies.iter().filter(|it| it.provider == Provider::Module);
        modules.map(|it| it.name.as_str())
    }

    /// The dependencies that are not to be had.
    pub fn missing(&self) -> impl Iterator<Item = &Dependency> {
        self.dependencies.iter().filter(|it| it.provider == Provider::Missing)
    }
}

/// Something that a [`Module`] sees.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dependency {
    /// The name of a module, or what the build calls a library.
    pub name: String,
    /// Where its declarations come from.
    pub provider: Provider,
    /// The place that asks for it.
    pub origin: Option<BuildPlace>,
}

impl Dependency {
    /// A dependency with no origin.
    pub fn new(name: impl Into<String>, provider: Provider) -> Self {
        Self { name: name.into(), provider, origin: None }
    }

    /// Says which place asks for it.
    #[must_use]
    pub fn from(self, origin: BuildPlace) -> Self {
        Self { origin: Some(origin), ..self }
    }
}

/// Where the declarations of a [`Dependency`] come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Provider {
    /// The module that has the dependency's name.
    Module,
    /// The compiled library at this path.
    Library(PathBuf),
    /// Nowhere: it is not on the disk, so its names are unknown.
    Missing,
}

/// What a build will supply. Until it has, such a name is unknown, and no error.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Awaited {
    /// The declaration with this qualified name.
    Name(String),
    /// Declarations that the tool of this name makes for the project's own, and names after them.
    Derived(String),
    /// Whatever the tool of this name writes, which can't be told.
    Anything(String),
}

/// A place in a build file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BuildPlace {
    /// The file.
    pub file: PathBuf,
    /// The line, counted from 1, unless the whole file is meant.
    pub line: Option<u32>,
}

impl BuildPlace {
    /// A whole file.
    pub fn file(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), line: None }
    }

    /// A line of a file.
    pub fn line(file: impl Into<PathBuf>, line: u32) -> Self {
        Self { file: file.into(), line: Some(line) }
    }
}

impl fmt::Display for BuildPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", shown_path(&self.file).display())?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A file in which a build names each source that it compiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceList {
    /// The name of the sources' language.
    pub language: &'static str,
    /// Where it is.
    pub path: PathBuf,
    /// The real paths of the sources that it names.
    pub listed: Vec<PathBuf>,
    /// The sources that were asked about and that it would name if they were compiled by themselves.
    pub unlisted: Vec<PathBuf>,
    /// The files that were asked about and that are only ever compiled as a part of a source.
    pub parts: Vec<PathBuf>,
}

impl SourceList {
    /// A list that names nothing.
    pub fn new(language: &'static str, path: impl Into<PathBuf>) -> Self {
        let (listed, unlisted, parts) = Default::default();
        Self { language, path: path.into(), listed, unlisted, parts }
    }
}

/// What a project's build files say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Build {
    /// The modules.
    pub modules: Vec<Module>,
    /// The folders in which nothing is compiled, unless it lies in a folder of one of the modules.
    pub unbuilt_folders: Vec<PathBuf>,
    /// The lists of what is compiled, for a build that has those and no modules.
    pub source_lists: Vec<SourceList>,
    /// Further folders whose sources give declarations, and get no diagnostics.
    pub library_folders: Vec<PathBuf>,
    /// The files whose diagnostics nobody will ask for. A warning about the whole project, which is given
    /// once, is put on none of them.
    pub quiet_files: BTreeSet<PathBuf>,
    /// What is wrong with the build files, and where.
    pub faults: Vec<(BuildPlace, String)>,
}
