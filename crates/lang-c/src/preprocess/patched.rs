//! The words of a file that is being typed in.
//!
//! All else in the preprocessor works on the settled text. The words that replace some of those are
//! numbered on from past the settled ones, so that no other word's number changes.

use std::ops::Range;

use scopewell_frontend::{
    hir::{Db, Patch, Span, Unit},
    syntax::{TextRange, TextSize},
};

use super::{Spot, Word, source, words::Source};
use crate::generated::Kind;

/// A patch as whole words, of which none belongs to a directive.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordPatch {
    /// The settled words that are gone. There is at least one.
    pub(crate) replaced: Range<usize>,
    pub(crate) words: Vec<Word>,
    /// The number of the first of `words`.
    pub(crate) first: usize,
    ranges: Vec<TextRange>,
}

/// One for each of the file's patches, or else none at all.
#[salsa::tracked(returns(deref))]
pub(crate) fn word_patches(db: &dyn Db, file: Unit) -> Vec<WordPatch> {
    let mut all = Vec::<WordPatch>::new();
    for &patch in file.file(db).patches(db).iter() {
        let first =
            all.last().map_or_else(|| source(db, file).words.len() + 1, |it| it.numbers().end);
        let Some(words) = word_patch(db, file, patch, first) else { return Vec::new() };
        all.push(words);
    }
    all
}

/// The patch is lexed together with the word on each side, which shows that it runs into neither.
fn word_patch(db: &dyn Db, file: Unit, text: Patch, number: usize) -> Option<WordPatch> {
    let settled = source(db, file);
    let before =
        settled.ranges.partition_point(|it| it.end() < text.settled().start()).checked_sub(1)?;
    let after = settled.ranges.partition_point(|it| it.start() <= text.settled().end());
    let [first, last] = [settled.ranges.get(before)?, settled.ranges.get(after)?]
        .map(|&it| file.file(db).patches(db).apply(it));
    let Source { mut words, mut ranges, .. } =
        Source::new(&file.file(db).text(db)[first.cover(last)]);
    ranges.iter_mut().for_each(|it| *it += first.start());
    if (ranges.first(), ranges.last()) != (Some(&first), Some(&last)) {
        return None;
    }
    words[0] = settled.words[before];
    let [opens, closes] = [before, after].map(|it| settled.is_in_directive(it));
    let replaced = before + usize::from(opens)..after + usize::from(!closes);
    let kept = usize::from(opens)..words.len() - usize::from(closes);
    let keeps_lines = (!opens || words[1].starts_line)
        && (!closes || (words[kept.end].starts_line && settled.words[after].starts_line));
    let has_directive = replaced.clone().any(|it| settled.is_in_directive(it))
        || words[kept.clone()].iter().any(|it| it.kind == Kind::Hash && it.starts_line);
    (keeps_lines
        && !has_directive
        && !replaced.is_empty()
        && (!opens || settled.words[before + 1].starts_line))
        .then(|| WordPatch {
            replaced,
            words: words[kept.clone()].into(),
            first: number,
            ranges: ranges[kept].into(),
        })
}

impl WordPatch {
    /// The numbers of its words.
    pub(crate) fn numbers(&self) -> Range<usize> {
        self.first..self.first + self.words.len()
    }
}

/// The number of the first word of the current text that ends after `offset`.
fn word_at(db: &dyn Db, file: Unit, offset: TextSize) -> usize {
    let (ranges, mut from) = (&source(db, file).ranges, 0);
    let first_of = |words: Range<usize>| {
        let passed = |&it: &TextRange| current_range(db, file, it).end() <= offset;
        words.start + ranges[words].partition_point(passed)
    };
    for patch in word_patches(db, file) {
        let kept = first_of(from..patch.replaced.start);
        let new = patch.ranges.partition_point(|it| it.end() <= offset);
        if kept < patch.replaced.start {
            return kept;
        } else if new < patch.ranges.len() {
            return patch.first + new;
        }
        from = patch.replaced.end;
    }
    first_of(from..ranges.len())
}

fn current_range(db: &dyn Db, file: Unit, settled: TextRange) -> TextRange {
    match word_patches(db, file) {
        [] => settled,
        _ => file.file(db).patches(db).apply(settled),
    }
}

impl Spot {
    /// The first word of `file` that ends after `offset`, and whether the offset is in it.
    pub(crate) fn at(db: &dyn Db, file: Unit, offset: TextSize) -> (Self, bool) {
        let spot = Self { file, word: word_at(db, file, offset) };
        (spot, spot.is_word(db) && spot.range(db).contains(offset))
    }

    /// Where it is in the current text.
    pub(crate) fn range(self, db: &dyn Db) -> TextRange {
        match source(db, self.file).ranges.get(self.word) {
            Some(&settled) => current_range(db, self.file, settled),
            None => self.patch(db).map(|it| it.ranges[self.word - it.first]).unwrap_or_default(),
        }
    }

    pub(crate) fn word(self, db: &dyn Db) -> Word {
        match self.patch(db) {
            Some(patch) => patch.words[self.word - patch.first],
            None => source(db, self.file).words[self.word],
        }
    }

    fn patch(self, db: &dyn Db) -> Option<&WordPatch> {
        word_patches(db, self.file).iter().find(|it| it.numbers().contains(&self.word))
    }

    /// False for the place after the last word.
    fn is_word(self, db: &dyn Db) -> bool {
        self.word != source(db, self.file).words.len()
    }
}

/// Where a span of a directive, as scanning found it, is in the current text.
pub(crate) fn current_span(db: &dyn Db, span: Span) -> Span {
    Span::new(span.file(), span.file().patches(db).apply(span.text_range()))
}
