//! Calls, and the functions from which control never comes back.

use scopewell_hir::{Item, Modifiers, NodeId, SymbolId};
use scopewell_scopes::joined_declarations;
use scopewell_types::Db;

use super::Builder;
use crate::Action;

impl Builder<'_> {
    pub(super) fn call(&mut self, node: NodeId, callee: NodeId) {
        let name = self.hir.name_behind(callee);
        self.add_step(Action::Call, node, name, None);
        if name
            .and_then(|it| self.bindings[it].symbol())
            .is_some_and(|it| never_returns(self.db, it))
        {
            self.leave();
        }
    }
}

fn never_returns(db: &dyn Db, function: SymbolId) -> bool {
    match function.item() {
        Some(item) => item_never_returns(db, item),
        None => any_declaration_says_so(db, function),
    }
}

/// Keeps a graph from depending on the whole outline of each function that it calls.
#[salsa::tracked(returns(copy))]
fn item_never_returns(db: &dyn Db, function: Item) -> bool {
    function.symbol(db).is_some_and(|it| any_declaration_says_so(db, it))
}

fn any_declaration_says_so(db: &dyn Db, function: SymbolId) -> bool {
    let mut declarations = joined_declarations(db, function).filter_map(|it| it.decl(db));
    declarations.any(|decl| decl.modifiers.contains(Modifiers::NO_RETURN))
}
