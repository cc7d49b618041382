//! Which of the declarations before a fragment matter to it. Only resolving and typing it can tell, so
//! that is asked when a second unit wants it, and the answers are the ones that a check needs anyway.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Item, Modifiers, Name, Route, Unit, hir, outline, owners_in},
    scopes::{Namespace, UnitScope, bindings},
    types::Db,
};

use super::{
    fragment::{Fragment, Meaning},
    tags::is_in_file_scope,
};
use crate::{
    typing::typed,
    vocabulary::{lookup, namespace::TAGS},
};

/// Each name that a lookup in `fragment` has sought before that, with what it has found.
#[salsa::tracked(returns(deref))]
pub(super) fn names_read(db: &dyn Db, fragment: Unit) -> Vec<(Name, Namespace, Option<Meaning>)> {
    let Some(content) = Fragment::of(db, fragment) else { return Vec::new() };
    let (top, mut names) = (outline(db, fragment), FxHashSet::default());
    for &owner in owners_in(db, top) {
        let (hir, bound) = (hir(db, owner), bindings(db, owner));
        for (id, name) in hir.uses().filter(|(_, it)| it.route == Route::Scope) {
            let own = bound[id].symbol().filter(|it| it.home(db).unit(db) == fragment);
            // In an inner scope, a tag declares itself only if nothing before has declared it.
            if own.is_none_or(|it| name.may_declare && !is_in_file_scope(db, it)) {
                names.insert((
                    name.name,
                    if name.lookup == lookup::TAG { TAGS } else { Namespace::ORDINARY },
                ));
            }
        }
        let linked =
            hir.decls().filter(|(_, it)| owner != top && it.modifiers.contains(Modifiers::LINKED));
        names.extend(linked.map(|(_, it)| (it.name, Namespace::ORDINARY)));
    }
    names.into_iter().map(|key| (key.0, key.1, content.earlier.get(&key).copied())).collect()
}

/// Each tag whose definition the type pass has sought before `fragment`, with what it has found.
#[salsa::tracked(returns(deref))]
pub(super) fn completions_read(db: &dyn Db, fragment: Unit) -> Vec<(Name, Option<Item>)> {
    let Some(content) = Fragment::of(db, fragment) else { return Vec::new() };
    let owners = owners_in(db, outline(db, fragment)).iter();
    let tags: FxHashSet<_> = owners.flat_map(|&it| &typed(db, it).stand_ins_sought).collect();
    let own = UnitScope::of(db, fragment);
    let earlier =
        tags.into_iter().filter(|it| own.completion_named(it.name(db), it.kind(db)).is_none());
    earlier.map(|it| (it.name(db), content.completions.get(it.name(db)))).collect()
}
