//! The symbols that a name could mean at some place.

use scopewell_hir::{Lookup, Place, SymbolId};

use crate::{Db, NameRef, Scope, lookup::Resolver};

/// The symbols that can be named in `scope`: innermost scope first, and in declaration order within
/// one. Those that are hidden or not yet declared are left out.
pub fn visible_symbols(db: &dyn Db, scope: Scope) -> Vec<SymbolId> {
    let resolver = Resolver::new(db, scope.owner);
    let is_visible = |&symbol: &SymbolId| {
        let category = symbol.kind(db).category();
        // A lookup for types may see past a variable, but that makes no hidden variable visible.
        let suits =
            |&it: &Lookup| it == Lookup::Value || resolver.rules.for_lookup(it).wants(category);
        let mut lookups = resolver.rules.lexical_lookups().filter(suits);
        lookups.any(|lookup| resolver.finds(db, symbol, lookup, scope.place))
    };
    resolver.declared_around(scope.place).filter(is_visible).collect()
}

impl Resolver<'_> {
    /// Every symbol of every scope around `from`, visible or not.
    pub(crate) fn declared_around(&self, from: Place) -> impl Iterator<Item = SymbolId> {
        self.outward(from).flat_map(|stop| &stop.tree.rows[stop.scope.place.block].symbols).copied()
    }

    /// Whether the name of `symbol` means that symbol at `from`.
    pub(crate) fn finds(&self, db: &dyn Db, symbol: SymbolId, lookup: Lookup, from: Place) -> bool {
        self.resolve(NameRef { name: symbol.name(db), lookup }, from).symbol() == Some(symbol)
    }
}
