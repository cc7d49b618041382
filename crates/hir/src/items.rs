//! The table that gives equal keys the same item, and takes back the items that edits have removed.
//!
//! salsa never frees an input or the memos about it, and each keystroke in a declaration's name makes
//! a new item. So an item that is gone is *recycled*: it gets the key of a later declaration, and its
//! memos are overwritten as they are asked for. That is safe because the key is an input like any
//! other, so salsa runs again whatever has read the old one.
//!
//! Recording those reads takes time and room, so only the items that come with an edit are reusable.
//! Those from the first lowering of an outline or a body are permanent, and there are no more of them
//! than the project had when it was loaded.

use std::{
    hash::BuildHasher,
    sync::{Mutex, MutexGuard, PoisonError},
};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::{Db, Hir, Item, Name, SymbolKind, Unit, item::ItemKey};

const SHARDS: usize = 32;

/// Each item comes with its key's hash.
type Shard = HashTable<(u32, Item)>;

/// Gives equal keys the same [`Item`].
#[derive(Debug, Default)]
pub struct Items {
    /// By unit, so that threads seldom meet.
    shards: [Mutex<Shard>; SHARDS],
    /// It may be locked while a shard is, and not the other way round.
    reusable: Mutex<Reusable>,
}

#[derive(Debug, Default)]
struct Reusable {
    /// Those that are in the table, by their homes.
    by_home: FxHashMap<Item, Vec<Item>>,
    /// Those of them that the latest HIR of their home does not have.
    gone: FxHashSet<Item>,
    /// Those that wait for a key.
    free: Vec<Item>,
}

impl Items {
    /// Every item in the table, by the id under which salsa's events report it.
    pub fn by_salsa_id(&self) -> FxHashMap<salsa::Id, Item> {
        let mut all = FxHashMap::default();
        for shard in &self.shards {
            all.extend(lock(shard).iter().map(|&(_, item)| (item.salsa_id(), item)));
        }
        all
    }

    fn shard(&self, unit: Unit) -> MutexGuard<'_, Shard> {
        lock(&self.shards[FxBuildHasher.hash_one(unit) as usize % SHARDS])
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hash_of(key: &ItemKey) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

/// The table reads both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

pub(crate) fn intern(db: &dyn Db, key: ItemKey) -> Item {
    let hash = hash_of(&key);
    let is_it = |&(other, item): &(u32, Item)| other == hash && *item.key(db) == key;
    let mut shard = db.items().shard(key.unit);
    let entry = shard.entry(widened(hash), is_it, |it| widened(it.0));
    entry.or_insert_with(|| (hash, create(db, key))).get().1
}

fn create(db: &dyn Db, key: ItemKey) -> Item {
    let home = match key.home {
        Some(home) if !db.untracked().is_sealed() && home.has_changed(db) => home,
        _ => return Item::permanent(db, key),
    };
    let outline = std::iter::successors(Some(home), |it| it.home(db)).last().unwrap_or(home);
    let mut reusable = lock(&db.items().reusable);
    loop {
        let item = reusable.free.pop().unwrap_or_else(|| Item::reusable(db, outline));
        if item.occupy(db, key) {
            reusable.by_home.entry(home).or_default().push(item);
            return item;
        }
    }
}

/// Notes which items the new `hir` of `owner` no longer has.
pub(crate) fn note_lowering(db: &dyn Db, owner: Item, hir: &Hir) {
    if db.untracked().is_sealed() {
        return;
    }
    if owner.has_changed(db) {
        let Reusable { by_home, gone, .. } = &mut *lock(&db.items().reusable);
        if let Some(inside) = by_home.get(&owner) {
            let bodies: FxHashSet<_> = hir.bodies().iter().map(|it| it.item).collect();
            for &item in inside {
                if hir.decl_of(item).is_some() || bodies.contains(&item) {
                    gone.remove(&item);
                } else {
                    gone.insert(item);
                }
            }
        }
    }
    owner.mark_lowered(db);
}

/// Frees the items that are gone for other declarations, if there are at least `least` of them, and
/// gives them back. Each call that frees any has salsa look at the memos that typing leaves alone.
pub fn recycle_items(db: &mut dyn Db, least: usize) -> FxHashSet<Item> {
    // The work goes by the number of free items too, so it waits while those are many.
    let is_due = |it: &Reusable| it.gone.len() >= least.max(it.free.len() / 4).max(1);
    if !is_due(&lock(&db.items().reusable)) {
        return FxHashSet::default();
    }
    db.trigger_cancellation();
    let mut reusable = std::mem::take(&mut *lock(&db.items().reusable));
    let freed = reusable.take_gone();
    for &item in &freed {
        let key = item.key(db);
        let mut shard = db.items().shard(key.unit);
        if let Ok(entry) = shard.find_entry(widened(hash_of(key)), |it| it.1 == item) {
            entry.remove();
        }
    }
    // A query that runs again because its item was freed may be given any free one in its place. salsa
    // passes that on only if the new item has changed since the query last ran, so those that were
    // free already are emptied again.
    reusable.free.extend(&freed);
    for &item in &reusable.free {
        item.vacate(db);
    }
    *lock(&db.items().reusable) = reusable;
    freed
}

impl Reusable {
    /// Those that are gone, and all that lie in their bodies.
    fn take_gone(&mut self) -> FxHashSet<Item> {
        let (mut pending, mut taken) = (Vec::from_iter(self.gone.drain()), FxHashSet::default());
        while let Some(item) = pending.pop() {
            taken.insert(item);
            pending.extend(self.by_home.remove(&item).unwrap_or_default());
        }
        self.by_home.retain(|_, inside| {
            inside.retain(|it| !taken.contains(it));
            !inside.is_empty()
        });
        taken
    }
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
