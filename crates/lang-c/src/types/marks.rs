//! What the HIR says of types beyond what a `Type` keeps.

use scopewell_frontend::{
    hir::{Code, HirId, Local, SymbolId, TypeId, TypeTag, WrittenType, hir},
    scopes::bindings,
    syntax::NESTING_LIMIT,
    types::{Checker, Db},
};

/// Stands where a declarator meets the limit on its layers. It is a part of no other type.
pub(crate) const TOO_DEEP: TypeTag = TypeTag::new("too-deep");

pub(super) fn written_type_of(db: &dyn Db, symbol: SymbolId) -> Option<Local<TypeId>> {
    Some(Local { owner: symbol.home(db), id: symbol.decl(db)?.ty? })
}

pub(super) fn is_bit_field(db: &dyn Db, member: SymbolId) -> bool {
    member.locate(db).is_some_and(|it| hir(db, it.owner).width(it.id).is_some())
}

/// Whether the type of an association, or one that it is derived from, may have a qualifier.
pub(super) fn may_be_qualified(db: &dyn Db, mut ty: Local<TypeId>) -> bool {
    // A typedef name is declared before it is used, so this ends.
    while hir(db, ty.owner).qualifiers(ty.id).is_empty() {
        let inner = match hir(db, ty.owner)[ty.id] {
            WrittenType::Of(_) => return true,
            WrittenType::Pointer(id)
            | WrittenType::Array { element: id, .. }
            | WrittenType::Function { result: id, .. } => Some(Local { id, ..ty }),
            WrittenType::Named { name, .. } => {
                bindings(db, ty.owner)[name].symbol().and_then(|it| written_type_of(db, it))
            }
            _ => None,
        };
        let Some(inner) = inner else { return false };
        ty = inner;
    }
    true
}

pub(super) fn report_deep_declarators(cx: &mut Checker<'_>) {
    for (id, written) in cx.hir().types() {
        if matches!(written, WrittenType::Extension { tag: TOO_DEEP, .. }) {
            let message = format!(
                "this declarator has more than {NESTING_LIMIT} parts, so its type is unknown"
            );
            cx.error(Code::LIMIT, HirId::Type(id), message);
        }
    }
}
