//! Which macros may expand to a name, by the text of all their definitions.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Unit};

use super::{
    Depth,
    directives::{Definition, directives},
    graph,
    text::{WordHash, is_in_name, key_of, words},
};
use crate::built_ins::root_unit;

/// The keywords in whose parentheses a name or a string is never looked up.
const QUOTING_KEYWORDS: [&str; 8] = [
    "__attribute__",
    "__attribute",
    "__declspec",
    "asm",
    "__asm",
    "__asm__",
    "_Pragma",
    "__pragma",
];

/// A macro's place in [`Producers::names`].
type MacroId = u32;

/// All definitions of one name count as one macro, since any of them may be in force.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Producers {
    names: Vec<Box<str>>,
    /// For each macro, the words of all its replacements that are no parameters, with blanks between.
    replacements: Vec<String>,
    /// All macros, in the order of their names.
    sorted: Vec<MacroId>,
    /// Each word of each replacement with its macro, sorted.
    users: Vec<(WordHash, MacroId)>,
    pastings: Vec<(Pasting, MacroId)>,
    /// The macros that may paste any name together, and those that lead to one of them.
    unbounded: FxHashSet<MacroId>,
}

/// What a name must be like to come of a chain of `##`.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Pasting {
    StartsWith(Box<str>),
    EndsWith(Box<str>),
    /// Both ends are parameters, or a fixed end is one character, which says next to nothing.
    Anything,
}

impl Pasting {
    /// An argument may be several tokens, so that each end of a chain makes a name of its own.
    fn of(chain: &[Option<&str>]) -> Vec<Self> {
        let fixed = |operands: &[Option<&str>]| operands.iter().flatten().copied().collect();
        let start = chain.iter().take_while(|it| it.is_some()).count();
        let end = chain.len() - chain.iter().rev().take_while(|it| it.is_some()).count();
        let mut ends = Vec::new();
        ends.extend((start > 0).then(|| Self::StartsWith(fixed(&chain[..start]))));
        ends.extend(
            (start < end && end < chain.len()).then(|| Self::EndsWith(fixed(&chain[end..]))),
        );
        let is_short =
            |it: &Self| matches!(it, Self::StartsWith(end) | Self::EndsWith(end) if end.len() == 1);
        if ends.is_empty() || ends.iter().any(is_short) { vec![Self::Anything] } else { ends }
    }

    fn may_make(&self, name: &str) -> bool {
        match self {
            Self::StartsWith(start) => name.starts_with(&**start),
            Self::EndsWith(end) => name.ends_with(&**end),
            Self::Anything => true,
        }
    }
}

impl Producers {
    /// The macros that may expand to `name`, but for the [`unbounded`](Self::unbounded) ones.
    pub(super) fn of(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.leading_to(vec![name], &self.pastings).into_iter().map(|it| &*self.names[it as usize])
    }

    /// Those of the macros [`of`](Self::of) `name` that paste it together, or lead to one that does.
    pub(super) fn pasting(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let able = self.pastings.iter().filter(|it| it.0.may_make(name));
        let first: Vec<_> = able.map(|it| &*self.names[it.1 as usize]).collect();
        let others = self.leading_to(first.clone(), &self.pastings).into_iter();
        first.into_iter().chain(others.map(|it| &*self.names[it as usize]))
    }

    /// The macros that may expand to any name, since they paste one argument to another.
    pub(super) fn unbounded(&self) -> impl Iterator<Item = &str> {
        self.unbounded.iter().map(|&it| &*self.names[it as usize])
    }

    /// The names of the macros that start with `start`.
    pub(super) fn starting_with(&self, start: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.ids_starting_with(start).iter().map(|&it| &*self.names[it as usize])
    }

    pub(super) fn replacement_words(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let first = self.ids_starting_with(name).first().map(|&it| it as usize);
        let own = first.filter(|&it| *self.names[it] == *name);
        own.into_iter().flat_map(|it| self.replacements[it].split_whitespace())
    }

    fn ids_starting_with(&self, start: &str) -> &[MacroId] {
        let name = |&id: &MacroId| &*self.names[id as usize];
        let later = &self.sorted[self.sorted.partition_point(|it| name(it) < start)..];
        &later[..later.partition_point(|it| name(it).starts_with(start))]
    }

    /// The macros from which one of some names is reached, through replacements and these `pastings`.
    fn leading_to<'a>(
        &'a self,
        mut waiting: Vec<&'a str>,
        pastings: &[(Pasting, MacroId)],
    ) -> FxHashSet<MacroId> {
        let mut found = FxHashSet::default();
        while let Some(name) = waiting.pop() {
            let word = key_of(name);
            let later = &self.users[self.users.partition_point(|it| it.0 < word)..];
            let spelling = later.iter().take_while(|it| it.0 == word).map(|it| it.1);
            let pasting = pastings.iter().filter(|it| it.0.may_make(name)).map(|it| it.1);
            let new = spelling.chain(pasting).filter(|&it| found.insert(it));
            waiting.extend(new.map(|it| &*self.names[it as usize]));
        }
        found
    }
}

#[salsa::tracked]
pub(super) fn producers(db: &dyn Db, root: Unit) -> Producers {
    let graph = graph(db, root, Depth::System);
    let all = graph.files.iter().map(|&it| directives(db, it)).chain(&graph.preludes);
    let (mut producers, mut ids) = (Producers::default(), FxHashMap::default());
    let mut pastings = FxHashSet::default();
    for definition in all.flat_map(|it| it.definitions()) {
        let is_name = |word: &&str| !word.starts_with(|it: char| it.is_ascii_digit());
        let spelled: Vec<_> = words(definition.replacement).filter(is_name).collect();
        if spelled.is_empty() {
            continue;
        }
        let id = *ids.entry(definition.name).or_insert_with(|| {
            producers.names.push(definition.name.into());
            producers.replacements.push(String::new());
            producers.names.len() as MacroId - 1
        });
        let parameters = parameters_of(definition);
        for word in spelled.into_iter().filter(|it| !parameters.contains(it)) {
            producers.users.push((WordHash::of(word), id));
            producers.replacements[id as usize].extend([word, " "]);
        }
        // An attribute of C23 has no keyword.
        if definition.replacement.contains("[[") {
            producers.users.push((WordHash::of(QUOTING_KEYWORDS[0]), id));
        }
        let chains = chains(definition.replacement, &parameters);
        pastings.extend(chains.iter().flat_map(|it| Pasting::of(it)).map(|it| (it, id)));
    }
    producers.sorted = (0..producers.names.len() as MacroId).collect();
    producers.sorted.sort_unstable_by_key(|&it| &producers.names[it as usize]);
    producers.users.sort_unstable();
    producers.users.dedup();
    let unbounded: Vec<_>;
    (unbounded, producers.pastings) =
        pastings.into_iter().partition(|it| it.0 == Pasting::Anything);
    let names = unbounded.iter().map(|it| &*producers.names[it.1 as usize]).collect();
    producers.unbounded = producers.leading_to(names, &producers.pastings);
    producers.unbounded.extend(unbounded.iter().map(|it| it.1));
    producers
}

/// The macros that may expand to `name`, but for those that may expand to any.
pub(crate) fn macros_making<'db>(db: &'db dyn Db, any: Unit, name: &str) -> FxHashSet<&'db str> {
    producers(db, root_unit(db, any)).of(name).collect()
}

/// The words after which a name is no mere use: the keywords of attributes, pragmas and assembly, the
/// macros that paste, and the macros that lead to any of those.
pub(crate) fn reworking_macros(db: &dyn Db, any: Unit) -> &FxHashSet<Box<str>> {
    reworking_under(db, root_unit(db, any))
}

#[salsa::tracked]
fn reworking_under(db: &dyn Db, root: Unit) -> FxHashSet<Box<str>> {
    let producers = producers(db, root);
    let name = |&id: &MacroId| &*producers.names[id as usize];
    let pasting = producers.pastings.iter().map(|it| &it.1).chain(&producers.unbounded);
    let first: Vec<_> = pasting.map(name).chain(QUOTING_KEYWORDS).collect();
    let others = producers.leading_to(first.clone(), &[]);
    first.into_iter().chain(others.iter().map(name)).map(Box::from).collect()
}

fn parameters_of(definition: Definition<'_>) -> FxHashSet<&str> {
    let written = definition.parameters.split(',').map(|it| it.trim_matches(['.', ' ', '\t']));
    let implied = definition.parameters.contains("...").then_some(["__VA_ARGS__", "__VA_OPT__"]);
    written.filter(|it| !it.is_empty()).chain(implied.into_iter().flatten()).collect()
}

/// The operands of each run of `##` that may make a name. `None` stands for a parameter.
fn chains<'a>(replacement: &'a str, parameters: &FxHashSet<&str>) -> Vec<Vec<Option<&'a str>>> {
    if !replacement.contains(['#', '%']) {
        return Vec::new();
    }
    let operand = |word: &'a str| Some(word).filter(|it| !parameters.contains(it));
    let (mut chains, mut chain) = (Vec::new(), Vec::new());
    for between in replacement.split("##").flat_map(|it| it.split("%:%:")).map(str::trim) {
        let first = between.split(|it| !is_in_name(it)).next().unwrap_or_default();
        chain.extend((!first.is_empty()).then(|| operand(first)));
        if first.len() < between.len() {
            chains.push(std::mem::take(&mut chain));
            let last = between.rsplit(|it| !is_in_name(it)).next().unwrap_or_default();
            // What `__VA_OPT__(...)` leaves is pasted as an argument is.
            let may_end_option = between.ends_with(')') && replacement.contains("__VA_OPT__");
            chain.extend(
                (!last.is_empty()).then(|| operand(last)).or(may_end_option.then_some(None)),
            );
        }
    }
    chains.push(chain);
    chains.retain(|it| it.len() > 1);
    chains
}
