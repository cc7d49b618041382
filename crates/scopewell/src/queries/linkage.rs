//! Which declarations are of one thing. They come to be so in three ways, of which a language may
//! have any:
//!
//! - a declaration repeats another in its scope, as the scoping rules allow;
//! - several units include the file that holds it;
//! - the language's [`Linkage`] joins the symbols of one name across units.
//!
//! Uses resolve within their own unit, so nothing here is needed to check one.

mod definitions;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    Linkage,
    hir::{
        Category, Modifiers, Name, Reach, SymbolId, Unit, fragments_in, outline, owners_in,
        preprocessor_of, unit_query,
    },
    scopes::{UnitScope, joined_declarations, linked_symbols, rules_of},
};

use self::definitions::Namesakes;
pub(crate) use self::definitions::{definition, is_defined};
use super::configurations::local_twins;
use super::inclusion::{Written, owners_spelling, units_spelling, units_with};
use crate::{database::Db, distinct::distinct};

/// A symbol, and a unit that has it. One of a fragment is in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InUnit {
    pub(crate) unit: Unit,
    pub(crate) symbol: SymbolId,
}

impl InUnit {
    /// The declaration that the unit's uses of it resolve to.
    fn first(self, db: &dyn Db) -> Self {
        Self { symbol: UnitScope::of(db, self.unit).first_declaration(self.symbol), ..self }
    }
}

pub(crate) fn linkage_of(db: &dyn Db, unit: Unit) -> Option<&dyn Linkage> {
    db.database().front_end(unit.language(db)).linkage()
}

/// The declarations of the same thing in the same unit, in the order they are read.
pub(crate) fn declarations_in_unit(db: &dyn Db, at: InUnit) -> Vec<SymbolId> {
    if is_declared_once(db, at.symbol) {
        return vec![at.symbol];
    }
    let (InUnit { unit, symbol: first }, scope) = (at.first(db), UnitScope::of(db, at.unit));
    let of_outline =
        |first| match linkage_of(db, unit).and_then(|it| it.declarations_in_unit(db, first)) {
            Some(all) => all.to_vec(),
            None => joined_declarations(db, first).collect(),
        };
    // An ordinary local must not depend on the unit's other bodies.
    if (first.item().is_none() && !is_linked(db, first)) || fragments_in(db, unit).is_empty() {
        return of_outline(first);
    }
    // The language's rules see one outline at a time, and a body's declaration may go with another's.
    let (name, kind) = (first.name(db), first.kind(db));
    let outermost = scope.first_named(name, kind).filter(|it| it.kind(db) == kind);
    let is_joined = first.item().is_none() || Some(first) == outermost;
    let in_bodies = (is_joined && kind.category() != Category::Type)
        .then(|| linked_in_bodies(db, unit).get(&name))
        .flatten();
    let of_outlines =
        outermost.filter(|_| is_joined).into_iter().flat_map(|it| scope.firsts_of_outlines(it));
    let in_bodies = in_bodies.into_iter().flatten().copied().filter(|it| it.kind(db) == kind);
    let firsts = distinct([first].into_iter().chain(of_outlines).chain(in_bodies));
    let is_declaration =
        |&it: &SymbolId| it == first || !(scope.is_mere_mention(it) || scope.clash(it).is_some());
    let mut all = distinct(firsts.into_iter().flat_map(of_outline).filter(is_declaration));
    if all.len() > 1 {
        scope.sort(&mut all);
    }
    all
}

unit_query! {
    /// The linked symbols that the bodies of `unit` and of its fragments declare, by name.
    fn linked_in_bodies(db: &dyn Db, unit: Unit) -> FxHashMap<Name, Vec<SymbolId>> {
        let mut names = FxHashMap::<_, Vec<_>>::default();
        for &symbol in fragments_in(db, unit).iter().chain([&unit]).flat_map(|&it| linked_in_own_bodies(db, it)) {
            names.entry(symbol.name(db)).or_default().push(symbol);
        }
        names
    }
}

#[salsa::tracked(returns(deref))]
fn linked_in_own_bodies(db: &dyn Db, unit: Unit) -> Vec<SymbolId> {
    owners_in(db, outline(db, unit))[1..]
        .iter()
        .flat_map(|&it| linked_symbols(db, it))
        .copied()
        .collect()
}

/// A declaration in an included file counts once for each unit that has it.
pub(crate) fn declarations_in_all_units(db: &dyn Db, at: InUnit) -> Vec<InUnit> {
    let own = declarations_in_unit(db, at).into_iter().map(|symbol| InUnit { symbol, ..at });
    let others = counterparts(db, at).into_iter().flat_map(|other| {
        declarations_spelled(db, other).into_iter().map(move |symbol| InUnit { symbol, ..other })
    });
    distinct(own.chain(others))
}

/// Like [`declarations_in_unit`], but it reads only the bodies that spell the name.
pub(crate) fn declarations_spelled(db: &dyn Db, at: InUnit) -> Vec<SymbolId> {
    let first = at.first(db);
    let scope = UnitScope::of(db, first.unit);
    let joined = scope.firsts_of_outlines(first.symbol).flat_map(|it| joined_declarations(db, it));
    let in_bodies = linked_spelled(db, first.unit, first.symbol.name(db))
        .filter(|&it| scope.first_declaration(it) == first.symbol);
    let is_declaration = |&it: &SymbolId| !scope.is_mere_mention(it) && scope.clash(it).is_none();
    distinct(joined.chain(in_bodies).filter(is_declaration))
}

/// The linked symbols called `name` that the bodies of `unit` and of its fragments declare.
fn linked_spelled(db: &dyn Db, unit: Unit, name: Name) -> impl Iterator<Item = SymbolId> {
    let outlines = fragments_in(db, unit).iter().copied().chain([unit]);
    let bodies = outlines.flat_map(move |it| owners_spelling(db, it, name).into_iter().skip(1));
    bodies.flat_map(|it| linked_symbols(db, it)).copied().filter(move |it| it.name(db) == name)
}

/// The declarations in `unit` that the uses of a linked name resolve to.
fn linked_firsts(db: &dyn Db, unit: Unit, name: Name) -> Vec<InUnit> {
    let (top, scope) = (outline(db, unit), UnitScope::of(db, unit));
    let own = linked_symbols(db, top).iter().copied().filter(|it| it.name(db) == name);
    let all = scope.shared_named(name).chain(own).chain(linked_spelled(db, unit, name));
    let firsts = all.filter(|&it| is_linked(db, it) && scope.first_declaration(it) == it);
    let mut firsts = Vec::from_iter(firsts);
    scope.sort(&mut firsts);
    firsts.into_iter().map(|symbol| InUnit { unit, symbol }).collect()
}

/// The first declaration of the same thing in each other unit that may name it.
pub(crate) fn counterparts(db: &dyn Db, at: InUnit) -> Vec<InUnit> {
    if is_declared_once(db, at.symbol) {
        return Vec::new();
    }
    let (own, name) = (declarations_in_unit(db, at), at.symbol.name(db));
    let others =
        |reach| units_spelling(db, at.unit, name, reach).into_iter().filter(|&it| it != at.unit);
    if is_linked(db, own[0]) {
        let namesakes = Namesakes::of(db, at.unit, name);
        let meant = namesakes.definition(at).symbol;
        let all = others(Reach::EachPlace).flat_map(|unit| linked_firsts(db, unit, name));
        return all.filter(|&it| namesakes.definition(it).symbol == meant).collect();
    }
    if own[0].item().is_none() {
        let twins = local_twins(db, own[0])
            .into_iter()
            .map(|symbol| InUnit { unit: symbol.home(db).unit(db), symbol });
        return twins.filter(|it| it.unit != at.unit).collect();
    }
    let is_included =
        |it: &Written| it.file.file(db) != at.unit.file(db) || units_with(db, &it.file).len() > 1;
    let written: Vec<_> =
        own.iter().filter_map(|&it| Written::of(db, it)).filter(is_included).collect();
    if written.is_empty() {
        return Vec::new();
    }
    let twins_in = |unit| {
        written.iter().filter_map(move |it| Some(InUnit { unit, symbol: it.twin_in(db, unit)? }))
    };
    distinct(others(Reach::AllText).flat_map(twins_in).map(|it| it.first(db)))
}

/// Whether `symbol` is one thing with its namesakes in other units.
pub(crate) fn is_linked(db: &dyn Db, symbol: SymbolId) -> bool {
    linkage_of(db, symbol.home(db).unit(db)).is_some()
        && symbol.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::LINKED))
}

/// Whether none of the three ways is open to `symbol`. For an item this depends on no query.
fn is_declared_once(db: &dyn Db, symbol: SymbolId) -> bool {
    let (home, unit) = (symbol.home(db), symbol.home(db).unit(db));
    let may_have_others = preprocessor_of(db, unit).is_some()
        || linkage_of(db, unit).is_some()
        || rules_of(db, home).joins(symbol.kind(db));
    !may_have_others || unit.external(db).is_some()
}
