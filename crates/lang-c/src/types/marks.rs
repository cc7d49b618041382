//! Notes on written types that say more than a `Type` keeps.
//!
//! A mark is a written type of its own, which holds the marked one and is a part of nothing.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Builder, Code, HirId, Item, Local, SymbolId, TypeId, WrittenType, hir},
    scopes::bindings,
    syntax::{NESTING_LIMIT, Ranged},
    types::{Checker, Db},
};

/// An association or a typedef name with a qualifier.
pub(crate) const QUALIFIED: &str = "qualified";
pub(crate) const BIT_FIELD: &str = "bit-field";
/// What a declarator has derived when it meets the limit on its layers.
pub(crate) const TOO_DEEP: &str = "too-deep";

pub(crate) fn mark(b: &mut Builder<'_>, tag: &'static str, ty: TypeId, at: impl Ranged) {
    b.ty(WrittenType::Extension { tag, parts: [ty].into() }, at);
}

#[salsa::tracked]
fn marks_in(db: &dyn Db, owner: Item) -> FxHashSet<(&'static str, TypeId)> {
    let marks = hir(db, owner).types().filter_map(|(_, written)| match written {
        WrittenType::Extension { tag, parts } => Some((*tag, *parts.first()?)),
        _ => None,
    });
    marks.collect()
}

pub(super) fn written_type_of(db: &dyn Db, symbol: SymbolId) -> Option<Local<TypeId>> {
    Some(Local { owner: symbol.home(db), id: symbol.decl(db)?.ty? })
}

pub(super) fn is_bit_field(db: &dyn Db, member: SymbolId) -> bool {
    written_type_of(db, member)
        .is_some_and(|it| marks_in(db, it.owner).contains(&(BIT_FIELD, it.id)))
}

/// Whether the type of an association, or what that points to, may have a qualifier.
pub(super) fn may_be_qualified(db: &dyn Db, mut ty: Local<TypeId>) -> bool {
    // A typedef name is declared before it is used, so this ends.
    while !marks_in(db, ty.owner).contains(&(QUALIFIED, ty.id)) {
        let inner = match hir(db, ty.owner)[ty.id] {
            WrittenType::Pointer(id) => Some(Local { id, ..ty }),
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
