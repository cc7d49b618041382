//! JLS 9.6.4: what `@Target`, `@Repeatable`, `@SafeVarargs` and `@FunctionalInterface` demand. `@Override`
//! is checked with overriding.

use scopewell_frontend::hir::{AnnotationId, Carrier, DeclId, Item, Modifiers, WrittenValue};

use super::{is_in_package, repetition::check_container};
use crate::{
    checks::context::Context,
    code,
    typing::declared::{FunctionMethod, function_method},
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, carrier: Carrier, id: AnnotationId, interface: Item) {
    let Carrier::Decl(decl) = carrier else { return };
    let Some(item) = cx.hir[decl].item else { return };
    match cx.hir[id].name.as_str() {
        "Target" if is_in_package(cx, interface, "java.lang.annotation") => check_targets(cx, id),
        "Repeatable" if is_in_package(cx, interface, "java.lang.annotation") => {
            check_container(cx, id, item)
        }
        "SafeVarargs" if is_in_package(cx, interface, "java.lang") => check_safe_varargs(cx, decl),
        "FunctionalInterface" if is_in_package(cx, interface, "java.lang") => {
            check_functional(cx, id, item)
        }
        _ => {}
    }
}

fn check_targets(cx: &mut Context<'_>, id: AnnotationId) {
    let Some((_, WrittenValue::List(values))) = cx.hir[id].arguments.first() else { return };
    let mut seen = Vec::new();
    for value in values {
        if let WrittenValue::Expression(node) = *value
            && let Some(target) = cx.hir.name_behind(node).and_then(|it| cx.meaning(it))
        {
            if seen.contains(&target) {
                cx.refuse(
                    code::ANNOTATION,
                    node,
                    format!("the target `{}` is listed twice", target.name(cx.db)),
                );
            }
            seen.push(target);
        }
    }
}

fn check_safe_varargs(cx: &mut Context<'_>, id: DeclId) {
    let decl = &cx.hir[id];
    let cannot_be_overridden = decl.kind != kind::METHOD
        || decl.modifiers.intersects(Modifiers::STATIC | Modifiers::FINAL | Modifiers::PRIVATE);
    let fault = match decl.kind {
        // It passes to the accessor only if that is not written.
        kind::COMPONENT if !has_implicit_accessor(cx, id) => return,
        kind::COMPONENT => "be a method or a constructor",
        _ if !decl.modifiers.contains(Modifiers::VARIADIC) => "take a variable number of arguments",
        _ if !cannot_be_overridden => "be `static`, `final` or `private`",
        _ => return,
    };
    cx.refuse(code::ANNOTATION, id, format!("`{}` must {fault} to be `@SafeVarargs`", decl.name));
}

fn has_implicit_accessor(cx: &Context<'_>, component: DeclId) -> bool {
    let mut later = cx.hir.decls().skip_while(|it| it.0 <= component);
    later.next().is_some_and(|(_, it)| {
        it.kind == kind::METHOD && it.modifiers.contains(Modifiers::IMPLICIT)
    })
}

fn check_functional(cx: &mut Context<'_>, id: AnnotationId, class: Item) {
    let fault = match cx.form_of(class) {
        form::INTERFACE if cx.has(class, Modifiers::SEALED) => "is `sealed`",
        form::INTERFACE
            if *function_method(cx.db, class, cx.declarations.edition) == FunctionMethod::None =>
        {
            "does not have exactly one abstract method"
        }
        form::INTERFACE => return,
        _ => "is not a plain interface",
    };
    cx.refuse(
        code::ANNOTATION,
        id,
        format!("`{}` {fault}, so it is no functional interface", cx.name_of(class)),
    );
}
