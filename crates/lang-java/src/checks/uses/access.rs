//! JLS 6.6: who may use a class or a member.

use scopewell_frontend::hir::{Category, Item, Modifiers, Node, NodeId, Route, SymbolKind, UseId};

use crate::{
    checks::{context::Context, wording::access_word},
    code,
    project::is_accessible,
    tag,
    typing::{
        declared::{Method, ancestors, enclosing_classes, modifiers},
        ty::Ty,
    },
    vocabulary::{kind, lookup},
};

/// Checks a use of a class, a field, a method or a constructor.
pub(in crate::checks) fn check(cx: &mut Context<'_>, name: UseId, item: Item, kind: SymbolKind) {
    let used = &cx.hir[name];
    // The lookup of a simple name passes by what is out of reach, unless an import names it.
    if used.route == Route::Scope || used.lookup == lookup::ANY_MEMBER {
        return;
    }
    let (modifiers, receiver) =
        (modifiers(cx.db, item), used.node.and_then(|it| receiver_of(cx, it)));
    let is_allowed = modifiers.contains(Modifiers::PUBLIC)
        || match kind.category() {
            Category::Type => may_name_class(cx, name, item),
            _ if kind == kind::CONSTRUCTOR => may_construct(cx, name, item),
            _ => may_use_member(cx, item, modifiers, receiver),
        };
    if !is_allowed && !cx.is_generated_around(item) {
        let what = if kind == kind::CONSTRUCTOR {
            "this constructor".to_owned()
        } else {
            format!("`{}`", used.name)
        };
        let access = access_word(modifiers);
        let message = match item.container(cx.db) {
            Some(class) => format!("{what} is {access} in `{}`", cx.name_of(class)),
            None => format!("{what} is not public, so only its own package can use it"),
        };
        let finding = cx.error(code::INACCESSIBLE, name, message);
        return cx.report(cx.with_declaration(finding, item, "it is declared here"));
    }
    if let Some(receiver) = receiver.filter(|_| kind.category() != Category::Type) {
        check_class_of_receiver(cx, name, receiver);
    }
}

/// The expression or the type before the dot or the `::`.
pub(super) fn receiver_of(cx: &Context<'_>, node: NodeId) -> Option<NodeId> {
    match &cx.hir[node] {
        &Node::Member { receiver, .. } => Some(receiver),
        Node::Extension(it) if it.tag == tag::METHOD_REFERENCE => it.children.first().copied(),
        _ => None,
    }
}

/// An unknown superclass may lead to any class.
fn may_be_heir(cx: &Context<'_>, class: Item, of: Item) -> bool {
    let own = Ty::raw(Some(class));
    cx.solver.as_super(&own, of).is_some()
        || cx.solver.is_open(&own) && ancestors(cx.db, class).lacks_superclass
}

/// The classes whose heads or bodies have `name`. In an outline, those are not around the owner itself.
fn classes_around(cx: &Context<'_>, name: UseId) -> Vec<Item> {
    let hir = cx.hir;
    let places = std::iter::successors(Some(hir[name].place), |&it| hir[hir[it].block].opens_at);
    let here = places.filter_map(|it| hir[hir[hir[it].block].owner?].item);
    here.chain(cx.classes.iter().copied()).collect()
}

fn may_name_class(cx: &Context<'_>, name: UseId, class: Item) -> bool {
    let (modifiers, around) = (modifiers(cx.db, class), classes_around(cx, name));
    if modifiers.contains(Modifiers::PRIVATE) {
        return around.last().copied() == enclosing_classes(cx.db, class).last();
    }
    let is_heir = |&it: &Item| class.container(cx.db).is_some_and(|of| may_be_heir(cx, it, of));
    is_accessible(cx.db, (class, modifiers), cx.owner, |_| false)
        || (modifiers.contains(Modifiers::PROTECTED) && around.iter().any(is_heir))
}

fn may_construct(cx: &Context<'_>, name: UseId, constructor: Item) -> bool {
    let is_by_heir = cx.hir[name].node.is_some_and(|it| match &cx.hir[it] {
        Node::New(new) => new.class.is_some(),
        other => other.tag() != Some(tag::METHOD_REFERENCE),
    });
    let modifiers = modifiers(cx.db, constructor);
    (is_by_heir && modifiers.contains(Modifiers::PROTECTED))
        || is_accessible(cx.db, (constructor, modifiers), cx.owner, |_| false)
}

/// Whether the constructors of `class` may call `constructor`.
pub(in crate::checks) fn may_call_from(
    cx: &Context<'_>,
    class: Item,
    constructor: &Method,
) -> bool {
    let outermost = |class: Item| enclosing_classes(cx.db, class).last().unwrap_or(class);
    match constructor.is(Modifiers::PRIVATE) {
        true => outermost(class) == outermost(constructor.owner),
        false => {
            is_accessible(cx.db, (constructor.item, constructor.modifiers), class, |_| true)
                || constructor.is(Modifiers::PROTECTED)
        }
    }
}

fn may_use_member(
    cx: &Context<'_>,
    member: Item,
    modifiers: Modifiers,
    receiver: Option<NodeId>,
) -> bool {
    let (Some(owner), Some(receiver)) = (member.container(cx.db), receiver) else { return true };
    let site = match cx.type_named(receiver) {
        Some(name) => cx.written.named(name),
        None => cx.type_of(receiver).clone(),
    };
    if modifiers.contains(Modifiers::PRIVATE) {
        // A subclass and a type variable do not inherit it. An annotation's value may stand in an outline.
        return (site.class() == Some(owner)
            || site.is_unknown()
            || matches!(site, Ty::Captured(_) | Ty::And(_)))
            && (is_accessible(cx.db, (member, modifiers), cx.owner, |_| false)
                || (cx.classes.is_empty() && owner.unit(cx.db) == cx.owner.unit(cx.db)));
    }
    let is_through_any = modifiers.contains(Modifiers::STATIC)
        || cx.hir[cx.hir.source_of(receiver)].tag() == Some(tag::SUPER);
    (cx.classes.is_empty() && modifiers.contains(Modifiers::PROTECTED))
        || is_accessible(cx.db, (member, modifiers), cx.owner, |class| {
            may_be_heir(cx, class, owner)
                && (is_through_any
                    || cx.solver.is_open(&site)
                    || cx.solver.as_super(&site, class).is_some())
        })
}

/// A value can have a type that the code may not name, and then none of its members can be used.
fn check_class_of_receiver(cx: &mut Context<'_>, name: UseId, receiver: NodeId) {
    let mut ty = cx.type_of(receiver);
    while let Ty::Array(element) = ty {
        ty = element;
    }
    let Some(class) = ty.class().filter(|it| it.unit(cx.db) != cx.owner.unit(cx.db)) else {
        return;
    };
    if cx.has(class, Modifiers::PUBLIC) || may_name_class(cx, name, class) {
        return;
    }
    let is_declared_there =
        cx.hir.name_behind(receiver).and_then(|it| cx.meaning(it)).is_some_and(|it| {
            it.nearest_item().unit(cx.db) == cx.owner.unit(cx.db)
                && it.decl(cx.db).is_some_and(|it| it.ty.is_some())
        });
    if !is_declared_there
        && !matches!(cx.hir[cx.hir.source_of(receiver)], Node::New(_) | Node::Cast { .. })
    {
        let message = format!(
            "`{}` cannot be used on a `{}`, which is {}",
            cx.hir[name].name,
            cx.name_of(class),
            access_word(modifiers(cx.db, class))
        );
        let finding = cx.error(code::INACCESSIBLE, name, message);
        cx.report(cx.with_declaration(finding, class, "the class is declared here"));
    }
}
