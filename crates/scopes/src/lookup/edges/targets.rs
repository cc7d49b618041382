//! Where edges and aliases lead.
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
pub(crate) type Targets = Option<SmallVec<[SymbolId; 1]>>;

/// The edges that one memo has begun to work out.
#[derive(Default)]
pub(crate) struct Pending(RefCell<FxHashMap<Local<EdgeTarget>, Targets>>);

impl Pending {
    fn open(&self, edge: Local<EdgeTarget>) {
        self.0.borrow_mut().insert(edge, Some(SmallVec::new()));
    }

    /// Whether `edge` is begun and not done. No name that is done means nothing at all.
    pub(crate) fn is_open(&self, edge: Local<EdgeTarget>) -> bool {
        self.0.borrow().get(&edge).is_some_and(|it| it.as_ref().is_some_and(SmallVec::is_empty))
    }
}

pub(crate) fn targets(db: &dyn Db, edge: Local<EdgeTarget>, pending: Option<&Pending>) -> Targets {
    let Some(pending) = pending else { return edge_targets(db, edge.owner).get(&edge.id)?.clone() };
    if let Some(known) = pending.0.borrow().get(&edge) {
        return known.clone();
    }
    pending.open(edge);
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
    let hir = hir(db, owner);
    let of_aliases = hir.aliases().iter().map(|it| EdgeTarget::Use(it.target));
    let all = hir.edges().iter().map(|it| it.target).chain(of_aliases);
    all.map(|id| (id, targets(db, Local { owner, id }, Some(&pending)))).collect()
}

/// What the use that an alias stands for means, if that alias does not count.
pub(crate) fn resolve_target(db: &dyn Db, Local { owner, id }: Local<UseId>) -> Resolution {
    let pending = Pending::default();
    pending.open(Local { owner, id: EdgeTarget::Use(id) });
    resolve_path(db, owner, id, &pending)
}

fn resolve_path(db: &dyn Db, owner: Item, last: UseId, pending: &Pending) -> Resolution {
    let (hir, resolver) =
        (hir(db, owner), Resolver { pending: Some(pending), ..Resolver::new(db, owner) });
    hir.path_to(last).into_iter().map(|id| &hir[id]).fold(Resolution::Unknown, |qualifier, name| {
        match name.route {
            Route::Scope => resolver.resolve(name.into(), hir[name.place]),
            Route::Qualified(_) => {
                resolver.through_imports(resolver.resolve_qualified(&qualifier, name.into()))
            }
            _ => Resolution::Unknown,
        }
    })
}
