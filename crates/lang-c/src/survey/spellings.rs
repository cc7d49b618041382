//! Which files spell a name, or a macro that may expand to it.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Reach, Unit};

use super::{
    Depth,
    directives::{Definition, directives},
    graph,
    pieces::{Pieces, pieces},
    producers::producers,
    text::{WordHash, directive, key_of, lines, without_comments, without_literals, words},
};
use crate::built_ins::root_unit;

/// The words of one file, but for those in comments and in the replacements of macros.
#[derive(Debug, PartialEq, Eq)]
struct Words {
    used: Box<[WordHash]>,
    /// The names that it defines as macros, which expands none of them.
    defined: Box<[WordHash]>,
    /// Those of the used ones that may lie outside all braces.
    outermost: Box<[WordHash]>,
}

#[salsa::tracked]
fn words_of(db: &dyn Db, file: Unit) -> Words {
    let (mut used, mut defined) = (FxHashSet::default(), FxHashSet::default());
    let code = without_comments(file.file(db).text(db));
    for line in lines(&code) {
        match directive(line) {
            Some(("define", operands)) => {
                defined.insert(key_of(Definition::parse(operands).name));
            }
            _ => used.extend(words(line).map(WordHash::of)),
        }
    }
    let outermost = outermost_words(&code).unwrap_or_else(|| used.clone());
    let [used, defined, outermost] = [used, defined, outermost].map(|words| {
        let mut sorted = Box::from_iter(words);
        sorted.sort_unstable();
        sorted
    });
    Words { used, defined, outermost }
}

/// The words outside all braces, unless the braces are no sure guide: each branch of a conditional must
/// close just those that it opens, and so must the file.
fn outermost_words(code: &str) -> Option<FxHashSet<WordHash>> {
    let (mut found, mut depth, mut at_conditionals) = (FxHashSet::default(), 0_usize, Vec::new());
    for line in lines(&without_literals(code)) {
        match directive(line).map(|(name, _)| name) {
            Some("if" | "ifdef" | "ifndef") => at_conditionals.push(depth),
            Some("endif") if at_conditionals.pop() != Some(depth) => return None,
            Some("else" | "elif" | "elifdef" | "elifndef")
                if at_conditionals.last() != Some(&depth) =>
            {
                return None;
            }
            Some(_) => {}
            None => {
                for part in line.split_inclusive(['{', '}']) {
                    found.extend(words(if depth == 0 { part } else { "" }).map(WordHash::of));
                    depth = (depth + usize::from(part.ends_with('{')))
                        .checked_sub(part.ends_with('}').into())?;
                }
            }
        }
    }
    (depth == 0).then_some(found)
}

/// Pairs of a word and the place in the graph of a file that has it, sorted.
#[derive(Debug, PartialEq, Eq)]
struct Table(Vec<(WordHash, u32)>);

impl Table {
    fn new<'a>(files: impl Iterator<Item = (usize, &'a [WordHash])>) -> Self {
        let pairs = files.flat_map(|(file, words)| words.iter().map(move |&it| (it, file as u32)));
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_unstable();
        pairs.shrink_to_fit();
        Self(pairs)
    }

    fn files_with(&self, name: &str) -> impl Iterator<Item = usize> + use<'_> {
        let word = key_of(name);
        let later = &self.0[self.0.partition_point(|it| it.0 < word)..];
        later.iter().take_while(move |it| it.0 == word).map(|it| it.1 as usize)
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Index {
    used: Table,
    defined: Table,
    outermost: Table,
    /// The files that use a macro which may paste any name together, and what they give it.
    unbounded: Vec<(usize, Arc<Pieces>)>,
}

impl Index {
    /// The files that may paste one of `names` together of two arguments.
    fn pasting(&self, names: &[&str]) -> impl Iterator<Item = usize> {
        let able = self.unbounded.iter().filter(|it| names.iter().any(|name| it.1.may_make(name)));
        able.map(|it| it.0)
    }
}

/// The files that an index is about. Those outside the project have their own, since they seldom change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Project,
    Outside,
}

#[salsa::tracked(no_eq)]
fn index(db: &dyn Db, root: Unit, part: Part) -> Index {
    let graph = graph(db, root, Depth::System);
    let places = match part {
        Part::Project => 0..graph.project_size,
        Part::Outside => graph.project_size..graph.files.len(),
    };
    let files: Vec<_> = places.map(|it| (it, words_of(db, graph.files[it]))).collect();
    let used = Table::new(files.iter().map(|&(place, words)| (place, &*words.used)));
    let defined = Table::new(files.iter().map(|&(place, words)| (place, &*words.defined)));
    let outermost = Table::new(files.iter().map(|&(place, words)| (place, &*words.outermost)));
    let pasting = producers(db, root).unbounded().flat_map(|it| used.files_with(it));
    let with_pieces = |place: usize| (place, Arc::clone(pieces(db, graph.files[place])));
    let unbounded = FxHashSet::from_iter(pasting).into_iter().map(with_pieces).collect();
    Index { used, defined, outermost, unbounded }
}

/// The files in whose text `name` may come to stand once macros are expanded. Those outside the
/// project are no unit's own text.
pub(crate) fn files_spelling(db: &dyn Db, any: Unit, name: &str, reach: Reach) -> Vec<Unit> {
    let (root, graph) = (root_unit(db, any), graph(db, any, Depth::System));
    let names: Vec<_> = producers(db, root).of(name).chain([name]).collect();
    let parts: &[_] = match reach {
        Reach::OwnText | Reach::OwnDeclarations => &[Part::Project],
        Reach::AllText | Reach::EachPlace | Reach::Declarations => &[Part::Project, Part::Outside],
    };
    let mut found = FxHashSet::default();
    for &part in parts {
        let index = index(db, root, part);
        let table = match reach {
            Reach::OwnDeclarations | Reach::Declarations => &index.outermost,
            _ => &index.used,
        };
        found.extend(names.iter().flat_map(|it| table.files_with(it)));
        found.extend(index.defined.files_with(name));
        found.extend(index.pasting(&names));
    }
    found.into_iter().map(|it| graph.files[it]).collect()
}

/// Those of the [`files_spelling`] `name` that may make it by pasting one argument to another.
pub(crate) fn files_joining_arguments(db: &dyn Db, any: Unit, name: &str) -> FxHashSet<Unit> {
    let (root, graph) = (root_unit(db, any), graph(db, any, Depth::System));
    let names: Vec<_> = producers(db, root).of(name).chain([name]).collect();
    let indexes = [Part::Project, Part::Outside].map(|part| index(db, root, part));
    indexes.iter().flat_map(|it| it.pasting(&names)).map(|it| graph.files[it]).collect()
}

/// The files in which any macro may paste `name` together.
pub(crate) fn files_that_may_paste(db: &dyn Db, any: Unit, name: &str) -> FxHashSet<Unit> {
    let (root, graph) = (root_unit(db, any), graph(db, any, Depth::System));
    let macros: Vec<_> = producers(db, root).pasting(name).collect();
    let mut places = Vec::new();
    for index in [Part::Project, Part::Outside].map(|part| index(db, root, part)) {
        places.extend(macros.iter().flat_map(|it| index.used.files_with(it)));
    }
    let mut files = files_joining_arguments(db, any, name);
    files.extend(places.into_iter().map(|it| graph.files[it]));
    files
}

/// The files with a `#define` that has the word `name`.
pub(crate) fn files_defining_with(db: &dyn Db, any: Unit, name: &str) -> Vec<Unit> {
    let files = graph(db, any, Depth::System).files.iter().copied();
    files.filter(|&it| directives(db, it).define_with(name)).collect()
}
