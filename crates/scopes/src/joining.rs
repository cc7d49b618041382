//! Several declarations of one thing. Uses mean the first.

use scopewell_hir::{Decl, Hir, Item, Modifiers, SymbolId, hir};

use crate::{
    Db, Namespace,
    lookup::Resolver,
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
    let is_forward =
        |it: SymbolId| it.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::FORWARD));
    joined_declarations(db, first).find(|&it| !is_forward(it))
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
        blocks.any(|block| self.tree.entries.contains_key(&(block, decl.name, namespace)))
            || anchor(self.db, self.owner).is_some_and(|(home, place)| {
                Resolver::new(self.db, home).resolve_in(decl.name, namespace, place).is_hit()
            })
    }

    /// The symbol of the outermost scope that a [`Modifiers::LINKED`] one of a body stands for.
    pub(crate) fn linked_with(&self, decl: &Decl, namespace: Namespace) -> Option<SymbolId> {
        if !decl.modifiers.contains(Modifiers::LINKED) {
            return None;
        }
        let (home, place) = anchor(self.db, self.owner)?;
        let outer = Resolver::new(self.db, home).resolve_outermost(decl.name, namespace, place);
        outer.symbol().filter(|it| it.kind(self.db) == decl.kind && it.home(self.db) == home)
    }
}
