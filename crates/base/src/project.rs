//! What one unit may know of the others: which there are, and the user's settings.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use crate::{Build, Db, LanguageId, Unit};

/// The one set of files and settings that a database holds.
#[salsa::input(singleton)]
#[derive(Debug)]
pub struct Project {
    /// Every path ever added. salsa never frees an input, so a path that comes back reuses its own.
    pub entries: BTreeMap<PathBuf, ProjectEntry>,
    /// The values of the front ends' settings, by name.
    pub settings: BTreeMap<String, String>,
    /// The values of those that may be given several times, in the order they were given.
    #[default]
    pub repeated_settings: Vec<(&'static str, String)>,
    /// How the included files that are not among the entries are encoded, if not as UTF-8.
    #[default]
    #[returns(copy)]
    pub encoding: Option<&'static encoding_rs::Encoding>,
    /// The modules, and what else is known of how the project is built.
    #[default]
    #[returns(deref)]
    pub build: Arc<Build>,
    /// How often the disk has been said to have changed.
    #[default]
    #[returns(copy)]
    pub disk_revision: u64,
    /// The units that have a preprocessor, and whose files have patches.
    #[default]
    pub patched: Vec<Unit>,
}

/// A path that has been added to the project.
#[derive(Clone, Copy, Debug)]
pub struct ProjectEntry {
    /// Its unit.
    pub unit: Unit,
    /// False once it has been removed.
    pub is_present: bool,
}

/// The project's units in one language, in the order of their paths.
pub fn units_of(db: &dyn Db, language: LanguageId) -> Vec<Unit> {
    let present = Project::get(db).entries(db).values().filter(|entry| entry.is_present);
    present.map(|entry| entry.unit).filter(|unit| unit.language(db) == language).collect()
}

/// The value that the user gave a front end's setting.
pub fn setting<'db>(db: &'db dyn Db, name: &str) -> Option<&'db str> {
    Project::get(db).settings(db).get(name).map(String::as_str)
}

/// The names and values of the settings that may be given several times, in the user's order.
pub fn repeated_settings(db: &dyn Db) -> &[(&'static str, String)] {
    Project::get(db).repeated_settings(db)
}
