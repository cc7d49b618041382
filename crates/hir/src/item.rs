//! Ids that survive edits elsewhere in a file.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering},
};

use salsa::{Durability, Setter};
use scopewell_base::{Db, Name, Unit};

use crate::SymbolKind;

/// An outline, a body, or a declaration outside every body.
///
/// It is identified by its name and by what encloses it, never by a position, so it stays the same
/// when code is inserted above it. Once an edit has removed what it stands for, its HIR is empty, and
/// a later edit may give it to another declaration. So keep one only in the answers of queries.
// This is a salsa input that `Items` creates once per key. An interned struct would carry a database
// lifetime, and then no arena and no pass's result could hold one.
#[salsa::input]
#[derive(Debug)]
pub struct Item {
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemKey {
    pub(crate) unit: Unit,
    pub(crate) home: Option<Item>,
    /// The item that this is a member of.
    pub(crate) container: Option<Item>,
    pub(crate) declares: Option<(SymbolKind, Name)>,
    /// How many items that agree in all the above come before this one.
    pub(crate) rank: u32,
}

#[derive(Debug)]
#[allow(unreachable_pub, reason = "salsa's constructors name it")]
pub struct State {
    key: StoredKey,
    /// Whether it is an owner that has been lowered to the end at least once.
    was_lowered: AtomicBool,
}

#[derive(Debug)]
enum StoredKey {
    /// salsa records no read of it.
    Permanent(ItemKey),
    Reusable(Box<ReusableKey>),
}

/// Only an edit can set an input, but it is a query that needs a new item. So an edit empties the
/// key, which salsa sees as a change, and a query fills it in before anything has read it.
#[derive(Debug)]
struct ReusableKey {
    current: OnceLock<ItemKey>,
    /// What an item that was kept too long gets, if it is read while empty. No declaration has it.
    fallback: ItemKey,
}

impl State {
    fn of(key: StoredKey) -> Self {
        Self { key, was_lowered: AtomicBool::new(false) }
    }

    fn empty(fallback: ItemKey) -> Self {
        Self::of(StoredKey::Reusable(Box::new(ReusableKey { current: OnceLock::new(), fallback })))
    }
}

impl Item {
    pub(crate) fn permanent(db: &dyn Db, key: ItemKey) -> Self {
        let state = State::of(StoredKey::Permanent(key));
        Self::builder(state).durability(Durability::NEVER_CHANGE).new(db)
    }

    /// An item with an empty key. Its durability is the highest that can change, so that typing in a
    /// body costs its readers nothing.
    pub(crate) fn reusable(db: &dyn Db, outline: Item) -> Self {
        let fallback = ItemKey { home: Some(outline), rank: u32::MAX, ..*outline.key(db) };
        Self::builder(State::empty(fallback)).durability(Durability::HIGH).new(db)
    }

    /// Empties the key of a reusable item, so that every query that has read it runs again.
    pub(crate) fn vacate(self, db: &mut dyn Db) {
        if let StoredKey::Reusable(key) = &self.state(db).key {
            let empty = State::empty(key.fallback);
            self.set_state(db).to(empty);
        }
    }

    /// Gives an item this key, if its own is still empty. The running query comes to depend on it.
    pub(crate) fn occupy(self, db: &dyn Db, key: ItemKey) -> bool {
        match &self.state(db).key {
            StoredKey::Permanent(_) => false,
            StoredKey::Reusable(own) => own.current.set(key).is_ok(),
        }
    }

    /// Whether a new item inside this one is owed to an edit.
    pub(crate) fn has_changed(self, db: &dyn Db) -> bool {
        let state = self.state(db);
        matches!(state.key, StoredKey::Reusable(_)) || state.was_lowered.load(Ordering::Relaxed)
    }

    pub(crate) fn mark_lowered(self, db: &dyn Db) {
        self.state(db).was_lowered.store(true, Ordering::Relaxed);
    }

    /// The id under which salsa's events report it.
    pub(crate) fn salsa_id(self) -> salsa::Id {
        self.0
    }

    #[inline]
    pub(crate) fn key(self, db: &dyn Db) -> &ItemKey {
        match &self.state(db).key {
            StoredKey::Permanent(key) => key,
            StoredKey::Reusable(key) => key.current.get_or_init(|| key.fallback),
        }
    }

    /// The unit that the item lies in.
    pub fn unit(self, db: &dyn Db) -> Unit {
        self.key(db).unit
    }

    /// The owner whose HIR mentions this item. Only an outline has none.
    pub fn home(self, db: &dyn Db) -> Option<Item> {
        self.key(db).home
    }

    /// The item of the same home that this is a member of.
    pub fn container(self, db: &dyn Db) -> Option<Item> {
        self.key(db).container
    }

    /// The kind of the symbol that it declares, if it declares one.
    pub fn kind(self, db: &dyn Db) -> Option<SymbolKind> {
        self.key(db).declares.map(|(kind, _)| kind)
    }

    /// How many items of the same kind and name come before it in the same place.
    pub fn rank(self, db: &dyn Db) -> u32 {
        self.key(db).rank
    }
}
