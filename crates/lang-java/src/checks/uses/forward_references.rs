//! JLS 8.3.3 and 8.9.2: the fields that initializing code cannot read yet.

use scopewell_frontend::{
    hir::{Item, Modifiers, Node, Route, UseId},
    types::{Db, Folder},
};

use super::Meant;
use crate::{
    checks::{
        context::{BodyKind, Context},
        members::Level,
    },
    code,
    lombok::marks::{is_generated, is_lazy_initializer},
    typing::declared::Written,
    vocabulary::{form, lookup},
};

/// Checks a use of a field.
pub(in crate::checks) fn check(
    cx: &mut Context<'_>,
    name: UseId,
    Meant { item: field, modifiers, .. }: Meant,
) {
    let used = &cx.hir[name];
    if matches!(cx.kind, BodyKind::Outline | BodyKind::Method) || used.lookup == lookup::CASE {
        return;
    }
    let (Some(&class), Some(owner)) = (cx.classes.first(), field.container(cx.db)) else { return };
    let is_of_own_enum = || match cx.form_of(class) {
        form::CONSTANT_CLASS => cx.classes.get(1) == Some(&owner),
        form::ENUM => class == owner,
        _ => false,
    };
    let level = Level::of(modifiers);
    let message = if cx.level == Level::Instance && level == Level::Static && is_of_own_enum() {
        if is_constant(cx, field) {
            return;
        }
        format!("an enum's constants are made before its static field `{}` has a value", used.name)
    } else if cx.kind == BodyKind::Constructor
        || owner != class
        || level != cx.level
        || is_only_stored(cx, name)
    {
        return;
    } else if used.route != Route::Scope
        && !(is_of_own_enum() && level == Level::Static && !is_constant(cx, field))
    {
        // As in javac, only in an enum does a qualified name not get round this rule.
        return;
    } else if field == cx.owner {
        format!("`{}` cannot be read in its own initializer", used.name)
    } else if comes_after(cx.db, field, cx.owner) {
        format!("`{}` cannot be read before its declaration", used.name)
    } else {
        return;
    };
    if cx.kind == BodyKind::Field && is_lazy_initializer(cx.db, cx.owner) {
        return;
    }
    cx.report(cx.with_declaration(
        cx.error(code::FORWARD_REFERENCE, name, message),
        field,
        "it is declared here",
    ));
}

fn is_only_stored(cx: &Context<'_>, name: UseId) -> bool {
    let (hir, node) = (cx.hir, cx.hir[name].node);
    let is_target = |it| matches!(hir[it], Node::Assign { target, .. } if Some(target) == node);
    node.and_then(|it| hir.parent(it)).is_some_and(is_target)
}

fn is_constant(cx: &Context<'_>, field: Item) -> bool {
    cx.has(field, Modifiers::FINAL)
        && field
            .symbol(cx.db)
            .is_some_and(|it| Folder::new(cx.db, cx.owner).fold_symbol(it).is_some())
}

/// Whether `field` is declared after the initializer `body` of its class. What Lombok generates comes first.
#[salsa::tracked(returns(copy))]
fn comes_after(db: &dyn Db, field: Item, body: Item) -> bool {
    let Some((written, decl)) = Written::of(db, field) else { return false };
    let hir = written.hir;
    let place = match Written::of(db, body) {
        Some((_, own)) => Some(hir[own].place),
        None => hir.bodies().iter().find(|it| it.item == body).map(|it| it.place),
    };
    !is_generated(hir, decl) && place.is_some_and(|it| hir[it].point < hir[hir[decl].place].point)
}
