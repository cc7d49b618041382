//! Where an annotation may stand (JLS 9.6.4.1).

use scopewell_frontend::{
    hir::{Category, SymbolId},
    types::{Annotated, Db, Value, annotations_of},
};

/// Whether an annotation on a record's component passes to its accessor, which is a function, or else to
/// the constructor's parameter (JLS 8.10.3 and 8.10.4).
pub(super) fn applies_to(db: &dyn Db, interface: SymbolId, category: Category) -> bool {
    let mut all = annotations_of(db, Annotated::Symbol(interface)).iter();
    let Some(target) = all.find(|it| &*it.qualified_name == "java.lang.annotation.Target") else {
        return true;
    };
    let own = if category == Category::Function { "METHOD" } else { "PARAMETER" };
    let admits = |it: &Value| matches!(it, Value::Symbol(it) if [own, "TYPE_USE"].contains(&it.name(db).as_str()));
    matches!(&target.arguments[..], [(_, Value::List(listed))] if listed.iter().any(admits))
}
