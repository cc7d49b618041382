//! The object that a designator names a part of, as in `{ .size = 1 }`.

use scopewell_frontend::{
    hir::{Local, Node, NodeId, hir},
    syntax::with_stack,
    types::{Db, Type, infer, symbol_type, type_of},
};

use crate::tag;

/// The type that `designator` applies to, if it is one.
pub(super) fn receiver_of(db: &dyn Db, designator: Local<NodeId>) -> Option<Type> {
    let hir = hir(db, designator.owner);
    let item = hir.parent(designator.id)?;
    let Node::Extension(extension) = &hir[item] else { return None };
    let designators = match extension.tag {
        tag::DESIGNATED => extension.children.split_last()?.1,
        tag::OFFSETOF => &extension.children,
        _ => return None,
    };
    let earlier = &designators[..designators.iter().position(|&it| it == designator.id)?];
    designated(db, Local { id: item, ..designator }, earlier)
}

/// The type of the part that `designators` lead to, which are the first ones of `item`.
fn designated(db: &dyn Db, item: Local<NodeId>, designators: &[NodeId]) -> Option<Type> {
    let (owner, hir) = (item.owner, hir(db, item.owner));
    // Only indexes follow the last name, and that has been resolved already.
    let last_name = designators.iter().rposition(|&it| !hir[it].uses().is_empty());
    let start = match last_name {
        Some(index) => {
            let member = infer(db, owner).member(hir[designators[index]].uses()[0]).symbol()?;
            symbol_type(db, member)?.clone()
        }
        None => object_of(db, Local { owner, id: hir.parent(item.id)? })?,
    };
    let mut indexes = designators.iter().skip(last_name.map_or(0, |it| it + 1));
    indexes.try_fold(start, |ty, _| ty.element().cloned())
}

/// The type of what a list in braces initializes.
fn object_of(db: &dyn Db, Local { owner, id: list }: Local<NodeId>) -> Option<Type> {
    let hir = hir(db, owner);
    let (Node::List(_), Some(id)) = (&hir[list], hir.parent(list)) else { return None };
    let parent = Local { owner, id };
    with_stack(|| match &hir[id] {
        &Node::Declare { decl, .. } => symbol_type(db, hir.symbol(owner, decl)).cloned(),
        Node::List(_) => object_of(db, parent)?.element().cloned(),
        Node::Extension(it) if it.tag == tag::DESIGNATED => {
            designated(db, parent, it.children.split_last()?.1)
        }
        _ => type_of(db, parent).cloned(),
    })
}
