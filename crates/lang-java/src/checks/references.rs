//! JLS 15.13 and 15.13.2: what a method reference cannot refer to, though a method fits it.

use scopewell_frontend::hir::{Extension, Modifiers, NodeId, UseId};

use super::context::Context;
use crate::{code, typing::ty::Ty, vocabulary::form};

pub(super) fn check(cx: &mut Context<'_>, node: NodeId, reference: &Extension) {
    let (&[receiver], &[name]) = (&reference.children[..], &reference.uses[..]) else { return };
    let Some(ty) = cx.type_written_as(receiver) else { return };
    if cx.hir[name].name.as_str() == "new" {
        check_constructor(cx, node, name, &ty);
    } else if let Some(method) = cx.meaning(name).and_then(|it| it.item())
        && cx.has(method, Modifiers::STATIC)
        && !ty.arguments().is_empty()
        && cx.type_named(receiver).is_none()
    {
        let message =
            format!("`{}` is static, so its class takes no type arguments here", cx.hir[name].name);
        cx.refuse(code::STATIC_CONTEXT, receiver, message);
    }
}

fn check_constructor(cx: &mut Context<'_>, node: NodeId, name: UseId, ty: &Ty) {
    let fault = match *ty {
        Ty::Prim(_) => "is a primitive type, which has no constructor",
        Ty::Param(_) => "is a type variable, which has no constructor",
        Ty::Class(class, _) if cx.form_of(class) == form::ENUM => {
            "is an enum, whose only objects are its constants"
        }
        Ty::Class(class, _) if cx.is_interface(class) => {
            "is an interface, which has no constructor"
        }
        Ty::Class(class, _) if cx.has(class, Modifiers::ABSTRACT) => {
            "is `abstract`, so it cannot be made"
        }
        _ if ty.has_wildcards() => "cannot be made, since it has a wildcard for a type argument",
        _ if cx.declarations.is_raw(ty) && !cx.hir.types_in(node).is_empty() => {
            "needs type arguments, since its constructor is given some"
        }
        _ => return,
    };
    cx.refuse(code::INSTANTIATION, name, format!("`{}` {fault}", cx.describe(ty)));
}
