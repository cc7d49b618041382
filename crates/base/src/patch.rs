//! The edits that a file has had since its declarations last changed.
//!
//! A file under a preprocessor has two texts. Whatever is worked out from the *settled* one stays
//! valid, at no cost, for as long as someone types inside bodies. The *patches* say how the current
//! text differs.

use std::ops::{Deref, Range};

use scopewell_syntax::{TextRange, TextSize};

/// One part of a file's settled text, and the part of the current text that stands there now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    settled: TextRange,
    current: TextRange,
}

/// All the patches of a file, in order. No two of them touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patches(Vec<Patch>);

impl Patch {
    /// The part of the settled text that is replaced.
    pub fn settled(self) -> TextRange {
        self.settled
    }

    /// The part of the current text that replaces it.
    pub fn current(self) -> TextRange {
        self.current
    }

    /// Where an `offset` of the settled text is now, if this is the last patch before it.
    fn moved(self, offset: TextSize) -> TextSize {
        offset - self.settled.end() + self.current.end()
    }

    /// The inverse of [`moved`](Self::moved).
    fn moved_back(self, offset: TextSize) -> TextSize {
        offset - self.current.end() + self.settled.end()
    }

    fn cover(self, other: Self) -> Self {
        Self {
            settled: self.settled.cover(other.settled),
            current: self.current.cover(other.current),
        }
    }
}

impl Patches {
    /// The patches after `range` of the current text is replaced with `length` bytes. The edit joins a
    /// patch beside it, unless `separates` holds for the settled text between the two.
    pub fn after_edit(
        &self,
        range: Range<usize>,
        length: usize,
        separates: impl Fn(TextRange) -> bool,
    ) -> Self {
        let [start, end, length] =
            [range.start, range.end, length].map(|it| it as u32).map(TextSize::new);
        let (mut before, rest) = self.split_at(self.partition_point(|it| it.current.end() < start));
        let (touched, mut after) =
            rest.split_at(rest.partition_point(|it| it.current.start() <= end));
        let current = touched.iter().fold(TextRange::new(start, end), |a, b| a.cover(b.current));
        let back = |last: Option<&Patch>, offset| last.map_or(offset, |it| it.moved_back(offset));
        let settled = TextRange::new(
            back(before.last(), current.start()),
            back(touched.last().or(before.last()), current.end()),
        );
        let mut edited = Patch { settled, current };
        let belong_together =
            |a: Patch, b: Patch| !separates(TextRange::new(a.settled.end(), b.settled.start()));
        while let Some(&it) = before.last().filter(|&&it| belong_together(it, edited)) {
            (edited, before) = (edited.cover(it), &before[..before.len() - 1]);
        }
        while let Some(&it) = after.first().filter(|&&it| belong_together(edited, it)) {
            (edited, after) = (edited.cover(it), &after[1..]);
        }
        let shifted = |offset: TextSize| offset - end + start + length;
        edited.current = TextRange::new(edited.current.start(), shifted(edited.current.end()));
        let after = after.iter().map(|it| Patch {
            current: TextRange::at(shifted(it.current.start()), it.current.len()),
            ..*it
        });
        Self(before.iter().copied().chain([edited]).chain(after).collect())
    }

    /// Where a `range` of the settled text is now. Neither of its ends may lie in a replaced part.
    pub fn apply(&self, range: TextRange) -> TextRange {
        let (start, end) = (range.start(), range.end());
        let last = |count: usize| self[..count].last();
        let start = last(self.partition_point(|it| it.settled.end() <= start))
            .map_or(start, |it| it.moved(start));
        let end = last(self.partition_point(|it| it.settled.start() < end))
            .map_or(end, |it| it.moved(end.max(it.settled.end())));
        TextRange::new(start, end.max(start))
    }
}

impl Deref for Patches {
    type Target = [Patch];

    fn deref(&self) -> &[Patch] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETTLED: &str = "0123456789|abcdefghij";

    /// The patches after each of the `edits`, if only the bar separates two.
    fn counts(edits: &[(Range<usize>, &str)]) -> Vec<usize> {
        let (mut text, mut patches) = (SETTLED.to_owned(), Patches::default());
        let edit = |(range, new): &(Range<usize>, &str)| {
            patches = patches.after_edit(range.clone(), new.len(), |it| SETTLED[it].contains('|'));
            text.replace_range(range.clone(), new);
            let mut patched = SETTLED.to_owned();
            for patch in patches.iter().rev() {
                patched.replace_range(Range::<usize>::from(patch.settled), &text[patch.current]);
            }
            assert_eq!(patched, text);
            if text.ends_with('j') {
                assert_eq!(&text[patches.apply(TextRange::at(20.into(), 1.into()))], "j");
            }
            patches.len()
        };
        edits.iter().map(edit).collect()
    }

    #[test]
    fn edits_that_nothing_separates_add_up_to_one_patch() {
        let edits = [(4..5, "xyz"), (5..6, ""), (1..2, "xy"), (9..11, "z"), (0..0, "")];
        assert_eq!(counts(&edits), [1; 5]);
    }

    #[test]
    fn separate_edits_stay_apart_until_one_spans_them() {
        let edits = [(14..16, "x"), (2..2, "xyz"), (20..21, ""), (7..9, "x"), (8..15, "")];
        assert_eq!(counts(&edits), [1, 2, 2, 2, 1]);
    }
}
