//! Section 6.9 of the standard: which declaration is the definition.

use scopewell_frontend::{
    hir::{Modifiers, SymbolId, Unit, nearest, unit_around},
    scopes::{defining_declaration, joined_declarations},
    types::Db,
};

use crate::options::is_unlisted;

/// Where no declaration has a body or an initializer, a tentative definition defines the object:
/// that is one without `extern`.
pub(super) fn in_unit(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    let is_extern =
        |it: SymbolId| it.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::EXTERN));
    defining_declaration(db, first)
        .or_else(|| joined_declarations(db, first).find(|&it| !is_extern(it)))
}

/// A project may hold several programs, and nothing says which units are linked together. Those of
/// one program most often lie near each other. What a build compiles is not linked with what it leaves out.
pub(super) fn choose(db: &dyn Db, from: Unit, definitions: &[SymbolId]) -> Option<SymbolId> {
    let unit_of = |definition: &SymbolId| unit_around(db, definition.home(db));
    let all = || definitions.iter().copied();
    let may_be_linked = |it: &SymbolId| !is_unlisted(db, unit_of(it)) || is_unlisted(db, from);
    nearest(db, from, all().filter(may_be_linked), unit_of)
        .or_else(|| nearest(db, from, all(), unit_of))
}
