//! What each use and each declaration of one owner refers to, with one memo for them all.

use std::{cell::LazyCell, ops::Index};

use la_arena::ArenaMap;
use rustc_hash::FxHashMap;
use scopewell_hir::{
    Category, Hir, Item, Local, Lookup, Route, SymbolId, UseId, body_query, hir, unit_around,
};

use crate::{
    Db, NameRef, Resolution,
    lookup::{Resolver, is_alias, resolve_target},
    rival_of,
    scope::place_of,
    tree::scope_tree,
};

/// The meaning of each of an owner's uses, as far as scopes decide it. A member of a value is
/// `Unknown` here.
#[derive(Debug, PartialEq, Eq)]
pub struct Bindings {
    meanings: ArenaMap<UseId, Resolution>,
    /// By rising use.
    aliased: Vec<Aliased>,
}

/// A use whose lookup has found an alias.
#[derive(Debug, PartialEq, Eq)]
struct Aliased {
    name: UseId,
    alias: SymbolId,
    target: Option<SymbolId>,
}

impl Bindings {
    /// Each use with its meaning, in the HIR's order.
    pub fn iter(&self) -> impl Iterator<Item = (UseId, &Resolution)> {
        self.meanings.iter()
    }

    /// The alias that the lookup of `name` has found, whether or not the use means its target.
    pub fn alias(&self, name: UseId) -> Option<SymbolId> {
        self.aliased(name).map(|it| it.alias)
    }

    /// The symbol that `name` means, or if that is an alias, what it stands for in the end.
    pub fn target(&self, name: UseId) -> Option<SymbolId> {
        self.aliased(name).map_or(self[name].symbol(), |it| it.target)
    }

    fn aliased(&self, name: UseId) -> Option<&Aliased> {
        self.aliased
            .binary_search_by_key(&name, |it| it.name)
            .ok()
            .map(|index| &self.aliased[index])
    }
}

impl Index<UseId> for Bindings {
    type Output = Resolution;

    fn index(&self, id: UseId) -> &Resolution {
        &self.meanings[id]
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
    let mut aliased = Vec::new();
    for (id, name) in hir.uses() {
        let mut resolution = match name.route {
            Route::Scope => resolver.resolve_to_alias(name.into(), hir[name.place]),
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
        let alias_in = |found: &Resolution| found.symbol().filter(|&it| is_alias(db, it));
        let mut alias = alias_in(&resolution);
        // An import does not mean itself, though it may name its own module, or a name that is in scope.
        if alias.is_some_and(|it| imported_name(db, it) == Some(Local { owner, id })) {
            resolution = resolve_target(db, Local { owner, id });
            alias = alias_in(&resolution);
        }
        if let Some(alias) = alias {
            aliased.push(Aliased { name: id, alias, target: resolver.target_of(alias) });
            resolution = resolver.through_imports(resolution);
        }
        bound.insert(id, resolution);
    }
    Bindings { meanings: bound, aliased }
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
    resolver.rules.provider.is_some()
        && bound[name]
            .symbol()
            .is_some_and(|it| it.kind(resolver.db).category() == Category::Package)
        && resolver.rules.for_lookup(first.lookup).wants(Category::Variable)
        && resolver.resolve(as_value, hir[first.place]) == Resolution::Unknown
}

/// The earlier symbol of the same name and scope that stays in force in place of `symbol`.
pub fn redeclares(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    scope_tree(db, symbol.home(db)).redeclarations.get(&symbol.bare()).copied()
}

/// The symbol that `symbol` rebinds, or else the nearest of an enclosing scope that it hides. A redeclaration hides nothing.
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
        let hidden = resolver
            .resolve_outside(decl.name, namespace, place_of(db, Local { owner, id }))
            .symbol()?;
        let symbol = hir.symbol(owner, id);
        let hides = resolver.rules.is_lexical(namespace) && tree.is_first(symbol);
        // An import may lead a scope further out back to the symbol itself.
        (hides && hidden != symbol).then_some((symbol, hidden))
    });
    let rebindings = tree.exceptions.iter().flat_map(|it| it.rebindings.values());
    pairs
        .chain(rebindings.flat_map(|all| all.windows(2).map(|it| (it[1].symbol, it[0].symbol))))
        .collect()
}

/// What the alias `symbol` stands for in the end, if it is one and that is known.
pub fn aliased(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    is_alias(db, symbol).then(|| Resolver::new(db, symbol.home(db)).target_of(symbol)).flatten()
}

/// The use that is the very word which declares the alias `symbol`, as in an import that keeps the name.
#[inline]
pub fn imported_name(db: &dyn Db, symbol: SymbolId) -> Option<Local<UseId>> {
    let owner = is_alias(db, symbol).then(|| symbol.home(db))?;
    let alias = scope_tree(db, owner).alias(symbol).filter(|it| it.is_one_word)?;
    Some(Local { owner, id: alias.target })
}
