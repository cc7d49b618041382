//! Where the name of a macro matters, although that is no use of it.
//!
//! Any directive counts, even in a branch that is skipped, since another configuration may take it.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Label, Name, Preprocessor, Site, Span, SymbolId, Unit, own_unit, unit_of, units_of},
    types::Db,
};

use super::{at_declaration, files_spelling, requests, skipped_system_files_spelling};
use crate::{
    C,
    generated::Kind,
    options::options,
    preprocess::{Definition, Home, Source, Stretch, Word, current_span, expand_exactly, scan},
    survey::files_that_may_paste,
};

/// `symbols` are the definitions of one macro.
pub(super) fn find(db: &dyn Db, symbols: &[SymbolId], name: &str) -> Vec<Label<Span>> {
    let (symbol, units) = (symbols[0], &*units_defining(db, symbols));
    if units.is_empty() {
        return Vec::new();
    }
    let (old, name) = (symbol.name(db), Name::new(name));
    let project: FxHashSet<_> = units_of(db, units[0].language(db)).into_iter().collect();
    let (mut reached, mut ties) = (units.to_vec(), Vec::new());
    if name != old {
        // An edited header gets the new name in the units that lack the macro too.
        let edited = files_spelling(db, units, old.as_str()).into_iter().filter(|it| {
            project.contains(it)
                && Source::of_current(db, *it).words.iter().any(|it| it.name() == Some(old))
        });
        reached.extend(edited.flat_map(|it| C.units_with(db, it)));
        ties.extend(units.iter().flat_map(|&unit| replaced_words(db, unit, old, name)));
    }
    let needs_arguments = definitions(db, units[0], old).all(|it| it.content.takes_arguments());
    // In the project's own files, each place that has the old name is edited or else doubted.
    let skipped = skipped_system_files_spelling(db, &reached, name.as_str());
    for file in files_spelling(db, &reached, name.as_str()).into_iter().chain(skipped) {
        if name != old || !project.contains(&file) {
            let source = Source::of_current(db, file);
            ties.extend(
                in_directives(&source, name, needs_arguments).map(|(word, how)| {
                    Label::new(Span::new(file.file(db), source.ranges[word]), how)
                }),
            );
        }
    }
    let pasting = units_that_may_paste(db, units, name);
    ties.extend(pasting.into_iter().flat_map(|unit| pastings(db, unit, name)));
    let unseen = reached.iter().find_map(|&unit| unseen_tie(db, unit, name));
    ties.extend(unseen.and_then(|how| at_declaration(db, symbol, how)));
    // These are guesses, which add nothing to a place that is known.
    if ties.is_empty() { requests::find(db, units, old, name) } else { ties }
}

/// The units that read one of the definitions `symbols`, and that define the macro.
fn units_defining(db: &dyn Db, symbols: &[SymbolId]) -> Vec<Unit> {
    let files = symbols.iter().filter_map(|&it| unit_of(db, Site::from(it).span(db)?.file()));
    let (name, mut seen) = (symbols[0].name(db), FxHashSet::default());
    let readers = files.flat_map(|it| C.units_with(db, it)).copied().filter(|&it| seen.insert(it));
    readers.filter(|&it| definitions(db, it, name).next().is_some()).collect()
}

/// Spares the others the expansion of all their text.
fn units_that_may_paste(db: &dyn Db, units: &[Unit], name: Name) -> Vec<Unit> {
    let files = files_that_may_paste(db, units[0], name.as_str());
    let reads_one = |&unit: &Unit| {
        files.contains(&own_unit(db, unit))
            || C.inclusions(db, unit).iter().any(|it| files.contains(&it.file))
    };
    units.iter().copied().filter(reads_one).collect()
}

/// The definitions of `name` that are written in the files of `unit`.
fn definitions(db: &dyn Db, unit: Unit, name: Name) -> impl Iterator<Item = Definition> {
    let all: Vec<_> = scan(db, unit).macros.definitions_of(name).cloned().collect();
    all.into_iter().filter(|it| it.home != Home::Nowhere)
}

fn is_call(words: &[Word], name: usize) -> bool {
    words.get(name + 1).is_some_and(|it| it.kind == Kind::LParen)
}

/// The index of each word of a directive that is `name`, and what the directive does with it.
fn in_directives(
    source: &Source,
    name: Name,
    needs_arguments: bool,
) -> impl Iterator<Item = (usize, &'static str)> {
    let spelled = (0..source.words.len()).filter(move |&it| source.words[it].name() == Some(name));
    spelled.filter(|&it| !source.is_directives_own(it)).filter_map(move |word| {
        let (directive, operand) = source.operand_at(word)?;
        let how = match directive {
            "if" | "ifdef" | "ifndef" | "elif" | "elifdef" | "elifndef" => "this tests the name",
            "undef" => "this undefines the name",
            "define" if operand == 0 => "this defines a macro of the name",
            "define" if needs_arguments && !is_call(&source.words, word) => return None,
            "define" => "the macro replaces this wherever this definition is used",
            _ => "this directive has the name",
        };
        Some((word, how))
    })
}

/// The words of `unit` that the macro `old` would replace if it were called `new`.
fn replaced_words(db: &dyn Db, unit: Unit, old: Name, new: Name) -> Vec<Label<Span>> {
    let (scan, whole) = (scan(db, unit), Stretch::new(db, unit, 0, true));
    let stream = whole.stream(scan.stream.words.len());
    let is_replaced = |&index: &usize| {
        stream.words[index].name() == Some(new)
            && scan.macros.find(old, || stream.version_at(index)).is_some_and(|id| {
                !scan.macros[id].content.takes_arguments() || is_call(&stream.words, index)
            })
    };
    let spots = (0..stream.words.len()).filter(is_replaced).filter_map(|it| whole.spot(it as u32));
    spots.map(|it| Label::new(it.span(db), "the macro would replace this")).collect()
}

/// The uses of macros in `unit` that paste `name` together. The result may be a macro's name in turn.
fn pastings(db: &dyn Db, unit: Unit, name: Name) -> Vec<Label<Span>> {
    let (scan, whole) = (scan(db, unit), Stretch::new(db, unit, 0, true));
    let mut places = Vec::from_iter(scan.pasted.get(&name).map(|&it| current_span(db, it)));
    expand_exactly(whole, scan.stream.words.len(), &scan.macros, |step| {
        if step.pasted.contains(&name) {
            places.extend(whole.spot(step.at).map(|it| it.span(db)));
        }
    });
    places.into_iter().map(|at| Label::new(at, "a macro pastes the name together here")).collect()
}

/// How `name` matters in a text of `unit` that has no place to show.
fn unseen_tie(db: &dyn Db, unit: Unit, name: Name) -> Option<&'static str> {
    let (scan, prelude, text) = (scan(db, unit), &options(db, unit).prelude, name.as_str());
    let is_in_prelude = prelude.contains(text)
        && in_directives(&Source::new(prelude), name, false).next().is_some();
    if is_in_prelude || scan.macros.is_predefined(name) {
        Some("the compiler or an option defines, undefines or uses this name")
    } else {
        (scan.is_incomplete && requests::is_reserved(text))
            .then_some("a header that is missing may test this name")
    }
}
