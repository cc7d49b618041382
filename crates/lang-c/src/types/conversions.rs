//! Which types convert to which.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Node, PrimitiveClass},
    syntax::with_stack,
    types::{Checker, Conversion, Operand, Type},
};

use super::{
    members::is_union,
    primitives::{PROMOTED, UNTAGGED_ENUM},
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

/// The usual arithmetic conversions. Of one type with itself, that is its promotion.
pub(super) fn common(left: &Type, right: &Type) -> Type {
    let rank = |ty: &Type| {
        PROMOTED.iter().position(|&it| matches!(ty, Type::Primitive(own) if std::ptr::eq(*own, it)))
    };
    PROMOTED[rank(left).max(rank(right)).unwrap_or_default()].into()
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
    let is_enum = |ty: &Type| matches!(ty, Type::Named(_)) || *ty == Type::from(&UNTAGGED_ENUM);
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
                    && (is_enum(first) || is_enum(second))
            }
        })
}
