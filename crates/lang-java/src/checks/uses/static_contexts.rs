//! JLS 6.5.5.1, 6.5.6, 8.1.3 and 15.12.3: static code has no instance, and neither the locals nor the type
//! variables from around it.

use scopewell_frontend::hir::{
    Category, DeclId, Item, Modifiers, Node, NodeId, Route, SymbolId, TypeId, UseId, WrittenType,
    with_stack,
};

use super::{
    Meant,
    access::receiver_of,
    instances::{Instances, Presence, absence},
};
use crate::{
    checks::{
        context::Context,
        members::{Level, initializers, is_class, is_compact_constructor, level_of, outward_from},
    },
    code, tag,
    typing::{
        declared::{class_shape, method},
        ty::Ty,
    },
    vocabulary::{kind, lookup},
};

/// Checks a use of a field or a method.
pub(in crate::checks) fn check_member(
    cx: &mut Context<'_>,
    instances: &Instances,
    name: UseId,
    member: Meant,
) {
    let used = &cx.hir[name];
    let Some(node) = used.node.filter(|_| used.lookup != lookup::CASE) else { return };
    match used.route {
        Route::Scope if member.is(Modifiers::STATIC) => {}
        Route::Scope if instances.are_all_present() && !cx.is_in_prologue(node) => {}
        Route::Scope => check_simple_name(cx, instances, (name, node), member),
        _ => check_qualified(cx, (name, node), member),
    }
}

fn check_simple_name(
    cx: &mut Context<'_>,
    instances: &Instances,
    (name, node): (UseId, NodeId),
    Meant { item: member, modifiers, .. }: Meant,
) {
    let Some(owner) = member.container(cx.db) else { return };
    let has_it = |class| {
        let own = Ty::raw(Some(class));
        class == owner
            || (!modifiers.contains(Modifiers::PRIVATE)
                && cx.solver.as_super(&own, owner).is_some())
    };
    let Some((class, presence)) = instances.find(cx, Some(node), has_it) else { return };
    // A missing supertype of a class on the way may have a member of this name.
    let mut inner = cx.classes.iter().take_while(|&&it| it != class);
    let is_fine = presence == Presence::Present
        || (presence == Presence::Unconstructed && is_early_store(cx, node, member))
        || inner.any(|&it| cx.solver.is_open(&Ty::raw(Some(it))))
        || is_compact_parameter(cx, member)
        || cx.is_generated_around(member);
    if !is_fine {
        let finding =
            absence(cx, name.into(), &format!("`{}`", cx.hir[name].name), (class, presence));
        cx.report(cx.with_declaration(finding, member, "it is not `static`"));
    }
}

/// In a compact constructor, the name of a component means the parameter.
fn is_compact_parameter(cx: &Context<'_>, member: Item) -> bool {
    let is_compact = |it: Item| {
        it.container(cx.db) == member.container(cx.db) && is_compact_constructor(cx.db, it)
    };
    member.kind(cx.db) == Some(kind::COMPONENT) && outward_from(cx.db, cx.owner).any(is_compact)
}

/// Since Java 25, a prologue may assign the class's own fields that have no initializer.
pub(super) fn is_early_store(cx: &Context<'_>, target: NodeId, field: Item) -> bool {
    let (hir, class) = (cx.hir, cx.classes.first().copied());
    let assigns = |it: NodeId| matches!(hir[it], Node::Assign { target: own, .. } if own == target);
    cx.is_in_prologue(target)
        && hir.parent(target).is_some_and(assigns)
        && field.container(cx.db) == class
        && class.is_some_and(|it| !initializers(cx.db, it, Level::Instance).contains(&field))
        && !cx.around(target).any(|it| matches!(hir[it], Node::Lambda(_)))
}

fn check_qualified(
    cx: &mut Context<'_>,
    (name, node): (UseId, NodeId),
    Meant { item: member, kind, modifiers }: Meant,
) {
    let Some(receiver) = receiver_of(cx, node) else { return };
    let (spelling, is_method) = (cx.hir[name].name, kind.category() == Category::Function);
    // The type pass chooses between the forms of a method reference.
    let is_selection = matches!(cx.hir[node], Node::Member { .. });
    let is_through_type = cx.type_named(receiver).is_some();
    if (!is_through_type && !is_method) || (is_through_type && !is_selection) {
        return;
    }
    let Some(owner) = member.container(cx.db) else { return };
    let is_through_super = cx.hir[cx.hir.source_of(receiver)].tag() == Some(tag::SUPER);
    let message = match modifiers.contains(Modifiers::STATIC) {
        false if is_through_type && !cx.is_generated_around(member) => {
            format!("`{spelling}` needs an instance of `{}`, and not the class", cx.name_of(owner))
        }
        false
            if is_through_super
                && modifiers.contains(Modifiers::ABSTRACT)
                && !cx.solver.is_open(cx.type_of(receiver)) =>
        {
            format!(
                "`{spelling}` is `abstract` in `{}`, so `super` cannot call it",
                cx.name_of(owner)
            )
        }
        true if is_selection && !is_through_type && cx.is_interface(owner) => {
            format!(
                "`{spelling}` is `static` in an interface, so it is called as `{}.{spelling}(…)`",
                cx.name_of(owner)
            )
        }
        _ => return,
    };
    cx.report(cx.with_declaration(
        cx.error(code::STATIC_CONTEXT, name, message),
        member,
        "it is declared here",
    ));
}

/// Checks a use of a local of another body.
pub(in crate::checks) fn check_outer_local(
    cx: &mut Context<'_>,
    name: UseId,
    local: SymbolId,
) -> bool {
    let (db, home) = (cx.db, local.home(cx.db));
    let mut between = outward_from(db, cx.owner).take_while(|&it| it != home);
    let is_static = between.any(|it| level_of(db, it) == Level::Static);
    if is_static {
        let message = format!(
            "static code cannot use `{}`, which is local to the code around it",
            cx.hir[name].name
        );
        cx.report(
            cx.error(code::STATIC_CONTEXT, name, message).with_label(local, "it is declared here"),
        );
    }
    !is_static
}

/// Checks a use of a type variable or a class in the code or the head of `from`. The simple name of an
/// inner class stands for the type variables of the class around it too.
pub(in crate::checks) fn check_type(cx: &mut Context<'_>, name: UseId, named: Item, from: Item) {
    let db = cx.db;
    let variable = match is_class(db, named) {
        true if cx.hir[name].route != Route::Scope || named.container(db).is_none() => return,
        true => {
            let shape = class_shape(db, named);
            let Some(&last) = shape.parameters[..shape.outer_count].last() else { return };
            last
        }
        false => named,
    };
    if is_out_of_reach(cx, variable, named.container(db).filter(|_| named != variable), from) {
        let (spelling, own) = (cx.hir[name].name, cx.name_of(variable));
        let message = match variable == named {
            true => format!("static code cannot use the type variable `{own}` from around it"),
            false => format!(
                "static code cannot use `{spelling}`, which depends on the type variable `{own}`"
            ),
        };
        let finding = cx.error(code::STATIC_CONTEXT, name, message);
        cx.report(cx.with_declaration(finding, variable, "the variable is declared here"));
    }
}

/// An heir of the `holder` of an inner class gives the variable an argument of its own.
fn is_out_of_reach(cx: &Context<'_>, variable: Item, holder: Option<Item>, from: Item) -> bool {
    let (db, mut is_static) = (cx.db, false);
    for item in outward_from(db, from) {
        let own = match is_class(db, item) {
            true => &class_shape(db, item).parameters[..],
            false => method(db, item).as_ref().map_or(&[][..], |it| &it.type_parameters),
        };
        let is_heir = |it: Item| is_class(db, item) && cx.declarations.is_subclass(item, it);
        if own.contains(&variable) || holder.is_some_and(is_heir) {
            return is_static && !own.is_empty();
        }
        is_static = is_static || level_of(db, item) == Level::Static;
    }
    false
}

/// Checks the types in the head of a class or a member.
pub(in crate::checks) fn check_head(cx: &mut Context<'_>, id: DeclId, item: Item) {
    let hir = cx.hir;
    let bounds = hir.type_parameters(id).flat_map(|it| hir.extended(it));
    for ty in hir[id].ty.into_iter().chain(hir.thrown(id)).chain(hir.supertypes(id)).chain(bounds) {
        check_written(cx, ty, item);
    }
}

fn check_written(cx: &mut Context<'_>, ty: TypeId, from: Item) {
    with_stack(|| match &cx.hir[ty] {
        &WrittenType::Named { name, .. } => {
            if let Some(named) = cx.bindings[name].symbol().and_then(|it| it.item()) {
                check_type(cx, name, named, from);
            }
        }
        &WrittenType::Array { element, .. } => check_written(cx, element, from),
        WrittenType::Extension { parts, .. } => {
            parts.iter().for_each(|&it| check_written(cx, it, from))
        }
        WrittenType::Function { parameters, result, .. } => {
            parameters.iter().chain([result]).for_each(|&it| check_written(cx, it, from));
        }
        _ => {}
    });
}
