//! The memos of the constants that other bodies can name.
//!
//! Constants may be defined by each other in chains of any length, and in cycles. If the memo of each
//! asked for the memos of those that it names, salsa would recurse along the chain and panic at the
//! cycle. So a constant's memo works out all that it needs by itself, which for nearly all is little.
//! One that needs much would make a chain quadratic, and reads a table of all its owner's constants.
//!
//! The tables of several owners may need each other too. So every owner has a *level*, as in a skip
//! list: half of them have level 0, a quarter level 1, and so on. A table reads only the tables of higher
//! levels, and works out the constants of other owners by itself. Queries then nest no deeper than there
//! are levels, and never in a cycle.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxHashMap;
use scopewell_hir::{EdgeTarget, Item, body_query, hir};

use super::{Definition, Folded, Folder, arithmetic::arithmetic_of};
use crate::Db;

/// How many nodes and symbols a constant's own memo may evaluate.
const BUDGET: usize = 100;

/// On whose behalf a [`Folder`] works, which decides the memos that it may ask for.
#[derive(Clone, Copy)]
pub(super) enum Asker {
    Body,
    Constant,
    Table { level: u32 },
}

impl Asker {
    /// What a memo says of `item`, unless the asker must evaluate that by itself.
    pub(super) fn recall(self, db: &dyn Db, item: Item) -> Option<Option<&Folded>> {
        match self {
            Self::Body => Some(item_constant(db, item).as_ref()),
            Self::Constant => None,
            Self::Table { level } => {
                let home = item.home(db).filter(|&it| level_of(it) > level && has_table(db, it))?;
                Some(constants_declared_in(db, home).get(&item))
            }
        }
    }

    pub(super) fn budget(self) -> usize {
        if let Self::Constant = self { BUDGET } else { usize::MAX }
    }
}

/// Behind an edge to a member, names may wait for the types of `owner`, and those for its constants. A
/// table would then need what needs it.
#[salsa::tracked(returns(copy))]
fn has_table(db: &dyn Db, owner: Item) -> bool {
    !hir(db, owner).edges().iter().any(|edge| matches!(edge.target, EdgeTarget::Member(_)))
}

/// No answer depends on the levels. The hash must only mix well, which the usual fast one does not.
fn level_of(owner: Item) -> u32 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(owner).trailing_zeros()
}

/// Stays equal through the edits of an outline that leave this item's declaration alone.
#[salsa::tracked(returns(copy))]
pub(super) fn constant_definition(db: &dyn Db, item: Item) -> Option<Definition> {
    arithmetic_of(db, item).definition(db, item.symbol(db)?)
}

/// The firewall between a constant and its users, who run again only if its value changes.
#[salsa::tracked]
pub(super) fn item_constant(db: &dyn Db, item: Item) -> Option<Folded> {
    let (symbol, mut folder) = (item.symbol(db)?, Folder::for_asker(db, item, Asker::Constant));
    let folded = folder.fold_symbol(symbol);
    if !folder.has_given_up() {
        return folded;
    }
    match symbol.home(db) {
        home if has_table(db, home) => constants_declared_in(db, home).get(&item).cloned(),
        _ => Folder::for_asker(db, item, Asker::Table { level: 0 }).fold_symbol(symbol),
    }
}

body_query! {
    #![salsa(no_eq)]
    fn constants_declared_in(db: &dyn Db, owner: Item) -> FxHashMap<Item, Folded> {
        let mut folder = Folder::for_asker(db, owner, Asker::Table { level: level_of(owner) });
        let items = hir(db, owner).decls().filter_map(|(_, decl)| decl.item);
        items.filter_map(|it| Some((it, folder.fold_symbol(it.symbol(db)?)?))).collect()
    }
}
