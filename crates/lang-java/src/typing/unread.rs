//! Reports the compiled classes that are not read because they pass a limit.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Category, Code, Finding, HirId, Item, Name, NodeId, Site, Unit, outline},
    scopes::bindings,
    types::Db,
};

use super::{declared::class_shape, ty::Ty};
use crate::{
    project::{classes_named, has_class_path},
    vocabulary::form,
};

/// Each such class is reported where `owner` first names it, or else at the first of its
/// `expressions` that has it for a type. One that the file's outline names is reported only there.
pub(super) fn unread_classes<'a>(
    db: &dyn Db,
    owner: Item,
    expressions: impl Iterator<Item = (NodeId, &'a Ty)>,
) -> Vec<Finding> {
    if !has_class_path(db) {
        return Vec::new();
    }
    let unit = owner.unit(db);
    let mut places = named_in(db, owner);
    for (node, ty) in expressions {
        if let Ty::Missing(name, _) = *ty {
            places.extend(unread_class_named(db, unit, name).map(|it| (it, HirId::Node(node))));
        }
    }
    let mut reported = FxHashSet::default();
    if !places.is_empty() && owner != outline(db, unit) {
        reported.extend(named_in(db, outline(db, unit)).into_iter().map(|(class, _)| class));
    }
    places.retain(|&(class, _)| reported.insert(class));
    let finding = |(class, at): (Item, HirId)| {
        let message = format!(
            "the class file of `{}` is too large, or has a type that is nested too deep, so its \
             members are unknown",
            class.symbol(db)?.qualified_name(db)
        );
        Some(Finding::error(Code::LIMIT, Site::new(owner, at), message))
    };
    places.into_iter().filter_map(finding).collect()
}

fn named_in(db: &dyn Db, owner: Item) -> Vec<(Item, HirId)> {
    let mut places = Vec::new();
    for (name, meaning) in bindings(db, owner).iter() {
        if let Some(symbol) = meaning.symbol()
            && let Some(class) = symbol.item()
            && symbol.kind(db).category() == Category::Type
            && is_unread(db, class)
        {
            places.push((class, HirId::Use(name)));
        }
    }
    places
}

#[salsa::tracked(returns(copy))]
fn unread_class_named(db: &dyn Db, from: Unit, qualified_name: Name) -> Option<Item> {
    let mut classes = classes_named(db, qualified_name.as_str(), from).filter_map(|it| it.item());
    classes.find(|&class| is_unread(db, class))
}

fn is_unread(db: &dyn Db, class: Item) -> bool {
    class.unit(db).external(db).is_some() && class_shape(db, class).form == form::UNREAD_CLASS
}
