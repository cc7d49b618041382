//! Compatible and composite types (6.2.7).

use std::sync::Arc;

use scopewell_frontend::syntax::with_stack;

use super::{
    numbers::{Floating, Rank},
    ty::{Function, Kind, Length, Prototype, Qualifiers, Tag, Ty},
};
use crate::dialect::Dialect;

/// How alike two types must be. What is unknown is like anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// They are one type, whatever their typedef names.
    Same,
    Compatible,
    /// Compatible in C23, where a tag may be defined again in the same way.
    CompatibleByTag,
}

impl Likeness {
    pub(crate) fn in_dialect(dialect: Dialect) -> Self {
        if dialect.is_c23() { Self::CompatibleByTag } else { Self::Compatible }
    }

    pub(crate) fn holds(self, a: &Ty, b: &Ty) -> bool {
        (a.qualifiers == b.qualifiers || a.is_unknown() || b.is_unknown())
            && self.holds_unqualified(a, b)
    }

    /// Whether they are alike but for their own qualifiers.
    pub(crate) fn holds_unqualified(self, a: &Ty, b: &Ty) -> bool {
        match (&a.kind, &b.kind) {
            (Kind::Integer(a), Kind::Integer(b)) => a == b,
            (Kind::Unknown, _) | (_, Kind::Unknown) => true,
            (Kind::Pointer(a), Kind::Pointer(b)) => Arc::ptr_eq(a, b) || self.holds(a, b),
            (Kind::Record(a), Kind::Record(b)) | (Kind::Enum(a), Kind::Enum(b)) => {
                self.of_tags(a, b)
            }
            (Kind::Enum(tag), Kind::Integer(it)) | (Kind::Integer(it), Kind::Enum(tag)) => {
                self != Self::Same && tag.underlying.is_none_or(|own| own == *it)
            }
            (Kind::Array(a), Kind::Array(b)) => {
                self.of_lengths(a.length, b.length)
                    && self.holds_unqualified(&a.element, &b.element)
            }
            (Kind::Function(a), Kind::Function(b)) => {
                Arc::ptr_eq(a, b) || with_stack(|| self.of_functions(a, b))
            }
            (Kind::Complex(a), Kind::Complex(b)) => self.holds(a, b),
            (Kind::Vector(a, m), Kind::Vector(b, n)) => m == n && self.holds(a, b),
            (a, b) => a == b,
        }
    }

    /// Whether they are alike but for the qualifiers that leave the representation alone.
    pub(crate) fn holds_but_for_access(self, a: &Ty, b: &Ty) -> bool {
        let differ_in_atomicity = (a.qualifiers ^ b.qualifiers).contains(Qualifiers::ATOMIC);
        (!differ_in_atomicity || a.is_unknown() || b.is_unknown()) && self.holds_unqualified(a, b)
    }

    fn of_tags(self, a: &Tag, b: &Tag) -> bool {
        let is_namesake = a.is_tagged && b.is_tagged && (a.name, a.sort) == (b.name, b.sort);
        a.symbol == b.symbol || (self == Self::CompatibleByTag && is_namesake)
    }

    fn of_lengths(self, a: Length, b: Length) -> bool {
        match (a, b) {
            (Length::Known(a), Length::Known(b)) => a == b,
            (Length::Unknown, _) | (_, Length::Unknown) => true,
            _ => self != Self::Same || a == b,
        }
    }

    fn of_functions(self, a: &Function, b: &Function) -> bool {
        use Prototype::*;
        let agree = match (a.prototype, b.prototype) {
            (Unknown, _) | (_, Unknown) | (Absent, Absent) => true,
            (Absent, Fixed) => self != Self::Same && b.parameters.iter().all(is_passed_as_it_is),
            (Fixed, Absent) => self != Self::Same && a.parameters.iter().all(is_passed_as_it_is),
            (first, second) => {
                first == second
                    && a.parameters.len() == b.parameters.len()
                    && a.parameters.iter().zip(&b.parameters).all(|(a, b)| self.of_parameters(a, b))
            }
        };
        agree && self.holds_unqualified(&a.result, &b.result)
    }

    pub(crate) fn of_parameters(self, a: &Ty, b: &Ty) -> bool {
        // A transparent union goes with the type of any of its members.
        let is_transparent =
            |union: &Ty, other: &Ty| union.is_transparent && other.as_record().is_none();
        self.holds_but_for_access(a, b) || is_transparent(a, b) || is_transparent(b, a)
    }
}

/// Whether the default argument promotions leave it alone.
fn is_passed_as_it_is(ty: &Ty) -> bool {
    match ty.kind {
        Kind::Integer(it) => it.rank >= Rank::Int || it.rank == Rank::BitPrecise,
        Kind::Floating(it) => it != Floating::Float,
        _ => true,
    }
}

/// The type that says all that two compatible ones say.
pub(crate) fn composite(a: &Ty, b: &Ty) -> Ty {
    match (&a.kind, &b.kind) {
        _ if !a.is_open() => a.clone(),
        (Kind::Pointer(first), Kind::Pointer(second)) => {
            composite(first, second).pointer().qualified(a.qualifiers)
        }
        (Kind::Array(first), Kind::Array(second)) => {
            let length = match (first.length, second.length) {
                (Length::Absent, other) | (Length::Variable(_), other @ Length::Known(_)) => other,
                (own, _) => own,
            };
            composite(&first.element, &second.element).array(length)
        }
        (Kind::Function(first), Kind::Function(second)) => {
            let adds_prototype =
                first.prototype == Prototype::Absent && second.prototype != Prototype::Absent;
            let listed = if adds_prototype { second } else { first };
            let result = with_stack(|| composite(&first.result, &second.result));
            Function { result, parameters: listed.parameters.clone(), ..**listed }.into()
        }
        (_, Kind::Unknown) => Ty::UNKNOWN,
        _ => a.clone(),
    }
}
