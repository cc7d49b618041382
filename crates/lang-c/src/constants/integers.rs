//! Arithmetic on whole numbers of a given width. Expressions and the conditions of `#if` share it.

use scopewell_frontend::{
    hir::{BinaryOp, UnaryOp},
    types::Constant,
};

use crate::generated::Kind;

/// The values of an integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Width {
    pub(crate) bits: u32,
    pub(crate) is_signed: bool,
}

/// What an operator gives.
#[derive(Clone, Copy)]
pub(crate) struct Computed {
    pub(crate) value: i128,
    /// False for a signed overflow and for a shift by too much. The value is then that of gcc's
    /// preprocessor.
    pub(crate) is_defined: bool,
}

impl Computed {
    fn defined(value: i128) -> Self {
        Self { value, is_defined: true }
    }
}

impl Width {
    /// `value` in this type, modulo its range. The upper half of an unsigned 128-bit type is kept as the
    /// negative numbers with the same bits. A wider type has no values here.
    pub(crate) fn wrapped(self, value: i128) -> Option<i128> {
        let spare = i128::BITS.checked_sub(self.bits).filter(|&it| it < i128::BITS)?;
        match self.is_signed {
            true => Some(value << spare >> spare),
            false => Some(((value as u128) << spare >> spare) as i128),
        }
    }

    pub(crate) fn holds(self, value: i128) -> bool {
        self.wrapped(value) == Some(value) && (self.is_signed || value >= 0)
    }

    /// `operand` must be of this type, and so is the result of any operator but `!`.
    pub(crate) fn unary(self, op: UnaryOp, operand: i128) -> Option<Computed> {
        match op {
            UnaryOp::Plus => Some(Computed::defined(operand)),
            UnaryOp::Not => Some(Computed::defined((operand == 0).into())),
            UnaryOp::BitNot => self.wrapped(!operand).map(Computed::defined),
            UnaryOp::Negate => self.result(operand.overflowing_neg()),
            _ => None,
        }
    }

    /// Both operands must be of this type, but for the distance of a shift. A division by zero gives
    /// nothing.
    pub(crate) fn binary(self, op: BinaryOp, a: i128, b: i128) -> Option<Computed> {
        let truth = |holds: bool| Some(Computed::defined(holds.into()));
        let unsigned = |divide: fn(u128, u128) -> Option<u128>| {
            Some(Computed::defined(divide(a as u128, b as u128)? as i128))
        };
        let order = if self.is_signed { a.cmp(&b) } else { (a as u128).cmp(&(b as u128)) };
        match op {
            BinaryOp::And => truth(a != 0 && b != 0),
            BinaryOp::Or => truth(a != 0 || b != 0),
            BinaryOp::BitAnd => Some(Computed::defined(a & b)),
            BinaryOp::BitOr => Some(Computed::defined(a | b)),
            BinaryOp::BitXor => Some(Computed::defined(a ^ b)),
            BinaryOp::Add => self.result(a.overflowing_add(b)),
            BinaryOp::Subtract => self.result(a.overflowing_sub(b)),
            BinaryOp::Multiply => self.result(a.overflowing_mul(b)),
            BinaryOp::Divide if !self.is_signed => unsigned(u128::checked_div),
            BinaryOp::Remainder if !self.is_signed => unsigned(u128::checked_rem),
            BinaryOp::Divide => self.result((a.checked_div(b)?, false)),
            // It is undefined wherever the quotient is (6.5.5).
            BinaryOp::Remainder => {
                Some(Computed { value: a.checked_rem(b)?, ..self.binary(BinaryOp::Divide, a, b)? })
            }
            BinaryOp::ShiftLeft | BinaryOp::ShiftRight => self.shifted(op, a, b),
            _ => truth(Constant::compared(op, Some(order))?.truth()?),
        }
    }

    fn result(self, (exact, has_overflowed): (i128, bool)) -> Option<Computed> {
        let value = self.wrapped(exact)?;
        Some(Computed { value, is_defined: !self.is_signed || (value == exact && !has_overflowed) })
    }

    /// As in gcc and clang, a signed number may be shifted into its sign and beyond.
    fn shifted(self, op: BinaryOp, value: i128, distance: i128) -> Option<Computed> {
        let is_leftward = (op == BinaryOp::ShiftLeft) == (distance >= 0);
        let steps = distance.unsigned_abs().min((i128::BITS - 1).into());
        let value = self.wrapped(match (is_leftward, self.is_signed) {
            (true, _) => value << steps,
            (false, true) => value >> steps,
            (false, false) => (value as u128 >> steps) as i128,
        })?;
        Some(Computed { value, is_defined: (0..self.bits.into()).contains(&distance) })
    }
}

/// The prefix operator that a token is, if a constant expression may have it.
pub(crate) fn arithmetic_prefix(token: Kind) -> Option<UnaryOp> {
    match token {
        Kind::Plus => Some(UnaryOp::Plus),
        Kind::Minus => Some(UnaryOp::Negate),
        Kind::Tilde => Some(UnaryOp::BitNot),
        Kind::Bang => Some(UnaryOp::Not),
        _ => None,
    }
}

/// Whether `op` gives 0 or 1, as an `int`.
pub(crate) fn gives_truth(op: BinaryOp) -> bool {
    op.is_equality() || op.is_ordering() || op.is_logical()
}
