//! Which files are units, and which are only included.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Inclusion, Unit, units_of};

use crate::{
    built_ins::root_unit,
    options::{Listing, has_extension, is_header, listing},
    preprocess::scan,
};

/// Stays equal through the edits that add or remove no `#include`.
#[salsa::tracked(returns(deref))]
pub(super) fn inclusions(db: &dyn Db, unit: Unit) -> Vec<Inclusion> {
    let others = scan(db, unit).inclusions.iter().filter(|it| it.file != unit);
    others.map(|it| Inclusion::new(it.file, it.system_entry.is_some())).collect()
}

/// For each file, the units that it is a part of. A unit is the first of its own.
#[salsa::tracked]
fn memberships(db: &dyn Db, root: Unit) -> FxHashMap<Unit, Vec<Unit>> {
    let is_listed = |file| matches!(listing(db, file), Listing::Listed);
    let is_preprocessed = |file: Unit| has_extension(file.file(db).path(db), "i");
    let included = |unit| if is_preprocessed(unit) { &[][..] } else { inclusions(db, unit) };
    let mut units = units_of(db, root.language(db));
    units.retain(|&it| {
        !is_header(db, it) && (is_preprocessed(it) || !matches!(listing(db, it), Listing::Unlisted))
    });
    let parts: FxHashSet<_> = units.iter().flat_map(|&it| included(it)).map(|it| it.file).collect();
    units.retain(|&it| !parts.contains(&it) || is_listed(it));
    let mut memberships: FxHashMap<_, _> = units.iter().map(|&it| (it, vec![it])).collect();
    for unit in units {
        included(unit).iter().for_each(|it| memberships.entry(it.file).or_default().push(unit));
    }
    memberships
}

/// A file that is a part of no unit is analysed by itself.
#[salsa::tracked(returns(deref))]
pub(super) fn units_with(db: &dyn Db, file: Unit) -> Vec<Unit> {
    memberships(db, root_unit(db, file)).get(&file).cloned().unwrap_or_else(|| vec![file])
}

/// Whether the file is no unit, so that it may need whatever an includer would give it.
#[salsa::tracked(returns(copy))]
pub(super) fn is_orphan(db: &dyn Db, file: Unit) -> bool {
    memberships(db, root_unit(db, file)).get(&file).is_none_or(|units| units[0] != file)
}

/// Whether any file of the project, itself or an orphan too, reads `file` as a part of its text.
pub(super) fn is_included(db: &dyn Db, file: Unit) -> bool {
    included_files(db, root_unit(db, file)).contains(&file)
}

#[salsa::tracked]
fn included_files(db: &dyn Db, root: Unit) -> FxHashSet<Unit> {
    let units = units_of(db, root.language(db)).into_iter();
    units.flat_map(|it| &scan(db, it).inclusions).map(|it| it.file).collect()
}

/// The first of the project's files in the language of `file` that is a unit.
pub(super) fn first_unit(db: &dyn Db, file: Unit) -> Option<Unit> {
    first_unit_under(db, root_unit(db, file))
}

#[salsa::tracked(returns(copy))]
fn first_unit_under(db: &dyn Db, root: Unit) -> Option<Unit> {
    units_of(db, root.language(db)).into_iter().find(|&it| !is_orphan(db, it))
}
