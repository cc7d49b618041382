//! The JDK and the class path, as the settings give them.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use scopewell_class_files::{Library, find_jdk};
use scopewell_frontend::{
    Setting, SettingForm,
    hir::{Db, depend_on_path, depend_on_paths, setting},
};

const CLASS_PATH: Setting = Setting::new(
    "classpath",
    "PATHS",
    "Java: jars, class folders and `dir/*`, as javac takes them, or @FILE",
)
.form(SettingForm::Paths);
const JDK: Setting =
    Setting::new("jdk", "DIR", "Java: the JDK's home [default: JAVA_HOME, else the java on PATH]")
        .form(SettingForm::Path);
pub(crate) const SETTINGS: &[Setting] = &[CLASS_PATH, JDK];

pub(super) struct Compiled {
    pub(super) library: Library,
    pub(super) has_class_path: bool,
    /// What could not be opened, each with its path.
    pub(super) problems: Vec<String>,
}

/// Where the classes are. Reading the disk again disturbs no answer unless this changes.
#[derive(PartialEq, Eq)]
struct Inputs {
    jdk: Option<PathBuf>,
    class_path: Result<Vec<PathBuf>, String>,
    /// It changes with any jar or class file.
    fingerprint: u64,
}

#[salsa::tracked]
fn inputs(db: &dyn Db) -> Inputs {
    let jdk = setting(db, JDK.name).map(PathBuf::from).or_else(find_jdk);
    let class_path = class_path(db, setting(db, CLASS_PATH.name).unwrap_or_default());
    let paths = Library::paths(jdk.as_deref(), class_path.as_deref().unwrap_or_default());
    Inputs { fingerprint: depend_on_paths(db, paths), jdk, class_path }
}

#[salsa::tracked(no_eq)]
pub(super) fn compiled(db: &dyn Db) -> Compiled {
    let Inputs { jdk, class_path, .. } = inputs(db);
    let entries = class_path.as_deref().unwrap_or_default();
    let (library, problems) = Library::open(jdk.as_deref(), entries);
    let unlisted = class_path.as_ref().err().cloned();
    Compiled {
        library,
        has_class_path: !entries.is_empty(),
        problems: unlisted.into_iter().chain(problems.iter().map(ToString::to_string)).collect(),
    }
}

fn class_path(db: &dyn Db, value: &str) -> Result<Vec<PathBuf>, String> {
    let listed = match value.strip_prefix('@') {
        Some(file) => {
            depend_on_path(db, Path::new(file));
            let bytes = fs::read(file).map_err(|it| format!("{file}: {it}"))?;
            encoding_rs::UTF_8.decode(&bytes).0.into_owned()
        }
        None => value.to_owned(),
    };
    let entries = listed.lines().flat_map(|line| env::split_paths(line.trim()));
    Ok(entries.filter(|entry| !entry.as_os_str().is_empty()).collect())
}

/// Whether `package` is one that the JDK does not export.
pub(crate) fn is_internal(db: &dyn Db, package: &str) -> bool {
    compiled(db).library.is_internal(package)
}
