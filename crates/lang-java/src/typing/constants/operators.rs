//! Operators on constants (JLS 15.15 to 15.25). An operand that is unknown, or of a type that the
//! operator does not take, gives `None`.

use scopewell_frontend::{
    hir::{BinaryOp, Primitive, UnaryOp},
    types::{Constant, Folded},
};

use super::{
    STRING,
    conversions::{converted, is_representable, primitive_of, to_primitive},
    printing::string_conversion,
};
use crate::typing::ty::Prim;

fn type_of(operand: &Folded) -> Option<Prim> {
    primitive_of(operand.ty?)
}

/// The type of a number after promotion (5.6).
fn promoted(operand: &Folded) -> Option<Prim> {
    Some(type_of(operand).filter(|it| it.is_number())?.max(Prim::Int))
}

fn truth(value: Constant) -> Folded {
    Folded::typed(value, Prim::Boolean.primitive())
}

pub(crate) fn unary(op: UnaryOp, operand: &Folded) -> Option<Folded> {
    let result = match (op, operand.value.as_ref()?) {
        (UnaryOp::Not, value) => return value.exact_unary(op).map(truth),
        (UnaryOp::Plus, value) => value.clone(),
        (UnaryOp::Negate, &Constant::Integer(whole)) => Constant::Integer(-whole),
        (UnaryOp::Negate, &Constant::Real(real)) => Constant::Real(-real),
        (UnaryOp::BitNot, &Constant::Integer(whole)) => Constant::Integer(!whole),
        _ => return None,
    };
    Some(converted(&result, promoted(operand)?.primitive()))
}

/// Only a division of whole numbers fails.
pub(super) fn divides_by_zero(op: BinaryOp, left: &Folded, right: &Folded) -> bool {
    matches!(op, BinaryOp::Divide | BinaryOp::Remainder)
        && type_of(left).is_some_and(Prim::is_whole_number)
        && right.value == Some(Constant::Integer(0))
}

pub(crate) fn binary(op: BinaryOp, left: &Folded, right: &Folded) -> Option<Folded> {
    match (left.value.as_ref()?, right.value.as_ref()?) {
        (Constant::String(_), _) | (_, Constant::String(_)) if op == BinaryOp::Add => {
            let joined = string_conversion(left)?.joined(&string_conversion(right)?)?;
            Some(Folded::typed(Constant::String(joined), &STRING))
        }
        // Constant strings are interned, so equal ones are one object.
        (a @ Constant::String(_), b) if op.is_equality() => a.exact_binary(op, b).map(truth),
        (&Constant::Boolean(a), &Constant::Boolean(b)) => on_truths(op, a, b).map(truth),
        (&Constant::Integer(value), &Constant::Integer(distance))
            if let Some(result) = shifted(op, value, distance, promoted(left)?) =>
        {
            Some(result)
        }
        (a, b) => {
            let ty = promoted(left)?.max(promoted(right)?);
            on_numbers(op, &to_primitive(a, ty)?, &to_primitive(b, ty)?, ty)
        }
    }
}

fn on_truths(op: BinaryOp, a: bool, b: bool) -> Option<Constant> {
    Some(Constant::Boolean(match op {
        BinaryOp::And | BinaryOp::BitAnd => a && b,
        BinaryOp::Or | BinaryOp::BitOr => a || b,
        BinaryOp::NotEqual | BinaryOp::BitXor => a != b,
        BinaryOp::Equal => a == b,
        _ => return None,
    }))
}

/// Only the lowest bits of the distance count (15.19).
fn shifted(op: BinaryOp, value: i128, distance: i128, ty: Prim) -> Option<Folded> {
    let bits = if ty == Prim::Long { 64 } else { 32 };
    let distance = distance & (bits - 1);
    let result = match op {
        BinaryOp::ShiftLeft => value << distance,
        BinaryOp::ShiftRight => value >> distance,
        BinaryOp::UnsignedShiftRight => (value & ((1 << bits) - 1)) >> distance,
        _ => return None,
    };
    Some(converted(&Constant::Integer(result), ty.primitive()))
}

/// Both operands are of the type `ty`. The work is done in a wider type, and its result converted. That
/// rounds a `float` twice, which does no harm, since a `double` has more than twice its digits.
fn on_numbers(op: BinaryOp, left: &Constant, right: &Constant, ty: Prim) -> Option<Folded> {
    let result = match (left, right) {
        (&Constant::Integer(a), &Constant::Integer(b)) => Constant::Integer(match op {
            BinaryOp::Add => a + b,
            BinaryOp::Subtract => a - b,
            BinaryOp::Multiply => a * b,
            BinaryOp::Divide => a.checked_div(b)?,
            BinaryOp::Remainder => a.checked_rem(b)?,
            BinaryOp::BitAnd => a & b,
            BinaryOp::BitOr => a | b,
            BinaryOp::BitXor => a ^ b,
            _ => return Constant::compared(op, Some(a.cmp(&b))).map(truth),
        }),
        (&Constant::Real(a), &Constant::Real(b)) => Constant::Real(match op {
            BinaryOp::Add => a + b,
            BinaryOp::Subtract => a - b,
            BinaryOp::Multiply => a * b,
            BinaryOp::Divide => a / b,
            BinaryOp::Remainder => a % b,
            _ => return Constant::compared(op, a.partial_cmp(&b)).map(truth),
        }),
        _ => return None,
    };
    Some(converted(&result, ty.primitive()))
}

/// The type of a conditional expression with these two values (15.25.2).
pub(super) fn type_of_choice(then: &Folded, otherwise: &Folded) -> Option<&'static Primitive> {
    if then.ty == otherwise.ty {
        return then.ty;
    }
    let (a, b) = (type_of(then)?, type_of(otherwise)?);
    let fits_in = |value: &Folded, narrow: Prim| {
        type_of(value) == Some(Prim::Int)
            && narrow < Prim::Int
            && value.value.as_ref().is_some_and(|it| is_representable(it, narrow))
    };
    let ty = match (a.min(b), a.max(b)) {
        (Prim::Byte, Prim::Short) => Prim::Short,
        _ if fits_in(otherwise, a) => a,
        _ if fits_in(then, b) => b,
        _ => promoted(then)?.max(promoted(otherwise)?),
    };
    Some(ty.primitive())
}
