//! The one declaration that stands for all those of a thing.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Category, Item, Modifiers, Name, Reach, SymbolId, Unit, fragments_in, is_fragment, outline,
        owners_in, preprocessor_of,
    },
    scopes::{UnitScope, defining_declaration, first_declaration, linked_symbols},
};

use super::{InUnit, is_declared_once, is_linked, linkage_of, linked_firsts};
use crate::{
    database::Db,
    queries::inclusion::{Written, home_unit, units_spelling, units_with},
};

/// The one that defines the thing, if any does.
pub(crate) fn definition(db: &dyn Db, at: InUnit) -> InUnit {
    match at.symbol.item() {
        _ if is_declared_once(db, at.symbol) => at,
        Some(item) => item_definition(db, at.unit, item).unwrap_or(at),
        None => Namesakes::of(db, at.unit, at.symbol.name(db)).definition(at),
    }
}

/// Whether any declaration of the thing, in any unit, defines it.
pub(crate) fn is_defined(db: &dyn Db, at: InUnit) -> bool {
    definition_in_unit(db, definition(db, at).first(db)).is_some()
}

/// Keeps those who ask from depending on positions and on whole outlines.
#[salsa::tracked(returns(copy))]
fn item_definition(db: &dyn Db, unit: Unit, item: Item) -> Option<InUnit> {
    let symbol = item.symbol(db)?;
    Some(Namesakes::of(db, unit, symbol.name(db)).definition(InUnit { unit, symbol }))
}

/// What all units have under one linked name. Each part is sought when it is first needed.
pub(super) struct Namesakes<'db> {
    db: &'db dyn Db,
    from: Unit,
    name: Name,
    /// In the order of their units.
    definitions: OnceCell<Vec<InUnit>>,
    first_of_all: OnceCell<Option<InUnit>>,
}

impl<'db> Namesakes<'db> {
    pub(super) fn of(db: &'db dyn Db, from: Unit, name: Name) -> Self {
        Self { db, from, name, definitions: OnceCell::new(), first_of_all: OnceCell::new() }
    }

    /// `at` has this name.
    pub(super) fn definition(&self, at: InUnit) -> InUnit {
        let (db, first) = (self.db, at.first(self.db));
        match definition_in_unit(db, first) {
            Some(symbol) => earliest_twin(db, InUnit { symbol, ..first }),
            None => self.in_another_unit(first).unwrap_or_else(|| earliest_twin(db, first)),
        }
    }

    /// Where no unit defines a linked symbol, its first declaration of all stands for it.
    fn in_another_unit(&self, first: InUnit) -> Option<InUnit> {
        let db = self.db;
        let linkage = linkage_of(db, first.unit).filter(|_| is_linked(db, first.symbol))?;
        let all = self.definitions.get_or_init(|| self.find_definitions());
        let chosen = linkage.choose_definition(
            db,
            first.unit,
            &Vec::from_iter(all.iter().map(|it| it.symbol)),
        );
        let chosen = all.iter().copied().find(|it| Some(it.symbol) == chosen);
        chosen.or_else(|| *self.first_of_all.get_or_init(|| self.find_first()))
    }

    /// Nearly every definition is in its unit's own text, while nearly every unit includes a declaration.
    fn find_definitions(&self) -> Vec<InUnit> {
        let among = |reach| {
            let units = units_spelling(self.db, self.from, self.name, reach).into_iter();
            Vec::from_iter(
                units.filter_map(|it| linked_definitions(self.db, it).get(&self.name).copied()),
            )
        };
        Some(among(Reach::OwnDeclarations))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| among(Reach::Declarations))
    }

    fn find_first(&self) -> Option<InUnit> {
        let mut units = units_spelling(self.db, self.from, self.name, Reach::EachPlace).into_iter();
        // Each unit that calls the function asks again. But a memo would outlast a name that is edited.
        let first = if self.db.untracked().is_sealed() { remembered_first } else { first_linked };
        units.find_map(|it| first(self.db, it, self.name))
    }
}

#[salsa::tracked(returns(copy))]
fn remembered_first(db: &dyn Db, unit: Unit, name: Name) -> Option<InUnit> {
    first_linked(db, unit, name)
}

fn first_linked(db: &dyn Db, unit: Unit, name: Name) -> Option<InUnit> {
    Some(earliest_twin(db, *linked_firsts(db, unit, name).first()?))
}

/// The same declaration in the first unit that has it.
fn earliest_twin(db: &dyn Db, at: InUnit) -> InUnit {
    let Some(written) = Written::of(db, at.symbol) else { return at };
    // A macro is one symbol wherever it is obeyed.
    if at.symbol.kind(db).category() == Category::Macro
        && is_fragment(db, at.symbol.home(db).unit(db))
    {
        return at;
    }
    let twin = |unit| Some(InUnit { unit, symbol: written.twin_in(db, unit)? });
    let later = || units_with(db, &written.file).iter().copied().find_map(twin);
    twin(home_unit(db, written.file)).or_else(later).unwrap_or(at)
}

/// Of the definitions that several outlines have, one that does more than announce the thing comes first.
fn definition_in_unit(db: &dyn Db, first: InUnit) -> Option<SymbolId> {
    let firsts = UnitScope::of(db, first.unit).firsts_of_outlines(first.symbol);
    let defined = firsts.filter_map(|it| definition_in_outline(db, it));
    defined.min_by_key(|it| it.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::FORWARD)))
}

fn definition_in_outline(db: &dyn Db, first: SymbolId) -> Option<SymbolId> {
    match linkage_of(db, first.home(db).unit(db)) {
        Some(linkage) => linkage.definition_in_unit(db, first),
        None => defining_declaration(db, first),
    }
}

/// What `unit` defines for other units, by name. This is all that is kept of a unit for their sake.
#[salsa::tracked]
fn linked_definitions(db: &dyn Db, unit: Unit) -> FxHashMap<Name, InUnit> {
    let outlines = fragments_in(db, unit).iter().chain([&unit]);
    let firsts = outlines
        .flat_map(|&it| defined_firsts(db, it))
        .map(|&symbol| InUnit { unit, symbol }.first(db));
    let defined = firsts.filter(|it| is_linked(db, it.symbol)).filter_map(|first| {
        Some((
            first.symbol.name(db),
            earliest_twin(db, InUnit { unit, symbol: definition_in_unit(db, first)? }),
        ))
    });
    defined.collect()
}

/// The first declarations of the linked things that the own text of `unit` defines.
#[salsa::tracked(returns(deref))]
fn defined_firsts(db: &dyn Db, unit: Unit) -> Vec<SymbolId> {
    let top = [outline(db, unit)];
    // Each body under a preprocessor is expanded by itself, and only when its own code is asked about.
    let owners = if preprocessor_of(db, unit).is_some() { &top } else { owners_in(db, top[0]) };
    let linked = owners.iter().flat_map(|&it| linked_symbols(db, it)).copied();
    linked
        .filter(|&it| first_declaration(db, it) == it && definition_in_outline(db, it).is_some())
        .collect()
}
