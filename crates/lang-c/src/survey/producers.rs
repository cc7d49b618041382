//! Which macros may expand to a name, by the text of all their definitions.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Unit};

use super::{
    Depth,
    directives::{Definition, directives},
    graph,
    text::{WordHash, is_in_name, key_of, words},
};

/// A macro's place in [`Producers::names`].
type MacroId = u32;

/// All definitions of one name count as one macro, since any of them may be in force.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Producers {
    names: Vec<Box<str>>,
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
    Contains(Box<str>),
    EndsWith(Box<str>),
    /// All operands are parameters.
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
        if ends.is_empty() {
            ends.extend(chain.iter().flatten().map(|&it| Self::Contains(it.into())));
        }
        if ends.is_empty() { vec![Self::Anything] } else { ends }
    }

    fn may_make(&self, name: &str) -> bool {
        match self {
            Self::StartsWith(start) => name.starts_with(&**start),
            Self::Contains(part) => name.contains(&**part),
            Self::EndsWith(end) => name.ends_with(&**end),
            Self::Anything => true,
        }
    }
}

impl Producers {
    /// The macros that may expand to `name`, but for the [`unbounded`](Self::unbounded) ones.
    pub(super) fn of(&self, name: &str) -> impl Iterator<Item = &str> {
        self.leading_to(vec![name]).into_iter().map(|it| &*self.names[it as usize])
    }

    /// The macros that may expand to any name, since they paste one argument to another.
    pub(super) fn unbounded(&self) -> impl Iterator<Item = &str> {
        self.unbounded.iter().map(|&it| &*self.names[it as usize])
    }

    fn leading_to<'a>(&'a self, mut waiting: Vec<&'a str>) -> FxHashSet<MacroId> {
        let mut found = FxHashSet::default();
        while let Some(name) = waiting.pop() {
            let word = key_of(name);
            let later = &self.users[self.users.partition_point(|it| it.0 < word)..];
            let spelling = later.iter().take_while(|it| it.0 == word).map(|it| it.1);
            let pasting = self.pastings.iter().filter(|it| it.0.may_make(name)).map(|it| it.1);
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
            producers.names.len() as MacroId - 1
        });
        let parameters = parameters_of(definition);
        let fixed = spelled.into_iter().filter(|it| !parameters.contains(it));
        producers.users.extend(fixed.map(|it| (WordHash::of(it), id)));
        let chains = chains(definition.replacement, &parameters);
        pastings.extend(chains.iter().flat_map(|it| Pasting::of(it)).map(|it| (it, id)));
    }
    producers.users.sort_unstable();
    producers.users.dedup();
    let unbounded: Vec<_>;
    (unbounded, producers.pastings) =
        pastings.into_iter().partition(|it| it.0 == Pasting::Anything);
    let names = unbounded.iter().map(|it| &*producers.names[it.1 as usize]).collect();
    producers.unbounded = producers.leading_to(names);
    producers.unbounded.extend(unbounded.iter().map(|it| it.1));
    producers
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
