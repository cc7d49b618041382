//! Ids that survive edits elsewhere in a file.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use std::{
    hash::{BuildHasher, Hash, Hasher},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use salsa::Durability;

use crate::{
    Db, Decl, DeclId, File, Hir, IdStamp, LanguageId, Local, Name, SymbolKind, Unit, disk::Outside,
    hir,
};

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

    /// The symbol that the item is, unless it is an outline or a body without a name.
    pub fn symbol(self, db: &dyn Db) -> Option<SymbolId> {
        self.key(db).declares.map(|_| Identity::Item(self).into())
    }
}

const SHARDS: usize = 32;

/// Gives equal keys the same [`Item`].
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Items {
    /// By unit, so that threads seldom meet. Each item comes with its key's hash.
    items: [Mutex<HashTable<(u32, Item)>>; SHARDS],
    external_units: Mutex<FxHashMap<(LanguageId, u8, Name), Unit>>,
    pub(crate) outside: Mutex<Outside>,
    is_sealed: AtomicBool,
}

impl Items {
    /// Whether no edit can follow.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed.load(Ordering::Relaxed)
    }

    pub(crate) fn seal(&self) {
        self.is_sealed.store(true, Ordering::Relaxed);
    }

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

/// A unit with no source, such as a package or a compiled class, which is lowered only when needed.
///
/// `name` is the qualified name of the one symbol at its top.
pub fn external_unit(db: &dyn Db, language: LanguageId, sort: u8, name: Name) -> Unit {
    let mut units = db.items().external_units.lock().unwrap_or_else(PoisonError::into_inner);
    *units.entry((language, sort, name)).or_insert_with(|| {
        let file = File::lasting(db, name.as_str().into(), String::new(), Durability::NEVER_CHANGE);
        Unit::builder(file, language)
            .external(Some(sort))
            .durability(Durability::NEVER_CHANGE)
            .new(db)
    })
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

/// A symbol's identity, free of any borrow of the database.
///
/// An id that the library's handles give, by itself or in a type, may be kept through any edit: the
/// database then finds the same symbol by it, or none. An id that a front end gets from the engine
/// is for use in that front end's queries, and is not equal to the one that a handle gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolId {
    identity: Identity,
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
    /// The id as the engine's tables have it, without a [`IdStamp`].
    #[doc(hidden)]
    #[must_use]
    pub fn bare(self) -> Self {
        self.with_stamp(None)
    }

    /// The same id with another stamp.
    #[doc(hidden)]
    #[must_use]
    pub fn with_stamp(self, stamp: Option<IdStamp>) -> Self {
        Self { stamp, ..self }
    }

    /// Its stamp, if it was handed to a user.
    #[doc(hidden)]
    pub fn stamp(self) -> Option<IdStamp> {
        self.stamp
    }

    /// The symbol as an item, unless it is local to a body.
    pub fn item(self) -> Option<Item> {
        match self.identity {
            Identity::Item(item) => Some(item),
            Identity::Local(_) => None,
        }
    }

    /// The owner whose HIR declares the symbol.
    pub fn home(self, db: &dyn Db) -> Item {
        match self.identity {
            Identity::Item(item) => item.home(db).unwrap_or(item),
            Identity::Local(local) => local.owner,
        }
    }

    /// Where the symbol is declared, unless an edit has removed it.
    pub fn locate(self, db: &dyn Db) -> Option<Local<DeclId>> {
        let owner = self.home(db);
        Some(Local { owner, id: self.id_in(hir(db, owner))? })
    }

    /// The declaration, unless an edit has removed it.
    pub fn decl(self, db: &dyn Db) -> Option<&Decl> {
        let hir = hir(db, self.home(db));
        Some(&hir[self.id_in(hir)?])
    }

    /// Its index in the HIR of `owner`, if it is one of that body's locals. This asks no query.
    pub fn local_of(self, owner: Item) -> Option<DeclId> {
        match self.identity {
            Identity::Local(local) if local.owner == owner => Some(local.id),
            _ => None,
        }
    }

    fn id_in(self, home: &Hir) -> Option<DeclId> {
        match self.identity {
            Identity::Item(item) => home.decl_of(item),
            Identity::Local(local) => home.contains_decl(local.id).then_some(local.id),
        }
    }

    /// The symbol's name. For an item this depends on no query.
    pub fn name(self, db: &dyn Db) -> Name {
        self.declares(db).map(|(_, name)| name).unwrap_or_default()
    }

    /// The symbol's kind. For an item this depends on no query.
    pub fn kind(self, db: &dyn Db) -> SymbolKind {
        self.declares(db).map_or(SymbolKind::VARIABLE, |(kind, _)| kind)
    }

    /// Like [`kind`](Self::kind), for one who holds an owner's HIR. It asks nothing about that one's locals.
    pub fn kind_from(self, db: &dyn Db, (owner, hir): (Item, &Hir)) -> SymbolKind {
        self.local_of(owner).map_or_else(|| self.kind(db), |local| hir[local].kind)
    }

    /// The symbol's name after those of the symbols that it is a member of, with dots between. In an
    /// [`external_unit`] it starts with that unit's name.
    pub fn qualified_name(self, db: &dyn Db) -> String {
        let Some(item) = self.item() else { return self.name(db).to_string() };
        let path = std::iter::successors(Some(item), |it| it.key(db).container);
        let mut names: Vec<_> =
            path.filter_map(|it| Some(it.key(db).declares?.1.to_string())).collect();
        let unit = item.unit(db);
        if let (Some(top), Some(_)) = (names.last_mut(), unit.external(db)) {
            *top = unit.file(db).path(db).to_string_lossy().into_owned();
        }
        let qualifier = hir(db, self.home(db)).qualifier.to_string();
        names.extend(Some(qualifier).filter(|it| !it.is_empty()));
        names.reverse();
        names.join(".")
    }

    fn declares(self, db: &dyn Db) -> Option<(SymbolKind, Name)> {
        match self.identity {
            Identity::Item(item) => item.key(db).declares,
            Identity::Local(_) => self.decl(db).map(|decl| (decl.kind, decl.name)),
        }
    }
}
