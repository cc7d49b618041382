//! JLS 15.9.1 and 15.9.2: what `new` can make, and with which enclosing instance.

use scopewell_frontend::hir::{Extension, HirId, Item, Modifiers, New, NodeId, TypeId};

use crate::{
    checks::{context::Context, uses::instances::Instances},
    code,
    typing::{declared::class_shape, ty::Ty},
    vocabulary::{form, kind},
};

pub(in crate::checks) fn check(
    cx: &mut Context<'_>,
    instances: &Instances,
    node: NodeId,
    new: &New,
) {
    let Some((&written, type_arguments)) = cx.hir.types_in(node).split_first() else { return };
    let at = new.uses.first().map_or(node.into(), |&it| HirId::Use(it));
    let class = match (new.uses.get(1), cx.written.extension(written)) {
        (Some(&name), _) => cx.meaning(name).and_then(|it| it.item()),
        (None, Some((form::GENERIC, &[class, ..]))) => {
            cx.written.class_and_outer(class).map(|it| it.0)
        }
        (None, _) => match cx.written.ty(written) {
            Ty::Param(variable) => {
                let message = format!(
                    "`{}` is a type variable, so `new` cannot make one",
                    cx.name_of(variable)
                );
                return cx.refuse(code::INSTANTIATION, written, message);
            }
            other => other.class(),
        },
    };
    let Some(class) = class else { return };
    let fault = fault_of_class(cx, new, class)
        .or_else(|| fault_of_arguments(cx, class, written, type_arguments));
    match fault {
        Some(fault) => {
            let finding =
                cx.error(code::INSTANTIATION, at, format!("`{}` {fault}", cx.name_of(class)));
            cx.report(cx.with_declaration(finding, class, "it is declared here"));
        }
        None if new.outer.is_none() => instances.require_for(cx, class, Some(node), at),
        None => {}
    }
}

/// Checks a method reference, which may be `Inner::new`.
pub(in crate::checks) fn check_reference(
    cx: &mut Context<'_>,
    instances: &Instances,
    node: NodeId,
    reference: &Extension,
) {
    if let Some(&name) = reference.uses.first()
        && let Some(constructor) = cx.meaning(name).filter(|it| it.kind(cx.db) == kind::CONSTRUCTOR)
        && let Some(class) = constructor.item().and_then(|it| it.container(cx.db))
    {
        instances.require_for(cx, class, Some(node), name.into());
    }
}

fn fault_of_class(cx: &Context<'_>, new: &New, class: Item) -> Option<&'static str> {
    let (has, is_extended) = (|it| cx.has(class, it), new.class.is_some());
    Some(match cx.form_of(class) {
        form::ENUM => "is an enum, whose only objects are its constants",
        _ if new.outer.is_some() && has(Modifiers::STATIC) => {
            "is `static`, so it takes no enclosing instance"
        }
        _ if is_extended && has(Modifiers::FINAL) => {
            "is `final`, so an anonymous class cannot extend it"
        }
        _ if is_extended && has(Modifiers::SEALED) => {
            "is `sealed`, so an anonymous class cannot extend it"
        }
        _ if is_extended
            && [cx.declarations.known.enumeration, cx.declarations.known.record]
                .contains(&Some(class)) =>
        {
            "can be extended only by the compiler"
        }
        _ if is_extended => return None,
        _ if cx.is_interface(class) => "is an interface, so `new` needs a body that implements it",
        _ if has(Modifiers::ABSTRACT) => "is `abstract`, so `new` needs a body that completes it",
        _ => return None,
    })
}

fn fault_of_arguments(
    cx: &Context<'_>,
    class: Item,
    written: TypeId,
    type_arguments: &[TypeId],
) -> Option<&'static str> {
    let (shape, parts) = (class_shape(cx.db, class), cx.written.extension(written));
    let is_diamond = matches!(parts, Some((form::GENERIC, [_])));
    let is_wildcard = |&it: &TypeId| {
        matches!(cx.written.extension(it), Some((form::ANY | form::EXTENDS | form::SUPER, _)))
    };
    Some(match parts {
        _ if is_diamond && shape.parameters.len() == shape.outer_count => {
            "is not generic, so it cannot have `<>`"
        }
        _ if is_diamond && !type_arguments.is_empty() => {
            "cannot have `<>` when its constructor has type arguments"
        }
        Some((form::GENERIC, arguments)) if arguments.iter().any(is_wildcard) => {
            "cannot be made with a wildcard for a type argument"
        }
        _ if shape.is_interface() && !type_arguments.is_empty() => {
            "is an interface, so it has no constructor to take type arguments"
        }
        _ => return None,
    })
}
