//! A part of a unit's stream as it is now, with its patches applied.

use std::ops::Range;

use scopewell_frontend::hir::{Db, Unit};

use super::{Spot, Stream, Whereabouts, WordPatch, scan, word_patches};

/// The words of a unit's stream from `start` on. A place among them is counted from there.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<'db> {
    db: &'db dyn Db,
    unit: Unit,
    start: usize,
    /// The patches from `start` on.
    patches: &'db [WordPatch],
    /// What each of them replaces in the settled stream.
    replaced: &'db [Range<usize>],
}

/// The indexes in the settled stream of the words that each patch of the unit's own file replaces, or else none
/// at all.
#[salsa::tracked(returns(deref))]
pub(crate) fn patched_words(db: &dyn Db, unit: Unit) -> Vec<Range<usize>> {
    let in_stream = |WordPatch { replaced, .. }: &WordPatch| {
        let start = scan(db, unit).indexes_of(Spot { file: unit, word: replaced.start }).next()?;
        Some(start..start + replaced.len())
    };
    word_patches(db, unit).iter().map(in_stream).collect::<Option<_>>().unwrap_or_default()
}

impl<'db> Stretch<'db> {
    /// Unless it `is_patched`, nothing in it may be, or its places are those of the settled stream.
    pub(crate) fn new(db: &'db dyn Db, unit: Unit, start: usize, is_patched: bool) -> Self {
        if !is_patched {
            return Self { db, unit, start, patches: &[], replaced: &[] };
        }
        let replaced = patched_words(db, unit);
        let own = replaced.partition_point(|it| it.start < start)..replaced.len();
        let patches = &word_patches(db, unit)[own.clone()];
        Self { db, unit, start, patches, replaced: &replaced[own] }
    }

    /// Its words, up to the index `end` of the settled stream.
    pub(crate) fn stream(self, end: usize) -> Stream {
        let mut stream = scan(self.db, self.unit).stream.part(self.start..end);
        for (patch, replaced) in self.patches().rev().filter(|(_, it)| it.end <= end) {
            stream.replace(replaced.start - self.start..replaced.end - self.start, &patch.words);
        }
        stream
    }

    pub(crate) fn spot(self, at: u32) -> Option<Spot> {
        match self.locate(at) {
            (_, Some(new)) => Some(new),
            (index, None) => scan(self.db, self.unit).spot(index),
        }
    }

    /// An index of the settled stream at which the same macros are in force as `at` that place.
    pub(crate) fn settled_index(self, at: u32) -> usize {
        self.locate(at).0
    }

    pub(crate) fn whereabouts(self, at: u32) -> Whereabouts {
        scan(self.db, self.unit).whereabouts(self.db, self.unit, self.locate(at).0, self.spot(at))
    }

    /// The place of the settled stream's word at `index`, which no patch has replaced.
    pub(crate) fn place_of(self, index: usize) -> u32 {
        let earlier = self.patches().take_while(|(_, replaced)| replaced.start < index);
        let moved = earlier.fold(index, |it, (patch, gone)| it + patch.words.len() - gone.len());
        (moved - self.start) as u32
    }

    /// The place of `spot`, if that is a word of one of its patches.
    pub(crate) fn place_of_new(self, spot: Spot) -> Option<u32> {
        let has_it = |it: &WordPatch| spot.file == self.unit && it.numbers().contains(&spot.word);
        let (patch, replaced) = self.patches().find(|(it, _)| has_it(it))?;
        Some(self.place_of(replaced.start) + (spot.word - patch.first) as u32)
    }

    fn patches(self) -> impl DoubleEndedIterator<Item = (&'db WordPatch, &'db Range<usize>)> {
        self.patches.iter().zip(self.replaced)
    }

    /// An index of the settled stream in the same run, and the word itself if it is a new one.
    fn locate(self, at: u32) -> (usize, Option<Spot>) {
        let mut index = self.start + at as usize;
        for (patch, replaced) in self.patches() {
            let Some(distance) = index.checked_sub(replaced.start) else { break };
            if distance < patch.words.len() {
                return (
                    replaced.start,
                    Some(Spot { file: self.unit, word: patch.first + distance }),
                );
            }
            index = index - patch.words.len() + replaced.len();
        }
        (index, None)
    }
}
