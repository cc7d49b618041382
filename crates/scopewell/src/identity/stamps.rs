//! Keeps the ids that users hold from coming to name other things.
//!
//! Each id leaves the library with the [`IdStamp`] of its subject, and is taken back only while the
//! subject has that stamp. A stamp is the answer of a query. So a pass that puts an id into its output
//! runs again when that id is no longer good, and not otherwise.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{
    HirId, IdStamp, Item, Local, Name, Site, SymbolId, SymbolKind, hir, is_in_use,
};

use super::{
    namesakes::{Declared, Standing},
    twins::{Looks, hash, looks_of_twins},
};
use crate::database::Db;

/// What has a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Declared(Declared),
    /// The nodes, uses and blocks of an owner. Any change of its HIR may renumber them all.
    Parts(Item),
}

impl Subject {
    /// The item that it is, or that it is a part of.
    fn item(self) -> Item {
        match self {
            Self::Declared(Declared::Symbol(symbol)) => symbol.nearest_item(),
            Self::Declared(Declared::Nameless(item)) | Self::Parts(item) => item,
        }
    }
}

/// The latest stamp of each subject that an id has been asked for, and what the subject was like.
#[derive(Default)]
pub(crate) struct Stamps(Mutex<FxHashMap<Subject, (IdStamp, Memory)>>);

impl Stamps {
    /// Ends the ids of whatever lies in the `recycled` items, which other declarations will now get.
    pub(crate) fn forget(&self, recycled: &FxHashSet<Item>) {
        self.latest().retain(|subject, _| !recycled.contains(&subject.item()));
    }

    fn latest(&self) -> MutexGuard<'_, FxHashMap<Subject, (IdStamp, Memory)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a subject is known again by.
enum Memory {
    /// An outline is always itself, and a body that is a symbol goes by the symbol's stamp.
    Nothing,
    Declared(Likeness),
    /// salsa cannot compare a HIR with one that it has evicted, so a hash of it is kept here.
    Parts {
        owner: IdStamp,
        hir: u64,
    },
}

impl Memory {
    fn is_still(&self, old: &Self) -> bool {
        match (self, old) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Declared(new), Self::Declared(old)) => new.is_still(old),
            (Self::Parts { owner, hir }, Self::Parts { owner: old_owner, hir: old_hir }) => {
                (owner, hir) == (old_owner, old_hir)
            }
            _ => false,
        }
    }
}

/// What a declaration is like. Any number of edits may lie between two of these.
struct Likeness {
    parent: IdStamp,
    declares: Option<(SymbolKind, Name)>,
    signature: Option<Arc<str>>,
    /// Its index among its twins.
    rank: usize,
    /// The stamp of the parts of the body that it is local to.
    code: Option<IdStamp>,
    /// Only an item that has or may get twins has these.
    looks: Option<Looks>,
    has_twins: bool,
}

impl Likeness {
    fn is_still(&self, old: &Self) -> bool {
        let has_its_place = (self.parent, self.declares, &self.signature, self.rank)
            == (old.parent, old.declares, &old.signature, old.rank);
        let is_in_the_same_code = self.code == old.code;
        has_its_place
            && match self.looks.zip(old.looks) {
                Some((looks, old)) if is_in_the_same_code => looks.is_still(&old),
                Some((looks, old)) => looks.is_untouched(&old),
                None => is_in_the_same_code && self.has_twins == old.has_twins,
            }
    }
}

/// The id of `symbol` as a user gets it.
pub(crate) fn stamped(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let symbol = symbol.bare();
    let stamp = stamp_for_users(db, Subject::Declared(Declared::Symbol(symbol)));
    stamp.map_or(symbol, |it| it.on_symbol(symbol))
}

/// The site of a part of `owner` as a user gets it.
pub(crate) fn stamped_site(db: &dyn Db, owner: Item, id: HirId) -> Site {
    let stamp = stamp_for_users(db, subject_of_part(owner, id));
    stamp.map_or(Site::new(owner, id), |it| it.on_part(Local { owner, id }))
}

pub(crate) fn stamp_of_parts(db: &dyn Db, owner: Item) -> Option<IdStamp> {
    stamp_for_users(db, Subject::Parts(owner))
}

/// Whether `symbol` still names what it did when it was handed out.
pub(crate) fn is_current(db: &dyn Db, symbol: SymbolId) -> bool {
    let subject = Subject::Declared(Declared::Symbol(symbol.bare()));
    IdStamp::of_symbol(symbol).is_none_or(|stamp| has_stamp(db, subject, stamp))
}

pub(crate) fn is_current_site(db: &dyn Db, site: Site) -> bool {
    match site.part().zip(IdStamp::of_site(site)) {
        Some((part, stamp)) => has_stamp(db, subject_of_part(part.owner, part.id), stamp),
        None => site.symbol().is_none_or(|symbol| is_current(db, symbol)),
    }
}

/// The start of a body is there for as long as the body is. Whether that body is a symbol cannot be
/// asked here, since the site may be from before a renewal.
fn subject_of_part(owner: Item, id: HirId) -> Subject {
    match id {
        HirId::Start => Subject::Declared(Declared::Nameless(owner)),
        _ => Subject::Parts(owner),
    }
}

/// Where no edit can follow, no id needs one.
fn stamp_for_users(db: &dyn Db, subject: Subject) -> Option<IdStamp> {
    if db.untracked().is_sealed() { None } else { stamp_of(db, subject) }
}

/// An old id may hold an item that has been recycled, or that salsa has not known since a renewal, so
/// the table comes first.
fn has_stamp(db: &dyn Db, subject: Subject, stamp: IdStamp) -> bool {
    let latest = db.database().stamps().latest().get(&subject).map(|&(stamp, _)| stamp);
    latest == Some(stamp) && stamp_of(db, subject) == Some(stamp)
}

fn stamp_of(db: &dyn Db, subject: Subject) -> Option<IdStamp> {
    current_stamp(db, SubjectKey::new(db, subject))
}

#[salsa::interned(revisions = usize::MAX)]
struct SubjectKey<'db> {
    #[returns(copy)]
    subject: Subject,
}

/// What an edit has removed has none.
#[salsa::tracked(returns(copy))]
fn current_stamp<'db>(db: &'db dyn Db, key: SubjectKey<'db>) -> Option<IdStamp> {
    let subject = key.subject(db);
    // This read has the query run again when the item is recycled and its stamp forgotten.
    let unit = subject.item().unit(db);
    let current = is_in_use(db, unit).then(|| restamp(db, subject)).flatten();
    let stamp = current.as_ref().map(|&(stamp, _)| stamp);
    let mut latest = db.database().stamps().latest();
    match current {
        Some(current) => latest.insert(subject, current),
        None => latest.remove(&subject),
    };
    stamp
}

/// salsa comes here only when something that this has read has changed.
fn restamp(db: &dyn Db, subject: Subject) -> Option<(IdStamp, Memory)> {
    let memory = match subject {
        Subject::Parts(owner) => Memory::Parts {
            owner: stamp_of(db, Subject::Declared(Declared::of_item(db, owner)))?,
            hir: hash(hir(db, owner)),
        },
        Subject::Declared(Declared::Nameless(item)) if let Some(symbol) = item.symbol(db) => {
            let stamp = stamp_of(db, Subject::Declared(Declared::Symbol(symbol)))?;
            return Some((stamp, Memory::Nothing));
        }
        Subject::Declared(declared) => match declared.home(db) {
            Some(home) => Memory::Declared(likeness(db, home, declared)?),
            None => Memory::Nothing,
        },
    };
    let stamp = match db.database().stamps().latest().get(&subject) {
        Some((stamp, old)) if memory.is_still(old) => *stamp,
        _ => IdStamp::unused(),
    };
    Some((stamp, memory))
}

fn likeness(db: &dyn Db, home: Item, declared: Declared) -> Option<Likeness> {
    let standing = declared.standing(db)?;
    let &Standing { parent, declares, is_in_code, allows_twins, rank, .. } = standing;
    let is_item = !matches!(declared, Declared::Symbol(it) if it.item().is_none());
    let has_twins = standing.twins.len() > 1;
    let has_looks = is_item && (has_twins || allows_twins || is_in_code);
    let is_local = is_in_code || !is_item;
    Some(Likeness {
        parent: stamp_of(db, Subject::Declared(parent))?,
        declares,
        signature: standing.signature.clone(),
        rank,
        code: if is_local { Some(stamp_of(db, Subject::Parts(home))?) } else { None },
        looks: has_looks.then(|| looks_of_twins(db, home, standing.twins[0])[rank]),
        has_twins,
    })
}
