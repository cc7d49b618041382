//! The JDK and the class path, as the settings give them.

use std::{env, fs, path::PathBuf};

use scopewell_class_files::{Library, find_jdk};
use scopewell_frontend::{
    Setting, SettingForm,
    hir::{Db, setting},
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

/// The files are read once for each value of the settings, and are not watched for changes.
#[salsa::tracked(no_eq)]
pub(super) fn compiled(db: &dyn Db) -> Compiled {
    let jdk = setting(db, JDK.name).map(PathBuf::from).or_else(find_jdk);
    let listed = class_path(setting(db, CLASS_PATH.name).unwrap_or_default());
    let (library, problems) = Library::open(jdk.as_deref(), listed.as_deref().unwrap_or_default());
    Compiled {
        library,
        has_class_path: listed.as_ref().is_ok_and(|it| !it.is_empty()),
        problems: listed
            .err()
            .into_iter()
            .chain(problems.iter().map(ToString::to_string))
            .collect(),
    }
}

fn class_path(value: &str) -> Result<Vec<PathBuf>, String> {
    let listed = match value.strip_prefix('@') {
        Some(file) => encoding_rs::UTF_8
            .decode(&fs::read(file).map_err(|it| format!("{file}: {it}"))?)
            .0
            .into_owned(),
        None => value.to_owned(),
    };
    let entries = listed.lines().flat_map(|line| env::split_paths(line.trim()));
    Ok(entries.filter(|entry| !entry.as_os_str().is_empty()).collect())
}
