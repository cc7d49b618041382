//! Reads one compile_commands.json.

use std::{
    collections::{BTreeMap, hash_map},
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Trail, depend_on_path, real_path};
use serde::Deserialize;

use super::{
    driver::{Driver, Invocation, quoting},
    words::{ResponseFiles, path_in, split_command},
};
use crate::options::flags::{Flags, Language, path_from};

#[derive(Deserialize)]
struct Entry {
    directory: String,
    file: String,
    command: Option<String>,
    arguments: Option<Vec<String>>,
}

/// One way to compile a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::options) struct Command {
    pub(in crate::options) working_folder: Arc<Path>,
    pub(in crate::options) flags: Arc<Flags>,
}

/// What one compile_commands.json says. Files and folders are known by their real paths.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct List {
    pub(super) path: PathBuf,
    /// The files that are compiled as C. No two commands of one file have equal flags.
    pub(super) commands: BTreeMap<PathBuf, Vec<Command>>,
    /// The `.c` files that are compiled as another language, and its name.
    pub(super) foreign: FxHashMap<PathBuf, String>,
    /// For each folder with a listed file below it, the first of those that lie least deep.
    nearest: FxHashMap<PathBuf, PathBuf>,
    /// Why it is of no use.
    pub(super) problem: Option<String>,
}

impl List {
    pub(super) fn read(db: &dyn Db, path: &Path) -> Self {
        depend_on_path(db, path);
        let text = Trail::default().read(path).map_err(|it| it.to_string());
        let entries = text.and_then(|text| {
            serde_json::from_str::<Vec<Entry>>(&text).map_err(|it| it.to_string())
        });
        let list = Self { path: path.into(), ..Self::default() };
        let mut reader = Reader { db, list, seen: Seen::default() };
        match entries {
            Ok(entries) => entries.into_iter().for_each(|entry| reader.add(entry)),
            Err(cause) => reader.list.problem = Some(cause),
        }
        reader.list.index();
        reader.list
    }

    /// Whether it says which C files are built.
    pub(super) fn speaks(&self) -> bool {
        !self.commands.is_empty() || !self.foreign.is_empty()
    }

    /// The listed file that is nearest to `file`. For a header, that is the source of its own name.
    pub(super) fn neighbour(&self, file: &Path) -> Option<(&PathBuf, &Vec<Command>)> {
        self.commands.get_key_value(&file.with_extension("c")).or_else(|| {
            let nearest = file.ancestors().find_map(|folder| self.nearest.get(folder))?;
            self.commands.get_key_value(nearest)
        })
    }

    fn index(&mut self) {
        let mut files = Vec::from_iter(self.commands.keys());
        files.sort_by_cached_key(|it| it.components().count());
        for file in files {
            for folder in file.ancestors().skip(1) {
                let hash_map::Entry::Vacant(place) = self.nearest.entry(folder.into()) else {
                    break;
                };
                place.insert(file.clone());
            }
        }
    }
}

struct Reader<'a> {
    db: &'a dyn Db,
    list: List,
    seen: Seen,
}

/// What many entries have in common.
#[derive(Default)]
struct Seen {
    real_folders: FxHashMap<PathBuf, Arc<Path>>,
    flags: FxHashSet<Arc<Flags>>,
    response_files: ResponseFiles,
}

impl Reader<'_> {
    fn add(&mut self, entry: Entry) {
        let command = entry.command.unwrap_or_default();
        let quoting = match &entry.arguments {
            Some(arguments) => quoting(arguments.iter().map(String::as_str)),
            None => quoting(command.split_ascii_whitespace()),
        };
        let beside = self.list.path.parent().unwrap_or(Path::new(""));
        let working_folder =
            self.seen.real_folder(&beside.join(path_in(&entry.directory, quoting)));
        let file = path_from(&working_folder, &path_in(&entry.file, quoting));

        let words = entry.arguments.unwrap_or_else(|| split_command(&command, quoting));
        let Invocation { driver, arguments } = Invocation::of(words);
        let expanded =
            self.seen.response_files.expand(self.db, &working_folder, arguments, quoting);
        let (mut flags, chosen) = match driver {
            Driver::Cl => Flags::of_cl(&working_folder, &expanded.arguments, &file),
            _ => Flags::of_gcc(&working_folder, &expanded.arguments, &file),
        };
        flags.unread = expanded.unread;

        let usual = usual_language(driver, &file);
        match chosen.or_else(|| usual.clone()) {
            Some(Language::C) => {
                let flags = self.seen.shared(flags);
                let known = self.list.commands.entry(self.seen.real_file(&file)).or_default();
                if known.iter().all(|it| !Arc::ptr_eq(&it.flags, &flags)) {
                    known.push(Command { working_folder, flags });
                }
            }
            Some(Language::Other(name)) if usual.is_some() => {
                self.list.foreign.insert(self.seen.real_file(&file), name);
            }
            _ => {}
        }
    }
}

impl Seen {
    fn real_folder(&mut self, folder: &Path) -> Arc<Path> {
        let real = self.real_folders.entry(folder.into());
        Arc::clone(real.or_insert_with(|| real_path(folder).into()))
    }

    fn real_file(&mut self, file: &Path) -> PathBuf {
        match (file.parent(), file.file_name()) {
            (Some(folder), Some(name)) if !file.is_symlink() => self.real_folder(folder).join(name),
            _ => real_path(file),
        }
    }

    fn shared(&mut self, flags: Flags) -> Arc<Flags> {
        self.flags.get(&flags).cloned().unwrap_or_else(|| {
            let new = Arc::new(flags);
            self.flags.insert(Arc::clone(&new));
            new
        })
    }
}

/// What `driver` takes `file` for by its name, if that is the name of a C source.
fn usual_language(driver: Driver, file: &Path) -> Option<Language> {
    match (file.extension()?.to_str()?, driver) {
        ("c" | "i", Driver::Gcc) | ("c" | "C", Driver::Cl) => Some(Language::C),
        ("c" | "C" | "i", _) => Some(Language::Other("c++".to_owned())),
        _ => None,
    }
}
