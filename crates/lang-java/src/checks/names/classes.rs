//! JLS 7.6, 8.1 and 9.1: a class may be named neither like one around it, nor like another of its package.

use scopewell_frontend::{
    hir::{Code, DeclId, Hir, Item, Modifiers},
    scopes::rival_of,
};

use crate::{
    checks::context::{Class, Context},
    project::{earlier_twin, enclosing_classes},
};

pub(in crate::checks) fn check(cx: &mut Context<'_>, class: &Class) {
    let decl = &cx.hir[class.decl];
    let is_nameless = decl.modifiers.contains(Modifiers::IMPLICIT);
    if is_nameless || rival_of(cx.db, cx.hir.symbol(cx.owner, class.decl)).is_some() {
        return;
    }
    if cx.hir[decl.place].block == Hir::OUTERMOST {
        check_top_level(cx, class.decl);
    } else {
        check_nested(cx, class.decl, class.item);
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
