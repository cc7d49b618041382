//! Knows a declaration again among its twins, the namesakes that only their order tells apart.
//!
//! The edits between two questions are not known, so the answer rests on how each twin is written.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Item, Local, Name, hir};

use super::{namesakes::Declared, signatures};
use crate::{Body, Location, Symbol, database::Db};

/// Hashes of how a declaration and its twins are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Looks {
    /// Of its modifiers, its type and its bearer, unless a twin has the same.
    head: Option<u64>,
    text: u64,
    bearer: Option<Name>,
    /// Of its head and text, and of the ranks of all twins that have both too.
    whole: u64,
    /// Of the other twins and their ranks, unless one of them is a copy of it.
    others: Option<u64>,
}

impl Looks {
    /// Whether it is written as before, and no copy of it has come, gone or moved.
    pub(super) fn is_untouched(&self, old: &Self) -> bool {
        self.whole == old.whole
    }

    /// Whether it is the twin that had the same rank before.
    pub(super) fn is_still(&self, old: &Self) -> bool {
        let keeps_its_head = self.head.is_some() && self.head == old.head;
        let alone_has_changed = self.others.is_some() && self.others == old.others;
        self.is_untouched(old)
            || keeps_its_head
            || (alone_has_changed && (self.bearer == old.bearer || self.text == old.text))
    }
}

/// The looks of `first` and of its twins, by rank.
#[salsa::tracked(returns(deref))]
pub(super) fn looks_of_twins(db: &dyn Db, _home: Item, first: Declared) -> Vec<Looks> {
    let twins = first.standing(db).map_or(&[][..], |it| &it.twins);
    let written: Vec<_> = twins.iter().map(|&twin| Written::of(db, twin)).collect();
    let (mut heads, mut copies) = (FxHashMap::default(), FxHashMap::default());
    let mut all = 0;
    for (rank, &it) in written.iter().enumerate() {
        *heads.entry(it.head).or_insert(0_usize) += 1;
        let (count, ranks) = copies.entry(it).or_insert((0_usize, 0));
        (*count, *ranks) = (*count + 1, hash((*ranks, rank)));
        all ^= hash((rank, it));
    }
    let looks = |(rank, &it): (usize, &Written)| {
        let (count, ranks) = copies[&it];
        Looks {
            head: (heads[&it.head] == 1).then_some(it.head),
            text: it.text,
            bearer: it.bearer,
            whole: hash((it, ranks)),
            others: (count == 1).then(|| all ^ hash((rank, it))),
        }
    };
    written.iter().enumerate().map(looks).collect()
}

/// The part of [`Looks`] that does not depend on the twins.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Written {
    head: u64,
    text: u64,
    bearer: Option<Name>,
}

impl Written {
    fn of(db: &dyn Db, declared: Declared) -> Self {
        let id = match declared {
            Declared::Symbol(id) => id,
            Declared::Nameless(id) => {
                let text = hash(Body { db, id }.location().text());
                return Self { head: 0, text, bearer: None };
            }
        };
        let bearer = declared.standing(db).and_then(|it| it.bearer);
        let head = id.locate(db).map(|Local { owner, id }| {
            let hir = hir(db, owner);
            (hir[id].modifiers, hir.form(id), signatures::head(hir, id), bearer)
        });
        Self { head: hash(head), text: hash(text_of(Symbol::new(db, id))), bearer }
    }
}

/// Its name with its code or its members, or else the rest of the line that names it.
fn text_of(symbol: Symbol<'_>) -> (Option<&str>, Option<&str>) {
    let rest_of_line = |at: Location<'_>| {
        at.file().id.file(symbol.db).text(symbol.db).get(at.range().start..)?.lines().next()
    };
    match symbol.owned_scope() {
        Some(scope) => (symbol.location().map(Location::text), Some(scope.location().text())),
        None => (symbol.location().and_then(rest_of_line), None),
    }
}

/// A collision would let an id name another thing, so this is no place for a fast and weak hash.
pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
