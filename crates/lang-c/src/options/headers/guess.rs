//! Which of the project's files an `#include` means, when no folder that is searched has it.

use std::{
    cmp::Reverse,
    path::{Component, Path, PathBuf},
};

use scopewell_frontend::hir::{Db, Name, Unit, file_at};

use super::layout::files_named;
use crate::{
    built_ins::root_unit,
    options::{root::home_of, systems::System},
};

/// Words in the names of folders whose headers stand in for those that some systems lack.
const STAND_IN_WORDS: [&str; 12] = [
    "compat", "missing", "replace", "shim", "shims", "stub", "stubs", "fake", "mock", "mocks",
    "libc", "nolibc",
];
/// The system has headers in folders of these names, so a `sys/time.h` is never meant by `time.h`.
const SYSTEM_SUBFOLDERS: [&str; 7] = ["sys", "linux", "asm", "bits", "net", "netinet", "arpa"];

/// A header of the project, and the folder from which its name counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub(crate) file: Unit,
    pub(crate) folder: Name,
}

#[salsa::interned(revisions = usize::MAX)]
struct Question<'db> {
    /// It stands for the language.
    #[returns(copy)]
    any: Unit,
    #[returns(copy)]
    root: Option<Name>,
    #[returns(copy)]
    unit_folder: Name,
    #[returns(copy)]
    includer: Unit,
    #[returns(copy)]
    name: Name,
    #[returns(copy)]
    rival: Option<Unit>,
}

/// Of the project's files whose path ends in `name`, the nearest to `unit`, and then to `includer`.
/// If the system has a header of that name, which is the `rival`, those that stand in for it do not count.
pub(crate) fn guess_header(
    db: &dyn Db,
    (unit, includer): (Unit, Unit),
    name: Name,
    rival: Option<Unit>,
) -> Option<Guess> {
    let (home, any) = (home_of(db, unit), root_unit(db, unit));
    answer(db, Question::new(db, any, home.root, home.folder, includer, name, rival))
}

#[salsa::tracked(returns(copy))]
fn answer<'db>(db: &'db dyn Db, question: Question<'db>) -> Option<Guess> {
    let (any, includer, rival) = (question.any(db), question.includer(db), question.rival(db));
    let name: PathBuf = Path::new(question.name(db).as_str())
        .components()
        .skip_while(|it| matches!(it, Component::CurDir | Component::ParentDir))
        .collect();
    let depth = name.components().count();
    let mut paths = files_named(db, (any, question.root(db)), name.file_name()?);
    paths.retain(|it| it.ends_with(&name));
    let from_unit = Path::new(question.unit_folder(db).as_str());
    let from_includer = Path::new(home_of(db, includer).folder.as_str());
    let mut ranked = Vec::new();
    for path in &paths {
        let folder = path.ancestors().nth(depth).unwrap_or(path);
        let shared = shared_folders(from_unit, path);
        let way = Vec::from_iter(folder.iter().skip(shared).filter_map(|it| it.to_str()));
        let is_foreign = way.iter().any(|it| System::other_named_in(it).is_some());
        if rival.is_none() || !(is_foreign || stands_in(&way)) {
            let nearness = Reverse((shared, !is_foreign, shared_folders(from_includer, path)));
            ranked.push((nearness, way.len(), path));
        }
    }
    ranked.sort_unstable();
    let language = any.language(db);
    let mut files = ranked.into_iter().filter_map(|(.., path)| file_at(db, language, path));
    let file = files.find(|&it| it != includer).filter(|&it| Some(it) != rival)?;
    let folder = file.file(db).path(db).ancestors().nth(depth).filter(|it| *it != "");
    Some(Guess { file, folder: Name::new(&folder.unwrap_or(Path::new(".")).to_string_lossy()) })
}

pub(super) fn shared_folders(folder: &Path, file: &Path) -> usize {
    let others = file.parent().into_iter().flatten();
    folder.iter().zip(others).take_while(|(a, b)| a == b).count()
}

/// Whether a header at the end of this `way` from the unit only shares its name with the system's.
fn stands_in(way: &[&str]) -> bool {
    let mut words = way.iter().flat_map(|it| it.split(['_', '-', '.']));
    // What lies in include/library/ is included as "library/name.h".
    let has_longer_name = way.iter().rev().skip(1).any(|it| *it == "include")
        || way.last().is_some_and(|it| SYSTEM_SUBFOLDERS.contains(it));
    has_longer_name
        || words.any(|word| STAND_IN_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)))
}
