//! Types that inherit from themselves, and aliases that stand for themselves.

use std::iter::successors;

use rustc_hash::FxHashSet;
use scopewell_hir::{Code, EdgeTarget, Finding, Route, SymbolId, UseId, hir};

use crate::{
    Db, aliased, bindings,
    lookup::{Resolver, Stop},
    tree::scope_tree,
};

/// One error serves a whole cycle. It goes to the member that comes first by path and place.
pub(super) fn inheritance_cycle(resolver: &Resolver<'_>, symbol: SymbolId) -> Option<Finding> {
    let own = resolver.members_of(symbol)?;
    let mut edges = own.tree.rows[own.scope.place.block].edges.iter();
    if edges.all(|it| resolver.rules.for_edge(it.kind).allows_cycles) {
        return None;
    }
    let (db, needed) = (resolver.db, dependencies(resolver, symbol));
    needed.get(&symbol)?;
    let order = |it| order(db, it);
    let in_same_cycle = |other: SymbolId| dependencies(resolver, other).contains(&symbol);
    let is_first =
        !needed.iter().any(|&other| order(other) < order(symbol) && in_same_cycle(other));
    is_first.then(|| {
        Finding::error(Code::CYCLIC, symbol, format!("`{}` inherits from itself", symbol.name(db)))
    })
}

/// As with inheritance, the first of a cycle gets the error.
pub(super) fn alias_cycle(db: &dyn Db, symbol: SymbolId) -> Option<Finding> {
    let next = |&alias: &SymbolId| {
        let owner = alias.home(db);
        bindings(db, owner).alias(scope_tree(db, owner).alias(alias)?.target)
    };
    let (own, mut seen) = (next(&symbol).map(|_| order(db, symbol))?, FxHashSet::default());
    let mut later =
        successors(next(&symbol), next).take_while(|&it| order(db, it) >= own && seen.insert(it));
    let message = format!("`{}` stands for itself", symbol.name(db));
    (aliased(db, symbol).is_none() && later.any(|it| it == symbol))
        .then(|| Finding::error(Code::CYCLIC, symbol, message))
}

fn order(db: &dyn Db, symbol: SymbolId) -> impl Ord {
    (symbol.home(db).unit(db).file(db).path(db), symbol.locate(db).map(|declared| declared.id))
}

/// The types that `symbol` inherits from, and those whose members must be known before one of these
/// can be named: the types that it lies in, and those that qualify its name. Likewise for each in turn.
fn dependencies(resolver: &Resolver<'_>, symbol: SymbolId) -> FxHashSet<SymbolId> {
    let (db, mut found, mut pending) = (resolver.db, FxHashSet::default(), vec![symbol]);
    while let Some(heir) = pending.pop() {
        let Some(own) = resolver.members_of(heir) else { continue };
        pending.extend(qualifiers(db, own).filter(|&it| found.insert(it)));
        for (ancestor, members) in resolver.reachable(own) {
            found.insert(ancestor);
            let needed = containers(db, members).chain(qualifiers(db, members));
            pending.extend(needed.filter(|&it| found.insert(it)));
        }
    }
    found
}

/// The symbols whose scopes lie around `members`.
fn containers(db: &dyn Db, members: Stop<'_>) -> impl Iterator<Item = SymbolId> {
    let (owner, block) = (members.scope.owner, members.scope.place.block);
    let hir = hir(db, owner);
    let around = successors(Some(block), move |&it| Some(hir[hir[it].opens_at?].block)).skip(1);
    around.filter_map(move |it| Some(hir.symbol(owner, hir[it].owner?)))
}

/// What stands before a dot in the names that the edges from `members` lead to.
fn qualifiers(db: &dyn Db, members: Stop<'_>) -> impl Iterator<Item = SymbolId> {
    let (owner, block) = (members.scope.owner, members.scope.place.block);
    let names = members.tree.rows[block].edges.iter().filter_map(|edge| match edge.target {
        EdgeTarget::Use(name) => Some(name),
        _ => None,
    });
    let before = move |&name: &UseId| match hir(db, owner)[name].route {
        Route::Qualified(qualifier) => Some(qualifier),
        _ => None,
    };
    let all = names.flat_map(move |name| successors(before(&name), before));
    all.filter_map(move |qualifier| bindings(db, owner)[qualifier].symbol())
}
