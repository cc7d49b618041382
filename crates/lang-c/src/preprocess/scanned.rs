//! What obeying a unit's directives leaves.

use std::{ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Code, Db, Diagnostic, Name, Severity, Span, Unit, position_of};

use super::{
    DefinitionId, Macros, Stream, dynamic::Whereabouts, macros::Version, packing::PackSpelling,
};

/// One word of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) file: Unit,
    pub(crate) word: usize,
}

impl Spot {
    pub(crate) fn span(self, db: &dyn Db) -> Span {
        Span::new(self.file.file(db), self.range(db))
    }
}

/// What `#line` and the depth of inclusion make of a file's own lines and name.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Presumed {
    pub(super) path: Name,
    pub(super) line_shift: i64,
    pub(super) include_level: usize,
}

impl Presumed {
    pub(super) fn whereabouts(self, db: &dyn Db, unit: Unit, spot: Spot) -> Whereabouts {
        let position = position_of(db, spot.file.file(db), spot.range(db).start().into());
        Whereabouts {
            line: (i64::from(position.map_or(1, |it| it.line)) + self.line_shift) as u32,
            path: self.path.to_string(),
            unit_path: unit.file(db).path(db).display().to_string(),
            include_level: self.include_level,
        }
    }
}

/// Words of the stream that follow each other in one file.
#[derive(Debug)]
pub(crate) struct Run {
    /// Their indexes in the stream.
    pub(crate) stream: Range<usize>,
    pub(crate) first: Spot,
    pub(super) presumed: Presumed,
    /// If a fragment may start with it, how many `#include`s of its file come before it.
    pub(crate) cut: Option<u32>,
}

impl Run {
    /// Whether the two have the same words of the same file, on the same presumed lines.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.first, self.stream.len(), self.presumed.line_shift)
            == (other.first, other.stream.len(), other.presumed.line_shift)
    }
}

/// A branch of a conditional that is not taken.
#[derive(Debug)]
pub(crate) struct Skipped {
    pub(crate) file: Unit,
    pub(crate) words: Range<usize>,
    /// The words of the directive that decided it.
    pub(crate) condition: Range<usize>,
    /// Whether that one held, for an earlier branch.
    pub(crate) held: bool,
}

/// A file that the unit includes, however often.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inclusion {
    pub(crate) file: Unit,
    /// For a system header, the `#include` in the user's own files that first led to it.
    pub(crate) system_entry: Option<Span>,
}

/// The versions of the macros along one reading of a file.
#[derive(Debug, Default)]
pub(crate) struct Versions {
    pub(crate) first: Version,
    /// Each word after which another begins, in rising order.
    pub(crate) changes: Vec<(usize, Version)>,
}

impl Versions {
    pub(super) fn note(&mut self, word: usize, version: Version) {
        if self.changes.last().map_or(self.first, |it| it.1) != version {
            self.changes.push((word, version));
        }
    }
}

/// An `#include` that has found its file.
#[derive(Debug)]
pub(crate) struct IncludeLine {
    pub(crate) hash: Spot,
    /// The words that name the file.
    pub(crate) operands: Range<usize>,
    pub(crate) included: Unit,
}

#[derive(Debug, Default)]
pub(crate) struct Scan {
    pub(crate) stream: Stream,
    pub(crate) runs: Vec<Run>,
    pub(crate) macros: Arc<Macros>,
    /// Those of each file's first reading.
    pub(crate) versions: FxHashMap<Unit, Versions>,
    /// Where each definition has its name, if it is in a file.
    pub(crate) definitions: Vec<Option<Spot>>,
    /// The names of macros in the directives of the user's own files.
    pub(crate) uses: Vec<(Spot, DefinitionId)>,
    /// Each name that a macro pastes together in a directive, with the first place where one does.
    pub(crate) pasted: FxHashMap<Name, Span>,
    pub(crate) skipped: Vec<Skipped>,
    /// The first word of each branch that is taken.
    pub(crate) taken: Vec<Spot>,
    pub(crate) inclusions: Vec<Inclusion>,
    pub(crate) include_lines: Vec<IncludeLine>,
    /// The folders that no option names and in which a header was found, in the order of first use.
    pub(crate) guessed_folders: Vec<Name>,
    /// The names of the headers that are not found.
    pub(crate) missing_headers: Vec<Name>,
    /// The names whose `#define` is refused.
    pub(crate) flawed_macros: Vec<Name>,
    /// The names that `#pragma GCC poison` forbids.
    pub(crate) poisoned: FxHashSet<Name>,
    pub(crate) errors: Vec<Diagnostic<Span>>,
    /// The error after which nothing else about the unit is worth saying.
    pub(crate) stop: Option<Diagnostic<Span>>,
    /// Whether a header is missing.
    pub(crate) is_incomplete: bool,
    pub(crate) pack_spelling: PackSpelling,
}

impl Scan {
    /// The first `#include` whose header's absence is an error. It is only a warning for a system
    /// header when there is no compiler to ask.
    pub(crate) fn missing_header(&self) -> Option<Span> {
        let mut errors = self.errors.iter().filter(|it| it.severity == Severity::Error);
        errors.find(|it| it.code == Code::MISSING_DEPENDENCY).map(|it| it.at)
    }

    /// Some of its `runs`, with just enough of the macros for what is `asked` about them, as
    /// [`Macros::excerpt`] takes that.
    pub(crate) fn excerpt(
        &self,
        runs: &[Run],
        asked: impl Iterator<Item = (Name, Version)>,
    ) -> Self {
        let start = runs.first().map_or(0, |it| it.stream.start);
        let end = runs.last().map_or(start, |it| it.stream.end);
        let (macros, originals) = self.macros.excerpt(asked);
        let moved =
            |run: &Run| Run { stream: run.stream.start - start..run.stream.end - start, ..*run };
        Self {
            stream: self.stream.part(start..end),
            runs: runs.iter().map(moved).collect(),
            macros: Arc::new(macros),
            definitions: originals.iter().map(|it| self.definitions[it.index()]).collect(),
            ..Self::default()
        }
    }

    /// The word at `index` of the stream.
    pub(crate) fn spot(&self, index: usize) -> Option<Spot> {
        let run = self.run_at(index)?;
        Some(Spot { word: run.first.word + index - run.stream.start, ..run.first })
    }

    /// Where a word is in the stream: once for each time that it is included and not skipped.
    pub(crate) fn indexes_of(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.runs.iter().filter(move |run| run.first.file == spot.file).filter_map(move |run| {
            Some(run.stream.start + spot.word.checked_sub(run.first.word)?)
                .filter(|it| run.stream.contains(it))
        })
    }

    /// The index in the stream after the last word of the file that comes before `next`.
    pub(crate) fn boundary_before(&self, next: Spot) -> Option<usize> {
        let runs = || self.runs.iter().filter(|run| run.first.file == next.file);
        match runs().take_while(|run| run.first.word < next.word).last() {
            Some(run) => Some(run.stream.end.min(run.stream.start + next.word - run.first.word)),
            None => Some(runs().next()?.stream.start),
        }
    }

    /// Where `spot` stands, which is a word of the run that has the stream's word at `index`.
    pub(crate) fn whereabouts(
        &self,
        db: &dyn Db,
        unit: Unit,
        index: usize,
        spot: Option<Spot>,
    ) -> Whereabouts {
        let place = self.run_at(index).zip(spot);
        place.map(|(run, spot)| run.presumed.whereabouts(db, unit, spot)).unwrap_or_default()
    }

    fn run_at(&self, index: usize) -> Option<&Run> {
        self.runs.get(self.runs.partition_point(|run| run.stream.end <= index))
    }
}
