//! Who may name a member (JLS 6.6).

use scopewell_frontend::{
    hir::{self, Item, Modifiers},
    scopes::Db,
};

use super::package_of;

/// The classes whose bodies `item` lies in, innermost first.
pub(crate) fn enclosing_classes(db: &dyn hir::Db, item: Item) -> impl Iterator<Item = Item> {
    let outer = move |&item: &Item| {
        std::iter::successors(Some(item), |it| it.home(db)).find_map(|it| it.container(db))
    };
    std::iter::successors(outer(&item), outer)
}

#[salsa::tracked(returns(copy))]
pub(crate) fn modifiers(db: &dyn hir::Db, member: Item) -> Modifiers {
    member.symbol(db).and_then(|it| it.decl(db)).map(|it| it.modifiers).unwrap_or_default()
}

/// Whether the code in `from` may name a `member` that has these `modifiers`. `has_heirs_access`
/// tells whether a class around that code may use it as an heir of the member's class.
pub(crate) fn is_accessible(
    db: &dyn Db,
    (member, modifiers): (Item, Modifiers),
    from: Item,
    has_heirs_access: impl FnMut(Item) -> bool,
) -> bool {
    if modifiers.contains(Modifiers::PUBLIC) {
        return true;
    }
    if modifiers.contains(Modifiers::PRIVATE) {
        return enclosing_classes(db, from).last() == enclosing_classes(db, member).last();
    }
    package_of(db, member.unit(db)) == package_of(db, from.unit(db))
        || (modifiers.contains(Modifiers::PROTECTED)
            && enclosing_classes(db, from).any(has_heirs_access))
}
