//! Which files are units, and which are only included.
//!
//! The text of the `#include` lines tells which units may read a file. Only those are preprocessed to
//! learn whether they do, so no question about one file waits for the whole project.

use scopewell_frontend::hir::{Db, Name, Preprocessor, Reach, Unit, own_unit, units_of};

use super::{digest::inclusions, prototypes::declarations_alone};
use crate::{
    C,
    built_ins::root_unit,
    options::{
        Listing, configurations, has_extension, is_header, is_listed_in_build_file, is_unlisted,
        listing,
    },
    preprocess::{alternatives, scan},
    survey::{Depth, files_spelling, graph},
};

fn reads(db: &dyn Db, unit: Unit, file: Unit) -> bool {
    inclusions(db, unit).iter().any(|it| it.file == file)
}

/// Whether `file` is compiled by itself.
#[salsa::tracked(returns(copy))]
fn is_unit(db: &dyn Db, file: Unit) -> bool {
    if file.configuration(db) > 0 {
        return true;
    } else if is_header(db, file) {
        return false;
    }
    let graph = graph(db, file, Depth::User);
    let is_kept_apart = || {
        let mut others = graph.includers_of(&[file]).into_iter().filter(|&it| it != file);
        !others.any(|other| !is_header(db, other) && takes_in(db, other, file))
    };
    let is_listed_by_build_file =
        || matches!(listing(db, file), Listing::Unknown) && is_listed_in_build_file(db, file);
    graph.rank(file).is_some()
        && (matches!(listing(db, file), Listing::Listed)
            || is_kept_apart()
            || is_listed_by_build_file())
}

/// How surely one file includes another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    None,
    InSkippedBranch,
    Read,
}

/// Whether `part` is a part of `whole`. Of two files that include each other, one stays a unit.
fn takes_in(db: &dyn Db, whole: Unit, part: Unit) -> bool {
    let (graph, down) = (graph(db, whole, Depth::User), tie(db, whole, part));
    let may_be_mutual = down != Tie::None && graph.includers_of(&[whole]).contains(&part);
    let up = if may_be_mutual { tie(db, part, whole) } else { Tie::None };
    down > up || (down == up && may_be_mutual && graph.rank(whole) < graph.rank(part))
}

fn tie(db: &dyn Db, includer: Unit, file: Unit) -> Tie {
    let would_read = |unit| alternatives(db, unit).iter().any(|it| it.file == Some(file));
    if configurations(db, includer).any(|unit| reads(db, unit, file)) {
        Tie::Read
    } else if configurations(db, includer).any(would_read) {
        Tie::InSkippedBranch
    } else {
        Tie::None
    }
}

/// The other units that read `file`, of those that a graph of this `depth` leads to, in the order of
/// their paths, with those that the build does not list last. Each is preprocessed only when its turn
/// comes.
fn readers(db: &dyn Db, file: Unit, depth: Depth) -> impl Iterator<Item = Unit> {
    let graph = graph(db, file, depth);
    let mut candidates = match depth == Depth::System && !graph.has(file) {
        true => graph.project_files().to_vec(),
        false => graph.includers_of(&[file]),
    };
    candidates.sort_by_cached_key(|&it| !is_header(db, it) && is_unlisted(db, it));
    let others = candidates.into_iter().filter(move |&it| it != file && is_unit(db, it));
    others.flat_map(|it| configurations(db, it)).filter(move |&unit| reads(db, unit, file))
}

/// How far the search for the includers of `file` must go. No system header includes a `.c` file.
fn depth_for(db: &dyn Db, file: Unit) -> Depth {
    let is_source = ["c", "i"].iter().any(|it| has_extension(file.file(db).path(db), it));
    if is_source && graph(db, file, Depth::User).has(file) { Depth::User } else { Depth::System }
}

/// A file that is a part of no unit is analysed by itself.
#[salsa::tracked(returns(copy))]
pub(crate) fn home_unit(db: &dyn Db, file: Unit) -> Unit {
    if is_unit(db, file) {
        return file;
    }
    let reader = readers(db, file, Depth::User).next();
    reader.or_else(|| readers(db, file, depth_for(db, file)).next()).unwrap_or(file)
}

#[salsa::tracked(returns(deref))]
pub(super) fn units_with(db: &dyn Db, file: Unit) -> Vec<Unit> {
    let home = home_unit(db, file);
    if file.configuration(db) > 0 || is_orphan(db, file) && home == file {
        return vec![file];
    }
    let own = if home == file { configurations(db, file).collect() } else { vec![home] };
    let others = readers(db, file, depth_for(db, file)).filter(|&it| it != home);
    own.into_iter().chain(others).collect()
}

/// Whether the file is no unit, so that it may need whatever an includer would give it.
pub(crate) fn is_orphan(db: &dyn Db, file: Unit) -> bool {
    !is_unit(db, file)
}

/// Whether the text of `file` is read other than as that of its own first unit: by any file of the
/// project, itself or an orphan too, or in a further configuration.
#[salsa::tracked(returns(copy))]
pub(super) fn is_included(db: &dyn Db, file: Unit) -> bool {
    let includers = graph(db, file, Depth::User).includers_of(&[file]);
    let is_read_by = |unit: Unit| match unit == file {
        true => scan(db, unit).inclusions.iter().any(|it| it.file == file),
        false => reads(db, unit, file),
    };
    file.configuration(db) > 0
        || configurations(db, file).nth(1).is_some()
        || includers.into_iter().flat_map(|it| configurations(db, it)).any(is_read_by)
}

/// The first of the project's files in the language of `file` that is a unit.
pub(super) fn first_unit(db: &dyn Db, file: Unit) -> Option<Unit> {
    first_unit_under(db, root_unit(db, file))
}

#[salsa::tracked(returns(copy))]
fn first_unit_under(db: &dyn Db, root: Unit) -> Option<Unit> {
    units_of(db, root.language(db)).into_iter().find(|&it| is_unit(db, it))
}

/// The units in which `name` may occur. An orphan counts if its own text may have it.
pub(super) fn units_spelling(db: &dyn Db, from: Unit, name: Name, reach: Reach) -> Vec<Unit> {
    // Each unit that calls a function asks about its name. But a memo would outlast a name that is edited.
    match db.untracked().is_sealed() {
        true => remembered_spelling(db, root_unit(db, from), name, reach).to_vec(),
        false => find_spelling(db, from, name, reach),
    }
}

#[salsa::tracked(returns(deref))]
fn remembered_spelling(db: &dyn Db, root: Unit, name: Name, reach: Reach) -> Vec<Unit> {
    find_spelling(db, root, name, reach)
}

fn find_spelling(db: &dyn Db, from: Unit, name: Name, reach: Reach) -> Vec<Unit> {
    let graph = graph(db, from, Depth::System);
    let spellers = files_spelling(db, from, name.as_str(), reach);
    let (mut parts, mut declaring) = (Vec::new(), Vec::new());
    for &file in &spellers {
        match reach {
            Reach::OwnText | Reach::OwnDeclarations if is_header(db, file) => {}
            Reach::EachPlace | Reach::Declarations
                if is_header(db, file)
                    && let Some(places) = declarations_alone(db, file, name) =>
            {
                declaring
                    .extend(places.into_iter().map(|at| own_unit(db, C.unit_at(db, file, at))));
            }
            _ => parts.push(file),
        }
    }
    let mut files = graph.includers_of(&parts);
    files.retain(|&it| is_unit(db, it));
    let others = spellers.into_iter().chain(declaring);
    files.extend(others.filter(|&it| graph.rank(it).is_some() && home_unit(db, it) == it));
    files.sort_by_cached_key(|&it| graph.rank(it));
    files.dedup();
    files.into_iter().flat_map(|it| configurations(db, it)).collect()
}
