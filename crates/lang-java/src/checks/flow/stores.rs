//! JLS 4.12.4, 15.14, 15.15 and 15.26: what can be stored into.

use scopewell_frontend::hir::{Code, Modifiers, Node, NodeId, Route, SymbolId, UseId};

use super::blank_finals::{initialized_by, own_field_named};
use crate::{
    checks::{
        context::{BodyKind, Context},
        members::is_compact_constructor,
    },
    code,
    typing::declared::modifiers,
    vocabulary::kind,
};

pub(in crate::checks) fn check(cx: &mut Context<'_>, target: NodeId) {
    match cx.hir[cx.hir.source_of(target)] {
        Node::Name(name) | Node::Member { name, .. } => check_variable(cx, name, target),
        Node::Index { .. } | Node::Broken(_) => {}
        _ => cx.refuse(Code::NOT_ASSIGNABLE, target, "only a variable can be assigned"),
    }
}

fn check_variable(cx: &mut Context<'_>, name: UseId, target: NodeId) {
    let Some(symbol) = cx.meaning(name) else { return };
    let is_refused = match symbol.item() {
        Some(field) => {
            modifiers(cx.db, field).contains(Modifiers::FINAL)
                && !may_initialize(cx, name, symbol, target)
        }
        None => is_final_local(cx, symbol, target),
    };
    // A variable that cannot even be named here has been reported for that.
    if is_refused && !cx.findings.iter().any(|it| it.at == cx.site(name)) {
        let message = format!("`{}` is `final`, so it cannot be assigned here", cx.hir[name].name);
        cx.report(
            cx.error(code::REASSIGNED, name, message).with_label(symbol, "it is declared here"),
        );
    }
}

/// A blank one is left to the rules of definite assignment, in the code that declares it.
fn is_final_local(cx: &Context<'_>, local: SymbolId, target: NodeId) -> bool {
    match local.local_of(cx.owner) {
        Some(decl) => {
            cx.hir[decl].modifiers.contains(Modifiers::FINAL)
                && (!cx.is_blank(decl) || cx.lambda_between(decl, target).is_some())
        }
        None => local.decl(cx.db).is_some_and(|it| it.modifiers.contains(Modifiers::FINAL)),
    }
}

fn may_initialize(cx: &Context<'_>, name: UseId, field: SymbolId, target: NodeId) -> bool {
    // There the name of a component means the parameter.
    if field.kind(cx.db) == kind::COMPONENT
        && cx.kind == BodyKind::Constructor
        && is_compact_constructor(cx.db, cx.owner)
    {
        return cx.hir[name].route == Route::Scope;
    }
    own_field_named(cx, name).is_some_and(|it| initialized_by(cx).contains(&it))
        && !cx.around(target).any(|it| matches!(cx.hir[it], Node::Lambda(_)))
}
