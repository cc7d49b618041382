//! The id of a symbol. What must be looked up about one is in `symbol_queries`.

use std::hash::{Hash, Hasher};

use scopewell_base::Db;

use crate::{DeclId, IdStamp, Item, Local};

impl Item {
    /// The symbol that the item is, unless it is an outline or a body without a name.
    pub fn symbol(self, db: &dyn Db) -> Option<SymbolId> {
        self.key(db).declares.map(|_| Identity::Item(self).into())
    }
}

/// A symbol's identity, free of any borrow of the database.
///
/// An id that the library's handles give, by itself or in a type, may be kept through any edit: the
/// database then finds the same symbol by it, or none. An id that a front end gets from the engine
/// is for use in that front end's queries, and is not equal to the one that a handle gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolId {
    pub(crate) identity: Identity,
    stamp: Option<IdStamp>,
}

/// The engine's tables are full of ids, none of which has a stamp.
impl Hash for SymbolId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl From<Identity> for SymbolId {
    fn from(identity: Identity) -> Self {
        Self { identity, stamp: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Item(Item),
    Local(Local<DeclId>),
}

impl SymbolId {
    /// The id as the engine's tables have it, without the stamp that a handle adds for a user.
    #[must_use]
    pub fn bare(self) -> Self {
        self.identity.into()
    }

    /// The symbol as an item, unless it is local to a body.
    pub fn item(self) -> Option<Item> {
        match self.identity {
            Identity::Item(item) => Some(item),
            Identity::Local(_) => None,
        }
    }

    /// The symbol's item, or else that of the body that it is local to. This asks no query.
    pub fn nearest_item(self) -> Item {
        match self.identity {
            Identity::Item(item) => item,
            Identity::Local(local) => local.owner,
        }
    }

    /// The owner whose HIR declares the symbol.
    pub fn home(self, db: &dyn Db) -> Item {
        match self.identity {
            Identity::Item(item) => item.home(db).unwrap_or(item),
            Identity::Local(local) => local.owner,
        }
    }

    /// Its index in the HIR of `owner`, if it is one of that body's locals. This asks no query.
    pub fn local_of(self, owner: Item) -> Option<DeclId> {
        match self.identity {
            Identity::Local(local) if local.owner == owner => Some(local.id),
            _ => None,
        }
    }
}

impl IdStamp {
    /// `symbol` with this stamp, for a user to keep.
    pub fn on_symbol(self, symbol: SymbolId) -> SymbolId {
        SymbolId { stamp: Some(self), ..symbol }
    }

    /// The stamp of `symbol`, if it was handed to a user.
    pub fn of_symbol(symbol: SymbolId) -> Option<Self> {
        symbol.stamp
    }
}
