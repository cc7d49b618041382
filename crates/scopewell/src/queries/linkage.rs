//! Which declarations are of one thing. They come to be so in three ways, of which a language may
//! have any:
//!
//! - a declaration repeats another in its scope, as the scoping rules allow;
//! - several units include the file that holds it;
//! - the language's [`Linkage`] joins the symbols of one name across units.
//!
//! Uses resolve within their own unit, so nothing here is needed to check one.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    Linkage,
    hir::{Item, Modifiers, Name, SymbolId, Unit, outline, owners_in, preprocessor_of},
    scopes::{
        defining_declaration, first_declaration, joined_declarations, linked_symbols, rules_of,
    },
};

use super::{LanguageKey, configurations::all_units, inclusion::twins};
use crate::{database::Db, distinct::distinct};

pub(crate) fn linkage_of(db: &dyn Db, unit: Unit) -> Option<&dyn Linkage> {
    db.database().front_end(unit.language(db)).linkage()
}

/// The declarations of the same thing as `symbol` in its own unit, in the order they are read.
pub(crate) fn declarations_in_unit(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    if is_declared_once(db, symbol) {
        return vec![symbol];
    }
    let first = first_declaration(db, symbol);
    let linkage = linkage_of(db, unit_of_symbol(db, first));
    match linkage.and_then(|it| it.declarations_in_unit(db, first)) {
        Some(all) => all.to_vec(),
        None => joined_declarations(db, first).collect(),
    }
}

/// A declaration in an included file counts once for each unit.
pub(crate) fn declarations_in_all_units(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    let units = [symbol].into_iter().chain(counterparts(db, symbol));
    distinct(units.flat_map(|it| declarations_in_unit(db, it)))
}

/// The first declaration in each other unit of the same thing as `symbol`.
pub(crate) fn counterparts(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    if is_declared_once(db, symbol) {
        return Vec::new();
    }
    let (unit, own) = (unit_of_symbol(db, symbol), declarations_in_unit(db, symbol));
    let mut others = if is_linked(db, own[0]) {
        let meant = definition(db, symbol);
        let namesakes = linked_namesakes(db, unit, symbol.name(db)).iter().copied();
        namesakes.filter(|&it| definition(db, it) == meant).collect()
    } else {
        let twins = own.iter().flat_map(|&it| twins(db, it));
        distinct(twins.map(|it| first_declaration(db, it)))
    };
    others.retain(|&it| unit_of_symbol(db, it) != unit);
    others
}

/// The declaration that stands for all those of one thing: the one that defines it, if any does.
pub(crate) fn definition(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    match symbol.item() {
        _ if is_declared_once(db, symbol) => symbol,
        Some(item) => item_definition(db, item).unwrap_or(symbol),
        None => find_definition(db, symbol),
    }
}

/// Whether any declaration of `symbol`, in any unit, defines it.
pub(crate) fn is_defined(db: &dyn Db, symbol: SymbolId) -> bool {
    definition_in_unit(db, first_declaration(db, definition(db, symbol))).is_some()
}

/// Whether `symbol` is one thing with its namesakes in other units.
pub(crate) fn is_linked(db: &dyn Db, symbol: SymbolId) -> bool {
    linkage_of(db, unit_of_symbol(db, symbol)).is_some()
        && symbol.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::LINKED))
}

/// Whether none of the three ways is open to `symbol`. For an item this depends on no query.
fn is_declared_once(db: &dyn Db, symbol: SymbolId) -> bool {
    let (home, unit) = (symbol.home(db), unit_of_symbol(db, symbol));
    let may_have_others = preprocessor_of(db, unit).is_some()
        || linkage_of(db, unit).is_some()
        || rules_of(db, home).joins(symbol.kind(db));
    !may_have_others || unit.external(db).is_some()
}

/// Keeps those who ask from depending on positions and on whole outlines.
#[salsa::tracked(returns(copy))]
fn item_definition(db: &dyn Db, item: Item) -> Option<SymbolId> {
    Some(find_definition(db, item.symbol(db)?))
}

fn find_definition(db: &dyn Db, symbol: SymbolId) -> SymbolId {
    let first = first_declaration(db, symbol);
    let chosen = definition_in_unit(db, first).or_else(|| linked_definition(db, first));
    let chosen = chosen.unwrap_or(first);
    twins(db, chosen).next().unwrap_or(chosen)
}

fn definition_in_unit(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    match linkage_of(db, unit_of_symbol(db, first)) {
        Some(linkage) => linkage.definition_in_unit(db, first),
        None => defining_declaration(db, first),
    }
}

/// Where no unit defines the symbol, its first declaration of all stands for it.
fn linked_definition(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    let unit = unit_of_symbol(db, first);
    let linkage = linkage_of(db, unit).filter(|_| is_linked(db, first))?;
    let namesakes = linked_namesakes(db, unit, first.name(db));
    let definitions: Vec<_> =
        namesakes.iter().filter_map(|&it| linkage.definition_in_unit(db, it)).collect();
    linkage.choose_definition(db, unit, &definitions).or(namesakes.first().copied())
}

fn linked_namesakes(db: &dyn Db, from: Unit, name: Name) -> &[SymbolId] {
    linked_names(db, LanguageKey::new(db, from.language(db))).get(&name).map_or(&[], Vec::as_slice)
}

/// For each linked name, the declarations that its uses resolve to, in the order of their units.
#[salsa::tracked]
fn linked_names<'db>(db: &'db dyn Db, key: LanguageKey<'db>) -> FxHashMap<Name, Vec<SymbolId>> {
    let owners = all_units(db, key).flat_map(|it| owners_in(db, outline(db, it)));
    let mut names = FxHashMap::<_, Vec<_>>::default();
    for &symbol in owners.flat_map(|&it| linked_symbols(db, it)) {
        if first_declaration(db, symbol) == symbol {
            names.entry(symbol.name(db)).or_default().push(symbol);
        }
    }
    names
}

fn unit_of_symbol(db: &dyn Db, symbol: SymbolId) -> Unit {
    symbol.home(db).unit(db)
}
