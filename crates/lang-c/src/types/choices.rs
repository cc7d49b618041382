//! `?:` and `switch`.

use scopewell_frontend::{
    hir::{Arm, HirId, Node, NodeId},
    types::{Checker, Type},
};

use super::{
    conversions::{Class, can_convert, class_of, common, decayed},
    primitives::VOID,
};

pub(super) fn selector(cx: &mut Checker<'_>, value: NodeId) {
    let ty = cx.type_of(value);
    if !matches!(class_of(ty), Class::Integer | Class::Unknown) {
        let message = format!("expected a whole number to switch on, found `{ty}`");
        cx.mismatch(HirId::Node(value), message);
    }
}

pub(super) fn conditional(cx: &mut Checker<'_>, arms: &[Arm], last: NodeId) -> Option<Type> {
    arms.iter().rev().try_fold(decayed(cx.type_of(last)), |otherwise, arm| {
        let value = match cx.hir()[arm.body] {
            Node::Previous(_) => arm.condition,
            _ => arm.body,
        };
        let ty = decayed(cx.type_of(value));
        match (class_of(&ty), class_of(&otherwise)) {
            (Class::Unknown, _) | (_, Class::Unknown) => None,
            (Class::Void, _) | (_, Class::Void) => Some((&VOID).into()),
            _ if !can_convert(&ty, &otherwise) => {
                cx.mismatch(
                    HirId::Node(value),
                    format!("one branch of `?:` is a `{ty}`, and the other a `{otherwise}`"),
                );
                None
            }
            (Class::Integer | Class::Real, Class::Integer | Class::Real) => {
                Some(common(cx, &ty, &otherwise))
            }
            // The `void *` is most often a null pointer, which takes the other's type.
            (Class::Integer, _) => Some(otherwise),
            (_, Class::Pointer) if ty.element().is_some_and(Type::is_void) => Some(otherwise),
            _ => Some(ty),
        }
    })
}
