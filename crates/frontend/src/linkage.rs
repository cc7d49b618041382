//! How symbols of separate units come to be one thing.

use crate::{
    hir::{SymbolId, Unit},
    scopes::defining_declaration,
    types::Db,
};

/// The rules of a language whose units are compiled apart and then joined by name.
///
/// Lowering marks each declaration that other units can share as
/// [`LINKED`](crate::hir::Modifiers::LINKED). A use still resolves within its own unit. The engine
/// joins the linked symbols of one name only for a question that needs it: a symbol's definition,
/// declarations and references, the call graph, and a rename.
///
/// Every method has a default, so `impl Linkage for MyLanguage {}` is enough to start with.
pub trait Linkage {
    /// All the declarations in the unit of `first` of the thing that it declares, in the order they
    /// are read. `None` stands for just those that [join](crate::scopes::SymbolRule::joining) it in
    /// its own scope.
    fn declarations_in_unit<'db>(
        &self,
        _db: &'db dyn Db,
        _first: SymbolId,
    ) -> Option<&'db [SymbolId]> {
        None
    }

    /// The declaration by which the unit of `first` defines what that declares, if it does. By
    /// default that is the one which is not [`FORWARD`](crate::hir::Modifiers::FORWARD).
    fn definition_in_unit(&self, db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
        defining_declaration(db, first)
    }

    /// Which of the other units' `definitions` is meant in the unit `from`, which has none of its own.
    /// They come in the order of their paths, and by default the first is meant.
    fn choose_definition(
        &self,
        _db: &dyn Db,
        _from: Unit,
        definitions: &[SymbolId],
    ) -> Option<SymbolId> {
        definitions.first().copied()
    }
}
