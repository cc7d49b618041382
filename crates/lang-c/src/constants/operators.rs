//! The operators on typed integer constants, with their conversions (6.3.1 and 6.5).
//!
//! An operand may have a type and no value, as `sizeof x` and `1 / 0` do. That matters only where it is
//! evaluated.

use scopewell_frontend::{
    hir::{BinaryOp, Primitive, PrimitiveClass, UnaryOp},
    types::{Constant, Folded},
};

use super::integers::gives_truth;
use crate::types::{
    primitives::{BOOL, INT, SOME_INTEGER},
    target::Target,
};

pub(crate) fn integer(value: Option<i128>, ty: &'static Primitive) -> Folded {
    Folded::typed(value.map(Constant::Integer), ty)
}

pub(crate) fn value_of(operand: &Folded) -> Option<i128> {
    operand.value.as_ref()?.as_integer()
}

/// The type of an operand, unless it is a floating one.
fn integer_type(operand: &Folded) -> Option<&'static Primitive> {
    Some(operand.ty.unwrap_or(&SOME_INTEGER)).filter(|it| it.class() == PrimitiveClass::Integer)
}

impl Target {
    /// The value of `operand` in the integer type `ty`.
    pub(super) fn converted(self, operand: &Folded, ty: &'static Primitive) -> Option<i128> {
        let value = operand.value.as_ref()?;
        if *ty == BOOL {
            return value.truth().map(i128::from);
        }
        match (value, self.width(ty)) {
            (&Constant::Integer(whole), Some(width)) => width.wrapped(whole),
            // A floating value that is out of range has no defined result (6.3.1.4).
            (&Constant::Real(real), Some(width)) if real.abs() < i128::MAX as f64 => {
                width.wrapped(real as i128).filter(|&it| it == real as i128)
            }
            _ => None,
        }
    }

    pub(crate) fn unary(self, op: UnaryOp, operand: &Folded) -> Option<Folded> {
        if !matches!(op, UnaryOp::Plus | UnaryOp::Negate | UnaryOp::BitNot | UnaryOp::Not) {
            return None;
        }
        let (ty, value) = (self.promoted(integer_type(operand)?), value_of(operand));
        let result = || self.width(ty)?.unary(op, value?)?.if_defined();
        Some(match op {
            UnaryOp::Not => integer(value.map(|it| (it == 0).into()), &INT),
            _ => integer(result(), ty),
        })
    }

    pub(crate) fn binary(self, op: BinaryOp, left: &Folded, right: &Folded) -> Option<Folded> {
        let (left_type, right_type) = (integer_type(left)?, integer_type(right)?);
        if op == BinaryOp::Sequence {
            return None;
        } else if op.is_logical() {
            let truth = |operand| value_of(operand).map(|it| it != 0);
            let is_decided = |&holds: &bool| holds == (op == BinaryOp::Or);
            let result = truth(left).and_then(|it| Some(it).filter(is_decided).or(truth(right)));
            return Some(integer(result.map(i128::from), &INT));
        }
        let ty = self.common(left_type, if op.is_shift() { left_type } else { right_type });
        let result = || {
            let second = if op.is_shift() { value_of(right) } else { self.converted(right, ty) };
            self.width(ty)?.binary(op, self.converted(left, ty)?, second?)?.if_defined()
        };
        Some(integer(result(), if gives_truth(op) { &INT } else { ty }))
    }

    pub(crate) fn conditional(
        self,
        condition: &Folded,
        then: &Folded,
        otherwise: &Folded,
    ) -> Option<Folded> {
        integer_type(condition)?;
        let ty = self.common(integer_type(then)?, integer_type(otherwise)?);
        let chosen = value_of(condition).map(|it| if it != 0 { then } else { otherwise });
        Some(integer(chosen.and_then(|it| self.converted(it, ty)), ty))
    }
}
