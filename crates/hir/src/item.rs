//! Ids that survive edits elsewhere in a file.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{
    hash::BuildHasher,
    sync::{Mutex, PoisonError},
};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use salsa::Durability;

use crate::{Db, Name, SymbolKind, Unit};

/// An outline, a body, or a declaration outside every body.
///
/// It is identified by its name and by what encloses it, never by a position, so it stays the same
/// when code is inserted above it. It may outlive what it stands for; its HIR is then empty.
///
/// This is a salsa input that [`Items`] creates once per key. An interned struct would carry a
/// database lifetime, and then no arena and no pass's result could hold one.
#[salsa::input]
#[derive(Debug)]
pub struct Item {
    identity: ItemKey,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemKey {
    pub(crate) unit: Unit,
    pub(crate) home: Option<Item>,
    /// The item that this is a member of.
    pub(crate) container: Option<Item>,
    pub(crate) declares: Option<(SymbolKind, Name)>,
    /// How many items that agree in all the above come before this one.
    pub(crate) rank: u32,
}

impl Item {
    /// It never changes, so this spares salsa the record of a read, which takes most of a getter's time.
    #[inline]
    pub(crate) fn key(self, db: &dyn Db) -> &ItemKey {
        let zalsa = db.zalsa();
        &Self::ingredient_(zalsa).leak_fields(zalsa, self).0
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

    /// How many items of the same kind and name come before it in the same place.
    pub fn rank(self, db: &dyn Db) -> u32 {
        self.key(db).rank
    }
}

const SHARDS: usize = 32;

/// Gives equal keys the same [`Item`].
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Items {
    /// By unit, so that threads seldom meet. Each item comes with its key's hash.
    items: [Mutex<HashTable<(u32, Item)>>; SHARDS],
}

impl Items {
    /// How many items have been made: in all, and inside `units`.
    pub fn count(&self, db: &dyn Db, units: &[Unit]) -> (usize, usize) {
        let all = self.all();
        let keys = all.iter().map(|it| it.key(db));
        (all.len(), keys.filter(|key| key.home.is_some() && units.contains(&key.unit)).count())
    }

    /// Every item made so far, by the id under which salsa's events report it.
    pub fn by_salsa_id(&self) -> FxHashMap<salsa::Id, Item> {
        self.all().into_iter().map(|item| (salsa::plumbing::AsId::as_id(&item), item)).collect()
    }

    fn all(&self) -> Vec<Item> {
        let shards = self.items.iter().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        shards.flat_map(|it| it.iter().map(|&(_, item)| item).collect::<Vec<_>>()).collect()
    }
}

pub(crate) fn intern(db: &dyn Db, key: ItemKey) -> Item {
    let shard = &db.items().items[FxBuildHasher.hash_one(key.unit) as usize % SHARDS];
    let hash = FxBuildHasher.hash_one(key) as u32;
    // The table reads both ends of a hash.
    let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
    let mut items = shard.lock().unwrap_or_else(PoisonError::into_inner);
    let is_it = |&(other, item): &(u32, Item)| other == hash && *item.key(db) == key;
    let create = || (hash, Item::builder(key).durability(Durability::NEVER_CHANGE).new(db));
    items.entry(widened(hash), is_it, |it| widened(it.0)).or_insert_with(create).get().1
}

/// The owner of the unit's declarations.
#[salsa::tracked(returns(copy))]
pub fn outline(db: &dyn Db, unit: Unit) -> Item {
    intern(db, ItemKey { unit, home: None, container: None, declares: None, rank: 0 })
}

/// The item that an `outline` has, or would have, for a declaration outside all others that has
/// `rank` earlier ones of its kind and name. It reads no HIR.
pub fn outline_item(db: &dyn Db, outline: Item, declares: (SymbolKind, Name), rank: u32) -> Item {
    let (unit, home) = (outline.unit(db), Some(outline));
    intern(db, ItemKey { unit, home, container: None, declares: Some(declares), rank })
}
