//! Tells apart the declarations that have one kind and one name, and lie in the same thing.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{
        Category, Decl, DeclId, Hir, Item, Modifiers, Name, SymbolId, SymbolKind, WrittenType, hir,
    },
    scopes::{is_mere_mention, rules_of},
};

use super::signatures::{parts_of, signature};
use crate::database::Db;

/// A symbol, or an outline or a body that is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Declared {
    Symbol(SymbolId),
    Nameless(Item),
}

impl Declared {
    pub(super) fn of_item(db: &dyn Db, item: Item) -> Self {
        item.symbol(db).map_or(Self::Nameless(item), Self::Symbol)
    }

    /// The owner whose HIR has it. An outline has none.
    pub(super) fn home(self, db: &dyn Db) -> Option<Item> {
        match self {
            Self::Symbol(symbol) => Some(symbol.home(db)),
            Self::Nameless(item) => item.home(db),
        }
    }

    /// An outline has no standing, and neither has what an edit has removed.
    pub(super) fn standing(self, db: &dyn Db) -> Option<&Standing> {
        standings(db, self.home(db)?).get(&self)
    }
}

/// Where a declaration stands among its namesakes.
#[derive(PartialEq)]
pub(super) struct Standing {
    /// What it lies in, or is a part of the head of.
    pub(super) parent: Declared,
    pub(super) declares: Option<(SymbolKind, Name)>,
    /// The parameter types of a function that can be overloaded.
    pub(super) signature: Option<Arc<str>>,
    /// For a type that has no name of its own, the first thing that is declared with it.
    pub(super) bearer: Option<Name>,
    /// Whether it lies in the code of a body, and is no member of something there.
    pub(super) is_in_code: bool,
    /// Whether a valid program can have a twin of it.
    pub(super) allows_twins: bool,
    /// The namesakes with the same signature, this one included.
    pub(super) twins: Arc<[Declared]>,
    /// Its index among the twins.
    pub(super) rank: usize,
}

#[salsa::tracked]
fn standings(db: &dyn Db, owner: Item) -> FxHashMap<Declared, Standing> {
    let mut groups = FxHashMap::<_, Vec<_>>::default();
    for (declared, it) in lone_standings(db, owner) {
        let group = groups.entry((it.parent, it.declares, it.signature.clone())).or_default();
        group.push((declared, it));
    }
    let mut standings = FxHashMap::default();
    for group in groups.into_values() {
        let twins: Arc<[_]> = group.iter().map(|&(declared, _)| declared).collect();
        for (rank, (declared, lone)) in group.into_iter().enumerate() {
            standings.insert(declared, Standing { twins: Arc::clone(&twins), rank, ..lone });
        }
    }
    standings
}

/// The standings in order, with no twins filled in yet.
fn lone_standings(db: &dyn Db, owner: Item) -> Vec<(Declared, Standing)> {
    let (hir, rules) = (hir(db, owner), rules_of(db, owner));
    let (hosts, bearers, is_body) = (hosts(hir), bearers(hir), owner.home(db).is_some());
    let around = |item: Option<Item>| {
        Declared::of_item(db, item.and_then(|it| it.container(db)).unwrap_or(owner))
    };
    let mut standings = Vec::new();
    for (id, decl) in hir.decls() {
        let symbol = hir.symbol(owner, id);
        if decl.modifiers.contains(Modifiers::MENTION) && is_mere_mention(db, symbol) {
            continue;
        }
        let holder = hosts.get(&id).copied().or(hir[hir[decl.place].block].owner);
        let holder = holder.map(|it| Declared::Symbol(hir.symbol(owner, it)));
        let overloads = rules.overloads(decl.kind);
        let signature = if overloads { signature(hir, id) } else { None };
        let standing = Standing {
            parent: holder.unwrap_or_else(|| around(decl.item)),
            declares: Some((decl.kind, decl.name)),
            bearer: bearers.get(&id).copied().filter(|_| overloads),
            is_in_code: is_body && holder.is_none(),
            allows_twins: signature.is_none() && (overloads || rules.joins(decl.kind)),
            signature: signature.map(Arc::from),
            twins: Arc::default(),
            rank: 0,
        };
        standings.push((Declared::Symbol(symbol), standing));
    }
    for body in hir.bodies().iter().filter(|body| body.item.symbol(db).is_none()) {
        let standing = Standing {
            parent: around(Some(body.item)),
            declares: None,
            signature: None,
            bearer: None,
            is_in_code: is_body && body.item.container(db).is_none(),
            allows_twins: true,
            twins: Arc::default(),
            rank: 0,
        };
        standings.push((Declared::Nameless(body.item), standing));
    }
    standings
}

/// For each declaration that is written in the type of others, the name of the first of those.
fn bearers(hir: &Hir) -> FxHashMap<DeclId, Name> {
    let (mut bearers, mut seen) = (FxHashMap::default(), FxHashSet::default());
    for (_, decl) in hir.decls() {
        let mut pending = Vec::from_iter(decl.ty);
        while let Some(ty) = pending.pop() {
            match &hir[ty] {
                &WrittenType::Declared(borne) => _ = bearers.entry(borne).or_insert(decl.name),
                written if seen.insert(ty) => pending.extend(parts_of(written)),
                _ => {}
            }
        }
    }
    bearers
}

/// For each declaration inside the head of another, that other. Such are the type parameters of a
/// function, and the parameters in a function's type.
fn hosts(hir: &Hir) -> FxHashMap<DeclId, DeclId> {
    let parameters = hir.decls().filter(|(_, it)| it.kind.category() == Category::Parameter);
    let parameters: FxHashMap<_, _> =
        parameters.filter_map(|(id, it)| Some((it.ty?, id))).collect();
    let opens_beside = |guest: &Decl, host: &Decl| {
        let block = &hir[hir[guest.place].block];
        block.owner.is_none()
            && block.opens_at.is_some_and(|it| hir[it].block == hir[host.place].block)
    };
    let mut hosts = FxHashMap::default();
    for (host, decl) in hir.decls() {
        hosts.extend(hir.type_parameters(host).map(|guest| (guest, host)));
        let mut pending = Vec::from_iter(decl.ty);
        while let Some(ty) = pending.pop() {
            match (&hir[ty], parameters.get(&ty).filter(|_| Some(ty) != decl.ty)) {
                (_, Some(&guest)) => _ = hosts.entry(guest).or_insert(host),
                (&WrittenType::Declared(guest), _) if opens_beside(&hir[guest], decl) => {
                    hosts.entry(guest).or_insert(host);
                }
                (written, _) => pending.extend(parts_of(written)),
            }
        }
    }
    hosts
}
