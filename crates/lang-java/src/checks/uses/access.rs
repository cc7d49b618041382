//! JLS 6.6: who may use a class or a member.

use scopewell_frontend::hir::{
    Category, Fact, Item, Modifiers, Node, NodeId, Route, SymbolKind, UseId, WrittenType,
};

use super::Meant;
use crate::{
    checks::{context::Context, wording::access_word},
    code,
    project::package_of,
    tag,
    typing::declared::{Method, enclosing_classes, modifiers},
    vocabulary::{kind, lookup},
};

/// Checks a use of a class, a field, a method or a constructor.
pub(in crate::checks) fn check(cx: &mut Context<'_>, name: UseId, meant: Meant) {
    let (used, Meant { item, kind, .. }) = (&cx.hir[name], meant);
    // The lookup of a simple name passes by what is out of reach, and imports have rules of their own.
    if used.route == Route::Scope || used.lookup == lookup::ANY_MEMBER {
        return;
    }
    let receiver =
        used.node.and_then(|it| receiver_of(cx, it)).filter(|_| kind != kind::CONSTRUCTOR);
    let is_allowed = meant.is(Modifiers::PUBLIC)
        || match kind.category() {
            Category::Type => may_name_class(cx, name, item) || is_permitted_subclass(cx, name),
            _ if kind == kind::CONSTRUCTOR => {
                is_in_reach(cx, name, meant, |_| true) && !is_foreign_new(cx, name, item)
            }
            _ => receiver.is_none_or(|it| may_use_member(cx, name, meant, it)),
        };
    if is_allowed || cx.is_generated_around(item) {
        return receiver.into_iter().for_each(|it| check_class_of_receiver(cx, name, it));
    }
    let what = if kind == kind::CONSTRUCTOR {
        "this constructor".to_owned()
    } else {
        format!("`{}`", used.name)
    };
    let message = match item.container(cx.db) {
        Some(class) => {
            format!("{what} is {} in `{}`", access_word(meant.modifiers), cx.name_of(class))
        }
        None => format!("{what} is not public, so only its own package can use it"),
    };
    cx.report(cx.with_declaration(
        cx.error(code::INACCESSIBLE, name, message),
        item,
        "it is declared here",
    ));
}

/// The expression or the type before the dot or the `::`.
pub(super) fn receiver_of(cx: &Context<'_>, node: NodeId) -> Option<NodeId> {
    match &cx.hir[node] {
        &Node::Member { receiver, .. } => Some(receiver),
        Node::New(new) => new.outer,
        Node::Extension(it) if it.tag == tag::METHOD_REFERENCE => it.children.first().copied(),
        _ => None,
    }
}

/// The classes whose bodies have `name`, innermost first. Some may be declared by the owner itself.
fn classes_around(cx: &Context<'_>, name: UseId) -> impl Iterator<Item = Item> {
    let hir = cx.hir;
    let places = std::iter::successors(Some(hir[name].place), |&it| hir[hir[it].block].opens_at);
    let here = places.filter_map(|it| hir[hir[hir[it].block].owner?].item);
    here.chain(cx.classes.iter().copied())
}

/// Whether the code at `name` may use `member`. Outside the package, a protected one needs a class around
/// the code that extends the member's own, and that the use `suits`.
fn is_in_reach(
    cx: &Context<'_>,
    name: UseId,
    Meant { item: member, modifiers, .. }: Meant,
    suits: impl Fn(Item) -> bool,
) -> bool {
    let db = cx.db;
    if modifiers.contains(Modifiers::PRIVATE) {
        return classes_around(cx, name).last() == enclosing_classes(db, member).last();
    }
    let is_heir = |class: Item| {
        member.container(db).is_some_and(|it| cx.may_be_heir(class, it)) && suits(class)
    };
    modifiers.contains(Modifiers::PUBLIC)
        || is_in_own_package(cx, member)
        || (modifiers.contains(Modifiers::PROTECTED)
            && (is_anonymous_new(cx, name) || classes_around(cx, name).any(is_heir)))
}

fn is_in_own_package(cx: &Context<'_>, item: Item) -> bool {
    let (unit, own) = (item.unit(cx.db), cx.owner.unit(cx.db));
    unit == own || package_of(cx.db, unit) == package_of(cx.db, own)
}

fn may_name_class(cx: &Context<'_>, name: UseId, class: Item) -> bool {
    is_in_reach(cx, name, Meant::new(cx.db, class, kind::CLASS), |_| true)
}

/// A `permits` clause may name a private member of its own class.
fn is_permitted_subclass(cx: &Context<'_>, name: UseId) -> bool {
    cx.hir.all_facts().iter().any(|(_, fact)| match *fact {
        Fact::Permits(ty) => matches!(cx.hir[ty], WrittenType::Named { name: last, .. } if cx.hir.path_to(last).contains(&name)),
        _ => false,
    })
}

/// Whether `name` is the `new` of an anonymous class, which calls the constructor as an heir.
fn is_anonymous_new(cx: &Context<'_>, name: UseId) -> bool {
    let node = cx.hir[name].node.filter(|_| cx.hir[name].route == Route::Implied);
    node.is_some_and(|it| matches!(&cx.hir[it], Node::New(new) if new.class.is_some()))
}

/// Outside its package, a protected constructor makes no object of just its own class (JLS 6.6.2.2).
fn is_foreign_new(cx: &Context<'_>, name: UseId, constructor: Item) -> bool {
    cx.hir[name].name.as_str() == "new"
        && !is_anonymous_new(cx, name)
        && !is_in_own_package(cx, constructor)
}

/// Whether the constructors of `class` may call `constructor`, which is their own class's or inherited.
pub(in crate::checks) fn may_call_from(
    cx: &Context<'_>,
    class: Item,
    constructor: &Method,
) -> bool {
    let outermost = |class: Item| enclosing_classes(cx.db, class).last().unwrap_or(class);
    match constructor.is(Modifiers::PRIVATE) {
        true => outermost(class) == outermost(constructor.owner),
        false => !constructor.is(Modifiers::PACKAGE) || is_in_own_package(cx, constructor.item),
    }
}

fn may_use_member(cx: &Context<'_>, name: UseId, member: Meant, receiver: NodeId) -> bool {
    let named = cx.type_written_as(receiver);
    let site = named.as_ref().unwrap_or(cx.type_of(receiver));
    // Neither a subclass nor a type variable inherits it.
    if member.is(Modifiers::PRIVATE)
        && site.class() != member.item.container(cx.db)
        && !site.is_unknown()
    {
        return false;
    }
    is_in_reach(cx, name, member, |heir| {
        member.is(Modifiers::STATIC)
            || cx.hir[cx.hir.source_of(receiver)].tag() == Some(tag::SUPER)
            || cx.solver.as_super(site, heir).is_some()
            || cx.solver.is_open(site)
    })
}

/// A value can have a type that the code may not name, and then none of its members can be used.
fn check_class_of_receiver(cx: &mut Context<'_>, name: UseId, receiver: NodeId) {
    let ty = cx.type_of(receiver).innermost_element();
    let Some(class) = ty.class().filter(|&it| !may_name_class(cx, name, it)) else { return };
    if !is_written_here(cx, receiver) && !cx.is_generated_around(class) {
        let (member, access) = (cx.hir[name].name, access_word(modifiers(cx.db, class)));
        let message =
            format!("`{member}` cannot be used on {}, which is {access}", cx.value_of_type(ty));
        let finding = cx.error(code::INACCESSIBLE, name, message);
        cx.report(cx.with_declaration(finding, class, "the class is declared here"));
    }
}

/// Whether this body spells out the type of `value`, and so has been told of its access there.
fn is_written_here(cx: &Context<'_>, value: NodeId) -> bool {
    let local = cx.hir.name_behind(value).and_then(|it| cx.meaning(it)?.local_of(cx.owner));
    local.is_some_and(|it| cx.hir[it].ty.is_some() && cx.hir[it].kind != SymbolKind::PARAMETER)
        || matches!(cx.hir[cx.hir.source_of(value)], Node::New(_) | Node::Cast { .. })
}
