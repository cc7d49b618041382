//! From the type pass's own types to the public ones.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Name, Primitive, PrimitiveClass, TypeDetail},
    syntax::with_stack,
    types::{NamedType, Signature, Type},
};

use super::{
    spelling::specifier,
    target::Target,
    ty::{Function, Kind, Length, Prototype, Sort, Ty},
};

/// A struct or a union gets its layout only when a user is given it, from the unit that it is seen in.
pub(super) fn export(ty: &Ty, target: &Target) -> Type {
    let part = |it: &Ty| with_stack(|| export(it, target));
    let primitive =
        |name: &str, class| Type::from(Primitive::interned(Name::new(name), class, None));
    let named = |class| primitive(&specifier(ty, true), class);
    let shape = match &ty.kind {
        Kind::Unknown => return Type::Unknown,
        Kind::Void => named(PrimitiveClass::Void),
        Kind::Integer(_) => named(PrimitiveClass::Integer),
        Kind::Floating(_) | Kind::Complex(_) => named(PrimitiveClass::Real),
        Kind::Null | Kind::Opaque(_) => named(PrimitiveClass::Other),
        Kind::Enum(tag) if !tag.is_tagged => {
            primitive(Sort::Enum.keyword(), PrimitiveClass::Integer)
        }
        Kind::Record(tag) | Kind::Enum(tag) => {
            let keyword = tag.is_tagged.then(|| tag.sort.keyword());
            Type::Named(Arc::new(NamedType::new(tag.symbol, tag.name, keyword)))
        }
        Kind::Pointer(inner) => Type::Pointer(part(inner).into()),
        Kind::Vector(element, lanes) => Type::Vector(part(element).into(), (*lanes).into()),
        Kind::Array(array) => {
            let length = if let Length::Known(length) = array.length { Some(length) } else { None };
            Type::Array(part(&array.element).into(), length)
        }
        Kind::Function(function) => Type::Function(signature(function, part).into()),
    };
    shape.with_detail(Some(detail(ty, target)))
}

fn signature(function: &Function, part: impl Fn(&Ty) -> Type) -> Signature {
    let listed = function.parameters.iter().filter(|_| function.prototype != Prototype::Absent);
    let mut signature = Signature::new(listed.map(&part).collect(), part(&function.result));
    signature.is_complete = matches!(function.prototype, Prototype::Fixed | Prototype::Variadic);
    signature.takes_further_arguments = function.prototype == Prototype::Variadic;
    signature
}

fn detail(ty: &Ty, target: &Target) -> TypeDetail {
    let mut detail = TypeDetail::default();
    detail.spelling = ty.to_string().into();
    detail.plain_spelling = format!("{ty:#}").into();
    detail.qualifiers = ty.qualifiers.modifiers();
    detail.alias = ty.alias;
    detail.layout = ty.as_array().is_none().then(|| target.layout(ty, &|_| None)).flatten();
    detail.alignment = ty.alignment.map(|it| 1 << it);
    detail.is_signed = ty.integer().filter(|_| !ty.has_unknown_part()).map(|it| it.is_signed);
    detail.has_variable_length =
        ty.as_array().is_some_and(|it| matches!(it.length, Length::Variable(_)));
    detail
}
