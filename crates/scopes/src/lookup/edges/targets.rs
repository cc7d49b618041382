//! Where edges lead.
//!
//! The name of a supertype is itself looked up through edges, and in ordinary programs that search
//! comes back to the edge that it is for: a file may import the members of a class that it declares.
//! A salsa cycle would spoil every query on the way. So the memo for one owner calls no other
//! owner's: it works out whatever it needs afresh, and takes an edge that it is still working on to
//! lead nowhere.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use scopewell_hir::{EdgeTarget, Item, Local, Route, SymbolId, UseId, hir, with_stack};
use smallvec::{SmallVec, smallvec};

use crate::{Db, Resolution, lookup::Resolver, rules_of};

/// `None` where the targets are not known.
pub(super) type Targets = Option<SmallVec<[SymbolId; 1]>>;

/// The edges that one memo has begun to work out.
#[derive(Default)]
pub(crate) struct Pending(RefCell<FxHashMap<Local<EdgeTarget>, Targets>>);

pub(super) fn targets(db: &dyn Db, edge: Local<EdgeTarget>, pending: Option<&Pending>) -> Targets {
    let Some(pending) = pending else { return edge_targets(db, edge.owner).get(&edge.id)?.clone() };
    if let Some(known) = pending.0.borrow().get(&edge) {
        return known.clone();
    }
    pending.0.borrow_mut().insert(edge, Some(SmallVec::new()));
    let targets = match edge.id {
        EdgeTarget::Use(id) => with_stack(|| resolve_path(db, edge.owner, id, pending))
            .symbol()
            .map(|it| smallvec![it]),
        EdgeTarget::Computed(key) => rules_of(db, edge.owner)
            .provider
            .and_then(|it| it.targets(db, key, edge.owner.unit(db)).map(SmallVec::from_vec)),
        EdgeTarget::Container => {
            edge.owner.container(db).and_then(|it| Some(smallvec![it.symbol(db)?]))
        }
        _ => None,
    };
    pending.0.borrow_mut().insert(edge, targets.clone());
    targets
}

#[salsa::tracked]
fn edge_targets(db: &dyn Db, owner: Item) -> FxHashMap<EdgeTarget, Targets> {
    let pending = Pending::default();
    let edges = hir(db, owner).edges().iter();
    edges
        .map(|edge| (edge.target, targets(db, Local { owner, id: edge.target }, Some(&pending))))
        .collect()
}

fn resolve_path(db: &dyn Db, owner: Item, last: UseId, pending: &Pending) -> Resolution {
    let (hir, resolver) =
        (hir(db, owner), Resolver { pending: Some(pending), ..Resolver::new(db, owner) });
    hir.path_to(last).into_iter().map(|id| &hir[id]).fold(Resolution::Unknown, |qualifier, name| {
        match name.route {
            Route::Scope => resolver.resolve(name.into(), hir[name.place]),
            _ => resolver.resolve_qualified(&qualifier, name.into()),
        }
    })
}
