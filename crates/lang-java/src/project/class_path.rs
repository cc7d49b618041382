//! The jars and class folders of all modules, each opened once.

use std::{
    env, fs,
    path::{Path, PathBuf},
    thread,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_class_files::{Library, Problem, expand_wildcard};
use scopewell_frontend::{
    Setting, SettingForm,
    hir::{
        Db, Module, ModuleId, Provider, depend_on_path, depend_on_paths, modules, real_path,
        setting,
    },
};

use super::{
    jdk::{jdk_release, older_api, own_api},
    levels::Levels,
};

pub(super) const CLASS_PATH: Setting = Setting::new(
    "classpath",
    "PATHS",
    "Java: jars, class folders and `dir/*`, as javac takes them, or @FILE [default: the build's]",
)
.form(SettingForm::Paths);

/// For fewer jars than this, another thread does not pay.
const LEAST_PER_THREAD: usize = 8;

/// One place that classes come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum LibraryId {
    Jdk,
    /// The JDK's API in an older release.
    Release(u32),
    /// A position among the [`Opened::libraries`].
    Entry(usize),
}

impl LibraryId {
    pub(super) fn get(self, db: &dyn Db) -> Option<&Library> {
        match self {
            Self::Jdk => own_api(db).library.as_ref(),
            Self::Release(release) => older_api(db, release),
            Self::Entry(index) => opened(db).libraries.get(index),
        }
    }

    pub(super) fn is_of_jdk(self) -> bool {
        !matches!(self, Self::Entry(_))
    }
}

/// The class path that the user has given, with each `dir/*` replaced by its jars.
#[derive(Default, PartialEq)]
pub(super) struct Given {
    pub(super) entries: Vec<PathBuf>,
    problems: Vec<String>,
}

/// That of the setting, which takes the place of each module's libraries.
#[salsa::tracked]
pub(super) fn given(db: &dyn Db) -> Option<Given> {
    let value = setting(db, CLASS_PATH.name)?;
    let Some(file) = value.strip_prefix('@') else { return Some(Given::parse(db, value)) };
    depend_on_path(db, Path::new(file));
    Some(match fs::read(file) {
        Ok(bytes) => Given::parse(db, &encoding_rs::UTF_8.decode(&bytes).0),
        Err(error) => Given { entries: Vec::new(), problems: vec![format!("{file}: {error}")] },
    })
}

/// The entries of `CLASSPATH` that exist. It serves many projects, so the others are no fault of this one.
#[salsa::tracked(returns(deref))]
pub(super) fn of_environment(db: &dyn Db) -> Vec<PathBuf> {
    let mut entries = Given::parse(db, &env::var("CLASSPATH").unwrap_or_default()).entries;
    entries.iter().for_each(|it| depend_on_path(db, it));
    entries.retain(|it| it.exists());
    entries
}

impl Given {
    fn parse(db: &dyn Db, listed: &str) -> Self {
        let mut given = Self::default();
        let entries = listed.lines().flat_map(|line| env::split_paths(line.trim()));
        for entry in entries.filter(|entry| !entry.as_os_str().is_empty()) {
            if entry.ends_with("*") {
                depend_on_paths(db, [entry.with_file_name(".")]);
            }
            match expand_wildcard(&entry) {
                Ok(jars) => given.entries.extend(jars),
                Err(problem) => given.problems.push(problem.to_string()),
            }
        }
        given
    }
}

/// The class path of a module, or of the files that are in none.
pub(super) fn entries_of(db: &dyn Db, module: Option<ModuleId>) -> Vec<&Path> {
    let listed = match (given(db), module) {
        (Some(given), _) => &given.entries,
        (None, Some(module)) => return libraries_of(&modules(db)[module.0]).collect(),
        (None, None) if modules(db).is_empty() => of_environment(db),
        (None, None) => &[][..],
    };
    listed.iter().map(PathBuf::as_path).collect()
}

fn libraries_of(module: &Module) -> impl Iterator<Item = &Path> {
    module.dependencies.iter().filter_map(|it| match &it.provider {
        Provider::Library(path) => Some(path.as_path()),
        _ => None,
    })
}

/// What is to be opened. Other changes to the modules disturb nothing that is read from a jar.
#[derive(PartialEq)]
struct Wanted {
    entries: Vec<PathBuf>,
    /// The release whose classes a multi-release jar gives.
    release: Option<u32>,
}

#[salsa::tracked]
fn wanted(db: &dyn Db) -> Wanted {
    let of_modules = (0..modules(db).len()).map(|it| Some(ModuleId(it)));
    let mut seen = FxHashSet::default();
    let entries = of_modules.clone().chain([None]).flat_map(|it| entries_of(db, it));
    let release_of = |module| Levels::of(db, module).syntax.or(jdk_release(db));
    Wanted {
        entries: entries.filter(|&it| seen.insert(it)).map(Path::to_owned).collect(),
        release: of_modules.map(release_of).max().unwrap_or_else(|| release_of(None)),
    }
}

#[derive(Default)]
pub(super) struct Opened {
    libraries: Vec<Library>,
    /// One library can have many paths.
    by_path: FxHashMap<PathBuf, usize>,
    /// The libraries that could not be read whole.
    damaged: FxHashSet<usize>,
    /// What could not be opened, each with its path.
    pub(super) problems: Vec<String>,
}

impl Opened {
    /// The library at `entry`, and then those that its manifest names, directly or not.
    pub(super) fn reached_from(&self, entry: &Path) -> Vec<LibraryId> {
        let (mut reached, mut pending) = (Vec::new(), vec![entry]);
        while let Some(path) = pending.pop() {
            let index = self.by_path.get(path).copied();
            if let Some(index) = index.filter(|&it| !reached.contains(&LibraryId::Entry(it))) {
                reached.push(LibraryId::Entry(index));
                pending
                    .extend(self.libraries[index].class_path().iter().rev().map(PathBuf::as_path));
            }
        }
        reached
    }

    pub(super) fn is_damaged(&self, library: LibraryId) -> bool {
        matches!(library, LibraryId::Entry(index) if self.damaged.contains(&index))
    }
}

#[salsa::tracked(no_eq)]
pub(super) fn opened(db: &dyn Db) -> Opened {
    let Wanted { entries, release } = wanted(db);
    let mut all = Opened::default();
    all.problems.extend(given(db).iter().flat_map(|it| &it.problems).cloned());
    let (mut by_real_path, mut pending) = (FxHashMap::default(), entries.clone());
    while !pending.is_empty() {
        let mut unopened = Vec::new();
        for path in std::mem::take(&mut pending) {
            if all.by_path.contains_key(&path) {
                continue;
            }
            fingerprint(db, (), path.clone());
            let next = all.libraries.len() + unopened.len();
            let index = *by_real_path.entry(real_path(&path)).or_insert(next);
            unopened.extend((index == next).then(|| path.clone()));
            all.by_path.insert(path, index);
        }
        for (library, problems) in open_all(&unopened, *release) {
            pending.extend_from_slice(library.class_path());
            all.damaged.extend((!problems.is_empty()).then_some(all.libraries.len()));
            all.problems.extend(problems.iter().map(ToString::to_string));
            all.libraries.push(library);
        }
    }
    all
}

/// It changes with the jar, or with any class file of the folder.
#[salsa::tracked(returns(copy))]
fn fingerprint(db: &dyn Db, (): (), entry: PathBuf) -> u64 {
    depend_on_paths(db, Library::paths(&entry))
}

/// It starts threads of its own, since one of a pool might go on to other work that waits for this query.
fn open_all(paths: &[PathBuf], release: Option<u32>) -> Vec<(Library, Vec<Problem>)> {
    let open = |some: &[PathBuf]| Vec::from_iter(some.iter().map(|it| Library::open(it, release)));
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut shares = paths.chunks(paths.len().div_ceil(threads).max(LEAST_PER_THREAD));
    thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let others = Vec::from_iter(shares.map(|it| scope.spawn(move || open(it))));
        let mut all = open(own);
        for other in others {
            all.extend(other.join().unwrap_or_else(|it| std::panic::resume_unwind(it)));
        }
        all
    })
}

#[salsa::tracked(returns(copy))]
pub(crate) fn has_class_path(db: &dyn Db) -> bool {
    !wanted(db).entries.is_empty()
}
