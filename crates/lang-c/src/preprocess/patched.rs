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
    text: Patch,
}

/// The patch is lexed together with the word on each side, which shows that it runs into neither.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn word_patch(db: &dyn Db, file: Unit) -> Option<WordPatch> {
    let text = file.file(db).patch(db)?;
    let settled = source(db, file);
    let before =
        settled.ranges.partition_point(|it| it.end() < text.settled().start()).checked_sub(1)?;
    let after = settled.ranges.partition_point(|it| it.start() <= text.settled().end());
    let [first, last] =
        [settled.ranges.get(before)?, settled.ranges.get(after)?].map(|&it| text.apply(it));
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
            first: settled.words.len() + 1,
            ranges: ranges[kept].into(),
            text,
        })
}

impl Spot {
    /// The first word of `file` that ends after `offset`, and whether the offset is in it.
    pub(crate) fn at(db: &dyn Db, file: Unit, offset: TextSize) -> (Self, bool) {
        let (ranges, passed) = (&source(db, file).ranges, |it: TextRange| it.end() <= offset);
        let word = match word_patch(db, file) {
            None => ranges.partition_point(|&it| passed(it)),
            Some(patch) => {
                let (gone, new) = (&patch.replaced, patch.ranges.partition_point(|&it| passed(it)));
                match ranges[..gone.start].partition_point(|&it| passed(it)) {
                    word if word < gone.start => word,
                    _ if new < patch.ranges.len() => patch.first + new,
                    _ => {
                        gone.end
                            + ranges[gone.end..].partition_point(|&it| passed(patch.text.apply(it)))
                    }
                }
            }
        };
        let spot = Self { file, word };
        (spot, spot.is_word(db) && spot.range(db).contains(offset))
    }

    /// Where it is in the current text.
    pub(crate) fn range(self, db: &dyn Db) -> TextRange {
        let settled = source(db, self.file).ranges.get(self.word).copied();
        match (settled, word_patch(db, self.file)) {
            (Some(range), Some(patch)) => patch.text.apply(range),
            (None, Some(patch)) => patch.ranges[self.word - patch.first],
            (range, None) => range.unwrap_or_default(),
        }
    }

    pub(crate) fn word(self, db: &dyn Db) -> Word {
        match word_patch(db, self.file).filter(|patch| self.word >= patch.first) {
            Some(patch) => patch.words[self.word - patch.first],
            None => source(db, self.file).words[self.word],
        }
    }

    /// False for the place after the last word.
    fn is_word(self, db: &dyn Db) -> bool {
        self.word != source(db, self.file).words.len()
    }
}

/// Where a span of a directive, as scanning found it, is in the current text.
pub(crate) fn current_span(db: &dyn Db, span: Span) -> Span {
    let range = span.text_range();
    Span::new(span.file(), span.file().patch(db).map_or(range, |it| it.apply(range)))
}
