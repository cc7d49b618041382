//! Which of the declarations before a fragment matter to it. Only resolving and typing it can tell, so
//! that is asked when a second unit wants it, and the answers are the ones that a check needs anyway.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Item, Local, Modifiers, Name, Route, SymbolId, Unit, hir, outline, owners_in},
    scopes::{Namespace, Scope, UnitScope, bindings},
    types::{Db, Type, symbol_type, type_of, written_type},
};

use super::{
    fragment::{Fragment, Meaning},
    tags::{completion, is_in_file_scope, is_stand_in},
};
use crate::{
    types::{declarations::needs_size, members::record_of},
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

/// Each tag whose members the code of `fragment` may need, with its definition before that.
///
/// The members of a type matter only where there is a value of it, or of a type that holds one. A type
/// rule that looks behind a pointer must be added here.
#[salsa::tracked(returns(deref))]
pub(super) fn completions_read(db: &dyn Db, fragment: Unit) -> Vec<(Name, Option<Item>)> {
    let Some(content) = Fragment::of(db, fragment) else { return Vec::new() };
    let mut pending = Vec::new();
    for &owner in owners_in(db, outline(db, fragment)) {
        let hir = hir(db, owner);
        let sized = hir.decls().filter(|(_, it)| needs_size(it));
        let declared =
            sized.map(|(id, decl)| match written_type(db, Local { owner, id: decl.ty? }) {
                None => symbol_type(db, hir.symbol(owner, id)),
                written => written,
            });
        pending.extend(declared.flatten().filter_map(held_record));
        for (id, _) in hir.nodes() {
            let written = hir.types_in(id).iter().map(|&id| written_type(db, Local { owner, id }));
            pending.extend(
                written.chain([type_of(db, Local { owner, id })]).flatten().filter_map(held_record),
            );
        }
    }
    let (mut seen, mut read) = (FxHashSet::default(), Vec::new());
    while let Some(record) = pending.pop() {
        if !seen.insert(record) {
            continue;
        }
        let (name, own) = (record.name(db), UnitScope::of(db, fragment));
        if is_stand_in(db, record) && own.completion_named(name, record.kind(db)).is_none() {
            read.push((name, content.completions.get(name)));
        }
        let members = Scope::owned_by(db, completion(db, fragment, record))
            .into_iter()
            .flat_map(|it| it.symbols(db));
        pending.extend(members.filter_map(|&it| held_record(symbol_type(db, it)?)));
    }
    read
}

fn held_record(mut ty: &Type) -> Option<SymbolId> {
    while let Type::Array(element, _) = ty {
        ty = element;
    }
    record_of(ty)
}
