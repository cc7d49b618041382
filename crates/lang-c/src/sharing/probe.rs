//! Expands a stretch of a unit's stream, to find where a fragment would end and what it would read.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Db, Name, Unit, own_unit},
    syntax::TOKEN_LIMIT,
};

use super::fragment::MacroRead;
use crate::{
    dialect::Dialect,
    generated::Kind,
    preprocess::{Expander, Home, Run, Scan, Token},
    unit::{Unbalanced, Watcher, WholeStream, block_length},
};

pub(super) struct Probe<'a, 'm> {
    pub(super) db: &'a dyn Db,
    pub(super) unit: Unit,
    pub(super) scan: &'a Scan,
    pub(super) dialect: Dialect,
    pub(super) unbalanced: &'a Unbalanced<'m>,
}

/// A stretch that can be a fragment.
pub(super) struct Probed<'a> {
    pub(super) runs: &'a [Run],
    /// In the order of the text.
    pub(super) macro_reads: Vec<MacroRead>,
    pub(super) identifiers: FxHashSet<Name>,
}

/// Why a stretch stays in its unit.
pub(super) enum Refusal {
    /// No fragment starts before this index of the stream.
    Until(usize),
    /// It has met a limit, which is not worth meeting twice anywhere else.
    TooLarge,
}

impl<'a> Probe<'a, '_> {
    /// The stretch that starts with the run whose index is `first`.
    pub(super) fn run(&self, first: usize) -> Result<Probed<'a>, Refusal> {
        let (lookups, mut identifiers) = (RefCell::default(), FxHashSet::default());
        let runs = self.expand(first, &lookups, &mut identifiers)?;
        let words = runs[0].stream.start..runs[runs.len() - 1].stream.end;
        let macro_reads = self.macro_reads(lookups.into_inner(), words.start as u32);
        let mut used = macro_reads.iter().filter_map(|it| it.definition.as_ref());
        if used.any(|it| matches!(it.home, Home::Own(_)) || it.content.tells_include_level()) {
            return Err(Refusal::Until(words.end));
        }
        Ok(Probed { runs, macro_reads, identifiers })
    }

    fn expand(
        &self,
        first: usize,
        lookups: &RefCell<Vec<(Name, u32)>>,
        identifiers: &mut FxHashSet<Name>,
    ) -> Result<&'a [Run], Refusal> {
        let (scan, whole) = (self.scan, WholeStream { db: self.db, unit: self.unit });
        let own_file = own_unit(self.db, self.unit);
        let expander_at = |position| {
            let mut expander = Expander::new(&scan.stream, &scan.macros, &whole);
            (expander.position, expander.lookups) = (position, Some(lookups));
            expander
        };
        let mut expander = expander_at(scan.runs[first].stream.start);
        let (mut watcher, mut step, mut count, mut last) =
            (Watcher::default(), Vec::new(), 0, first);
        while expander.step(&mut step) {
            let start = expander.position;
            count += step.len();
            self.see(&mut step, identifiers, |kind| watcher.see(kind));
            self.check(&expander, count)?;
            if watcher.expects_body()
                && let Some(length) = block_length(&scan.stream.words[start..], self.unbalanced)
            {
                expander.position += length;
                self.expand_body(expander_at(start), start + length, identifiers)?;
                watcher.see(Kind::FunctionBody);
            }
            let position = expander.position;
            while scan.runs[last].stream.end < position && scan.runs[last].first.file != own_file {
                last += 1;
            }
            // `__COUNTER__` goes on counting in the rest of the unit.
            if scan.runs[last].first.file == own_file || expander.counter > 0 {
                return Err(Refusal::Until(position));
            }
            let is_cut = scan.runs.get(last + 1).is_none_or(|it| it.cut.is_some());
            if scan.runs[last].stream.end == position && is_cut && watcher.is_between_declarations()
            {
                return Ok(&scan.runs[first..=last]);
            }
        }
        Err(Refusal::Until(expander.position))
    }

    fn expand_body(
        &self,
        mut expander: Expander<'_>,
        end: usize,
        identifiers: &mut FxHashSet<Name>,
    ) -> Result<(), Refusal> {
        let (mut step, mut count) = (Vec::new(), 0);
        while expander.position < end && expander.step(&mut step) {
            count += step.len();
            self.see(&mut step, identifiers, |_| {});
            self.check(&expander, count)?;
        }
        // The arguments of a macro may run past the closing brace.
        if expander.position == end { Ok(()) } else { Err(Refusal::Until(end)) }
    }

    fn see(
        &self,
        step: &mut Vec<Token>,
        identifiers: &mut FxHashSet<Name>,
        mut watch: impl FnMut(Kind),
    ) {
        for Token { word, .. } in step.drain(..).filter(|it| it.word.kind != Kind::Pragma) {
            let kind = word.name().map_or(word.kind, |it| self.dialect.kind_of(it.as_str()));
            if kind == Kind::Name {
                identifiers.insert(word.text);
            }
            watch(kind);
        }
    }

    /// A faulty use of a macro casts doubt on all the rest of its unit, so it stays there.
    fn check(&self, expander: &Expander<'_>, tokens: usize) -> Result<(), Refusal> {
        if expander.position.is_multiple_of(256) {
            self.db.unwind_if_revision_cancelled();
        }
        let lookups = expander.lookups.map_or(0, |it| it.borrow().len());
        if expander.has_met_limit || tokens.max(lookups) > TOKEN_LIMIT {
            Err(Refusal::TooLarge)
        } else if expander.report.faults.is_empty() {
            Ok(())
        } else {
            Err(Refusal::Until(expander.position))
        }
    }

    /// Joins the lookups of one name that no `#define` or `#undef` of it lies between.
    fn macro_reads(&self, mut lookups: Vec<(Name, u32)>, start: u32) -> Vec<MacroRead> {
        let Scan { macros, stream, .. } = self.scan;
        lookups.sort_by_key(|&(_, at)| at);
        let (mut reads, mut latest) = (Vec::<MacroRead>::new(), FxHashMap::default());
        for (name, at) in lookups {
            let (since, id) = macros.state(name, || stream.version_at(at as usize));
            let (index, known_since) = latest.entry(name).or_insert((reads.len(), since));
            if *index < reads.len() && *known_since == since {
                reads[*index].last = at - start;
            } else {
                (*index, *known_since) = (reads.len(), since);
                let definition = id.map(|it| macros[it].clone());
                reads.push(MacroRead { name, first: at - start, last: at - start, definition });
            }
        }
        reads
    }
}
