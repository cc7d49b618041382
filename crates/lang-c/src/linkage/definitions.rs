//! Section 6.9 of the standard: which declaration is the definition.

use scopewell_frontend::{
    hir::{Modifiers, SymbolId, Unit, nearest},
    scopes::{defining_declaration, joined_declarations},
    types::Db,
};

/// Where no declaration has a body or an initializer, a tentative definition defines the object:
/// that is one without `extern`.
pub(super) fn in_unit(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    let is_extern =
        |it: SymbolId| it.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::EXTERN));
    defining_declaration(db, first)
        .or_else(|| joined_declarations(db, first).find(|&it| !is_extern(it)))
}

/// A project may hold several programs, and nothing says which units are linked together. Those of
/// one program most often lie near each other.
pub(super) fn choose(db: &dyn Db, from: Unit, definitions: &[SymbolId]) -> Option<SymbolId> {
    nearest(db, from, definitions.iter().copied(), |it| it.home(db).unit(db))
}
