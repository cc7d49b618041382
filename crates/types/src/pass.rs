//! The way in for a type system that is beyond the shared checker.

use scopewell_hir::{Category, Item, Local, Node, NodeId, SymbolId, TypeId, Unit, hir};

use crate::{
    Db, Inference, Representation, Type,
    declarations::{is_same_shape, type_in_outline},
    type_of,
};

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

    /// Its constants and layouts, if it works those out itself.
    fn representation(&self) -> Option<&dyn Representation> {
        None
    }

    /// The type that `symbol`, which is a type, declares. By default that is a named type.
    fn own_type(&self, _db: &dyn Db, _symbol: SymbolId) -> Option<Type> {
        None
    }

    /// The functions that `function` overrides, nearest first.
    fn overrides<'db>(&self, _db: &'db dyn Db, _function: SymbolId) -> &'db [SymbolId] {
        &[]
    }

    /// The type of what `call` calls, with the type arguments that it has there.
    fn callee_type<'db>(&self, _db: &'db dyn Db, _call: Local<NodeId>) -> Option<&'db Type> {
        None
    }

    /// The type that a written one means.
    fn written_type(&self, _db: &dyn Db, _written: Local<TypeId>) -> Type {
        Type::Unknown
    }

    /// The qualified name that a written type must have, although nothing provides it.
    fn name_of_missing(&self, _db: &dyn Db, _written: Local<TypeId>) -> Option<String> {
        None
    }

    /// Whether the annotations that `definition` declares may stand on a symbol of this `category`.
    fn applies_to(&self, _db: &dyn Db, _definition: SymbolId, _category: Category) -> bool {
        true
    }

    /// The direct supertypes of a declared type, with those that the language implies.
    fn supertypes(&self, _db: &dyn Db, _ty: Item) -> Vec<Type> {
        Vec::new()
    }

    /// The bounds of a type parameter, with one that the language implies. Anything else has none.
    fn bounds(&self, _db: &dyn Db, _parameter: Item) -> Vec<Type> {
        Vec::new()
    }

    /// Whether `sub` is a subtype of `sup` to the code in `from`, if that can be known. By default only
    /// a type of the same shape is.
    fn is_subtype(&self, _db: &dyn Db, _from: Unit, sub: &Type, sup: &Type) -> Option<bool> {
        is_same_shape(sub, sup)
    }

    /// The type that has `qualified_name` to the code in `from`, wherever it is declared. By default it is
    /// the first that the unit declares outside its bodies.
    fn type_named(&self, db: &dyn Db, from: Unit, qualified_name: &str) -> Option<SymbolId> {
        type_in_outline(db, from, qualified_name)
    }

    /// The unit whose heading has the annotations and the documentation of `package`.
    fn unit_describing(&self, _db: &dyn Db, _package: SymbolId) -> Option<Unit> {
        None
    }
}

pub(crate) fn own_pass(db: &dyn Db, owner: Item) -> Option<&dyn TypePass> {
    db.type_rules(owner.unit(db).language(db)).own_pass()
}

/// The functions that `function` overrides, nearest first.
pub fn overrides(db: &dyn Db, function: SymbolId) -> &[SymbolId] {
    own_pass(db, function.home(db)).map_or(&[], |pass| pass.overrides(db, function))
}

/// The type of the function that `call` calls, with the type arguments that it has there.
pub fn callee_type(db: &dyn Db, call: Local<NodeId>) -> Option<&Type> {
    let hir = hir(db, call.owner);
    let call = Local { id: hir.source_of(call.id), ..call };
    if let Some(pass) = own_pass(db, call.owner) {
        return pass.callee_type(db, call);
    }
    let Node::Call { callee, .. } = hir[call.id] else { return None };
    let ty = type_of(db, Local { id: callee, ..call })?;
    Some(ty.element().unwrap_or(ty)).filter(|it| it.signature().is_some())
}
