//! The part of a lookup that goes from an alias to what it stands for.

use rustc_hash::FxHashSet;
use scopewell_hir::{Category, EdgeTarget, Local, SymbolId};

use super::{Resolver, edges::targets};
use crate::{Db, Resolution, imported_name, tree::scope_tree};

#[inline]
pub(crate) fn is_alias(db: &dyn Db, symbol: SymbolId) -> bool {
    symbol.item().and_then(|it| it.kind(db)).is_some_and(|it| it.category() == Category::Alias)
}

impl Resolver<'_> {
    /// `found`, with each import that keeps its target's name replaced by that target.
    #[inline]
    pub(crate) fn through_imports(&self, found: Resolution) -> Resolution {
        match found {
            Resolution::Found(symbol) => Resolution::Found(self.through_import(symbol)),
            other => other,
        }
    }

    #[inline]
    pub(crate) fn through_import(&self, symbol: SymbolId) -> SymbolId {
        let target = imported_name(self.db, symbol).and_then(|_| self.sole_target(symbol));
        target.filter(|it| it.name(self.db) == symbol.name(self.db)).unwrap_or(symbol)
    }

    /// `symbol`, or if it is an alias, what it stands for in the end. That may be unknown.
    #[inline]
    pub(crate) fn target_of(&self, mut symbol: SymbolId) -> Option<SymbolId> {
        let mut passed = FxHashSet::default();
        while is_alias(self.db, symbol) {
            symbol = self.sole_target(symbol).filter(|_| passed.insert(symbol))?;
        }
        Some(symbol)
    }

    /// Whether this lookup is part of the one for the target of `symbol`. An import does not find itself.
    pub(super) fn is_being_followed(&self, symbol: SymbolId) -> bool {
        let pending = self.pending.filter(|_| is_alias(self.db, symbol));
        pending.is_some_and(|pending| self.edge_of(symbol).is_some_and(|it| pending.is_open(it)))
    }

    /// Like [`is_being_followed`](Self::is_being_followed), for an alias whose word is that of its target.
    pub(super) fn is_being_imported(&self, symbol: SymbolId) -> bool {
        self.is_being_followed(symbol) && imported_name(self.db, symbol).is_some()
    }

    /// What the alias names. If the scope declares it again as anything else, it may hold either.
    fn sole_target(&self, alias: SymbolId) -> Option<SymbolId> {
        let target = |it| targets(self.db, self.edge_of(it)?, self.pending)?.first().copied();
        let first = target(alias)?;
        let repetitions = scope_tree(self.db, alias.home(self.db)).repetitions.get(&alias);
        repetitions.into_iter().flatten().all(|&it| target(it) == Some(first)).then_some(first)
    }

    fn edge_of(&self, alias: SymbolId) -> Option<Local<EdgeTarget>> {
        let owner = alias.home(self.db);
        Some(Local { owner, id: EdgeTarget::Use(scope_tree(self.db, owner).alias(alias)?.target) })
    }
}
