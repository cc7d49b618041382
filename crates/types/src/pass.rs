//! The way in for a type system that is beyond the shared checker.

use scopewell_hir::{Item, Local, NodeId, SymbolId};

use crate::{Db, Inference, Type};

/// A language's own type checker: a later pass over the same HIR and queries, which answers through
/// the same [`infer`](crate::infer), [`type_of`](crate::type_of) and
/// [`symbol_type`](crate::symbol_type). It keeps its own memos.
pub trait TypePass {
    /// What the names of members in `owner` mean, and what is wrong with its types.
    fn infer<'db>(&self, db: &'db dyn Db, owner: Item) -> &'db Inference;

    /// The type of an expression.
    fn type_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Type>;

    /// The type that the value of an expression is implicitly converted to.
    fn conversion_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Type>;

    /// The type of a symbol that is not itself a type.
    fn symbol_type<'db>(&self, db: &'db dyn Db, symbol: SymbolId) -> Option<&'db Type>;

    /// The functions that `function` overrides, nearest first.
    fn overrides<'db>(&self, _db: &'db dyn Db, _function: SymbolId) -> &'db [SymbolId] {
        &[]
    }
}

pub(crate) fn own_pass(db: &dyn Db, owner: Item) -> Option<&dyn TypePass> {
    db.type_rules(owner.unit(db).language(db)).own_pass()
}

/// The functions that `function` overrides, nearest first.
pub fn overrides(db: &dyn Db, function: SymbolId) -> &[SymbolId] {
    own_pass(db, function.home(db)).map_or(&[], |pass| pass.overrides(db, function))
}
