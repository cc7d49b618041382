//! Words that are still to be expanded.

use std::ops::Range;

use super::{Packing, Word, macros::Version};

/// Words without directives, and the macros and the packing in force at each. It holds no positions.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Stream {
    pub(crate) words: Vec<Word>,
    /// Each index at which the version changes, in rising order.
    versions: Vec<(usize, Version)>,
    /// The same for the packing. Most streams have none.
    pub(super) packings: Vec<(usize, Packing)>,
}

impl Stream {
    pub(super) fn of(words: &[Word], version: Version) -> Self {
        Self { words: words.into(), versions: vec![(0, version)], packings: Vec::new() }
    }

    pub(super) fn extend(&mut self, words: &[Word], version: Version) {
        if self.versions.last().is_none_or(|&(_, last)| last != version) {
            self.versions.push((self.words.len(), version));
        }
        self.words.extend_from_slice(words);
    }

    pub(crate) fn version_at(&self, index: usize) -> Version {
        self.versions[..self.changes_through(index)].last().map(|it| it.1).unwrap_or_default()
    }

    /// The packing before the word at `index`.
    pub(crate) fn packing_at(&self, index: usize) -> &Packing {
        self.packings[..self.packings_through(index)].last().map_or(Packing::NATURAL, |it| &it.1)
    }

    /// A part of it, as a stream of its own.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::of(&self.words[range.clone()], self.version_at(range.start));
        let inside = self.changes_through(range.start)
            ..self.changes_through(range.end.max(range.start + 1) - 1);
        part.versions.extend(self.versions[inside].iter().map(|&(at, it)| (at - range.start, it)));
        let first = self.packing_at(range.start);
        part.packings.extend((first != Packing::NATURAL).then(|| (0, first.clone())));
        let later = self.packings[self.packings_through(range.start)..].iter();
        let inside = later.take_while(|(at, _)| *at < range.end);
        part.packings.extend(inside.map(|(at, it)| (at - range.start, it.clone())));
        part
    }

    /// Puts `words` in place of some that have no directive between them. The packing is then known
    /// only up to there.
    pub(crate) fn replace(&mut self, range: Range<usize>, words: &[Word]) {
        for (at, _) in self.versions.iter_mut().filter(|(at, _)| *at >= range.end) {
            *at = *at - range.len() + words.len();
        }
        self.packings.truncate(self.packings_through(range.start));
        self.words.splice(range, words.iter().copied());
    }

    fn packings_through(&self, index: usize) -> usize {
        self.packings.partition_point(|(from, _)| *from <= index)
    }

    fn changes_through(&self, index: usize) -> usize {
        self.versions.partition_point(|&(from, _)| from <= index)
    }
}
