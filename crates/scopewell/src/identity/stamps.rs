//! Keeps the ids that users hold from coming to name other things.
//!
//! Each id leaves the library with the [`IdStamp`] of its subject, and is taken back only while the
//! subject has that stamp. A stamp is the answer of a query. So a pass that puts an id into its output
//! runs again when that id is no longer good, and not otherwise.

use std::{
    hash::BuildHasher,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashMap};
use scopewell_frontend::hir::{HirId, IdStamp, Item, Name, Site, SymbolId, SymbolKind, hir};

use super::namesakes::{Declared, Mark, Standing};
use crate::{Body, Location, Symbol, database::Db};

/// What has a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Declared(Declared),
    /// The nodes, uses and blocks of an owner. Any change of its HIR may renumber them all.
    Parts(Item),
}

/// The latest stamp of each subject that an id has been asked for, and what the subject was like.
#[derive(Default)]
pub(crate) struct Stamps(Mutex<FxHashMap<Subject, (IdStamp, Option<Likeness>)>>);

impl Stamps {
    fn latest(&self) -> MutexGuard<'_, FxHashMap<Subject, (IdStamp, Option<Likeness>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a declaration is known again by.
#[derive(PartialEq)]
struct Likeness {
    parent: IdStamp,
    declares: Option<(SymbolKind, Name)>,
    has_namesakes: bool,
    mark: Mark,
    /// Its rank among its twins, and their number.
    turn: (usize, usize),
    content: Content,
}

/// What tells whether twins have changed places.
#[derive(PartialEq)]
enum Content {
    NoTwins,
    /// Twins that are locals are as lasting as the other parts of their body.
    Parts(IdStamp),
    /// Hashes of its own text, and of the others' texts.
    Texts {
        own: u64,
        others: u64,
    },
}

impl Likeness {
    fn is_still(&self, old: &Self) -> bool {
        if (self.parent, self.declares) != (old.parent, old.declares) {
            return false;
        }
        if !self.has_namesakes && !old.has_namesakes {
            return true;
        }
        let keeps_its_place = match (&self.content, &old.content) {
            (
                Content::Texts { own, others },
                Content::Texts { own: old_own, others: old_others },
            ) => own == old_own || others == old_others,
            (new, old) => new == old,
        };
        self.mark == old.mark && self.turn == old.turn && keeps_its_place
    }
}

/// The id of `symbol` as a user gets it.
pub(crate) fn stamped(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    symbol.with_stamp(stamp_for_users(db, Subject::Declared(Declared::Symbol(symbol.bare()))))
}

/// The site of a part of `owner` as a user gets it.
pub(crate) fn stamped_site(db: &dyn Db, owner: Item, id: HirId) -> Site {
    Site::stamped(owner, id, stamp_for_users(db, subject_of_part(owner, id)))
}

pub(crate) fn stamp_of_parts(db: &dyn Db, owner: Item) -> Option<IdStamp> {
    stamp_for_users(db, Subject::Parts(owner))
}

/// Whether `symbol` still names what it did when it was handed out.
pub(crate) fn is_current(db: &dyn Db, symbol: SymbolId) -> bool {
    let subject = Subject::Declared(Declared::Symbol(symbol.bare()));
    symbol.stamp().is_none_or(|stamp| has_stamp(db, subject, stamp))
}

pub(crate) fn is_current_site(db: &dyn Db, site: Site) -> bool {
    match site.part().zip(site.stamp()) {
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
    if db.items().is_sealed() { None } else { stamp_of(db, subject) }
}

/// An id from before a renewal holds an item that salsa no longer knows, so the table comes first.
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
    let current = restamp(db, subject);
    let stamp = current.as_ref().map(|&(stamp, _)| stamp);
    let mut latest = db.database().stamps().latest();
    match current {
        Some(current) => latest.insert(subject, current),
        None => latest.remove(&subject),
    };
    stamp
}

/// salsa comes here only when something that this has read has changed.
fn restamp(db: &dyn Db, subject: Subject) -> Option<(IdStamp, Option<Likeness>)> {
    let declared = match subject {
        Subject::Parts(owner) => {
            stamp_of(db, Subject::Declared(Declared::of_item(db, owner)))?;
            hir(db, owner);
            return Some((IdStamp::unused(), None));
        }
        Subject::Declared(Declared::Nameless(item)) if let Some(symbol) = item.symbol(db) => {
            return Some((stamp_of(db, Subject::Declared(Declared::Symbol(symbol)))?, None));
        }
        Subject::Declared(declared) => declared,
    };
    let Some(home) = declared.home(db) else { return Some((IdStamp::unused(), None)) };
    let likeness = likeness(db, home, declared.standing(db)?)?;
    let stamp = match db.database().stamps().latest().get(&subject) {
        Some((stamp, Some(old))) if likeness.is_still(old) => *stamp,
        _ => IdStamp::unused(),
    };
    Some((stamp, Some(likeness)))
}

fn likeness(db: &dyn Db, home: Item, standing: &Standing) -> Option<Likeness> {
    let content = match standing.twins[..] {
        [_] => Content::NoTwins,
        [Declared::Symbol(first), ..] if first.item().is_none() => {
            Content::Parts(stamp_of(db, Subject::Parts(home))?)
        }
        _ => {
            let texts = texts_of_twins(db, home, standing.twins[0]);
            let own = *texts.get(standing.rank)?;
            let others = (&texts[..standing.rank], &texts[standing.rank + 1..]);
            Content::Texts { own, others: FxBuildHasher.hash_one(others) }
        }
    };
    Some(Likeness {
        parent: stamp_of(db, Subject::Declared(standing.parent))?,
        declares: standing.declares,
        has_namesakes: standing.has_namesakes,
        mark: standing.mark.clone(),
        turn: (standing.rank, standing.twins.len()),
        content,
    })
}

#[salsa::tracked(returns(deref))]
fn texts_of_twins(db: &dyn Db, _home: Item, first: Declared) -> Vec<u64> {
    let twins = first.standing(db).map_or(&[][..], |it| &it.twins);
    twins.iter().map(|&twin| FxBuildHasher.hash_one(text_of(db, twin))).collect()
}

/// Its code or its members, or else the rest of the line that names it.
fn text_of(db: &dyn Db, declared: Declared) -> Option<&str> {
    let symbol = match declared {
        Declared::Nameless(id) => return Some(Body { db, id }.location().text()),
        Declared::Symbol(id) => Symbol { db, id },
    };
    let rest_of_line =
        |at: Location<'_>| at.file().id.file(db).text(db).get(at.range().start..)?.lines().next();
    match symbol.owned_scope() {
        Some(scope) => Some(scope.location().text()),
        None => symbol.location().and_then(rest_of_line),
    }
}
