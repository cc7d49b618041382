//! The one type of constant values.

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use scopewell_hir::Literal;

use super::Text;

/// A value that is known without running the program.
///
/// It does not say which type it has: the expression or the symbol does. So a character is the
/// [`Integer`](Self::Integer) of its code, and equals that number of any other integer type.
///
/// `==` tells whether two are the same value, and is no language's operator. NaN equals itself, the
/// two floating-point zeros differ, and no `Real` equals an `Integer`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Constant {
    /// True or false, in a language where those are not numbers.
    Boolean(bool),
    /// A whole number, or a character.
    Integer(i128),
    /// A floating-point number. One of a narrower type is widened, which is exact.
    Real(f64),
    /// A string.
    String(Text),
    /// A string of bytes that are no UTF-8.
    Bytes(Arc<[u8]>),
}

impl Constant {
    /// The value that `literal` spells, unless it is a number beyond 127 bits.
    pub fn of_literal(literal: &Literal) -> Option<Self> {
        Some(match literal {
            &Literal::Integer(value) => Self::Integer(value.into()),
            Literal::LargeInteger(digits) => Self::Integer(digits.parse().ok()?),
            &Literal::Real(value) => Self::Real(value),
            &Literal::Boolean(value) => Self::Boolean(value),
            &Literal::Character(value) => Self::Integer(u32::from(value).into()),
            Literal::String(text) => Self::String(Text::from(&**text)),
            Literal::CodeUnits(units) => Self::String(Text::from_units(units.iter().copied())),
            Literal::Bytes(bytes) => Self::Bytes(Arc::from(&**bytes)),
            _ => return None,
        })
    }

    /// Whether it holds as a condition: it is true, or a number other than zero. A string has no truth.
    pub fn truth(&self) -> Option<bool> {
        match *self {
            Self::Boolean(value) => Some(value),
            Self::Integer(value) => Some(value != 0),
            Self::Real(value) => Some(value != 0.0),
            Self::String(_) | Self::Bytes(_) => None,
        }
    }

    /// The whole number, if it is one.
    pub fn as_integer(&self) -> Option<i128> {
        if let Self::Integer(value) = *self { Some(value) } else { None }
    }

    /// The string, if it is one.
    pub fn as_text(&self) -> Option<&Text> {
        if let Self::String(text) = self { Some(text) } else { None }
    }
}

/// Machines differ in the bits of the NaN that an operation gives.
fn identity(value: f64) -> u64 {
    if value.is_nan() { f64::NAN } else { value }.to_bits()
}

impl PartialEq for Constant {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Boolean(a), Self::Boolean(b)) => a == b,
            (Self::Integer(a), Self::Integer(b)) => a == b,
            (&Self::Real(a), &Self::Real(b)) => identity(a) == identity(b),
            (Self::String(a), Self::String(b)) => a == b,
            (Self::Bytes(a), Self::Bytes(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for Constant {}

impl Hash for Constant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Self::Boolean(value) => value.hash(state),
            Self::Integer(value) => value.hash(state),
            &Self::Real(value) => identity(value).hash(state),
            Self::String(text) => text.hash(state),
            Self::Bytes(bytes) => bytes.hash(state),
        }
    }
}

/// A string is quoted, and a floating-point number always has a point or an exponent.
impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(value) => write!(f, "{value}"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::Real(value) => write!(f, "{value:?}"),
            Self::String(text) => write!(f, "{text:?}"),
            Self::Bytes(bytes) => write!(f, "\"{}\"", bytes.escape_ascii()),
        }
    }
}
