//! JLS 7.6, 8.1 and 9.1: a class may be named neither like one around it, nor like another of its package.

use scopewell_frontend::{
    hir::{Code, DeclId, Hir, Item, Modifiers},
    scopes::redeclares,
};

use crate::{
    checks::Context,
    project::{earlier_twin, enclosing_classes},
};

pub(super) fn check(cx: &mut Context<'_>) {
    for (id, decl) in cx.hir.decls() {
        let is_named_class =
            decl.members.is_some() && !decl.modifiers.contains(Modifiers::IMPLICIT);
        let Some(class) = decl.item.filter(|_| is_named_class) else { continue };
        if redeclares(cx.db, cx.hir.symbol(cx.owner, id)).is_some() {
            continue;
        }
        if cx.hir[decl.place].block == Hir::OUTERMOST {
            check_top_level(cx, id);
        } else {
            check_nested(cx, id, class);
        }
    }
}

fn check_top_level(cx: &mut Context<'_>, id: DeclId) {
    let Some(first) = earlier_twin(cx.db, cx.hir.symbol(cx.owner, id)) else { return };
    let message = format!("`{}` is already declared in another file", first.qualified_name(cx.db));
    cx.report(
        cx.error(Code::REDECLARED, id, message).with_label(first, "it is first declared here"),
    );
}

fn check_nested(cx: &mut Context<'_>, id: DeclId, class: Item) {
    let (db, name) = (cx.db, cx.hir[id].name);
    let mut around = enclosing_classes(db, class).filter_map(|it| it.symbol(db));
    let Some(outer) = around.find(|it| it.name(db) == name) else { return };
    let message = format!("`{name}` cannot have the name of a type that it is declared in");
    cx.report(
        cx.error(Code::REDECLARED, id, message).with_label(outer, "that type is declared here"),
    );
}
