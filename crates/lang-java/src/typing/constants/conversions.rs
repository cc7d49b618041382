//! Conversions of constants (JLS 5.1.2, 5.1.3 and 5.2).

use scopewell_frontend::{
    hir::Primitive,
    types::{Constant, Folded},
};

use super::STRING;
use crate::typing::ty::{Prim, Ty};

pub(super) fn primitive_of(ty: &'static Primitive) -> Option<Prim> {
    if let Ty::Prim(prim) = ty.into() { Some(prim) } else { None }
}

/// What a cast to `ty` gives.
pub(super) fn converted(value: &Constant, ty: &'static Primitive) -> Folded {
    let result = match primitive_of(ty) {
        Some(prim) => to_primitive(value, prim),
        None => Some(value.clone()).filter(|it| it.as_text().is_some() && *ty == STRING),
    };
    result.map_or(Folded::UNKNOWN, |it| Folded::typed(it, ty))
}

/// Rust's casts between numbers wrap, saturate and round just as Java's do. Only a floating-point number
/// goes to the types below `int` in another way, which is through `int`.
pub(super) fn to_primitive(value: &Constant, ty: Prim) -> Option<Constant> {
    Some(match (value, ty) {
        (Constant::Boolean(_), Prim::Boolean) => value.clone(),
        (&Constant::Integer(whole), Prim::Byte) => Constant::Integer((whole as i8).into()),
        (&Constant::Integer(whole), Prim::Short) => Constant::Integer((whole as i16).into()),
        (&Constant::Integer(whole), Prim::Char) => Constant::Integer((whole as u16).into()),
        (&Constant::Integer(whole), Prim::Int) => Constant::Integer((whole as i32).into()),
        (&Constant::Integer(whole), Prim::Long) => Constant::Integer((whole as i64).into()),
        (&Constant::Integer(whole), Prim::Float) => Constant::Real((whole as f32).into()),
        (&Constant::Integer(whole), Prim::Double) => Constant::Real(whole as f64),
        (&Constant::Real(real), Prim::Byte | Prim::Short | Prim::Char | Prim::Int) => {
            to_primitive(&Constant::Integer((real as i32).into()), ty)?
        }
        (&Constant::Real(real), Prim::Long) => Constant::Integer((real as i64).into()),
        (&Constant::Real(real), Prim::Float) => Constant::Real((real as f32).into()),
        (Constant::Real(_), Prim::Double) => value.clone(),
        _ => return None,
    })
}

/// Whether `ty` has this very value.
pub(crate) fn is_representable(value: &Constant, ty: Prim) -> bool {
    to_primitive(value, ty).as_ref() == Some(value)
}

/// What a variable of type `ty` holds once `folded` is assigned to it, if that is allowed.
pub(super) fn assigned(folded: &Folded, ty: &'static Primitive) -> Option<Folded> {
    let (value, from) = (folded.value.as_ref()?, folded.ty?);
    let is_allowed = match (primitive_of(from), primitive_of(ty)) {
        (Some(from), Some(to)) => {
            from.widens_to(to) || (from <= Prim::Int && is_representable(value, to))
        }
        _ => from == ty,
    };
    is_allowed.then(|| converted(value, ty))
}
