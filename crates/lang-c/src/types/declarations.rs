//! Faults of declarations that only their types show.

use scopewell_frontend::{
    hir::{
        Code, Decl, DeclId, Finding, HirId, Local, Modifiers, Site, SymbolId, SymbolKind, TypeId,
        Unit, WrittenType, fragments_in, hir, is_fragment, outline,
    },
    scopes::{UnitScope, first_declaration},
    types::{Checker, Db, Type, symbol_type},
};

use super::{
    conversions::are_compatible,
    members::{members_of, record_of},
};
use crate::{unit::is_incomplete, vocabulary::kind};

pub(super) fn check(cx: &mut Checker<'_>) {
    // With a header missing, a type may have been guessed wrongly.
    if is_incomplete(cx.db(), cx.owner().unit(cx.db())) {
        return;
    }
    let (db, owner, hir) = (cx.db(), cx.owner(), cx.hir());
    let (unit, mut blamed) = (owner.unit(db), None);
    let is_shared_outline = owner.home(db).is_none() && is_fragment(db, unit);
    for (id, decl) in hir.decls() {
        let Some(written) = decl.ty else { continue };
        let (symbol, ty) = (hir.symbol(owner, id), cx.written_type(written));
        compare(cx, symbol, &ty, first_declaration(db, symbol));
        if needs_size(decl) && !(is_shared_outline && is_tentative(decl)) {
            require_size(cx, Local { owner, id }, &ty, &mut blamed);
        }
    }
    if owner.home(db).is_none() {
        check_across_fragments(cx, unit);
    }
}

/// What a fragment cannot tell by itself, since it depends on the rest of the unit.
fn check_across_fragments(cx: &mut Checker<'_>, unit: Unit) {
    let (db, mut blamed) = (cx.db(), None);
    for (second, first) in
        UnitScope::of(db, unit).repeats().filter(|it| !kind::TAGS.contains(&it.0.kind(db)))
    {
        if let Some(ty) = cx.symbol_type(second) {
            compare(cx, second, &ty, first);
        }
    }
    for &symbol in fragments_in(db, unit).iter().flat_map(|&it| tentative_records(db, it)) {
        if let Some((decl, ty)) = symbol.locate(db).zip(cx.symbol_type(symbol)) {
            require_size(cx, decl, &ty, &mut blamed);
        }
    }
}

/// The variables of a struct or a union that `fragment` defines tentatively. Such a type may be completed
/// anywhere in the unit (6.9.2).
#[salsa::tracked(returns(deref))]
fn tentative_records(db: &dyn Db, fragment: Unit) -> Vec<SymbolId> {
    let top = outline(db, fragment);
    let tentative = hir(db, top).decls().filter(|(_, it)| needs_size(it) && is_tentative(it));
    let symbols = tentative.map(|(id, _)| hir(db, top).symbol(top, id));
    symbols.filter(|&it| symbol_type(db, it).and_then(record_of).is_some()).collect()
}

fn is_tentative(decl: &Decl) -> bool {
    decl.modifiers.contains(Modifiers::FORWARD)
}

/// Reports `symbol` if its type `ty` does not go with that of its `first` declaration.
fn compare(cx: &mut Checker<'_>, symbol: SymbolId, ty: &Type, first: SymbolId) {
    let earlier = (first != symbol).then(|| cx.symbol_type(first)).flatten();
    if let Some(earlier) = earlier.filter(|it| !are_compatible(it, ty)) {
        let name = symbol.name(cx.db());
        let message = format!("`{name}` is declared as `{ty}` here, and as `{earlier}` before");
        let finding = Finding::error(Code::REDECLARED, symbol, message);
        cx.report(finding.with_label(first, "it is first declared here"));
    }
}

pub(crate) fn needs_size(decl: &Decl) -> bool {
    decl.kind == kind::MEMBER
        || (decl.kind == SymbolKind::VARIABLE && !decl.modifiers.contains(Modifiers::EXTERN))
}

/// Several names may share one written type, which is then `blamed` once.
fn require_size(
    cx: &mut Checker<'_>,
    decl: Local<DeclId>,
    ty: &Type,
    blamed: &mut Option<Local<TypeId>>,
) {
    if record_of(ty).is_none() || members_of(cx, ty).is_some() {
        return;
    }
    let (owner, hir) = (decl.owner, hir(cx.db(), decl.owner));
    let is_new = |&id: &TypeId| blamed.replace(Local { owner, id }) != Some(Local { owner, id });
    let Some(written) = hir[decl.id].ty.filter(is_new) else { return };
    let at = match hir[written] {
        WrittenType::Named { name, .. } => HirId::Use(name),
        _ => HirId::Type(written),
    };
    let message =
        format!("`{ty}` has no definition, so the size of `{}` is not known", hir[decl.id].name);
    cx.report(Finding::error(Code::UNDECLARED, Site::new(owner, at), message));
}
