//! The edits that a file has had since its declarations last changed.
//!
//! A file under a preprocessor has two texts. Whatever is worked out from the *settled* one stays
//! valid, at no cost, for as long as someone types inside one body. The *patch* says how the current
//! text differs.

use std::ops::Range;

use scopewell_syntax::{TextRange, TextSize};

/// One part of a file's settled text, and how long the text is that now stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    settled: TextRange,
    length: TextSize,
}

/// The patch after `range` of the current text is replaced with `length` bytes. `earlier` is the
/// one before that.
pub fn patch_after_edit(earlier: Option<Patch>, range: Range<usize>, length: usize) -> Patch {
    let [start, end, length] =
        [range.start, range.end, length].map(|it| it as u32).map(TextSize::new);
    let edited = TextRange::new(start, end);
    let earlier = earlier.unwrap_or(Patch { settled: edited, length: edited.len() });
    let both = earlier.current().cover(edited);
    let settled_end = earlier.settled.end() + (both.end() - earlier.current().end());
    Patch {
        settled: TextRange::new(both.start(), settled_end),
        length: both.len() - edited.len() + length,
    }
}

impl Patch {
    /// The part of the settled text that is replaced.
    pub fn settled(self) -> TextRange {
        self.settled
    }

    /// The part of the current text that replaces it.
    pub fn current(self) -> TextRange {
        TextRange::at(self.settled.start(), self.length)
    }

    /// Where a `range` of the settled text is now. Neither of its ends may lie in the replaced part.
    pub fn apply(self, range: TextRange) -> TextRange {
        let moved = |offset: TextSize| offset - self.settled.end() + self.current().end();
        let start =
            if range.start() < self.settled.end() { range.start() } else { moved(range.start()) };
        let end = if range.end() <= self.settled.start() {
            range.end()
        } else {
            moved(range.end().max(self.settled.end()))
        };
        TextRange::new(start, end.max(start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_add_up_to_one_patch() {
        let settled = "0123456789";
        let (mut text, mut patch) = (settled.to_owned(), None);
        for (range, new) in [(4..5, "abc"), (5..6, ""), (1..2, "xy"), (9..11, "z"), (0..0, "")] {
            patch = Some(patch_after_edit(patch, range.clone(), new.len()));
            text.replace_range(range, new);
            let (patch, mut patched) = (patch.unwrap(), settled.to_owned());
            patched.replace_range(Range::<usize>::from(patch.settled()), &text[patch.current()]);
            assert_eq!(patched, text);
        }
    }
}
