//! Which types convert to which.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Node, Primitive, PrimitiveClass},
    syntax::with_stack,
    types::{Checker, Conversion, Operand, Type},
};

use super::{
    members::is_union,
    primitives::{BIT_PRECISE, FLOATS, INT, INTEGERS, SOME_INTEGER, UNTAGGED_ENUM, place_in},
    target::{Target, target},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Integer,
    Real,
    /// Also an array or a function, whose value is a pointer.
    Pointer,
    Record,
    Void,
    Unknown,
}

pub(super) fn class_of(ty: &Type) -> Class {
    match ty {
        Type::Pointer(_) | Type::Array(..) | Type::Function(_) => Class::Pointer,
        Type::Named(named) if named.keyword == Some("enum") => Class::Integer,
        Type::Named(_) => Class::Record,
        _ if ty.is(PrimitiveClass::Integer) => Class::Integer,
        _ if ty.is(PrimitiveClass::Real) => Class::Real,
        _ if ty.is_void() => Class::Void,
        _ => Class::Unknown,
    }
}

pub(super) fn pointer_to(target: Type) -> Type {
    Type::Pointer(Arc::new(target))
}

pub(super) fn decayed(ty: &Type) -> Type {
    if ty.signature().is_some() { pointer_to(ty.clone()) } else { ty.decayed() }
}

/// The usual arithmetic conversions (6.3.1.8). Of one type with itself, that is its promotion.
pub(super) fn common(cx: &Checker<'_>, left: &Type, right: &Type) -> Type {
    match (class_of(left), class_of(right)) {
        (Class::Real, Class::Real) if left != right => {
            let Some((a, b)) = floating_rank(left).zip(floating_rank(right)) else {
                return Type::Unknown;
            };
            FLOATS[a.0.max(b.0)][a.1.max(b.1)].into()
        }
        (Class::Real, _) => left.clone(),
        (_, Class::Real) => right.clone(),
        _ if has_unknown_width(left) || has_unknown_width(right) => (&SOME_INTEGER).into(),
        _ => common_integer(cx, left, right).into(),
    }
}

/// An enum counts as an `int`.
fn common_integer(cx: &Checker<'_>, left: &Type, right: &Type) -> &'static Primitive {
    let [left, right] = [left, right].map(|ty| match *ty {
        Type::Primitive(primitive) if !is_enum(ty) => primitive,
        _ => &INT,
    });
    if left == right && place_in(&INTEGERS, left).is_some() {
        // Most operands agree, and so need not ask which machine this is.
        return left;
    }
    target_of(cx).common(left, right)
}

fn floating_rank(ty: &Type) -> Option<(usize, usize)> {
    if let Type::Primitive(primitive) = *ty { place_in(&FLOATS, primitive) } else { None }
}

pub(super) fn has_unknown_width(ty: &Type) -> bool {
    matches!(*ty, Type::Primitive(it) if place_in(&[[&BIT_PRECISE, &SOME_INTEGER]], it).is_some())
}

pub(super) fn is_enum(ty: &Type) -> bool {
    matches!(ty, Type::Named(it) if it.keyword == Some("enum")) || *ty == Type::from(&UNTAGGED_ENUM)
}

pub(super) fn target_of(cx: &Checker<'_>) -> Target {
    target(cx.db(), cx.owner().unit(cx.db()))
}

/// Whether a cast may turn one into the other. gcc takes the same without a cast, with a warning.
pub(super) fn can_convert(from: &Type, to: &Type) -> bool {
    use Class::*;
    match (class_of(from), class_of(to)) {
        (Unknown, _) | (_, Unknown) => true,
        (Record, Record) => from == to,
        (Record | Void, _) | (_, Record | Void) | (Real, Pointer) | (Pointer, Real) => false,
        _ => true,
    }
}

pub(super) fn as_if_by_assignment(cx: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
    // A parameter's union may be transparent, and then takes any of its members.
    let is_argument =
        || cx.hir().parent(value.node).is_some_and(|it| matches!(cx.hir()[it], Node::Call { .. }));
    let may_be_transparent =
        || class_of(&value.ty) != Class::Record && is_union(cx, target) && is_argument();
    if value.ty == *target {
        Conversion::Identity
    } else if can_convert(&value.ty, target) || may_be_transparent() {
        Conversion::Implicit
    } else {
        Conversion::Impossible
    }
}

/// Whether two declarations of one name may have these types.
pub(super) fn are_compatible(first: &Type, second: &Type) -> bool {
    let may_be_any_integer = |ty| is_enum(ty) || has_unknown_width(ty);
    first == second
        || with_stack(|| match (first, second) {
            (Type::Unknown, _) | (_, Type::Unknown) => true,
            (Type::Pointer(a), Type::Pointer(b)) => are_compatible(a, b),
            (Type::Array(a, m), Type::Array(b, n)) => {
                are_compatible(a, b) && m.zip(*n).is_none_or(|(m, n)| m == n)
            }
            (Type::Function(a), Type::Function(b)) => {
                let mut pairs = a.parameters.iter().zip(&b.parameters);
                let is_void = |list: &[Type]| list.iter().all(Type::is_unknown);
                let agree = (a.parameters.len() == b.parameters.len()
                    && pairs.all(|(a, b)| are_compatible(a, b)))
                    || (is_void(&a.parameters) && is_void(&b.parameters));
                are_compatible(&a.result, &b.result) && (agree || !a.is_complete || !b.is_complete)
            }
            _ => {
                [first, second].iter().all(|it| class_of(it) == Class::Integer)
                    && (may_be_any_integer(first) || may_be_any_integer(second))
            }
        })
}
