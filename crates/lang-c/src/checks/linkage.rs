//! 6.2.7: a declaration with linkage in a block must agree with those of its name that it cannot see.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Finding, Item, Modifiers, Name, SymbolKind, Unit, hir, outline},
    scopes::{UnitScope, first_declaration},
    types::Db,
};

use super::redeclarations::Said;
use crate::{
    typing::{
        compatibility::Likeness,
        items::{declaration_of, precedes},
    },
    unit::{dialect, is_incomplete},
    vocabulary::kind,
};

/// Those of `body` that repeat no visible declaration. Nearly all bodies have none.
#[salsa::tracked(returns(deref))]
fn linked_in(db: &dyn Db, body: Item) -> Vec<Said> {
    let hir = hir(db, body);
    let linked = hir.decls().filter(|(_, it)| it.modifiers.contains(Modifiers::LINKED));
    let firsts =
        linked.map(|(id, _)| hir.symbol(body, id)).filter(|&it| first_declaration(db, it) == it);
    firsts.filter_map(|it| Some(Said::new(it, declaration_of(db, it)?))).collect()
}

/// Asks for what [`across_bodies`] will need of `owner`, while that is in memory.
pub(crate) fn remember_linked(db: &dyn Db, owner: Item) {
    if owner.home(db).is_some() && owner.unit(db).fragment_of(db).is_none() {
        linked_in(db, owner);
    }
}

pub(crate) fn across_bodies(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    if is_incomplete(db, unit) {
        return Vec::new();
    }
    let (likeness, scope) = (Likeness::in_dialect(dialect(db, unit)), UnitScope::of(db, unit));
    let (mut so_far, mut findings) = (FxHashMap::<Name, Said>::default(), Vec::new());
    for body in hir(db, outline(db, unit)).bodies() {
        for said in linked_in(db, body.item) {
            let name = said.symbol.name(db);
            if let Some(earlier) = so_far.get_mut(&name) {
                findings.extend(earlier.join(db, said, likeness));
                continue;
            }
            so_far.insert(name, said.clone());
            let outer = scope.first_named(name, SymbolKind::VARIABLE);
            let outer = outer.filter(|it| kind::may_be_linked(it.kind(db)));
            if let Some(mut outer) =
                outer.and_then(|it| Some(Said::new(it, declaration_of(db, it)?)))
            {
                findings.extend(match precedes(db, outer.symbol, body.item) {
                    true => outer.join(db, said, likeness),
                    false => said.clone().join(db, &outer, likeness),
                });
            }
        }
    }
    findings
}
