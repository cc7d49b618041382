//! Faults of declarations that only their types show.

use scopewell_frontend::{
    hir::{Code, Decl, Finding, HirId, Modifiers, SymbolKind, TypeId, WrittenType},
    scopes::first_declaration,
    types::{Checker, Type},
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
    let mut blamed = None;
    for (id, decl) in cx.hir().decls() {
        let Some(written) = decl.ty else { continue };
        let (symbol, ty) = (cx.hir().symbol(cx.owner(), id), cx.written_type(written));
        let first = first_declaration(cx.db(), symbol);
        if let Some(earlier) =
            cx.symbol_type(first).filter(|it| first != symbol && !are_compatible(it, &ty))
        {
            let message =
                format!("`{}` is declared as `{ty}` here, and as `{earlier}` before", decl.name);
            cx.report(
                Finding::error(Code::REDECLARED, symbol, message)
                    .with_label(first, "it is first declared here"),
            );
        }
        if needs_size(decl)
            && record_of(&ty).is_some()
            && members_of(cx, &ty).is_none()
            && blamed.replace(written) != Some(written)
        {
            report_undefined(cx, decl, written, &ty);
        }
    }
}

fn needs_size(decl: &Decl) -> bool {
    decl.kind == kind::MEMBER
        || (decl.kind == SymbolKind::VARIABLE && !decl.modifiers.contains(Modifiers::EXTERN))
}

fn report_undefined(cx: &mut Checker<'_>, decl: &Decl, written: TypeId, ty: &Type) {
    let at = match cx.hir()[written] {
        WrittenType::Named { name, .. } => HirId::Use(name),
        _ => HirId::Type(written),
    };
    cx.error(
        Code::UNDECLARED,
        at,
        format!("`{ty}` has no definition, so the size of `{}` is not known", decl.name),
    );
}
