//! JLS 10.6, 15.8.2 and 15.10.1: a new array and a class literal need a type that erasure leaves whole.

use scopewell_frontend::hir::{Extension, Node, NodeId};

use crate::{
    checks::context::Context,
    code,
    typing::{casting::is_reifiable, ty::Ty},
};

/// Checks a `new` with brackets, or a list of values in braces.
pub(in crate::checks) fn check_creation(cx: &mut Context<'_>, node: NodeId) {
    let is_inner =
        |it: NodeId| matches!(cx.hir[it], Node::List(_) | Node::NewArray { values: Some(_), .. });
    let is_list = matches!(cx.hir[node], Node::List(_));
    if !(is_list && cx.hir.parent(node).is_some_and(is_inner)) {
        require_reifiable(cx, node, cx.type_of(node));
    }
}

/// Checks a method reference, which may be `Type[]::new`.
pub(in crate::checks) fn check_reference(
    cx: &mut Context<'_>,
    node: NodeId,
    reference: &Extension,
) {
    if let (&[receiver], &[name]) = (&reference.children[..], &reference.uses[..])
        && cx.hir[name].name.as_str() == "new"
        && let Some(ty) = cx.type_written_as(receiver)
    {
        require_reifiable(cx, node, &ty);
    }
}

fn require_reifiable(cx: &mut Context<'_>, node: NodeId, ty: &Ty) {
    if matches!(ty, Ty::Array(_)) && !is_reifiable(ty) {
        let message = format!("an array of the generic type `{}` cannot be made", cx.describe(ty));
        cx.refuse(code::INSTANTIATION, node, message);
    }
}

pub(in crate::checks) fn check_class_literal(cx: &mut Context<'_>, literal: &Extension) {
    let Some(&operand) = literal.children.first() else { return };
    if let Some(&Ty::Param(variable)) =
        cx.type_written_as(operand).as_ref().map(Ty::innermost_element)
    {
        let message = format!("the type variable `{}` has no class literal", cx.name_of(variable));
        cx.refuse(code::INVALID_TYPE, operand, message);
    }
}
