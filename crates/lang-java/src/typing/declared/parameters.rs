//! What a method calls its parameters.

use scopewell_frontend::{
    hir::{Item, Name, WrittenType, hir},
    types::Db,
};

use super::Written;

/// There are none unless `method` has source. They are in its body, and this keeps who asks from depending on
/// the rest of that.
#[salsa::tracked(returns(deref))]
pub(crate) fn parameter_names(db: &dyn Db, method: Item) -> Vec<Name> {
    if !Written::of(db, method).is_some_and(|(it, decl)| it.hir[decl].has_body) {
        return Vec::new();
    }
    let code = hir(db, method);
    let is_parameter = |ty| matches!(code[ty], WrittenType::Parameter(_));
    code.decls().filter(|(_, it)| it.ty.is_some_and(is_parameter)).map(|(_, it)| it.name).collect()
}
