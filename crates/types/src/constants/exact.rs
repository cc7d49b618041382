//! Arithmetic for a language that gives its numbers no width.

use std::cmp::Ordering;

use scopewell_hir::{BinaryOp, UnaryOp};

use super::Constant;

impl Constant {
    /// What `op` makes of this value, by the rules of [`exact_binary`](Self::exact_binary).
    pub fn exact_unary(&self, op: UnaryOp) -> Option<Self> {
        match (op, self) {
            (UnaryOp::Not, &Self::Boolean(value)) => Some(Self::Boolean(!value)),
            (UnaryOp::Plus, Self::Integer(_) | Self::Real(_)) => Some(self.clone()),
            (UnaryOp::Negate, &Self::Integer(value)) => whole(value.checked_neg()?),
            (UnaryOp::Negate, &Self::Real(value)) => Some(Self::Real(-value)),
            _ => None,
        }
    }

    /// What `op` makes of this value and `right`, as in school.
    ///
    /// Two whole numbers give a whole number. `/` and `%` round it toward zero, and `//` rounds it down.
    /// Any other two numbers give a floating-point one. Strings can be joined and compared, and a
    /// comparison gives a [`Boolean`](Self::Boolean).
    ///
    /// There is no answer for a division by zero, a whole number beyond 64 bits, or a floating-point
    /// number that is not finite.
    pub fn exact_binary(&self, op: BinaryOp, right: &Self) -> Option<Self> {
        match (self, right) {
            (&Self::Integer(a), &Self::Integer(b)) => {
                Self::compared(op, Some(a.cmp(&b))).or_else(|| on_integers(op, a, b))
            }
            (&Self::Boolean(a), &Self::Boolean(b)) => match op {
                BinaryOp::And => Some(Self::Boolean(a && b)),
                BinaryOp::Or => Some(Self::Boolean(a || b)),
                _ if op.is_equality() => Self::compared(op, Some(a.cmp(&b))),
                _ => None,
            },
            (Self::String(a), Self::String(b)) => match op {
                BinaryOp::Add => a.joined(b).map(Self::String),
                _ if op.is_equality() => Some(Self::Boolean((a == b) == (op == BinaryOp::Equal))),
                _ => Self::compared(op, Some(a.cmp(b))),
            },
            _ => {
                let (a, b) = (self.as_number()?, right.as_number()?);
                Self::compared(op, a.partial_cmp(&b)).or_else(|| on_reals(op, a, b))
            }
        }
    }

    /// If `op` is a comparison, whether it holds of operands in this `order`. NaN is in no order.
    pub fn compared(op: BinaryOp, order: Option<Ordering>) -> Option<Self> {
        Some(Self::Boolean(match op {
            BinaryOp::Equal => order.is_some_and(Ordering::is_eq),
            BinaryOp::NotEqual => order.is_none_or(Ordering::is_ne),
            BinaryOp::Less => order.is_some_and(Ordering::is_lt),
            BinaryOp::LessOrEqual => order.is_some_and(Ordering::is_le),
            BinaryOp::Greater => order.is_some_and(Ordering::is_gt),
            BinaryOp::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
            _ => return None,
        }))
    }

    /// The nearest floating-point number, if it is a number of either kind.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Integer(value) => Some(value as f64),
            Self::Real(value) => Some(value),
            _ => None,
        }
    }
}

fn whole(value: i128) -> Option<Constant> {
    i64::try_from(value).is_ok().then_some(Constant::Integer(value))
}

fn on_integers(op: BinaryOp, a: i128, b: i128) -> Option<Constant> {
    whole(match op {
        BinaryOp::Add => a.checked_add(b)?,
        BinaryOp::Subtract => a.checked_sub(b)?,
        BinaryOp::Multiply => a.checked_mul(b)?,
        BinaryOp::Divide => a.checked_div(b)?,
        BinaryOp::Remainder => a.checked_rem(b)?,
        BinaryOp::FloorDivide => {
            let was_rounded_up = a.checked_rem(b)? != 0 && (a < 0) != (b < 0);
            a / b - i128::from(was_rounded_up)
        }
        BinaryOp::Power => a.checked_pow(b.try_into().ok()?)?,
        _ => return None,
    })
}

fn on_reals(op: BinaryOp, a: f64, b: f64) -> Option<Constant> {
    let value = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::Remainder => a % b,
        BinaryOp::FloorDivide => (a / b).floor(),
        BinaryOp::Power => a.powf(b),
        _ => return None,
    };
    value.is_finite().then_some(Constant::Real(value))
}
