//! compile_commands.json: which files are compiled, and with which flags. Nothing in it is run.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{
    Db, LanguageId, Name, Unit, configured_unit, depend_on_disk, depend_on_path, nearest,
    project_file, setting, units_of,
};
use serde::Deserialize;

use super::{flags::Flags, has_extension};

const PLACES: [&str; 2] = ["compile_commands.json", "build/compile_commands.json"];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    command: Option<String>,
    arguments: Option<Vec<String>>,
}

/// What one such file says of the project's C files.
#[derive(Debug, Default, PartialEq, Eq)]
struct Commands {
    flags: FxHashMap<Unit, Vec<Flags>>,
    /// Why it could not be read, and the one file of the project at which that is said.
    problem: Option<(Unit, String)>,
}

pub(crate) enum Listing<'db> {
    /// No compile_commands.json speaks for the file's project.
    Unknown,
    Listed,
    Unlisted,
    /// The file is the one at which to say this about a compile_commands.json that is no use.
    Unreadable(&'db str),
}

#[salsa::interned]
struct PathKey<'db> {
    #[returns(copy)]
    path: Name,
    #[returns(copy)]
    language: LanguageId,
}

pub(crate) fn listing(db: &dyn Db, file: Unit) -> Listing<'_> {
    if file.configuration(db) > 0 {
        return Listing::Listed;
    }
    match commands_for(db, file) {
        Some(Commands { problem: Some((first, problem)), .. }) if *first == file => {
            Listing::Unreadable(problem)
        }
        Some(commands) if commands.flags.contains_key(&file) => Listing::Listed,
        Some(commands) if !commands.flags.is_empty() => Listing::Unlisted,
        _ => Listing::Unknown,
    }
}

/// A file that is not listed borrows the flags of the nearest one that is.
pub(super) fn flags_for(db: &dyn Db, file: Unit) -> Option<&Flags> {
    let flags = &commands_for(db, file)?.flags;
    let own = project_file(db, file.file(db).path(db)).unwrap_or(file);
    let nearest = || flags.get(&nearest(db, own, flags.keys().copied(), |&it| it)?);
    flags.get(&own).or_else(nearest)?.get(file.configuration(db) as usize)
}

/// One unit for each way in which the project's `file` is compiled. The first is `file` itself.
pub(crate) fn configurations(db: &dyn Db, file: Unit) -> impl Iterator<Item = Unit> {
    let ways = commands_for(db, file).and_then(|it| it.flags.get(&file)).map_or(1, Vec::len);
    (0..ways as u32).map(move |number| configured_unit(db, file, number))
}

fn commands_for(db: &dyn Db, file: Unit) -> Option<&Commands> {
    let key = |path: &Path| PathKey::new(db, Name::new(&path.to_string_lossy()), file.language(db));
    let found = match setting(db, "compile-commands").map(Path::new) {
        Some(given) => named_by(db, key(given)),
        None => found_from(db, key(file.file(db).path(db).parent()?)).as_ref()?,
    };
    Some(read(db, key(found)))
}

/// The user may name the file, or its folder.
#[salsa::tracked]
fn named_by<'db>(db: &'db dyn Db, given: PathKey<'db>) -> PathBuf {
    let given = Path::new(given.path(db).as_str());
    depend_on_path(db, given);
    if given.is_dir() { given.join(PLACES[0]) } else { given.into() }
}

#[salsa::tracked]
fn found_from<'db>(db: &'db dyn Db, folder: PathKey<'db>) -> Option<PathBuf> {
    depend_on_disk(db);
    let folder = fs::canonicalize(Path::new(".").join(folder.path(db).as_str())).ok()?;
    let mut places = folder.ancestors().flat_map(|it| PLACES.map(|place| it.join(place)));
    places.find(|place| {
        depend_on_path(db, place);
        place.is_file()
    })
}

#[salsa::tracked]
fn read<'db>(db: &'db dyn Db, key: PathKey<'db>) -> Commands {
    let (path, mut commands) = (Path::new(key.path(db).as_str()), Commands::default());
    depend_on_path(db, path);
    let entries = fs::read(path).map_err(|it| it.to_string()).and_then(|bytes| {
        serde_json::from_str::<Vec<Entry>>(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|it| it.to_string())
    });
    if let Err(cause) = &entries {
        let first =
            units_of(db, key.language(db)).into_iter().find(|&it| !super::is_header(db, it));
        commands.problem = first.map(|it| (it, format!("{} is ignored: {cause}", path.display())));
    }
    for entry in entries.into_iter().flatten().filter(|it| has_extension(&it.file, "c")) {
        let folder = path.parent().unwrap_or(path).join(&entry.directory);
        let arguments = entry.arguments.or_else(|| shlex::split(&entry.command?));
        if let Some(file) = project_file(db, &folder.join(&entry.file)) {
            let flags = Flags::parse(&folder, &arguments.unwrap_or_default());
            let ways = commands.flags.entry(file).or_default();
            if !ways.contains(&flags) {
                ways.push(flags);
            }
        }
    }
    commands
}
