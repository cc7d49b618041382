//! The part of a language's scopes that cannot be written down in one file's HIR.

use scopewell_hir::{EdgeKind, Item, Modifiers, Name, SymbolId, Unit};

use crate::{Db, Included, Namespace, Resolution};

/// Supplies the scopes that span files, the targets of computed edges, and the test of access.
///
/// It answers about one scope or one symbol at a time. Which scopes are searched, in which order,
/// and what hides what, stays with the engine.
pub trait ScopeProvider: Sync {
    /// What `name` means in the provided scope of `container`, to code in the unit `from`.
    fn member(
        &self,
        db: &dyn Db,
        container: SymbolId,
        name: Name,
        namespace: Namespace,
        from: Unit,
    ) -> Resolution;

    /// Everything in the provided scope of `container`.
    fn members(&self, db: &dyn Db, container: SymbolId) -> Vec<SymbolId>;

    /// Those of the [`members`](Self::members) whose names are `wanted`. A provider that knows the names
    /// beforehand need not make the others.
    fn members_named(
        &self,
        db: &dyn Db,
        container: SymbolId,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Vec<SymbolId> {
        let mut all = self.members(db, container);
        all.retain(|it| wanted(it.name(db).as_str()));
        all
    }

    /// Where an edge in the unit `from` with the target `Computed(key)` leads, if that is known.
    fn targets(&self, db: &dyn Db, key: Name, from: Unit) -> Option<Vec<SymbolId>>;

    /// Whether an `edge` lets a `member` with these `modifiers` through to the unit `into`.
    fn admits(
        &self,
        db: &dyn Db,
        edge: EdgeKind,
        member: SymbolId,
        modifiers: Modifiers,
        into: Unit,
    ) -> bool;

    /// Whether it can give a symbol that a source file declares. One that supplies only built-ins says
    /// no, and a file's symbols are then looked for in no other.
    fn spans_files(&self) -> bool {
        true
    }

    /// What the fragments of `unit` declare, if its outline [includes](scopewell_hir::Builder::include)
    /// any.
    fn included<'db>(&self, _db: &'db dyn Db, _unit: Unit) -> Option<&'db Included> {
        None
    }

    /// What `name` means just before `fragment`, which is the same in each unit that has that. It is
    /// asked only about names that the fragment spells.
    fn before_fragment(
        &self,
        _db: &dyn Db,
        _fragment: Unit,
        _name: Name,
        _namespace: Namespace,
    ) -> Resolution {
        Resolution::NotFound
    }

    /// Whether `symbol` only stands for whatever a unit first declares under that name and kind in its
    /// outermost scope. A fragment that names such a symbol fits more units than one that names the
    /// declaration.
    fn is_stand_in(&self, _db: &dyn Db, _symbol: SymbolId) -> bool {
        false
    }

    /// Whether the code in `from` may name `member` after `container` and a dot. If it may not, a
    /// namesake in one of the lookup's later namespaces is meant instead, if there is one.
    fn is_accessible(
        &self,
        _db: &dyn Db,
        _member: SymbolId,
        _container: SymbolId,
        _from: Item,
    ) -> bool {
        true
    }
}
