//! Random series of edits, from a fixed seed.

use std::{ops::Range, sync::Barrier, thread};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use scopewell::File;

use super::{assert_lossless, assert_one_truth};
use crate::{
    Fixture, Sample,
    answers::{ask_all, difference, tokens},
};

/// Series per sample, unless `PROPTEST_CASES` asks for another number.
const SERIES: u32 = 3;
const LONGEST_SERIES: usize = 6;

/// Replaces some tokens.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    at: Index,
    removed_tokens: usize,
    inserted: Inserted,
}

#[derive(Clone, Debug)]
enum Inserted {
    /// A copy of some tokens of the same program, which is often still nearly valid.
    Tokens {
        from: Index,
        count: usize,
    },
    Text(String),
    /// The removed tokens, with the last of them moved to the front.
    Swapped,
}

/// After each edit of a random series, every answer equals that of a new database. The edited
/// programs are mostly broken, so this also checks that the other invariants survive that.
pub fn incremental_equals_fresh(sample: &Sample) {
    check_series(sample, false);
}

/// Like [`incremental_equals_fresh`], where each series moves between two bodies as someone who types does.
/// A language that parses just those bodies again must get the same tree as from the whole text.
pub fn typing_equals_fresh(sample: &Sample) {
    check_series(sample, true);
}

/// Gives `check` each series, and a random index for its own use.
pub(super) fn for_each_series(
    sample: &Sample,
    check: impl Fn(Index, &[Edit]) -> Result<(), TestCaseError>,
) {
    let cases =
        std::env::var("PROPTEST_CASES").ok().and_then(|it| it.parse().ok()).unwrap_or(SERIES);
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let series = (any::<Index>(), prop::collection::vec(edit(), 1..=LONGEST_SERIES));
    if let Err(failure) = runner.run(&series, |(index, edits)| check(index, &edits)) {
        panic!("{}: {failure}", sample.path.display());
    }
}

fn check_series(sample: &Sample, keeps_to_bodies: bool) {
    for_each_series(sample, |first, edits| {
        let mut edited = sample.load();
        ask_all(edited.file());
        for (count, edit) in edits.iter().enumerate() {
            let bodies: Vec<_> = edited.file().bodies().map(|it| it.location().range()).collect();
            let within = match bodies.len() {
                all @ 1.. if keeps_to_bodies => {
                    bodies[(first.index(all) + count.div_ceil(2) % 2) % all].clone()
                }
                _ => 0..edited.file().text().len(),
            };
            let (range, inserted) = replacement(edited.file(), edit, within);
            edited.db.edit(edited.id, range, &inserted).unwrap();
            interrupt_a_reader(&mut edited);
            let text = edited.file().text();
            let difference =
                difference(&ask_all(edited.file()), &ask_all(sample.load_text(text).file()));
            prop_assert!(difference.is_none(), "{}\nin\n{text}", difference.unwrap_or_default());
            assert_lossless(edited.file());
            assert_one_truth(edited.file());
        }
        Ok(())
    });
}

/// Work that is cancelled halfway must leave nothing wrong behind.
fn interrupt_a_reader(fixture: &mut Fixture) {
    let (snapshot, id, started) = (fixture.db.snapshot(), fixture.id, &Barrier::new(2));
    thread::scope(|threads| {
        threads.spawn(move || {
            started.wait();
            _ = snapshot.ask(|db| ask_all(db.file(id)));
        });
        started.wait();
        thread::yield_now();
        fixture.db.trim();
    });
}

fn edit() -> impl Strategy<Value = Edit> {
    let inserted = prop_oneof![
        1 => Just(Inserted::Swapped),
        5 => (any::<Index>(), 0..12_usize).prop_map(|(from, count)| Inserted::Tokens { from, count }),
        2 => "[ -~\r\n\té\u{feff}\u{0}😀]{0,3}".prop_map(Inserted::Text),
    ];
    (any::<Index>(), 0..4_usize, inserted).prop_map(|(at, removed_tokens, inserted)| Edit {
        at,
        removed_tokens,
        inserted,
    })
}

/// The range that `edit` replaces, and its new text.
pub(super) fn replacement(
    file: File<'_>,
    edit: &Edit,
    within: Range<usize>,
) -> (Range<usize>, String) {
    let ends = tokens(file).map(|token| token.location().range().end);
    let inside = ends.filter(|end| within.start < *end && *end <= within.end);
    let bounds: Vec<_> = [within.start].into_iter().chain(inside).collect();
    let span = |first: &Index, count: usize| -> Range<usize> {
        let first = first.index(bounds.len());
        bounds[first]..bounds[(first + count).min(bounds.len() - 1)]
    };
    let inserted = match &edit.inserted {
        Inserted::Tokens { from, count } => file.text()[span(from, *count)].to_owned(),
        Inserted::Text(text) => text.clone(),
        Inserted::Swapped => {
            let (all, front) = (
                span(&edit.at, edit.removed_tokens),
                span(&edit.at, edit.removed_tokens.saturating_sub(1)),
            );
            [&file.text()[front.end..all.end], &file.text()[front]].concat()
        }
    };
    (span(&edit.at, edit.removed_tokens), inserted)
}
