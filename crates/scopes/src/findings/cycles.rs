//! Types that inherit from themselves.

use std::iter::successors;

use rustc_hash::FxHashSet;
use scopewell_hir::{Code, Finding, SymbolId, hir};

use crate::lookup::Resolver;

/// One error serves a whole cycle. It goes to the member that comes first by path and name.
pub(super) fn inheritance_cycle(resolver: &Resolver<'_>, symbol: SymbolId) -> Option<Finding> {
    let (db, needed) = (resolver.db, dependencies(resolver, symbol));
    needed.get(&symbol)?;
    let order = |it: SymbolId| (it.home(db).unit(db).file(db).path(db), it.qualified_name(db));
    let mut earlier = needed.iter().filter(|&&other| order(other) < order(symbol));
    let is_first = !earlier.any(|&other| dependencies(resolver, other).contains(&symbol));
    is_first.then(|| {
        Finding::error(Code::CYCLIC, symbol, format!("`{}` inherits from itself", symbol.name(db)))
    })
}

/// The types that `symbol` inherits from, and those that they lie in, whose members must be known
/// before one of them can be inherited from. Likewise for each of these in turn.
fn dependencies(resolver: &Resolver<'_>, symbol: SymbolId) -> FxHashSet<SymbolId> {
    let (mut found, mut pending) = (FxHashSet::default(), vec![symbol]);
    while let Some(heir) = pending.pop() {
        let members = resolver.members_of(heir).into_iter();
        let ancestors: Vec<_> = members.flat_map(|it| resolver.reachable(it)).collect();
        found.extend(ancestors.iter().map(|&(ancestor, _)| ancestor));
        for (_, members) in ancestors {
            let (owner, block) = (members.scope.owner, members.scope.place.block);
            let hir = hir(resolver.db, owner);
            let around = successors(Some(block), |&it| Some(hir[hir[it].opens_at?].block)).skip(1);
            let containers = around.filter_map(|it| Some(hir.symbol(owner, hir[it].owner?)));
            pending.extend(containers.filter(|&container| found.insert(container)));
        }
    }
    found
}
