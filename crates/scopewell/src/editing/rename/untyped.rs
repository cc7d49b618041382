//! What ties names together in a language in which only scopes, and no types, say what a member is.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{EdgeTarget, Route, UseId, hir},
    scopes::{self, bindings},
};

use super::{Family, occurrences::Doubt};
use crate::{Body, Category, Lookup, Name, Resolution, Symbol, Use, distinct::distinct};

fn class_of(member: Symbol<'_>) -> Option<Symbol<'_>> {
    if !member.is_untyped() {
        return None;
    }
    member.scope().owner().filter(|it| it.kind().category() == Category::Type)
}

/// The members of its name that the class of `member` inherits, or has in another of its declarations.
pub(super) fn overridden(member: Symbol<'_>) -> Vec<Symbol<'_>> {
    let mut inherited = class_of(member).map_or(Vec::new(), |_| member.scope().inherited_symbols());
    inherited.retain(|&it| it != member && it.name() == member.name());
    inherited
}

/// The places that may mean the family although no lookup says so.
pub(super) fn doubts<'db>(family: &Family<'db>) -> Vec<Doubt<'db>> {
    if !family.members[0].is_untyped() {
        return Vec::new();
    }
    let may_override = family
        .members
        .iter()
        .filter(|&&it| class_of(it).is_some_and(|class| scopes::has_unknown_base(it.db, class.id)));
    let why = "a base of its class is not known, and may have a member of this name";
    let mut doubts: Vec<_> =
        may_override.filter_map(|it| Some((it.location()?, why.to_owned()))).collect();

    let uses = family.files.iter().flat_map(|it| it.meanings_of(family.name));
    let unknown: Vec<_> = uses
        .filter(|(it, meaning)| {
            it.is_member() && it.lookup() != Lookup::Parameter && *meaning == Resolution::Unknown
        })
        .collect();
    if unknown.is_empty() {
        return doubts;
    }
    let values =
        distinct(family.files.iter().flat_map(|it| it.bodies()).flat_map(modules_as_values));
    for (name, _) in unknown {
        if let Some(module) = values.iter().find(|&&it| leads_to(it, name, family)) {
            let why = format!(
                "the module `{}` is used as a value, and may be what stands before this",
                module.qualified_name()
            );
            doubts.push((name.location(), why));
        }
    }
    doubts
}

/// The modules that `body` hands on in a way that no lookup follows.
fn modules_as_values(body: Body<'_>) -> Vec<Symbol<'_>> {
    let (db, owner) = (body.db, body.id);
    let (hir, bound) = (hir(db, owner), bindings(db, owner));
    let qualifiers = hir
        .uses()
        .filter_map(|(_, it)| if let Route::Qualified(id) = it.route { Some(id) } else { None });
    let edges = hir
        .edges()
        .iter()
        .filter_map(|it| if let EdgeTarget::Use(id) = it.target { Some(id) } else { None });
    let aliases = hir.aliases().iter().filter(|it| {
        scopes::aliased(db, scopes::first_declaration(db, hir.symbol(owner, it.decl))).is_some()
    });
    let followed: FxHashSet<_> =
        qualifiers.chain(edges).chain(aliases.map(|it| it.target)).collect();
    // The name of a module that no alias is for, as the `a.b` of an import that binds `a`, only loads it.
    let is_only_loaded = |id: UseId| {
        hir[id].lookup == Lookup::Module && hir.aliases().iter().all(|it| it.target != id)
    };
    let others = hir.uses().filter(|(id, _)| !followed.contains(id) && !is_only_loaded(*id));
    let symbols = others.filter_map(|(id, _)| bound.target(id)).map(|id| Symbol::new(db, id));
    symbols.filter(|it| it.kind().category() == Category::Package).collect()
}

/// Whether `name` after `module`, or after a module inside that, may mean the `family`.
fn leads_to<'db>(module: Symbol<'db>, name: Use<'db>, family: &Family<'db>) -> bool {
    let member = scopes::member_of(module.db, module.id, Name::from(name).0);
    let prefix = module.qualified_name() + ".";
    let is_inside = |it: &Symbol<'_>| {
        it.scope().owner().is_some_and(|it| it.kind().category() == Category::Package)
            && it.qualified_name().starts_with(&prefix)
    };
    member.candidates().iter().any(|&id| family.contains(Symbol::new(module.db, id)))
        || family.members.iter().any(is_inside)
}
