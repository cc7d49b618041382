//! JLS 4.5, 4.8 and 6.5.5.2: a generic class gets as many type arguments as it has parameters, each a
//! reference type within its bounds, and an inner class is raw only if the class around it is.

use scopewell_frontend::{
    hir::{Carrier, Item, Modifiers, Node, NodeId, Placement, Route, TypeId, TypeTag, WrittenType},
    types::Db,
};

use crate::{
    checks::context::Context,
    code,
    typing::{
        declared::{Declarations, class_shape, type_bounds},
        ty::{Bound, Ty},
    },
    vocabulary::form,
};

pub(in crate::checks) fn check(cx: &mut Context<'_>, id: TypeId, tag: TypeTag, parts: &[TypeId]) {
    match (tag, parts) {
        (form::GENERIC, &[class, ref arguments @ ..]) => check_generic(cx, id, class, arguments),
        (form::INNER, &[outer, inner]) => check_inner(cx, id, outer, inner),
        (form::EXTENDS | form::SUPER, &[bound]) => _ = require_reference(cx, bound),
        _ => {}
    }
}

/// Checks the type arguments that are written in a call, a `new` or a method reference.
pub(in crate::checks) fn check_explicit_arguments(cx: &mut Context<'_>, node: NodeId) {
    let all = cx.hir.types_in(node);
    for &argument in all.iter().skip(usize::from(matches!(cx.hir[node], Node::New(_)))) {
        if require_reference(cx, argument) && cx.written.ty(argument).is_wildcard() {
            cx.refuse(
                code::INVALID_TYPE,
                argument,
                "a wildcard cannot be the type argument of a call",
            );
        }
    }
}

fn require_reference(cx: &mut Context<'_>, argument: TypeId) -> bool {
    let WrittenType::Primitive(primitive) = cx.hir[argument] else { return true };
    let message = format!("a type argument cannot be the primitive type `{}`", primitive.name());
    let mut finding = cx.error(code::INVALID_TYPE, argument, message);
    let known = cx.declarations.known;
    let boxed = match Ty::from(primitive) {
        Ty::Void => known.void.clone(),
        other => known.boxed(&other),
    };
    if let Some(name) = cx.source_text(&boxed) {
        let at = (cx.site(argument), Placement::Instead);
        finding = finding.with_fix(format!("use `{name}`"), at, name);
    }
    cx.report(finding);
    false
}

/// The class that `id` names. That of `outer.new Inner<T>()` is known only to the types.
fn class_named(cx: &Context<'_>, id: TypeId) -> Option<Item> {
    match cx.hir[id] {
        WrittenType::Named { name, .. } if cx.hir[name].route == Route::Member => {
            cx.meaning(name)?.item()
        }
        _ => cx.written.class_and_outer(id).map(|it| it.0),
    }
}

fn check_generic(cx: &mut Context<'_>, id: TypeId, named: TypeId, arguments: &[TypeId]) {
    if let Some(variable) = cx.written.type_parameter(named) {
        let message =
            format!("`{}` is a type variable, so it takes no type arguments", cx.name_of(variable));
        return cx.refuse(code::INVALID_TYPE, named, message);
    }
    let faults = arguments.iter().filter(|&&it| !require_reference(cx, it)).count();
    let Some(class) = class_named(cx, named) else { return };
    let shape = class_shape(cx.db, class);
    let count = shape.parameters.len() - shape.outer_count;
    if arguments.len() != count && !arguments.is_empty() {
        let wanted = match count {
            0 => "no type arguments".to_owned(),
            1 => format!("1 type argument, not {}", arguments.len()),
            _ => format!("{count} type arguments, not {}", arguments.len()),
        };
        let finding =
            cx.error(code::INVALID_TYPE, id, format!("`{}` takes {wanted}", cx.name_of(class)));
        return cx.report(cx.with_declaration(finding, class, "it is declared here"));
    }
    if shape.outer_count > 0 && has_raw_outer(cx, named, class) {
        let message = format!(
            "`{}` cannot have type arguments where the class around it has none",
            cx.name_of(class)
        );
        return cx.refuse(code::INVALID_TYPE, id, message);
    }
    if faults == 0 && !arguments.is_empty() && has_bounds(cx.db, class) {
        check_bounds(cx, id, class, arguments);
    }
}

fn has_raw_outer(cx: &Context<'_>, named: TypeId, class: Item) -> bool {
    let outer = match cx.hir[named] {
        WrittenType::Named { name, .. } if cx.hir[name].route == Route::Member => {
            let Some(Node::New(new)) = cx.hir[name].node.map(|it| &cx.hir[it]) else {
                return false;
            };
            new.outer.map(|it| cx.type_of(it).clone())
        }
        WrittenType::Named { name, .. } if cx.hir[name].route == Route::Scope => {
            // An import gives it no enclosing type.
            Some(
                cx.written
                    .class_and_outer(named)
                    .and_then(|it| it.1)
                    .unwrap_or(Ty::raw(class.container(cx.db))),
            )
        }
        _ => cx.written.class_and_outer(named).and_then(|it| it.1),
    };
    let container =
        outer.zip(class.container(cx.db)).and_then(|(outer, it)| cx.solver.as_super(&outer, it));
    container.is_some_and(|it| cx.declarations.is_raw(&it))
}

fn check_inner(cx: &mut Context<'_>, id: TypeId, outer: TypeId, inner: TypeId) {
    let Some(class) = class_named(cx, inner) else { return };
    let (name, shape) = (cx.name_of(class), class_shape(cx.db, class));
    if cx.has(class, Modifiers::STATIC) {
        // javac lets this pass where the name has an annotation.
        if !cx.written.ty(outer).arguments().is_empty() && !is_annotated(cx, id) {
            let message =
                format!("`{name}` is `static`, so the class before it cannot have type arguments");
            cx.refuse(code::INVALID_TYPE, id, message);
        }
        return;
    }

    if shape.parameters.len() > shape.outer_count && with_arguments(cx, id).is_none() {
        cx.refuse(
            code::INVALID_TYPE,
            id,
            format!("`{name}` needs type arguments, since the class around it has them"),
        );
    }
}

/// The type that gives `class` its arguments. Types come after their parts.
fn with_arguments(cx: &Context<'_>, class: TypeId) -> Option<TypeId> {
    let mut later = cx.hir.types().skip(class.into_raw().into_u32() as usize).map(|(id, _)| id);
    later.find(|&it| matches!(cx.written.extension(it), Some((form::GENERIC, &[first, ..])) if first == class))
}

fn is_annotated(cx: &Context<'_>, class: TypeId) -> bool {
    cx.hir.annotations(Carrier::Type(with_arguments(cx, class).unwrap_or(class))).next().is_some()
}

#[salsa::tracked(returns(copy))]
fn has_bounds(db: &dyn Db, class: Item) -> bool {
    let (shape, object) = (class_shape(db, class), &Declarations::around(db, class).known.object);
    shape.parameters[shape.outer_count..]
        .iter()
        .any(|&it| type_bounds(db, it) != std::slice::from_ref(object))
}

fn check_bounds(cx: &mut Context<'_>, id: TypeId, class: Item, written: &[TypeId]) {
    let shape = class_shape(cx.db, class);
    let ty = match cx.written.ty(id) {
        known @ Ty::Class(..) => known,
        _ => cx.written.apply(class, || None, cx.written.types(written)),
    };
    let substitution = cx.declarations.substitution(&ty);
    let captured = cx.declarations.substitution(&cx.declarations.capture(&ty, 0));
    let own = shape.parameters.iter().zip(ty.arguments()).skip(shape.outer_count);
    for ((&parameter, argument), &at) in own.zip(written) {
        for declared in type_bounds(cx.db, parameter) {
            let bound = declared.substitute(&substitution);
            if !is_within(cx, argument, &bound)
                || !can_be_captured(cx, argument, &declared.substitute(&captured))
            {
                let message = format!(
                    "`{}` is not within the bound `{}` of `{}`",
                    cx.describe(argument),
                    cx.describe(&bound),
                    cx.name_of(parameter)
                );
                return cx.report(cx.with_declaration(
                    cx.error(code::INVALID_TYPE, at, message),
                    parameter,
                    "it is declared here",
                ));
            }
        }
    }
}

/// A wildcard only has to allow some type that is within the bound.
fn is_within(cx: &mut Context<'_>, argument: &Ty, bound: &Ty) -> bool {
    match (argument, bound) {
        (Ty::Wildcard(Bound::Any), _) => true,
        (Ty::Wildcard(Bound::Extends(upper)), _) => cx.solver.is_castable(upper, bound),
        (Ty::Wildcard(Bound::Super(lower)), _) => cx.solver.may_be_subtype(lower, bound, 0),
        _ => cx.solver.is_subtype(argument, bound),
    }
}

/// The capture of `? extends A` lies below both `A` and the declared bound (JLS 5.1.10). Unless one of
/// them is an interface, they must then be related.
fn can_be_captured(cx: &mut Context<'_>, argument: &Ty, bound: &Ty) -> bool {
    let Ty::Wildcard(Bound::Extends(upper)) = argument else { return true };
    let is_variable = |it: &Ty| matches!(it, Ty::Param(_) | Ty::Captured(_));
    let is_no_interface =
        |it: &Ty| is_variable(it) || it.class().is_some_and(|it| !cx.is_interface(it));
    let has_lower = matches!(bound, Ty::Captured(it) if matches!(it.bound(), Bound::Super(_)));
    if has_lower || !is_no_interface(upper) || !is_no_interface(bound) {
        return true;
    }
    let raw = |ty: &Ty| ty.class().map_or_else(|| ty.clone(), |it| Ty::raw(Some(it)));
    cx.solver.is_subtype(upper, &raw(bound)) || cx.solver.is_subtype(bound, &raw(upper))
}
