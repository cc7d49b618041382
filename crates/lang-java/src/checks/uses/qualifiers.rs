//! JLS 15.8.3, 15.8.4, 15.11.2 and 15.12.1: `this` and `super`, alone and after the name of a class.

use scopewell_frontend::hir::{Extension, Item, Node, NodeId};

use super::{
    instances::{Instances, Presence, absence},
    static_contexts::is_early_store,
};
use crate::{
    checks::{context::Context, members::own_methods},
    code, tag,
    typing::{
        declared::{ancestors, method},
        ty::Ty,
    },
};

pub(in crate::checks) fn check(
    cx: &mut Context<'_>,
    instances: &Instances,
    node: NodeId,
    keyword: &Extension,
) {
    let is_super = keyword.tag == tag::SUPER;
    let Some(&own) = cx.classes.first() else {
        return cx.refuse(code::STATIC_CONTEXT, node, "there is no class around this code");
    };
    let mut class = own;
    if let Some(&qualifier) = keyword.children.first() {
        let Some(named) = cx.type_named(qualifier).and_then(|it| cx.written.named(it).class())
        else {
            return;
        };
        if is_super && cx.is_interface(named) {
            check_superinterface(cx, node, own, named);
        } else {
            class = named;
        }
    } else if is_super && cx.is_interface(own) {
        return cx.refuse(
            code::STATIC_CONTEXT,
            node,
            "an interface has no superclass for `super` to mean",
        );
    }
    match instances.find(cx, Some(node), |it| it == class) {
        Some((_, Presence::Present)) => {}
        Some((_, Presence::Unconstructed)) if !is_super && stores_field_early(cx, node) => {}
        Some(found) => {
            cx.report(absence(cx, node.into(), if is_super { "`super`" } else { "`this`" }, found))
        }
        None => {
            let message = format!("`{}` is not a class around this code", cx.name_of(class));
            cx.refuse(code::STATIC_CONTEXT, node, message);
        }
    }
}

/// The node that selects a member from `receiver`.
fn selection_from(cx: &Context<'_>, receiver: NodeId) -> Option<NodeId> {
    cx.hir.parent(cx.hir.result_of(receiver))
}

fn stores_field_early(cx: &Context<'_>, this: NodeId) -> bool {
    let Some(member) = selection_from(cx, this) else { return false };
    let Node::Member { name, .. } = cx.hir[member] else { return false };
    let field = cx.meaning(name).and_then(|it| it.item());
    field.is_none_or(|it| is_early_store(cx, cx.hir.result_of(member), it))
}

/// `Interface.super` may not pass by a supertype that is nearer.
fn check_superinterface(cx: &mut Context<'_>, node: NodeId, class: Item, interface: Item) {
    let mut direct = cx.declarations.direct_supertypes(class);
    direct.extend(cx.solver.anonymous.get(&class).cloned());
    let (name, member) = (
        cx.name_of(interface),
        selection_from(cx, node).and_then(|it| cx.hir[it].uses().first().copied()),
    );
    let called = member.and_then(|it| cx.meaning(it)?.item());
    let is_field = called.is_some_and(|it| method(cx.db, it).is_none());
    let others = Vec::from_iter(direct.iter().filter_map(Ty::class).filter(|&it| it != interface));
    let message = if !direct.iter().any(|it| it.class() == Some(interface)) || is_field {
        format!(
            "`{name}.super` can only call a method of an interface that this class itself lists"
        )
    } else if let Some(&nearer) =
        others.iter().find(|&&it| cx.declarations.is_subclass(it, interface))
    {
        format!("`{name}.super` would pass by `{}`, which extends `{name}`", cx.name_of(nearer))
    } else if let Some(nearer) =
        called.and_then(|it| others.iter().find_map(|&other| overrider_in(cx, other, it)))
    {
        format!(
            "`{name}.super` would pass by `{}`, which overrides this method",
            cx.name_of(nearer)
        )
    } else {
        return;
    };
    cx.refuse(code::STATIC_CONTEXT, node, message);
}

/// The one among `class` and its supertypes that overrides `called`.
fn overrider_in(cx: &Context<'_>, class: Item, called: Item) -> Option<Item> {
    let (db, called) = (cx.db, method(cx.db, called).as_ref()?);
    let mut all =
        [class].into_iter().chain(ancestors(db, class).types.iter().filter_map(Ty::class));
    all.find(|&it| {
        let mut namesakes = own_methods(db, it)
            .named(cx.name_of(called.item))
            .iter()
            .filter_map(|&it| method(db, it).as_ref());
        it != called.owner
            && cx.declarations.is_subclass(it, called.owner)
            && namesakes.any(|other| cx.declarations.same_parameters(other, called, it))
    })
}
