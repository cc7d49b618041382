//! From uses to symbols and back. This sits above types, because a member needs its receiver's.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{
        HirId, Item, Local, Site, SymbolId, Unit, UseId, fragments_in, hir, is_fragment, outline,
        owners_in, unit_around,
    },
    scopes::{Resolution, UnitScope, bindings, rules_of},
    types::infer,
};

use super::{
    LanguageKey,
    configurations::all_units,
    inclusion::owners_spelling,
    linkage::{InUnit, counterparts, declarations_in_unit},
};
use crate::database::Db;

pub(crate) fn definition_of(db: &dyn Db, name: Local<UseId>) -> Resolution {
    definition_in(db, unit_around(db, name.owner), name)
}

/// What `name` means in `unit`, which is its own or one that includes its fragment.
pub(crate) fn definition_in(db: &dyn Db, unit: Unit, name: Local<UseId>) -> Resolution {
    match meaning_of(db, name) {
        Resolution::Found(symbol) if unit != name.owner.unit(db) => {
            Resolution::Found(UnitScope::of(db, unit).first_declaration(symbol))
        }
        other => other,
    }
}

/// Whether `name` refers to something in `unit`, and does not turn out to declare it.
pub(crate) fn is_use_in(db: &dyn Db, unit: Unit, name: Local<UseId>) -> bool {
    declared_in_outline(db, name).is_none_or(|it| UnitScope::of(db, unit).is_mere_mention(it))
}

/// In a fragment, this is the same for all units, and need not be the declaration that one has first.
fn meaning_of(db: &dyn Db, Local { owner, id }: Local<UseId>) -> Resolution {
    let bound = &bindings(db, owner)[id];
    let is_open = matches!(bound, Resolution::Unknown | Resolution::Overloaded(_))
        || yields_to_types(db, Local { owner, id });
    is_open.then(|| infer(db, owner).meaning(id)).flatten().unwrap_or(bound).clone()
}

pub(crate) fn yields_to_types(db: &dyn Db, Local { owner, id }: Local<UseId>) -> bool {
    rules_of(db, owner).for_lookup(hir(db, owner)[id].lookup).yields_to_types()
}

/// The uses in `owner`, but for those that turn out to declare their names.
pub(crate) fn uses_of(db: &dyn Db, owner: Item) -> impl Iterator<Item = Local<UseId>> {
    let uses = hir(db, owner).uses().map(move |(id, name)| (Local { owner, id }, name.may_declare));
    uses.filter(|&(name, may_declare)| !may_declare || declared_by(db, name).is_none())
        .map(|(name, _)| name)
}

/// The symbol that a use declares, as one may whose name means nothing yet.
pub(crate) fn declared_by(db: &dyn Db, name: Local<UseId>) -> Option<SymbolId> {
    let symbol = declared_in_outline(db, name)?;
    (!UnitScope::of(db, unit_around(db, name.owner)).is_mere_mention(symbol)).then_some(symbol)
}

/// In a fragment, an earlier outline of the unit may still have declared the name.
fn declared_in_outline(db: &dyn Db, Local { owner, id }: Local<UseId>) -> Option<SymbolId> {
    let name = Some(&hir(db, owner)[id]).filter(|it| it.may_declare)?;
    let is_here = |it: &SymbolId| {
        it.home(db) == owner && it.decl(db).is_some_and(|it| it.place == name.place)
    };
    bindings(db, owner)[id].symbol().filter(is_here)
}

type Index = FxHashMap<SymbolId, Vec<Local<UseId>>>;

pub(crate) fn references_to(db: &dyn Db, at: InUnit) -> Vec<Local<UseId>> {
    let own = declarations_in_unit(db, at);
    let is_shared = |it: &SymbolId| it.item().is_some_and(|it| is_fragment(db, it.unit(db)));
    let mut all = match own.iter().any(is_shared) {
        true => uses_meaning(db, at.unit, &own),
        false => own.into_iter().flat_map(|it| resolved_to(db, it)).copied().collect(),
    };
    let others = counterparts(db, at);
    if others.is_empty() {
        return all;
    }
    // The uses in a file that several units include count for the first of them.
    let span = |&Local { owner, id }: &Local<UseId>| Site::new(owner, HirId::Use(id)).span(db);
    let mut seen: FxHashSet<_> = all.iter().map(span).collect();
    let mut met: FxHashSet<_> = all.iter().copied().collect();
    for InUnit { unit, symbol } in others {
        let (known, uses) = (all.len(), uses_meaning(db, unit, &[symbol]));
        all.extend(uses.into_iter().filter(|it| met.insert(*it) && !seen.contains(&span(it))));
        seen.extend(all[known..].iter().map(span));
    }
    all
}

/// The uses in `unit` that resolve to one of these `declarations` of one name. Only the code that spells
/// the name is analysed.
fn uses_meaning(db: &dyn Db, unit: Unit, declarations: &[SymbolId]) -> Vec<Local<UseId>> {
    let (scope, name, mut found) = (UnitScope::of(db, unit), declarations[0].name(db), Vec::new());
    for owner in
        fragments_in(db, unit).iter().chain([&unit]).flat_map(|&it| owners_spelling(db, it, name))
    {
        let named = hir(db, owner)
            .uses()
            .filter(|(_, it)| it.name == name)
            .map(|(id, _)| Local { owner, id });
        found.extend(named.filter(|&it| {
            let meant = meaning_of(db, it).symbol().map(|it| scope.first_declaration(it));
            meant.is_some_and(|it| declarations.contains(&it)) && is_use_in(db, unit, it)
        }));
    }
    found.sort_by_key(|it| it.owner.home(db).is_some());
    found
}

/// A local can be used only in its own body and in those nested there, so the answer for one
/// depends on no other function.
fn resolved_to(db: &dyn Db, symbol: SymbolId) -> &[Local<UseId>] {
    match symbol.item() {
        Some(item) => item_references(db, item),
        None => uses_in(references_within(db, symbol.home(db)), symbol),
    }
}

/// Stays equal through edits of bodies that do not mention the item.
#[salsa::tracked(returns(deref))]
fn item_references(db: &dyn Db, item: Item) -> Vec<Local<UseId>> {
    let Some(symbol) = item.symbol(db) else { return Vec::new() };
    let home = symbol.home(db);
    let unit = home.unit(db);
    let is_seen_elsewhere = unit.external(db).is_some() || rules_of(db, home).spans_files();
    let index = match home.home(db).is_none() && is_seen_elsewhere {
        true => references_across_files(db, LanguageKey::new(db, unit.language(db))),
        false => references_within(db, home),
    };
    uses_in(index, symbol).to_vec()
}

fn uses_in(index: &Index, symbol: SymbolId) -> &[Local<UseId>] {
    index.get(&symbol).map_or(&[], Vec::as_slice)
}

/// The uses of each symbol that `home` declares.
#[salsa::tracked]
fn references_within(db: &dyn Db, home: Item) -> Index {
    index(db, owners_in(db, home).iter().copied(), |symbol| symbol.home(db) == home)
}

/// The uses of each item in all the units of a language.
#[salsa::tracked]
fn references_across_files<'db>(db: &'db dyn Db, key: LanguageKey<'db>) -> Index {
    let owners = all_units(db, key).flat_map(|it| owners_in(db, outline(db, it))).copied();
    index(db, owners, |symbol| symbol.item().is_some())
}

fn index(
    db: &dyn Db,
    owners: impl Iterator<Item = Item>,
    is_wanted: impl Fn(SymbolId) -> bool,
) -> Index {
    let mut index = Index::default();
    for owner in owners {
        let bound = bindings(db, owner);
        for name in uses_of(db, owner) {
            let meant = definition_of(db, name).symbol();
            let aliased = bound.alias(name.id).map(|alias| [Some(alias), bound.target(name.id)]);
            let others = aliased.into_iter().flatten().flatten().filter(|&it| Some(it) != meant);
            for symbol in meant.into_iter().chain(others).filter(|&it| is_wanted(it)) {
                index.entry(symbol).or_default().push(name);
            }
        }
    }
    index
}
