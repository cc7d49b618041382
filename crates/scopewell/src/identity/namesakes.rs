//! Tells apart the declarations that have one kind and one name, and lie in the same thing.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Category, Decl, DeclId, Hir, Item, Modifiers, Name, ScopeKind, SymbolId, SymbolKind,
        WrittenType, hir,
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

/// What a declaration says of itself that its namesakes may not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    None,
    /// The parameter types of a function that can be overloaded.
    Signature(Box<str>),
    /// It only announces something that can be declared several times.
    Forward,
}

/// Where a declaration stands among its namesakes.
#[derive(PartialEq)]
pub(super) struct Standing {
    /// What it lies in, or is a part of the head of.
    pub(super) parent: Declared,
    pub(super) declares: Option<(SymbolKind, Name)>,
    pub(super) mark: Mark,
    /// The namesakes with the same mark, this one included. Only their order tells them apart.
    pub(super) twins: Arc<[Declared]>,
    /// Its index among the twins.
    pub(super) rank: usize,
    pub(super) has_namesakes: bool,
    /// Whether a valid program can have a twin of it.
    pub(super) allows_twins: bool,
}

#[salsa::tracked]
fn standings(db: &dyn Db, owner: Item) -> FxHashMap<Declared, Standing> {
    let mut namesakes = FxHashMap::<_, FxHashMap<Mark, Vec<Head>>>::default();
    for head in heads(db, owner) {
        let by_mark = namesakes.entry((head.parent, head.declares)).or_default();
        by_mark.entry(head.mark.clone()).or_default().push(head);
    }
    let mut standings = FxHashMap::default();
    for by_mark in namesakes.into_values() {
        let has_namesakes = by_mark.values().map(Vec::len).sum::<usize>() > 1;
        for heads in by_mark.into_values() {
            let twins: Arc<[_]> = heads.iter().map(|head| head.of).collect();
            for (rank, head) in heads.into_iter().enumerate() {
                let Head { of, parent, declares, mark, allows_twins } = head;
                let twins = Arc::clone(&twins);
                let standing =
                    Standing { parent, declares, mark, twins, rank, has_namesakes, allows_twins };
                standings.insert(of, standing);
            }
        }
    }
    standings
}

/// The part of a [`Standing`] that does not depend on other declarations.
struct Head {
    of: Declared,
    parent: Declared,
    declares: Option<(SymbolKind, Name)>,
    mark: Mark,
    allows_twins: bool,
}

fn heads(db: &dyn Db, owner: Item) -> Vec<Head> {
    let (hir, rules) = (hir(db, owner), rules_of(db, owner));
    let (hosts, is_outline) = (hosts(hir), owner.home(db).is_none());
    let around = |item: Option<Item>| {
        Declared::of_item(db, item.and_then(|it| it.container(db)).unwrap_or(owner))
    };
    let mut heads = Vec::new();
    for (id, decl) in hir.decls() {
        let symbol = hir.symbol(owner, id);
        if decl.modifiers.contains(Modifiers::MENTION) && is_mere_mention(db, symbol) {
            continue;
        }
        let (block, host) = (&hir[hir[decl.place].block], hosts.get(&id).copied());
        let holder = host.or(block.owner).map(|it| Declared::Symbol(hir.symbol(owner, it)));
        let (overloads, joins) = (rules.overloads(decl.kind), rules.joins(decl.kind));
        let mark = match decl.ty.filter(|_| overloads).and_then(|ty| signature(hir, ty)) {
            Some(signature) => Mark::Signature(signature.into()),
            None if joins && decl.modifiers.contains(Modifiers::FORWARD) => Mark::Forward,
            None => Mark::None,
        };
        let is_parameter = decl.kind == SymbolKind::PARAMETER && block.kind == ScopeKind::FUNCTION;
        let is_local = !is_outline && block.owner.is_none() && !is_parameter;
        heads.push(Head {
            of: Declared::Symbol(symbol),
            parent: holder.unwrap_or_else(|| around(decl.item)),
            declares: Some((decl.kind, decl.name)),
            allows_twins: !matches!(mark, Mark::Signature(_))
                && (overloads || joins || is_local || host.is_some()),
            mark,
        });
    }
    for body in hir.bodies().iter().filter(|body| body.item.symbol(db).is_none()) {
        let (of, parent) = (Declared::Nameless(body.item), around(Some(body.item)));
        heads.push(Head { of, parent, declares: None, mark: Mark::None, allows_twins: true });
    }
    heads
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
