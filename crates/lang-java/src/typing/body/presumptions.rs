//! Scopes presume that a missing supertype does not shadow what is declared further out, and that is
//! nearly always right. No error may rest on it, though. So a body that has errors is typed again,
//! *warily*: whatever may be shadowed then has an unknown type.

use scopewell_frontend::hir::{Item, Route, SymbolId, UseId};

use super::Typer;
use crate::typing::declared::{enclosing_classes, field_named, imports_of_unknown_members};

impl Typer<'_> {
    /// Whether a wary pass over the body could come out otherwise.
    pub(super) fn may_have_presumed(&self) -> bool {
        self.classes.iter().any(|&it| self.has_unknown_supertype(it))
            || imports_of_unknown_members(self.db, self.owner.unit(self.db)).contains(&None)
    }

    /// Whether the search that found `variable` went through a class with an unknown supertype.
    pub(super) fn may_be_shadowed(&self, name: UseId, variable: SymbolId) -> bool {
        let (db, home) = (self.db, variable.home(self.db));
        let is_local = variable.item().is_none();
        let has_it_in_scope = |class: Item| match is_local {
            true => enclosing_classes(db, home).next() == Some(class),
            false => field_named(db, class, self.hir[name].name).symbol() == Some(variable),
        };
        let mut passed = self.classes.iter().copied().take_while(|&it| !has_it_in_scope(it));
        self.hir[name].route == Route::Scope && passed.any(|it| self.has_unknown_supertype(it))
    }

    fn has_unknown_supertype(&self, class: Item) -> bool {
        self.solver.is_open(&self.declarations.own_type(class))
    }
}
