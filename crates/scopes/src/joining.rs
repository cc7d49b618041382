//! Several declarations of one thing. Uses mean the first.

use scopewell_hir::{Decl, Hir, Item, Modifiers, SymbolId, hir, is_fragment};

use crate::{
    Db, Namespace,
    included::included_in,
    lookup::Resolver,
    rules_of,
    scope::anchor,
    tree::{ScopeTree, scope_tree},
};

/// The declaration that uses of `symbol` resolve to: itself, unless it repeats an earlier one.
pub fn first_declaration(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let tree = scope_tree(db, symbol.home(db));
    tree.repeats.get(&symbol.bare()).copied().unwrap_or(symbol)
}

/// `first`, and then the declarations that repeat it in its own outline or body, in order.
pub fn joined_declarations(db: &dyn Db, first: SymbolId) -> impl Iterator<Item = SymbolId> {
    let later = scope_tree(db, first.home(db)).repetitions.get(&first);
    [first].into_iter().chain(later.into_iter().flatten().copied())
}

/// The earliest of the [`joined_declarations`] of `first` that does more than
/// [announce](Modifiers::FORWARD) the symbol.
pub fn defining_declaration(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    scope_tree(db, first.home(db)).completion(first)
}

/// The symbols that `owner` declares as [`LINKED`](Modifiers::LINKED), in order. Most bodies have
/// none, so the answer stays equal through their edits.
pub fn linked_symbols(db: &dyn Db, owner: Item) -> &[SymbolId] {
    linked_in(db, owner)
}

#[salsa::tracked(returns(deref))]
fn linked_in(db: &dyn Db, owner: Item) -> Vec<SymbolId> {
    let hir = hir(db, owner);
    let linked = hir.decls().filter(|(_, decl)| decl.modifiers.contains(Modifiers::LINKED));
    linked.map(|(id, _)| hir.symbol(owner, id)).filter(|&it| !is_mere_mention(db, it)).collect()
}

/// Whether `symbol` is a [`Modifiers::MENTION`] of a name that was visible, and so declares nothing.
pub fn is_mere_mention(db: &dyn Db, symbol: SymbolId) -> bool {
    scope_tree(db, symbol.home(db)).mere_mentions.contains(&symbol)
}

/// What is declared before a declaration that is being added to the tree of `owner`.
pub(crate) struct Earlier<'a> {
    pub(crate) db: &'a dyn Db,
    pub(crate) owner: Item,
    pub(crate) hir: &'a Hir,
    pub(crate) tree: &'a ScopeTree,
}

impl Earlier<'_> {
    /// Whether the name of `decl` already means something where that stands.
    pub(crate) fn is_visible(&self, decl: &Decl, namespace: Namespace) -> bool {
        let around = |&block: &_| Some(self.tree.rows[block].opens_at?.block);
        let mut blocks = std::iter::successors(Some(self.hir[decl.place].block), around);
        if blocks.any(|block| self.tree.entries.contains_key(&(block, decl.name, namespace))) {
            return true;
        }
        match anchor(self.db, self.owner) {
            Some((home, place)) => {
                Resolver::new(self.db, home).resolve_in(decl.name, namespace, place).is_hit()
            }
            None => self.is_in_another_outline(decl, namespace),
        }
    }

    fn is_in_another_outline(&self, decl: &Decl, namespace: Namespace) -> bool {
        let (db, unit, place) = (self.db, self.owner.unit(self.db), self.hir[decl.place]);
        if is_fragment(db, unit) {
            // In the outermost scope it declares the name either way, and each unit joins it to its own.
            let provider =
                rules_of(db, self.owner).provider.filter(|_| place.block != Hir::OUTERMOST);
            return provider
                .is_some_and(|it| it.before_fragment(db, unit, decl.name, namespace).is_hit());
        }
        let shared = included_in(db, unit).and_then(|it| it.entries.get(&(decl.name, namespace)));
        let entry = shared.and_then(|it| self.tree.included_entry(db, it));
        entry.is_some_and(|it| it.visible_from <= place.point)
    }

    /// The symbol of the outermost scope that a [`Modifiers::LINKED`] one of a body stands for.
    pub(crate) fn linked_with(&self, decl: &Decl, namespace: Namespace) -> Option<SymbolId> {
        if !decl.modifiers.contains(Modifiers::LINKED) {
            return None;
        }
        let (home, place) = anchor(self.db, self.owner)?;
        let outer = Resolver::new(self.db, home).resolve_outermost(decl.name, namespace, place);
        let is_beside = |it: Item| it == home || is_fragment(self.db, it.unit(self.db));
        outer.symbol().filter(|it| it.kind(self.db) == decl.kind && is_beside(it.home(self.db)))
    }
}
