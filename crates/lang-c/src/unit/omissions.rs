//! What is written but never analysed: skipped branches, discarded arguments, and attributes.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Db, Label, Name, Span, Unit, outline, owners_in},
    syntax::{SyntaxElement, TextSize},
};

use super::origins::{Placed, placed_at};
use crate::{
    generated::Kind,
    preprocess::{Spelling, Spot, Word, scan, source},
};

pub(super) fn omission(
    db: &dyn Db,
    unit: Unit,
    file: Unit,
    offset: TextSize,
) -> Option<Label<Span>> {
    let (scan, source) = (scan(db, unit), source(db, file));
    let word = source.ranges.partition_point(|it| it.end() <= offset);
    if let Some(index) = scan.indexes_of(Spot { file, word }).next() {
        let name = discarding_macro(placed_at(db, unit, index)?, index)?;
        let message = format!(
            "the macro `{}` discards this argument, or only quotes or pastes it",
            scan.stream.words[name].text
        );
        return Some(Label::new(scan.spot(name)?.span(db), message));
    }
    let skipped = scan.skipped.iter().find(|it| it.file == file && it.words.contains(&word))?;
    let condition = Word::join(source.words[skipped.condition.clone()].iter().copied());
    let message = match skipped.held {
        true => format!("this branch is skipped, because the earlier `{condition}` holds"),
        false => format!("this branch is skipped, because `{condition}` does not hold"),
    };
    Some(Label::new(Span::new(file.file(db), source.range_of(skipped.condition.clone())), message))
}

/// The name of the innermost call around the word at `index`, if nothing is left of that word.
fn discarding_macro(Placed { expansion, start, .. }: Placed<'_>, index: usize) -> Option<usize> {
    let at = u32::try_from(index.checked_sub(start)?).ok()?;
    let &(name, _) = expansion.calls.iter().rfind(|&&(name, last)| name + 1 < at && at < last)?;
    expansion.pieces.iter().all(|it| it.at != at).then_some(start + name as usize)
}

/// The names that another configuration, or a part of the compiler that is not modelled, may use.
#[salsa::tracked]
pub(super) fn unseen_names(db: &dyn Db, unit: Unit) -> FxHashSet<Name> {
    let scan = scan(db, unit);
    let skipped = scan.skipped.iter().flat_map(|it| &source(db, it.file).words[it.words.clone()]);
    let mut names: FxHashSet<_> = skipped.filter_map(|word| word.name()).collect();
    let mut is_kept = vec![false; scan.stream.words.len()];
    for Placed { expansion, start, .. } in
        owners_in(db, outline(db, unit)).iter().filter_map(|&it| Placed::of(db, it))
    {
        let written = expansion.pieces.iter().filter(|it| it.spelling == Spelling::Written);
        written.for_each(|it| is_kept[start + it.at as usize] = true);
        let unparsed = expansion
            .parse
            .tree()
            .root::<Kind>()
            .descendants()
            .filter(|it| matches!(it.kind(), Kind::Attribute | Kind::MacroArguments));
        let tokens =
            unparsed.flat_map(|it| it.children_with_tokens()).filter_map(SyntaxElement::into_token);
        names.extend(tokens.filter(|it| it.kind() == Kind::Name).map(|it| Name::new(it.text())));
    }
    names.extend(
        scan.stream
            .words
            .iter()
            .zip(is_kept)
            .filter(|(_, is_kept)| !is_kept)
            .filter_map(|(word, _)| word.name()),
    );
    names
}
