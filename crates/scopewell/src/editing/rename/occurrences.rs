//! Every place that spells a family's name for it, and every place that may.

use rustc_hash::FxHashSet;
use scopewell_frontend::scopes::rules_of;

use super::{
    Family, Strangers, family::is_linked, order, signatures, spellings::Spellings, unread, untyped,
};
use crate::{
    Category, File, Location, Lookup, Modifiers, Resolution, Symbol, Use,
    queries::linkage::declarations_spelled,
};

pub(super) type Doubt<'db> = (Location<'db>, String);

#[derive(Default)]
pub(super) struct Occurrences<'db> {
    /// Those that get the new name, in order.
    pub(super) places: Vec<Location<'db>>,
    /// Those of the old name that stop the rename.
    pub(super) doubts: Vec<Doubt<'db>>,
    /// Those that depend on the old name, although they are no uses of it.
    pub(super) ties: Vec<Doubt<'db>>,
    /// Those of the new name that stop it, and that no trial would show.
    pub(super) clashes: Vec<Doubt<'db>>,
    /// The symbols that must join the family. If there are any, all the rest is void.
    pub(super) companions: Vec<Symbol<'db>>,
}

impl<'db> Occurrences<'db> {
    pub(super) fn of(family: &Family<'db>, new_name: &str) -> Self {
        let (mut found, mut spellings) = (Self::default(), Spellings::default());
        for &member in &family.members {
            member.location().inspect(|&at| spellings.add(at, member.spelling(), member, true));
        }
        let declaring = FxHashSet::from_iter(spellings.own.iter().copied());
        for &file in &family.files {
            found.read(family, file, &declaring, &mut spellings);
        }
        if !found.companions.is_empty() {
            return found;
        }
        unread::judge(family, new_name, &spellings, &mut found);
        found.places.extend(&spellings.own);
        found.places.sort_by_key(|&it| order(it));
        found.places.dedup_by_key(|&mut it| order(it));
        found.places.iter_mut().for_each(|it| *it = without_quotes(*it, family.name));
        found.meet_strangers(family, &spellings);
        found.doubts.extend(uncertain_relatives(family).into_iter().chain(untyped::doubts(family)));
        found.doubts.extend(spellings.doubts());
        let mut ties = family.ties_to(family.name);
        ties.retain(|&(at, _)| !found.edits_string(at));
        found.ties.extend(family.members.iter().flat_map(|&it| implicit_uses(it)).chain(ties));
        found
    }

    /// Notes each declaration and use of the name in `file`. The family is declared by the words `declaring`.
    fn read(
        &mut self,
        family: &Family<'db>,
        file: File<'db>,
        declaring: &FxHashSet<Location<'db>>,
        spellings: &mut Spellings<'db>,
    ) {
        let uses = file.meanings_of(family.name);
        let has_own_word =
            |it: &Symbol<'db>| it.spelling().is_some_and(|at| declaring.contains(&at));
        // A unit that never uses the name may have a twin of a header's declaration that is no member.
        let is_idle_twin = |it: &Symbol<'db>| {
            uses.is_empty() && is_linked(*it) && it.spelling() == it.location() && has_own_word(it)
        };
        for other in symbols_named(file, family.name) {
            let all = with_repetitions(other);
            if all.iter().all(|it| family.contains(*it) || is_idle_twin(it)) {
                continue;
            } else if file.is_preprocessed() && all.iter().any(has_own_word) {
                // One word declares both, as a prototype does that several programs define.
                self.companions.extend(all.into_iter().filter(|&it| !family.contains(it)));
            } else if let Some(at) = other.location() {
                spellings.add(at, other.spelling(), other, false);
            }
        }
        for (name, resolution) in uses {
            let (at, spelling) = (name.location(), name.spelling());
            match (verdict(family, name, &resolution), resolution.candidates().first()) {
                (Ok(is_meant), Some(&symbol)) => spellings.add(at, spelling, symbol, is_meant),
                (Ok(_), None) => spellings.add_unresolved(spelling),
                (Err(why), _) => self.doubts.push((spelling.unwrap_or(at), why.to_owned())),
            }
        }
    }

    fn meet_strangers(&mut self, family: &Family<'db>, spellings: &Spellings<'db>) {
        let strangers = Strangers::of(family);
        for (at, why) in strangers.doubts(family.name) {
            // The front end has judged the words that are not read, but for a local only in its own file.
            let is_judged = !family.members[0].is_local() && !spellings.means_anything(at);
            if is_judged || self.places.binary_search_by_key(&order(at), |&it| order(it)).is_ok() {
                continue;
            }
            match strangers.stand_in_at(at).filter(|&it| !family.contains(it)) {
                Some(other) => self.companions.push(other),
                None => self.doubts.push((at, why)),
            }
        }
    }

    /// Whether the name is all that stands between the two quotes `at` a place, and is edited there.
    fn edits_string(&self, at: Location<'db>) -> bool {
        let inside = at.file().location(at.range().start + 1..at.range().end.saturating_sub(1));
        inside.is_some_and(|it| self.places.contains(&it))
    }
}

/// A symbol that units share may be one thing with other declarations in each.
fn with_repetitions(symbol: Symbol<'_>) -> Vec<Symbol<'_>> {
    let others = match symbol.is_shared() {
        true => declarations_spelled(symbol.db, symbol.placed()),
        false => Vec::new(),
    };
    others.into_iter().map(|id| Symbol { id, ..symbol }).chain([symbol]).collect()
}

/// Those of a unit include the uses in the files that it includes. A name there may mean something else
/// in each unit, and such a file need not be the project's.
pub(super) fn uses_named<'db>(file: File<'db>, name: &str) -> impl Iterator<Item = Use<'db>> {
    file.uses_near(&[name]).filter(move |it| it.name() == name)
}

/// Unlike [`File::symbols`], this has those of the files that `file` includes too.
pub(super) fn symbols_named<'db>(
    file: File<'db>,
    name: &str,
) -> impl Iterator<Item = Symbol<'db>> + use<'db> {
    file.symbols_named(name).into_iter()
}

/// Whether `name` means the family, or why that cannot be told.
fn verdict<'db>(
    family: &Family<'db>,
    name: Use<'db>,
    resolution: &Resolution<'db>,
) -> Result<bool, &'static str> {
    let own = resolution.candidates().iter().filter(|&&it| family.contains(it)).count();
    match resolution {
        Resolution::Unknown if family.members.iter().any(|&it| may_mean(name, it)) => {
            Err(match name.is_member() {
                true => "the type of what stands before this is not known",
                false => "this may come from code that is broken or missing",
            })
        }
        _ if own > 0 && own < resolution.candidates().len() => {
            Err("this may mean another declaration of the name too")
        }
        _ => Ok(own > 0),
    }
}

/// Scopes always find any other symbol, so only a member, or a parameter that a call names, can hide behind an
/// unknown name.
fn may_mean(name: Use<'_>, symbol: Symbol<'_>) -> bool {
    let category = symbol.kind().category();
    if name.lookup() == Lookup::Parameter {
        return category == Category::Parameter;
    }
    let is_member = category == Category::Field
        || symbol.scope().owner().is_some_and(|it| it.kind().category() == Category::Type);
    let is_in_reach =
        !symbol.modifiers().contains(Modifiers::PRIVATE) || name.body().file() == symbol.file();
    let suits = match name.lookup() {
        Lookup::Function => category == Category::Function,
        Lookup::Type => category == Category::Type,
        Lookup::Value => category.is_value(),
        _ => true,
    };
    // Where functions are values, nothing tells the name of a method from that of a field.
    let rules = rules_of(symbol.db, symbol.id.home(symbol.db));
    is_member && is_in_reach && (suits || rules.may_find(name.lookup(), symbol.kind()))
}

fn uncertain_relatives<'db>(family: &Family<'db>) -> Vec<Doubt<'db>> {
    if !signatures::is_method(family.members[0]) {
        return Vec::new();
    }
    let pairs = signatures::perhaps_overriding(&family.files, family.name).into_iter();
    let mixed = pairs.flat_map(|[a, b]| [(a, b), (b, a)]);
    let places = mixed.filter(|&(own, other)| family.contains(own) && !family.contains(other));
    let why = "a parameter's type is not known, so one method may override the other";
    places
        .filter_map(|(own, other)| Some((other.location().or(own.location())?, why.to_owned())))
        .collect()
}

fn implicit_uses(symbol: Symbol<'_>) -> impl Iterator<Item = Doubt<'_>> {
    let start = symbol.location().filter(|_| symbol.modifiers().contains(Modifiers::MAIN));
    let own = symbol.file().front_end().editor_rules().implicit_uses(symbol.db, symbol.id);
    let placed =
        own.into_iter().filter_map(move |it| Some((Location::of(symbol.db, it.at)?, it.message)));
    placed.chain(start.map(|at| (at, "the program starts here because of this name".to_owned())))
}

/// A name may be written inside a larger token, as that of an HTML field is.
fn without_quotes<'db>(place: Location<'db>, name: &str) -> Location<'db> {
    let start = place.text().find(name).map(|at| place.range().start + at);
    start.and_then(|at| place.file().location(at..at + name.len())).unwrap_or(place)
}
