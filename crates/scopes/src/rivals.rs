//! Declarations that may not both be there.

use rustc_hash::FxHashMap;
use scopewell_hir::{BlockId, DeclId, Hir, Item, Name, SymbolId, hir};

use crate::{Db, Shadowing, lookup::Resolver, redeclares, tree::rule_of};

/// The earlier symbol that `symbol` declares again although it may not: one of its own scope, or one
/// around it that its language [forbids](Shadowing::ForbidInBody) it to hide.
pub fn rival_of(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    redeclares(db, symbol).or_else(|| forbidden(db, symbol.home(db)).get(&symbol.bare()).copied())
}

#[salsa::tracked]
fn forbidden(db: &dyn Db, owner: Item) -> FxHashMap<SymbolId, SymbolId> {
    let (hir, resolver) = (hir(db, owner), Resolver::new(db, owner));
    let namesakes = ForbiddenNamesakes::new(&resolver, owner, hir);
    hir.decls().filter_map(|(id, _)| Some((hir.symbol(owner, id), namesakes.of(id)?))).collect()
}

/// Finds what the declarations of one owner hide although they may not.
pub(crate) struct ForbiddenNamesakes<'a, 'db> {
    resolver: &'a Resolver<'db>,
    owner: Item,
    hir: &'a Hir,
    /// The first of each name that control flow brings into each block.
    revealed: FxHashMap<(BlockId, Name), DeclId>,
}

impl<'a, 'db> ForbiddenNamesakes<'a, 'db> {
    pub(crate) fn new(resolver: &'a Resolver<'db>, owner: Item, hir: &'a Hir) -> Self {
        let revealed = hir.revelations().iter().rev();
        let revealed = revealed.map(|&(id, place)| ((hir[place].block, hir[id].name), id));
        Self { resolver, owner, hir, revealed: revealed.collect() }
    }

    pub(crate) fn of(&self, id: DeclId) -> Option<SymbolId> {
        let Self { resolver, owner, hir, .. } = *self;
        let (decl, place) = (&hir[id], hir[hir[id].place]);
        let rule = rule_of(resolver.rules, hir, decl);
        if rule.shadowing != Shadowing::ForbidInBody {
            return None;
        }
        let hidden = match self.revealed.get(&(place.block, decl.name)) {
            Some(&earlier) if earlier < id => hir.symbol(owner, earlier),
            _ => resolver.resolve_outside_in_owner(decl.name, rule.namespace, place).symbol()?,
        };
        let declared = hidden.decl(resolver.db).filter(|_| hidden.home(resolver.db) == owner);
        let rule_of_hidden = declared.map_or_else(
            || resolver.rules.for_symbol(hidden.kind(resolver.db)),
            |it| rule_of(resolver.rules, hir, it),
        );
        (rule_of_hidden == rule && hidden != hir.symbol(owner, id)).then_some(hidden)
    }
}
