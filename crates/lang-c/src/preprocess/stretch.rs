//! A part of a unit's stream as it is now, with any patch applied.

use std::ops::Range;

use scopewell_frontend::hir::{Db, Unit};

use super::{Spot, Stream, Whereabouts, WordPatch, scan, word_patch};

/// The words of a unit's stream from `start` on. A place among them is counted from there.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<'db> {
    db: &'db dyn Db,
    unit: Unit,
    start: usize,
    /// The patch, and the index in the settled stream of the first word that it replaces.
    patch: Option<(&'db WordPatch, usize)>,
}

/// The indexes in the settled stream of the words that the patch of the unit's own file replaces.
#[salsa::tracked(returns(clone))]
pub(crate) fn patched_words(db: &dyn Db, unit: Unit) -> Option<Range<usize>> {
    let replaced = &word_patch(db, unit)?.replaced;
    let start = scan(db, unit).indexes_of(Spot { file: unit, word: replaced.start }).next()?;
    Some(start..start + replaced.len())
}

impl<'db> Stretch<'db> {
    /// Unless it `is_patched`, nothing in it may be, or its places are those of the settled stream.
    pub(crate) fn new(db: &'db dyn Db, unit: Unit, start: usize, is_patched: bool) -> Self {
        let patch = || Some((word_patch(db, unit)?, patched_words(db, unit)?.start));
        Self { db, unit, start, patch: is_patched.then(patch).flatten() }
    }

    /// Its words, up to the index `end` of the settled stream.
    pub(crate) fn stream(self, end: usize) -> Stream {
        let mut stream = scan(self.db, self.unit).stream.part(self.start..end);
        if let Some((patch, from)) = self.patch {
            stream
                .replace(from - self.start..from - self.start + patch.replaced.len(), &patch.words);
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

    /// The place of the settled stream's word at `index`, which the patch has not replaced.
    pub(crate) fn place_of(self, index: usize) -> u32 {
        let moved = match self.patch {
            Some((patch, from)) if index > from => index + patch.words.len() - patch.replaced.len(),
            _ => index,
        };
        (moved - self.start) as u32
    }

    /// The place of `spot`, if that is one of the patch's words.
    pub(crate) fn place_of_new(self, spot: Spot) -> Option<u32> {
        let (patch, from) = self.patch.filter(|_| spot.file == self.unit)?;
        Some((from - self.start + spot.word.checked_sub(patch.first)?) as u32)
    }

    /// An index of the settled stream in the same run, and the word itself if it is a new one.
    fn locate(self, at: u32) -> (usize, Option<Spot>) {
        let index = self.start + at as usize;
        match self.patch.filter(|&(_, from)| index >= from) {
            Some((patch, from)) if index - from < patch.words.len() => {
                (from, Some(Spot { file: self.unit, word: patch.first + index - from }))
            }
            Some((patch, _)) => (index + patch.replaced.len() - patch.words.len(), None),
            None => (index, None),
        }
    }
}
