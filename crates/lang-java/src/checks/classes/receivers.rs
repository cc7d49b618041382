//! JLS 8.4: the receiver parameter of a method or a constructor.

use scopewell_frontend::hir::{Category, Fact, Item, Modifiers};

use crate::{
    checks::{
        context::{Class, Context},
        members::{Level, is_class, level_of, outward_from},
    },
    code,
    vocabulary::kind,
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    let hir = cx.hir;
    for &id in class.members.iter().filter(|&&it| hir[it].kind.category() == Category::Function) {
        let Some(&Fact::Receiver(written)) =
            hir.facts(id.into()).find(|it| matches!(it, Fact::Receiver(_)))
        else {
            continue;
        };
        let receiver = match hir[id].kind {
            kind::CONSTRUCTOR => enclosing_instance(cx, class.item),
            _ => Some(class.item).filter(|_| !hir[id].modifiers.contains(Modifiers::STATIC)),
        };
        let Some(receiver) = receiver else {
            let message = "only an instance method or an inner class's constructor has a receiver";
            cx.refuse(code::DECLARATION, written, message);
            continue;
        };
        let (found, expected) = (cx.written.ty(written), cx.declarations.own_type(receiver));
        if found != expected && !found.has_unknown_parts() {
            let message = format!("the receiver must have the type `{}`", cx.describe(&expected));
            cx.refuse(code::DECLARATION, written, message);
        }
    }
}

fn enclosing_instance(cx: &Context<'_>, class: Item) -> Option<Item> {
    for item in outward_from(cx.db, class) {
        if item != class && is_class(cx.db, item) {
            return Some(item);
        }
        if level_of(cx.db, item) == Level::Static {
            break;
        }
    }
    None
}
