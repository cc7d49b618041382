//! The symbols that a name could mean at some place.

mod changes;

use rustc_hash::FxHashSet;
use scopewell_hir::{Lookup, Name, Place, SymbolId};

pub use self::changes::visibility_changes;
use crate::{
    Db, NameRef, Scope,
    lookup::{Resolver, Stop},
    tree::scope_tree,
};

/// The symbols that can be named in `scope`: innermost scope first, and in declaration order within
/// one. Those that are hidden or not yet declared are left out.
pub fn visible_symbols(db: &dyn Db, scope: Scope) -> Vec<SymbolId> {
    visible_symbols_named(db, scope, &|_| true)
}

/// Those of the [`visible_symbols`] whose names are `wanted`. No other name is looked up.
pub fn visible_symbols_named(
    db: &dyn Db,
    scope: Scope,
    wanted: &dyn Fn(&str) -> bool,
) -> Vec<SymbolId> {
    let resolver = Resolver::at(db, scope);
    let mut seen = FxHashSet::default();
    let named_at = |stop| {
        let further = resolver.undeclared_at(stop, scope.place, wanted);
        stop.scope.symbols_named(db, wanted).into_iter().chain(further)
    };
    resolver
        .outward(scope.place)
        .flat_map(named_at)
        .map(|it| resolver.through_import(it))
        .filter(|&it| seen.insert(it))
        .filter(|&it| resolver.is_visible(it, scope.place))
        .collect()
}

/// The symbols that lowering has [revealed](scopewell_hir::Builder::reveal) in `scope`. Some may be
/// hidden.
pub fn revealed_symbols(db: &dyn Db, scope: Scope) -> &[SymbolId] {
    &scope_tree(db, scope.owner).rows[scope.place.block].revealed
}

/// The symbols that the edges of `scope` lead to. Some may be hidden.
pub fn symbols_behind_edges(db: &dyn Db, scope: Scope) -> Vec<SymbolId> {
    let (resolver, tree) = (Resolver::at(db, scope), scope_tree(db, scope.owner));
    resolver.behind_edges(Stop { scope, tree }, scope.place, &|_| true).collect()
}

impl<'db> Resolver<'db> {
    /// Every symbol of every scope around `from` and of those that their edges lead to, visible or
    /// not, and perhaps more than once.
    pub(crate) fn declared_around(&self, from: Place) -> impl Iterator<Item = SymbolId> {
        self.outward(from).flat_map(move |stop| self.declared_at(stop, from))
    }

    fn declared_at(&self, stop: Stop<'db>, from: Place) -> impl Iterator<Item = SymbolId> {
        let declared = stop.scope.symbols_with_fragments(self.db);
        declared.iter().copied().chain(self.undeclared_at(stop, from, &|_| true))
    }

    /// What a scope has without declaring it.
    fn undeclared_at(
        &self,
        stop: Stop<'db>,
        from: Place,
        wanted: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = SymbolId> {
        let row = &stop.tree.rows[stop.scope.place.block];
        self.named(&row.revealed, wanted).chain(self.behind_edges(stop, from, wanted))
    }

    fn behind_edges(
        &self,
        stop: Stop<'db>,
        from: Place,
        wanted: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = SymbolId> {
        let row = &stop.tree.rows[stop.scope.place.block];
        let named = row.named_edges.iter().filter_map(|edge| edge.only);
        let named = named.filter(move |it| wanted(it.as_str()));
        let imported = named.flat_map(move |name| self.meanings(name, from));
        let reachable = std::iter::once(stop).flat_map(|stop| self.reachable(stop));
        imported.chain(reachable.flat_map(move |(_, members)| self.held_by(members, wanted)))
    }

    fn named(
        &self,
        symbols: &[SymbolId],
        wanted: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = SymbolId> {
        symbols.iter().copied().filter(move |it| wanted(it.name(self.db).as_str()))
    }

    fn is_visible(&self, symbol: SymbolId, from: Place) -> bool {
        let category = symbol.kind(self.db).category();
        // A lookup for types may see past a variable, but that makes no hidden variable visible.
        let suits = |&it: &Lookup| it == Lookup::Value || self.rules.for_lookup(it).wants(category);
        self.rules.lexical_lookups().filter(suits).any(|lookup| self.finds(symbol, lookup, from))
    }

    /// Whether the name of `symbol` may mean that symbol at `from`.
    pub(crate) fn finds(&self, symbol: SymbolId, lookup: Lookup, from: Place) -> bool {
        self.resolve(NameRef { name: symbol.name(self.db), lookup }, from)
            .candidates()
            .contains(&symbol)
    }

    /// The `wanted` symbols that a scope of members declares or is provided with.
    pub(crate) fn held_by(
        &self,
        members: Stop<'db>,
        wanted: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = SymbolId> {
        let declared = self.named(members.scope.symbols(self.db), wanted);
        let named = members.tree.rows[members.scope.place.block]
            .named_edges
            .iter()
            .filter_map(|it| it.only);
        let passed_on = named
            .filter(move |it| wanted(it.as_str()))
            .flat_map(move |name| self.members_named(members, name));
        declared.chain(members.scope.provided_symbols(self.db, wanted)).chain(passed_on)
    }

    fn meanings(&self, name: Name, from: Place) -> Vec<SymbolId> {
        let answers =
            self.rules.lexical_lookups().map(|lookup| self.resolve(NameRef { name, lookup }, from));
        answers.flat_map(|answer| answer.candidates().to_vec()).collect()
    }
}
