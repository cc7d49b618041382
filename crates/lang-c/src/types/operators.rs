//! What each operator takes and gives.

use scopewell_frontend::{
    hir::{BinaryOp, HirId, Node, NodeId, SymbolKind, UnaryOp},
    types::{Checker, Operand, Operation, Type},
};

use super::{
    conversions::{Class::*, can_convert, class_of, common, decayed, pointer_to, target_of},
    members::{is_arrow, is_union},
    primitives::INT,
};
use crate::tag;

pub(super) fn binary(
    cx: &Checker<'_>,
    op: BinaryOp,
    left: &Type,
    right: &Type,
) -> Option<Operation> {
    use BinaryOp::{Add, And, Divide, Multiply, Or, ShiftLeft, ShiftRight, Subtract};
    let compares = op.is_equality() || op.is_ordering();
    Some(match (op, class_of(left), class_of(right)) {
        (_, Unknown, _) | (_, _, Unknown) => Operation::giving(Type::Unknown),
        (_, Record | Void, _) | (_, _, Record | Void) => return None,
        (And | Or, ..) => Operation::giving(&INT),
        (_, Integer | Real, Integer | Real) if compares => {
            Operation::giving(&INT).on(common(cx, left, right))
        }
        (_, Integer | Pointer, Integer | Pointer) if compares => Operation::giving(&INT),
        (Add | Subtract, Pointer, Integer) => Operation::giving(decayed(left)),
        (Add, Integer, Pointer) => Operation::giving(decayed(right)),
        (Subtract, Pointer, Pointer) => Operation::giving(target_of(cx).difference),
        (ShiftLeft | ShiftRight, Integer, Integer) => Operation::giving(common(cx, left, left)),
        (_, Integer, Integer)
        | (Add | Subtract | Multiply | Divide, Integer | Real, Integer | Real) => {
            let common = common(cx, left, right);
            Operation::giving(common.clone()).on(common)
        }
        _ => return None,
    })
}

pub(super) fn unary(cx: &Checker<'_>, op: UnaryOp, operand: &Operand) -> Option<Type> {
    let ty = &operand.ty;
    match (op, class_of(ty)) {
        (UnaryOp::AddressOf, _) => Some(pointer_to(ty.clone())),
        (UnaryOp::Dereference, Pointer) => decayed(ty).element().cloned(),
        // Selecting the member then says what is wrong, in terms of `->`.
        (UnaryOp::Dereference, _) => {
            cx.hir().parent(operand.node).filter(|&it| is_arrow(cx, it)).map(|_| Type::Unknown)
        }
        (_, Record | Void) | (UnaryOp::Negate | UnaryOp::Plus | UnaryOp::BitNot, Pointer) => None,
        // Of a complex number, `~` is the conjugate.
        (UnaryOp::BitNot, Real) if !ty.to_string().ends_with("Complex") => None,
        (UnaryOp::Not, _) => Some((&INT).into()),
        (UnaryOp::Negate | UnaryOp::Plus | UnaryOp::BitNot, _) => Some(common(cx, ty, ty)),
        _ => Some(ty.clone()),
    }
}

pub(super) fn compound_assignment(
    cx: &mut Checker<'_>,
    node: NodeId,
    op: BinaryOp,
    [target, value]: [NodeId; 2],
) -> Option<Type> {
    let stored = cx.place_type(target)?;
    let given = cx.type_of(value);
    if binary(cx, op, &stored, given).is_none() {
        let message = format!("`{op}=` cannot be applied to `{stored}` and `{given}`");
        cx.mismatch(HirId::Operator(node), message);
        return None;
    }
    Some(stored)
}

pub(super) fn cast(cx: &mut Checker<'_>, operand: NodeId, target: &Type) {
    let from = cx.type_of(operand);
    if !target.is_void() && !is_union(cx, target) && !can_convert(from, target) {
        cx.mismatch(HirId::Node(operand), format!("a `{from}` cannot be cast to `{target}`"));
    }
}

pub(super) fn index(cx: &mut Checker<'_>, base: NodeId, index: NodeId) -> Option<Type> {
    let (first, second) = (cx.operand(base)?.ty, cx.type_of(index).clone());
    let (at, message) = match (class_of(&first), class_of(&second)) {
        (Pointer, Integer | Unknown) if first.element().is_some() => {
            return first.element().cloned();
        }
        (Integer, Pointer | Unknown) => return second.element().cloned(),
        (Pointer, _) if first.element().is_some() => {
            (index, format!("expected a whole number as the index, found `{second}`"))
        }
        _ => (base, format!("a value of type `{first}` cannot be indexed")),
    };
    cx.mismatch(HirId::Node(at), message);
    None
}

pub(super) fn is_place(cx: &Checker<'_>, node: NodeId) -> bool {
    match &cx.hir()[cx.hir().source_of(node)] {
        &Node::Name(name) => cx.symbol_of(name).is_none_or(|it| {
            [SymbolKind::VARIABLE, SymbolKind::PARAMETER].contains(&it.kind(cx.db()))
                || cx.type_of(node).is_unknown()
        }),
        Node::Member { .. } | Node::Index { .. } | Node::Unary { op: UnaryOp::Dereference, .. } => {
            true
        }
        Node::Extension(it) => {
            matches!(it.tag, tag::COMPOUND_LITERAL | tag::GENERIC | tag::CHOOSE | tag::COMPLEX_PART)
        }
        // It may be the call of a macro that a missing header defines.
        Node::Call { .. } => cx.type_of(node).is_unknown(),
        _ => false,
    }
}
