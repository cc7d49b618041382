//! compile_commands.json: which files are compiled, and with which flags. Nothing in it is run.

mod driver;
mod list;
mod sources;
mod words;

use std::path::{Path, PathBuf};

use scopewell_frontend::hir::{
    Db, Unit, build, configured_unit, depend_on_disk, depend_on_path, project_file, real_path,
    setting, units_of,
};

pub(super) use self::list::Command;
use self::list::List;
pub(crate) use self::sources::source_lists;
use super::is_header;
use crate::built_ins::root_unit;

const PLACES: [&str; 2] = ["compile_commands.json", "build/compile_commands.json"];

pub(crate) enum Listing<'db> {
    /// No compile_commands.json speaks for the file's project.
    Unknown,
    Listed,
    Unlisted,
    /// The file is the one at which to say this about a compile_commands.json that is no use.
    Unreadable(&'db str),
}

#[salsa::interned(revisions = usize::MAX)]
struct PathKey<'db> {
    #[returns(deref)]
    path: PathBuf,
}

/// What a compile_commands.json has for one file.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entries {
    /// The path of that list.
    pub(super) list: PathBuf,
    /// There is at most one if they are borrowed, and none if the list has no C entry at all.
    pub(super) commands: Vec<Command>,
    /// The nearest listed file, whose command is borrowed because the file has none of its own.
    pub(super) lender: Option<PathBuf>,
    /// The language that the build compiles the file as, if that is never C.
    foreign: Option<String>,
}

pub(crate) fn listing(db: &dyn Db, file: Unit) -> Listing<'_> {
    match entries(db, file) {
        Some(_) if is_unlisted(db, file) => Listing::Unlisted,
        Some(_) => Listing::Listed,
        None => match problems(db, root_unit(db, file)).iter().find(|it| it.0 == file) {
            Some((_, problem)) => Listing::Unreadable(problem),
            None => Listing::Unknown,
        },
    }
}

/// Whether a list says what is built, and `file` is not in it.
pub(crate) fn is_unlisted(db: &dyn Db, file: Unit) -> bool {
    entries(db, file).as_ref().is_some_and(|it| it.lender.is_some() || it.commands.is_empty())
}

/// One unit for each way in which the project's `file` is compiled. The first is `file` itself.
pub(crate) fn configurations(db: &dyn Db, file: Unit) -> impl Iterator<Item = Unit> {
    let ways = entries(db, file).as_ref().map_or(1, |it| it.commands.len().max(1));
    (0..ways as u32).map(move |number| configured_unit(db, file, number))
}

/// The language other than C that the build compiles `file` as.
pub(crate) fn other_language(db: &dyn Db, file: Unit) -> Option<&str> {
    entries(db, file).as_ref()?.foreign.as_deref()
}

#[salsa::tracked]
pub(super) fn entries(db: &dyn Db, file: Unit) -> Option<Entries> {
    let (list, real) = list_for(db, file.file(db).path(db), lists_in_use(db));
    let list = list.filter(|it| is_usable(db, it))?;
    let (commands, lender) = match (list.commands.get(&real), list.neighbour(&real)) {
        (Some(own), _) => (own.clone(), None),
        (None, Some((lender, commands))) => (commands[..1].to_vec(), Some(lender.clone())),
        (None, None) => (Vec::new(), None),
    };
    let foreign = list.foreign.get(&real).filter(|_| !list.commands.contains_key(&real));
    Some(Entries { list: list.path.clone(), commands, lender, foreign: foreign.cloned() })
}

/// The list that speaks for the file at `path`, and the real path of that file. It is the nearest,
/// unless only one of the `others` has the file.
fn list_for<'db>(db: &'db dyn Db, path: &Path, others: &[PathBuf]) -> (Option<&'db List>, PathBuf) {
    let folder = PathKey::new(db, path.parent().unwrap_or(Path::new("")));
    let nearest = nearest_list(db, folder).as_deref().map(|it| read(db, PathKey::new(db, it)));
    if nearest.is_none() && others.is_empty() {
        return (None, path.into());
    }
    let listing = |real: &Path| {
        let others = others.iter().map(|it| read(db, PathKey::new(db, it.as_path())));
        nearest.into_iter().chain(others).find(|it| it.commands.contains_key(real))
    };
    let mut real = real_folder(db, folder).join(path.file_name().unwrap_or_default());
    if listing(&real).is_none() && real.is_symlink() {
        real = real_path(&real);
    }
    (listing(&real).or(nearest), real)
}

/// The lists that were found when the project was loaded. One may have a file that lies outside its folder.
#[salsa::tracked(returns(deref))]
fn lists_in_use(db: &dyn Db) -> Vec<PathBuf> {
    let lists = build(db).source_lists.iter().filter(|it| it.language == crate::NAME);
    lists.map(|it| it.path.clone()).collect()
}

#[salsa::tracked]
fn real_folder<'db>(db: &'db dyn Db, folder: PathKey<'db>) -> PathBuf {
    depend_on_disk(db);
    real_path(&Path::new(".").join(folder.path(db)))
}

#[salsa::tracked]
fn nearest_list<'db>(db: &'db dyn Db, folder: PathKey<'db>) -> Option<PathBuf> {
    // The user may name the file, or its folder.
    if let Some(given) = setting(db, "compile-commands").map(Path::new) {
        depend_on_path(db, given);
        return Some(if given.is_dir() { given.join(PLACES[0]) } else { given.into() });
    }
    let folder = Some(real_folder(db, folder)).filter(|it| it.is_dir())?;
    let mut places = folder.ancestors().flat_map(|it| PLACES.map(|place| it.join(place)));
    places.find(|place| {
        depend_on_path(db, place);
        place.is_file()
    })
}

#[salsa::tracked]
fn read<'db>(db: &'db dyn Db, path: PathKey<'db>) -> List {
    List::read(db, path.path(db))
}

fn is_usable(db: &dyn Db, list: &List) -> bool {
    list.speaks() && has_any_file(db, PathKey::new(db, list.path.as_path()))
}

/// A list that was written on another machine, or before the project was moved, has none.
#[salsa::tracked(returns(copy))]
fn has_any_file<'db>(db: &'db dyn Db, path: PathKey<'db>) -> bool {
    depend_on_disk(db);
    let list = read(db, path);
    let mut files = list.commands.keys().chain(list.foreign.keys());
    files.clone().any(|it| it.is_file()) || files.any(|it| project_file(db, it).is_some())
}

/// What is wrong with each list that is of no use, and the first source for which it would speak.
#[salsa::tracked(returns(deref))]
fn problems(db: &dyn Db, root: Unit) -> Vec<(Unit, String)> {
    let (mut problems, mut seen) = (Vec::new(), Vec::new());
    for file in units_of(db, root.language(db)).into_iter().filter(|&it| !is_header(db, it)) {
        let (Some(list), _) = list_for(db, file.file(db).path(db), &[]) else { continue };
        if seen.contains(&&list.path) {
            continue;
        }
        seen.push(&list.path);
        let is_stale = list.speaks() && !is_usable(db, list);
        let cause = is_stale.then_some("none of the C files that it lists exists");
        if let Some(cause) = list.problem.as_deref().or(cause) {
            problems.push((file, format!("{} is ignored: {cause}", list.path.display())));
        }
    }
    problems
}
