//! Every place that spells a family's name for it, and every place that may.

use super::{
    Family, Obstacle, Refusal, Strangers, family::is_linked, order, signatures,
    spellings::Spellings,
};
use crate::{
    Category, File, Location, Lookup, Modifiers, Resolution, Symbol, Use,
    editing::tokens::{is_word_character, syntax_around},
    queries::linkage::declarations_spelled,
};

pub(super) type Doubt<'db> = (Location<'db>, String);

pub(super) fn of<'db>(
    family: &Family<'db>,
    strangers: &Strangers<'_, 'db>,
) -> Result<Vec<Location<'db>>, Refusal<'db>> {
    let mut spellings = Spellings::default();
    let mut doubts: Vec<_> = family.members.iter().flat_map(|&it| implicit_uses(it)).collect();
    doubts.extend(uncertain_relatives(family));
    for &member in &family.members {
        member.location().inspect(|&at| spellings.add(at, member.spelling(), true));
    }
    for &file in &family.files {
        // A unit that never uses the name may have a twin of a header's declaration that is no member.
        let uses = file.meanings_of(family.name);
        let is_idle = uses.is_empty();
        let is_twin = |other: Symbol<'db>| {
            let is_at = |it: &Symbol<'db>| it.location() == other.location();
            is_idle
                && is_linked(other)
                && other.spelling() == other.location()
                && family.members.iter().any(is_at)
        };
        // A member that units share may be one thing with a stranger in this one.
        let is_kin = |symbol: Symbol<'db>| {
            let all = match symbol.is_shared() {
                true => declarations_spelled(symbol.db, symbol.placed()),
                false => Vec::new(),
            };
            let mut all = all.into_iter().map(|id| Symbol { id, ..symbol }).chain([symbol]);
            all.all(|it| family.contains(it) || is_twin(it))
        };
        for other in symbols_named(file, family.name).filter(|&it| !is_kin(it)) {
            other.location().inspect(|&at| spellings.add(at, other.spelling(), false));
        }
        for (name, resolution) in uses {
            match verdict(family, name, resolution) {
                Ok(is_meant) => spellings.add(name.location(), name.spelling(), is_meant),
                Err(why) => {
                    doubts.push((name.spelling().unwrap_or(name.location()), why.to_owned()))
                }
            }
        }
    }
    doubts.extend(family.files.iter().flat_map(|&file| unread_names(family, file, &spellings)));
    doubts.extend(spellings.doubts());
    doubts.extend(family.ties_to(family.name));
    doubts.extend(strangers.doubts(family.name, &spellings.own));
    let mut places = spellings.own;
    let message = format!("`{}` may be used where renaming cannot follow", family.name);
    Refusal::if_any(Obstacle::OutOfSight, message, doubts)?;
    places.sort_by_key(|&it| order(it));
    places.dedup_by_key(|&mut it| order(it));
    Ok(places.into_iter().map(|it| without_quotes(it, family.name)).collect())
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
    resolution: Resolution<'db>,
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

/// Scopes always find a symbol that is no member, so only a member can hide behind an unknown name.
fn may_mean(name: Use<'_>, symbol: Symbol<'_>) -> bool {
    let category = symbol.kind().category();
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
    is_member && is_in_reach && suits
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

/// The tokens that spell the name, and that are neither a use nor a declaration of anything.
fn unread_names<'db>(
    family: &Family<'db>,
    file: File<'db>,
    read: &Spellings<'db>,
) -> Vec<Doubt<'db>> {
    let rules = file.front_end().editor_rules();
    let unread = words_spelling(file, family.name).filter(|&at| {
        !read.has(file, at)
            && !rules.is_no_reference(file.db, file.id, (at as u32).into())
            && is_in_reach(family, file, at)
    });
    unread.filter_map(|at| doubt_about_token(family, file, at)).collect()
}

/// The offsets at which the text of `file` has `name` as a whole word.
pub(super) fn words_spelling(file: File<'_>, name: &str) -> impl Iterator<Item = usize> {
    let text = file.text();
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        !text[..at].ends_with(is_word_character)
            && !text[at + name.len()..].starts_with(is_word_character)
    })
}

fn is_in_reach(family: &Family<'_>, file: File<'_>, offset: usize) -> bool {
    family.members.iter().any(|member| {
        let body = member.scope().body();
        match member.id.item() {
            _ if is_linked(*member) => true,
            Some(_) if !file.sees_other_files() => {
                let home = member.location().map_or(body.file(), Location::file);
                file.units().into_iter().any(|unit| reads(unit, home))
            }
            Some(_) => body.file() == file || !member.modifiers().contains(Modifiers::PRIVATE),
            None => body.location().file() == file && body.location().range().contains(&offset),
        }
    })
}

/// Whether `file` is a part of `unit`.
pub(super) fn reads(unit: File<'_>, file: File<'_>) -> bool {
    unit.path() == file.path() || unit.inclusions().iter().any(|it| it.file == file)
}

fn doubt_about_token<'db>(
    family: &Family<'db>,
    file: File<'db>,
    offset: usize,
) -> Option<Doubt<'db>> {
    let (path, rules) = (syntax_around(file, offset), file.front_end().editor_rules());
    let token =
        path.first().filter(|it| it.kind() == "Name" && it.token_text() == Some(family.name))?;
    let kinds: Vec<_> = path.iter().map(|it| it.kind()).collect();
    let is_excluded = |member: &Symbol<'_>| {
        kinds.iter().any(|kind| rules.never_refers(kind, member.kind().category()))
    };
    let why = match file.omission_at(offset) {
        Some(omission) => omission.message,
        None if kinds.iter().any(|kind| kind == "Error") => {
            "this is in code with a syntax error".to_owned()
        }
        None => "this name is not analysed".to_owned(),
    };
    let is_harmless = family.members.iter().all(is_excluded);
    (!is_harmless).then(|| (token.location(), why))
}

/// A name may be written inside a larger token, as that of an HTML field is.
fn without_quotes<'db>(place: Location<'db>, name: &str) -> Location<'db> {
    let start = place.text().find(name).map(|at| place.range().start + at);
    start.and_then(|at| place.file().location(at..at + name.len())).unwrap_or(place)
}
