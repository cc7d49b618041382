//! Which declarations are of one thing: within a unit, and across the units of a project.
//!
//! Uses resolve within their own unit, so nothing here is needed to check one.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Hir, Item, LanguageId, Modifiers, Name, Point, Site, Span, SymbolId, SymbolKind, Unit, hir,
        nearest, outline, owners_in, preprocessor_of, unit_of, units_of,
    },
    scopes::{first_declaration, is_mere_mention, repetitions_of},
};

use crate::database::Db;

/// The declarations of the same thing as `symbol` in its own unit, in the order they are read.
pub(crate) fn declarations_in_unit(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    let first = first_declaration(db, symbol);
    let unit = unit_of_symbol(db, first);
    let may_be_in_bodies =
        preprocessor_of(db, unit).is_some() && (first.item().is_some() || is_linked(db, first));
    let joined =
        may_be_in_bodies.then(|| linked_in_bodies(db, unit).get(&first.name(db))).flatten();
    match joined.filter(|all| all.contains(&first)) {
        Some(all) => all.clone(),
        None => [&[first], repetitions_of(db, first)].concat(),
    }
}

/// A declaration in an included file counts once for each unit.
pub(crate) fn declarations_in_all_units(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    let units = [symbol].into_iter().chain(counterparts(db, symbol));
    crate::distinct::distinct(units.flat_map(|it| declarations_in_unit(db, it)))
}

/// The first declaration in each other unit of the same thing as `symbol`.
pub(crate) fn counterparts(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    let unit = unit_of_symbol(db, symbol);
    if preprocessor_of(db, unit).is_none() || unit.external(db).is_some() {
        return Vec::new();
    }
    let own = declarations_in_unit(db, symbol);
    let mut others = if is_linked(db, own[0]) {
        let meant = definition(db, symbol);
        let namesakes = linked_namesakes(db, unit, symbol.name(db)).iter().copied();
        namesakes.filter(|&it| definition(db, it) == meant).collect()
    } else {
        let twins = own.iter().flat_map(|&it| twins(db, it));
        crate::distinct::distinct(twins.map(|it| first_declaration(db, it)))
    };
    others.retain(|&it| unit_of_symbol(db, it) != unit);
    others
}

/// The declaration that stands for all those of one thing: the one that defines it, if any does.
pub(crate) fn definition(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let unit = unit_of_symbol(db, symbol);
    match symbol.item() {
        _ if preprocessor_of(db, unit).is_none() || unit.external(db).is_some() => symbol,
        Some(item) => item_definition(db, item).unwrap_or(symbol),
        None => find_definition(db, symbol),
    }
}

/// Keeps those who ask from depending on positions and on whole outlines.
#[salsa::tracked(returns(copy))]
fn item_definition(db: &dyn Db, item: Item) -> Option<SymbolId> {
    Some(find_definition(db, item.symbol(db)?))
}

fn find_definition(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let (first, unit) = (first_declaration(db, symbol), unit_of_symbol(db, symbol));
    let chosen = own_definition(db, first).or_else(|| {
        let namesakes = is_linked(db, first).then(|| linked_namesakes(db, unit, first.name(db)))?;
        let defined = namesakes.iter().filter_map(|&it| own_definition(db, it));
        nearest(db, unit, defined, |&it| unit_of_symbol(db, it)).or(namesakes.first().copied())
    });
    let chosen = chosen.unwrap_or(first);
    twins(db, chosen).next().unwrap_or(chosen)
}

/// A declaration that only announces the thing defines it too, unless it says otherwise.
fn own_definition(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    let all = || [first].into_iter().chain(repetitions_of(db, first).iter().copied());
    let lacks = |modifier| all().find(|&it| !modifiers(db, it).contains(modifier));
    lacks(Modifiers::FORWARD).or_else(|| lacks(Modifiers::EXTERN))
}

/// For a declaration in an included file, what it declares in each unit that includes that.
fn twins(db: &dyn Db, symbol: SymbolId) -> impl Iterator<Item = SymbolId> {
    let span = symbol.item().and_then(|_| Site::from(symbol).span(db));
    let file = span.and_then(|it| unit_of(db, it.file()));
    let units = file.and_then(|it| Some(preprocessor_of(db, it)?.units_with(db, it)));
    let key = span.map(|span| (span, symbol.kind(db), symbol.name(db)));
    units.into_iter().flatten().filter_map(move |&unit| match unit == unit_of_symbol(db, symbol) {
        true => Some(symbol),
        false => declared_at(db, unit).get(&key?).copied(),
    })
}

#[salsa::tracked]
fn declared_at(db: &dyn Db, unit: Unit) -> FxHashMap<(Span, SymbolKind, Name), SymbolId> {
    let symbols = declared_in(db, outline(db, unit));
    symbols
        .filter_map(|it| Some(((Site::from(it).span(db)?, it.kind(db), it.name(db)), it)))
        .collect()
}

/// For each name that a body declares as linked, all the unit's declarations of that thing.
#[salsa::tracked]
fn linked_in_bodies(db: &dyn Db, unit: Unit) -> FxHashMap<Name, Vec<SymbolId>> {
    let (top, mut found) = (outline(db, unit), FxHashMap::<_, Vec<_>>::default());
    for body in hir(db, top).bodies() {
        let point = hir(db, top)[body.place].point;
        for symbol in owners_in(db, body.item).iter().flat_map(|&it| linked_in(db, it)) {
            found.entry(symbol.name(db)).or_default().push(((point, true), *symbol));
        }
    }
    for (id, decl) in hir(db, top).decls() {
        let (symbol, place) = (hir(db, top).symbol(top, id), hir(db, top)[decl.place]);
        if let Some(all) = found.get_mut(&decl.name)
            && place.block == Hir::OUTERMOST
            && all[0].1.kind(db) == decl.kind
        {
            all.push(((place.point, false), symbol));
        }
    }
    let in_order = |mut all: Vec<((Point, bool), SymbolId)>| {
        all.sort_by_key(|&(order, _)| order);
        all.into_iter().map(|(_, symbol)| symbol).collect()
    };
    found.into_iter().map(|(name, all)| (name, in_order(all))).collect()
}

#[salsa::tracked(returns(deref))]
fn linked_in(db: &dyn Db, owner: Item) -> Vec<SymbolId> {
    declared_in(db, owner).filter(|&it| is_linked(db, it)).collect()
}

#[salsa::interned(revisions = usize::MAX)]
struct LanguageKey<'db> {
    #[returns(copy)]
    language: LanguageId,
}

fn linked_namesakes(db: &dyn Db, from: Unit, name: Name) -> &[SymbolId] {
    linked_names(db, LanguageKey::new(db, from.language(db))).get(&name).map_or(&[], Vec::as_slice)
}

/// For each linked name, the declarations that its uses resolve to, in the order of their units.
#[salsa::tracked]
fn linked_names<'db>(db: &'db dyn Db, key: LanguageKey<'db>) -> FxHashMap<Name, Vec<SymbolId>> {
    let units = units_of(db, key.language(db)).into_iter().filter(|&it| home_unit(db, it) == it);
    let owners = units.flat_map(|it| owners_in(db, outline(db, it)));
    let mut names = FxHashMap::<_, Vec<_>>::default();
    for &symbol in owners.flat_map(|&it| linked_in(db, it)) {
        if first_declaration(db, symbol) == symbol {
            names.entry(symbol.name(db)).or_default().push(symbol);
        }
    }
    names
}

/// The unit in which questions about `file` are answered.
pub(crate) fn home_unit(db: &dyn Db, file: Unit) -> Unit {
    units_with(db, &file)[0]
}

/// The units that `file` is a part of.
pub(crate) fn units_with<'a>(db: &'a dyn Db, file: &'a Unit) -> &'a [Unit] {
    match preprocessor_of(db, *file).filter(|_| file.external(db).is_none()) {
        Some(preprocessor) => preprocessor.units_with(db, *file),
        None => std::slice::from_ref(file),
    }
}

fn declared_in(db: &dyn Db, owner: Item) -> impl Iterator<Item = SymbolId> {
    let hir = hir(db, owner);
    hir.decls().map(move |(id, _)| hir.symbol(owner, id)).filter(|&it| !is_mere_mention(db, it))
}

fn is_linked(db: &dyn Db, symbol: SymbolId) -> bool {
    modifiers(db, symbol).contains(Modifiers::LINKED)
}

fn modifiers(db: &dyn Db, symbol: SymbolId) -> Modifiers {
    symbol.decl(db).map(|decl| decl.modifiers).unwrap_or_default()
}

fn unit_of_symbol(db: &dyn Db, symbol: SymbolId) -> Unit {
    symbol.home(db).unit(db)
}
