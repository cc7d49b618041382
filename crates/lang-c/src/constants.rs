//! Constant expressions (6.6).
//!
//! Compilers work out more than the standard asks of them, and take that where a constant is needed. So an
//! expression has no value here only if neither gcc nor clang would find one, and each value has a [`Grade`].

mod addresses;
mod built_ins;
mod conversions;
mod fold;
pub(crate) mod integers;
mod operators;
pub(crate) mod reals;
mod requirements;

use scopewell_frontend::types::{AddressBase, Constant};

use self::reals::Real;
use crate::typing::ty::Ty;

/// What is known of a constant expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Folded {
    pub(crate) value: Value,
    pub(crate) grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// It may be any. So is that of a name from a missing header, of `__LINE__`, and of a complex number.
    Unknown,
    Integer(i128),
    Real(Real),
    /// So many bytes after a base. It may have been cast to an integer type that holds it.
    Address(AddressBase, i64),
}

/// How plainly an expression is constant. One with several operands has the latest grade among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    /// It is an integer constant expression.
    Integer,
    /// The standard lets it initialize a static variable.
    Initializer,
    /// Only compilers take it, as they do the name of a `const` variable.
    Extended,
}

impl Folded {
    pub(crate) const UNKNOWN: Self = Self { value: Value::Unknown, grade: Grade::Integer };

    /// An integer constant, whose value may not be known.
    pub(crate) fn whole(value: Option<i128>) -> Self {
        Self { value: value.map_or(Value::Unknown, Value::Integer), ..Self::UNKNOWN }
    }

    pub(crate) fn integer(self) -> Option<i128> {
        if let Value::Integer(value) = self.value { Some(value) } else { None }
    }

    /// An address of an object may still be null, if the object is weak. Compilers assume that it is not.
    fn truth(self) -> Option<bool> {
        match self.value {
            Value::Unknown => None,
            Value::Integer(value) => Some(value != 0),
            Value::Real(value) => Some(!value.is_zero()),
            Value::Address(base, offset) => Some(base != AddressBase::Zero || offset != 0),
        }
    }

    fn at_best(self, grade: Grade) -> Self {
        Self { grade: self.grade.max(grade), ..self }
    }

    /// The value that users get, if the standard has it and a [`Constant`] holds it exactly.
    pub(crate) fn public(self, ty: &Ty) -> Option<Constant> {
        match self.value {
            _ if self.grade == Grade::Extended => None,
            Value::Integer(value) => {
                (value >= 0 || ty.integer()?.is_signed).then_some(Constant::Integer(value))
            }
            Value::Real(value) => value.exact_double().map(Constant::Real),
            Value::Unknown | Value::Address(..) => None,
        }
    }
}
