//! Section 6.2.2 of the standard: which declarations are of one object or function.

mod block_scope;
mod definitions;

use scopewell_frontend::{
    Linkage,
    hir::{Modifiers, SymbolId, Unit},
    types::Db,
};

use crate::C;

impl Linkage for C {
    fn declarations_in_unit<'db>(
        &self,
        db: &'db dyn Db,
        first: SymbolId,
    ) -> Option<&'db [SymbolId]> {
        block_scope::declarations_with(db, first)
    }

    fn definition_in_unit(&self, db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
        definitions::in_unit(db, first)
    }

    fn choose_definition(
        &self,
        db: &dyn Db,
        from: Unit,
        definitions: &[SymbolId],
    ) -> Option<SymbolId> {
        definitions::choose(db, from, definitions)
    }
}

/// Whether `symbol` is declared with external linkage.
pub(crate) fn is_linked(db: &dyn Db, symbol: SymbolId) -> bool {
    symbol.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::LINKED))
}
