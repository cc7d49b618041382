//! Where the project of a file begins, whichever of its files the user has asked about.

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use scopewell_frontend::hir::{Db, Name, Unit, depend_on_disk, depend_on_path, real_path};

/// The nearest folder with one of these is the root.
const ROOT_MARKS: [&str; 5] = ["scopewell.toml", ".git", ".hg", ".svn", ".jj"];
/// Failing that, the outermost folder with one of these is.
const PROJECT_MARKS: [&str; 10] = [
    "Makefile",
    "makefile",
    "GNUmakefile",
    "Makefile.am",
    "Makefile.in",
    "CMakeLists.txt",
    "meson.build",
    "configure.ac",
    "SConstruct",
    ".gitignore",
];
/// Failing that too, the nearest folder with one of these is, if it is only a few levels up.
const CUSTOMARY_FOLDERS: [&str; 3] = ["include", "inc", "build"];
const CUSTOMARY_LEVELS: usize = 3;

/// Folders that hold the files of many projects. Neither they nor those above them are a root.
static SHARED_FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let fixed = ["/tmp", "/var/tmp", "/usr/src", "/usr/local/src", "/opt", "/mnt", "/srv"];
    let all = fixed.map(PathBuf::from).into_iter().chain([env::temp_dir()]).chain(env::home_dir());
    all.map(|it| real_path(&it)).collect()
});

/// A folder, by its real path.
#[salsa::interned(revisions = usize::MAX)]
pub(super) struct RealFolder<'db> {
    #[returns(copy)]
    name: Name,
}

impl<'db> RealFolder<'db> {
    pub(super) fn at(db: &'db dyn Db, path: &Path) -> Self {
        Self::new(db, Name::new(&path.to_string_lossy()))
    }

    pub(super) fn path(self, db: &'db dyn Db) -> &'static Path {
        Path::new(self.name(db).as_str())
    }
}

/// Where a file lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Home {
    /// The real path of its folder.
    pub(super) folder: Name,
    /// The real path of its project's root, if anything on the disk marks one.
    pub(super) root: Option<Name>,
}

#[salsa::tracked(returns(copy))]
pub(super) fn home_of(db: &dyn Db, file: Unit) -> Home {
    depend_on_disk(db);
    let path = file.file(db).path(db);
    let parent = path.parent().filter(|it| *it != "").unwrap_or(Path::new("."));
    let folder = RealFolder::at(db, &real_path(parent));
    // A text that a program has added under a name of its own has nothing to do with the current folder.
    let is_on_disk = path.is_file() || (path.is_absolute() && parent.is_dir());
    let root = if is_on_disk { root_above(db, folder) } else { None };
    Home { folder: folder.name(db), root }
}

#[salsa::tracked(returns(copy))]
fn root_above<'db>(db: &'db dyn Db, folder: RealFolder<'db>) -> Option<Name> {
    let is_own = |folder: &&Path| {
        folder.parent().is_some() && !SHARED_FOLDERS.iter().any(|it| it.starts_with(folder))
    };
    let (mut outermost, mut customary) = (None, None);
    for (level, folder) in folder.path(db).ancestors().take_while(is_own).enumerate() {
        let folder = RealFolder::at(db, folder);
        match mark_of(db, folder) {
            Some(Mark::Root) => return Some(folder.name(db)),
            Some(Mark::Project) => outermost = Some(folder.name(db)),
            Some(Mark::Customary) if level < CUSTOMARY_LEVELS => {
                customary = customary.or(Some(folder.name(db)));
            }
            _ => {}
        }
    }
    outermost.or(customary)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Root,
    Project,
    Customary,
}

#[salsa::tracked(returns(copy))]
fn mark_of<'db>(db: &'db dyn Db, folder: RealFolder<'db>) -> Option<Mark> {
    let folder = folder.path(db);
    let has = |name: &str| {
        let path = folder.join(name);
        depend_on_path(db, &path);
        path.exists()
    };
    if ROOT_MARKS.into_iter().any(has) {
        // A submodule may need a header of the project around it, such as its configuration.
        Some(if is_submodule(folder) { Mark::Project } else { Mark::Root })
    } else if PROJECT_MARKS.into_iter().any(has) {
        Some(Mark::Project)
    } else {
        CUSTOMARY_FOLDERS.into_iter().any(has).then_some(Mark::Customary)
    }
}

fn is_submodule(folder: &Path) -> bool {
    let link = folder.join(".git");
    !folder.join(ROOT_MARKS[0]).exists()
        && fs::metadata(&link).is_ok_and(|it| it.is_file() && it.len() < 4096)
        && fs::read_to_string(link).is_ok_and(|it| it.contains("/modules/"))
}
