//! What each use and each declaration of one owner refers to, with one memo for them all.

use std::{cell::LazyCell, ops::Index};

use la_arena::ArenaMap;
use rustc_hash::FxHashMap;
use scopewell_hir::{
    Category, Hir, Item, Lookup, Route, SymbolId, UseId, body_query, hir, unit_around,
};

use crate::{Db, NameRef, Resolution, lookup::Resolver, rival_of, tree::scope_tree};

/// The meaning of each of an owner's uses, as far as scopes decide it. A member of a value is
/// `Unknown` here.
#[derive(Debug, PartialEq, Eq)]
pub struct Bindings(ArenaMap<UseId, Resolution>);

impl Bindings {
    /// Each use with its meaning, in the HIR's order.
    pub fn iter(&self) -> impl Iterator<Item = (UseId, &Resolution)> {
        self.0.iter()
    }
}

impl Index<UseId> for Bindings {
    type Output = Resolution;

    fn index(&self, id: UseId) -> &Resolution {
        &self.0[id]
    }
}

body_query! {
    /// Resolves every use in `owner`.
    pub fn bindings(db: &dyn Db, owner: Item) -> Bindings {
        bind(db, owner)
    }
}

fn bind(db: &dyn Db, owner: Item) -> Bindings {
    let (hir, resolver) = (hir(db, owner), LazyCell::new(|| Resolver::new(db, owner)));
    let mut bound = ArenaMap::with_capacity(hir.uses().size_hint().0);
    for (id, name) in hir.uses() {
        let resolution = match name.route {
            Route::Scope => resolver.resolve(name.into(), hir[name.place]),
            Route::Qualified(qualifier) => {
                match resolver.resolve_qualified(&bound[qualifier], name.into()) {
                    Resolution::NotFound if may_be_value(&resolver, hir, &bound, qualifier) => {
                        Resolution::Unknown
                    }
                    other => other,
                }
            }
            Route::Settled => hir.settled(id).map_or(Resolution::Unknown, Resolution::Found),
            _ => Resolution::Unknown,
        };
        bound.insert(id, resolution);
    }
    Bindings(bound)
}

/// Whether `name` was taken for a package, though it may start with a variable that is unknown.
/// Packages and variables are named alike.
fn may_be_value(
    resolver: &Resolver<'_>,
    hir: &Hir,
    bound: &ArenaMap<UseId, Resolution>,
    name: UseId,
) -> bool {
    let first = &hir[hir.path_to(name)[0]];
    let as_value = NameRef { name: first.name, lookup: Lookup::Value };
    bound[name].symbol().is_some_and(|it| it.kind(resolver.db).category() == Category::Package)
        && resolver.rules.for_lookup(first.lookup).wants(Category::Variable)
        && resolver.resolve(as_value, hir[first.place]) == Resolution::Unknown
}

/// The earlier symbol of the same name and scope that stays in force in place of `symbol`.
pub fn redeclares(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    scope_tree(db, symbol.home(db)).redeclarations.get(&symbol.bare()).copied()
}

/// The nearest symbol of an enclosing scope that `symbol` hides. A redeclaration hides nothing.
pub fn hides(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    let hidden = shadows(db, symbol.home(db)).get(&symbol.bare()).copied();
    hidden.filter(|_| rival_of(db, symbol).is_none())
}

#[salsa::tracked]
pub(crate) fn shadows(db: &dyn Db, owner: Item) -> FxHashMap<SymbolId, SymbolId> {
    let (hir, tree) = (hir(db, owner), scope_tree(db, owner));
    let resolver = Resolver::new(db, owner).seen_from(Some(unit_around(db, owner)));
    let pairs = hir.decls().filter_map(|(id, decl)| {
        let namespace = resolver.rules.for_symbol(decl.kind).namespace;
        let hidden = resolver.resolve_outside(decl.name, namespace, hir[decl.place]).symbol()?;
        let symbol = hir.symbol(owner, id);
        let hides = resolver.rules.is_lexical(namespace) && tree.is_first(symbol);
        // An import may lead a scope further out back to the symbol itself.
        (hides && hidden != symbol).then_some((symbol, hidden))
    });
    pairs.collect()
}
