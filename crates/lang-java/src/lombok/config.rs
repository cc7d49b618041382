//! The lombok.config files of a folder and of those above it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Unit, depend_on_path, plain_path, real_path};

/// No real configuration comes near this many bytes.
const LARGEST_FILE: u64 = 1 << 20;
const PREFIXES: &str = "lombok.accessors.prefix";

/// The settings that hold in one folder.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Config {
    /// By their keys in lower case, since case does not matter in those.
    values: FxHashMap<String, String>,
    /// The only list that bears on what is declared.
    pub(super) prefixes: Vec<String>,
}

enum Change {
    Set(String),
    Add(String),
    Remove(String),
    Clear,
}

#[derive(Default)]
struct ConfigFile {
    imports: Vec<PathBuf>,
    changes: Vec<(String, Change)>,
}

#[salsa::interned(revisions = usize::MAX)]
struct Folder<'db> {
    #[returns(deref)]
    path: PathBuf,
}

/// The settings for the classes of `unit`.
pub(super) fn config(db: &dyn Db, unit: Unit) -> &Config {
    let folder = unit.file(db).path(db).parent().unwrap_or(Path::new(""));
    config_in(db, Folder::new(db, folder))
}

#[salsa::tracked]
fn config_in<'db>(db: &'db dyn Db, folder: Folder<'db>) -> Config {
    let folder = Path::new(".").join(folder.path(db));
    let folder = plain_path(&std::path::absolute(&folder).unwrap_or(folder));
    // The strongest comes first: a file, and then what it imports, from the last import to the first.
    let (mut files, mut visited) = (Vec::new(), FxHashSet::default());
    for folder in folder.ancestors() {
        let mut pending = vec![folder.join("lombok.config")];
        while let Some(path) = pending.pop() {
            depend_on_path(db, &path);
            if let Some(text) = read(&path).filter(|_| visited.insert(real_path(&path))) {
                let mut file = ConfigFile::parse(&text, &path);
                pending.append(&mut file.imports);
                files.push(file);
            }
        }
        if files.iter().any(ConfigFile::stops_bubbling) {
            break;
        }
    }
    let mut config = Config::default();
    for (key, change) in files.into_iter().rev().flat_map(|it| it.changes) {
        config.apply(key, change);
    }
    config
}

/// Only a regular file is read. Reading a pipe or a device might never end.
fn read(path: &Path) -> Option<String> {
    fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= LARGEST_FILE)?;
    Some(encoding_rs::UTF_8.decode(&fs::read(path).ok()?).0.into_owned())
}

impl Config {
    pub(super) fn text(&self, key: &str) -> Option<&str> {
        self.values.get(&key.to_lowercase()).map(String::as_str).filter(|it| !it.is_empty())
    }

    pub(super) fn flag(&self, key: &str) -> Option<bool> {
        self.text(key).map(|it| it.eq_ignore_ascii_case("true"))
    }

    pub(super) fn is_on(&self, key: &str) -> bool {
        self.flag(key) == Some(true)
    }

    /// Lombok passes over a line that treats a list as a single value, or the other way round.
    fn apply(&mut self, key: String, change: Change) {
        match (change, key == PREFIXES) {
            (Change::Set(value), false) => _ = self.values.insert(key, value),
            (Change::Clear, false) => _ = self.values.remove(&key),
            (Change::Add(prefix), true) => {
                self.prefixes.retain(|it| *it != prefix);
                self.prefixes.push(prefix);
            }
            (Change::Remove(prefix), true) => self.prefixes.retain(|it| *it != prefix),
            (Change::Clear, true) => self.prefixes.clear(),
            _ => {}
        }
    }
}

impl ConfigFile {
    fn parse(text: &str, path: &Path) -> Self {
        let mut file = Self::default();
        for line in text.lines().map(str::trim).filter(|it| !it.starts_with('#')) {
            match (line.split_once(char::is_whitespace), line.split_once('=')) {
                (Some(("import", imported)), _) if file.changes.is_empty() => {
                    file.imports.push(path.with_file_name("").join(imported.trim()));
                }
                (Some(("clear", key)), None) => {
                    file.changes.push((key.trim().to_lowercase(), Change::Clear));
                }
                (_, Some((left, value))) => {
                    let value = value.trim().to_owned();
                    let (key, change) = match (left.strip_suffix('+'), left.strip_suffix('-')) {
                        (Some(key), _) => (key, Change::Add(value)),
                        (_, Some(key)) => (key, Change::Remove(value)),
                        _ => (left, Change::Set(value)),
                    };
                    file.changes.push((key.trim().to_lowercase(), change));
                }
                _ => {}
            }
        }
        file
    }

    fn stops_bubbling(&self) -> bool {
        let last = self.changes.iter().rfind(|it| it.0 == "config.stopbubbling");
        matches!(last, Some((_, Change::Set(value))) if value.eq_ignore_ascii_case("true"))
    }
}
