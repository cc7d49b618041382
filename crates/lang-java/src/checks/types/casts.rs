//! JLS 5.5, 15.16, 15.20.2 and 15.21: a cast, a type test and a comparison must be able to succeed.

use scopewell_frontend::hir::{Code, Extension, HirId, Node, NodeId, TypeId};

use super::parameters::check_intersection;
use crate::{checks::context::Context, code, typing::ty::Ty};

pub(in crate::checks) fn check_cast(cx: &mut Context<'_>, cast: NodeId, operand: NodeId) {
    let written = cx.hir.types_in(cast);
    if written.len() > 1 && !check_intersection(cx, written, written[0].into()) {
        return;
    }
    // A lambda takes the cast for its target, and so has no type to be cast from.
    let (from, to) = (cx.type_of(operand), cx.type_of(cast));
    if !is_functional(cx, operand) && !cx.solver.is_castable(from, to) {
        let message = format!("{} cannot be cast to `{}`", cx.value_of_type(from), cx.describe(to));
        cx.refuse(code::CAST, operand, message);
    }
}

fn is_functional(cx: &Context<'_>, node: NodeId) -> bool {
    let node = &cx.hir[cx.hir.source_of(node)];
    matches!(node, Node::Lambda(_)) || node.tag() == Some(crate::tag::METHOD_REFERENCE)
}

pub(in crate::checks) fn check_type_test(cx: &mut Context<'_>, node: NodeId, test: &Extension) {
    let Some(&tested) = test.children.first() else { return };
    let from = cx.type_of(tested);
    if from.is_primitive() || *from == Ty::Void {
        let message =
            format!("`instanceof` needs an object, and this is {}", cx.value_of_type(from));
        return cx.refuse(Code::TYPE_MISMATCH, tested, message);
    }
    if let [written] = *cx.hir.types_in(node) {
        check_tested_type(cx, from, written, tested.into());
    }
}

/// Checks that a value of the type `from` can be tested for the `written` one, and returns whether so.
pub(in crate::checks) fn check_tested_type(
    cx: &mut Context<'_>,
    from: &Ty,
    written: TypeId,
    at: HirId,
) -> bool {
    let to = cx.written.ty(written);
    let message = if from.is_unknown() || to.is_unknown() || *from == to {
        return true;
    } else if from.is_primitive() || to.is_primitive() || !cx.solver.is_castable(from, &to) {
        format!("{} can never be {}", cx.value_of_type(from), cx.value_of_type(&to))
    } else if !cx.solver.is_checked_cast(from, &to) {
        format!(
            "erasure leaves no way to tell whether {} is {}",
            cx.value_of_type(from),
            cx.value_of_type(&to)
        )
    } else {
        return true;
    };
    cx.refuse(code::CAST, at, message);
    false
}

/// Checks `==` or `!=` between two references. The type pass deals with any other operands.
pub(in crate::checks) fn check_comparison(
    cx: &mut Context<'_>,
    node: NodeId,
    left: NodeId,
    right: NodeId,
) {
    let (one, other) = (cx.type_of(left), cx.type_of(right));
    let is_reference = |it: &Ty| !matches!(it, Ty::Prim(_) | Ty::Void);
    if is_reference(one) && is_reference(other) && !cx.solver.is_castable(one, other) {
        let message = format!("{} can never be {}", cx.value_of_type(one), cx.value_of_type(other));
        cx.refuse(code::CAST, HirId::Operator(node), message);
    }
}

/// JLS 14.19.
pub(in crate::checks) fn check_lock(cx: &mut Context<'_>, statement: &Extension) {
    let Some(&lock) = statement.children.first() else { return };
    let ty = cx.type_of(lock);
    if matches!(ty, Ty::Prim(_) | Ty::Void | Ty::Null) {
        let message =
            format!("`synchronized` needs an object, and this is {}", cx.value_of_type(ty));
        cx.refuse(Code::TYPE_MISMATCH, lock, message);
    }
}
