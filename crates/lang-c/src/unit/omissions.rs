//! What is written but never analysed: skipped branches, discarded arguments, and attributes.

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Db, Item, Label, Name, Span, Unit, owners_with_fragments},
    syntax::{SyntaxElement, TextRange, TextSize},
};

use super::{
    digest::skipped_words,
    origins::{Placed, placings},
};
use crate::{
    generated::Kind,
    preprocess::{Spelling, Spot, Word, current_span, scan, source},
};

pub(super) fn omission(
    db: &dyn Db,
    unit: Unit,
    file: Unit,
    offset: TextSize,
) -> Option<Label<Span>> {
    let (source, (spot, _)) = (source(db, file), Spot::at(db, file, offset));
    if let Some(&(placed, at)) = placings(db, unit, spot).first() {
        let name = placed.stretch.spot(discarding_macro(placed, at)?)?.span(db);
        let written = &name.file().text(db)[name.range()];
        let message =
            format!("the macro `{written}` discards this argument, or only quotes or pastes it");
        return Some(Label::new(name, message));
    }
    let scan = scan(db, unit);
    let skipped =
        scan.skipped.iter().find(|it| it.file == file && it.words.contains(&spot.word))?;
    let condition = Word::join(source.words[skipped.condition.clone()].iter().copied());
    let message = match skipped.held {
        true => format!("this branch is skipped, because the earlier `{condition}` holds"),
        false => format!("this branch is skipped, because `{condition}` does not hold"),
    };
    Some(Label::new(span_of(db, file, &skipped.condition), message))
}

pub(super) fn skipped(db: &dyn Db, unit: Unit, file: Unit) -> Vec<TextRange> {
    let words = skipped_words(db, unit, file);
    let mut ranges: Vec<_> = words.iter().map(|it| span_of(db, file, it).text_range()).collect();
    ranges.sort_by_key(|it| it.start());
    ranges.dedup();
    ranges
}

fn span_of(db: &dyn Db, file: Unit, words: &Range<usize>) -> Span {
    current_span(db, Span::new(file.file(db), source(db, file).range_of(words.clone())))
}

/// The name of the innermost call around the word `at`, if nothing is left of that word.
fn discarding_macro(Placed { expansion, .. }: Placed<'_>, at: u32) -> Option<u32> {
    let &(name, _) = expansion.calls.iter().rfind(|&&(name, last)| name + 1 < at && at < last)?;
    expansion.pieces.iter().all(|it| it.at != at).then_some(name)
}

/// The names that another configuration, or a part of the compiler that is not modelled, may use.
#[salsa::tracked]
pub(super) fn unseen_names(db: &dyn Db, unit: Unit) -> FxHashSet<Name> {
    let scan = scan(db, unit);
    let skipped = scan.skipped.iter().flat_map(|it| &source(db, it.file).words[it.words.clone()]);
    let mut names: FxHashSet<_> = skipped.filter_map(|word| word.name()).collect();
    for owner in owners_with_fragments(db, unit) {
        names.extend(unseen_in(db, owner));
    }
    names
}

/// The names in the arguments that macros drop, and in what the parser passes over.
#[salsa::tracked(returns(deref))]
fn unseen_in(db: &dyn Db, owner: Item) -> Vec<Name> {
    let Some(Placed { expansion, stretch, .. }) = Placed::of(db, owner) else { return Vec::new() };
    let written = expansion.pieces.iter().filter(|it| it.spelling == Spelling::Written);
    let kept: FxHashSet<_> = written.map(|it| it.at).collect();
    let mut end = 0;
    let outermost = expansion.calls.iter().flat_map(|&(name, last)| {
        let start = name.max(end);
        end = end.max(last);
        start..last
    });
    let dropped = outermost
        .filter(|at| !kept.contains(at))
        .filter_map(|at| stretch.spot(at)?.word(db).name());
    let root = expansion.parse.tree().root::<Kind>();
    let unparsed =
        root.descendants().filter(|it| matches!(it.kind(), Kind::Attribute | Kind::MacroArguments));
    let tokens =
        unparsed.flat_map(|it| it.children_with_tokens()).filter_map(SyntaxElement::into_token);
    dropped
        .chain(tokens.filter(|it| it.kind() == Kind::Name).map(|it| Name::new(it.text())))
        .collect()
}
