//! Finds the groups of subjects whose values depend on each other, and solves each group once all
//! that it depends on are solved.
//!
//! salsa can iterate a cycle itself, but from wherever it was entered, by recursion, and for at most
//! 200 rounds. This is a loop, and its order comes from the program alone.
//!
//! Who depends on whom shows only by running the pass, and a run with other values may ask about
//! more subjects. So groups are found by the path-based algorithm for strongly connected components,
//! which can take on new edges at the moment that it is about to close one.

mod group;

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use self::group::{Group, Outcome};
use super::{
    memo::{Answer, Given, PassId, Recursion, run_round},
    subject::SubjectId,
};
use crate::database::Db;

type Solved = FxHashMap<(PassId, SubjectId), Answer>;

/// The values solved since the last edit, so that a question does not walk what an earlier one has.
/// The runs that they came from are memoized across edits.
#[salsa::tracked(no_eq)]
fn solved_values(db: &dyn Db) -> Mutex<Solved> {
    db.report_untracked_read();
    Mutex::default()
}

pub(super) fn solve(db: &dyn Db, pass: PassId, recursion: Recursion, subject: SubjectId) -> Answer {
    let context = Context { db, pass, recursion, solved: solved_values(db) };
    let mut search = Search::default();
    search.reach(&context, subject);
    while search.step(&context) {}
    context.solved(subject).expect("the search ends when its first subject is solved")
}

struct Context<'db> {
    db: &'db dyn Db,
    pass: PassId,
    recursion: Recursion,
    solved: &'db Mutex<Solved>,
}

impl Context<'_> {
    fn table(&self) -> MutexGuard<'_, Solved> {
        self.solved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn solved(&self, subject: SubjectId) -> Option<Answer> {
        self.table().get(&(self.pass, subject)).cloned()
    }
}

/// A subject that is not solved yet, and every one that it has been seen to ask about.
struct Open {
    subject: SubjectId,
    asks: Vec<SubjectId>,
}

#[derive(Default)]
struct Search {
    /// In the order they were reached.
    open: Vec<Open>,
    positions: FxHashMap<SubjectId, usize>,
    /// The positions in `open` at which a group may start.
    group_starts: Vec<usize>,
    /// The path from the first subject: each one's position, and the edges still to follow from it.
    path: Vec<(usize, Vec<SubjectId>)>,
}

impl Search {
    /// Returns false when nothing is left to do.
    fn step(&mut self, cx: &Context<'_>) -> bool {
        let Some((position, edges)) = self.path.last_mut() else { return false };
        match (*position, edges.pop()) {
            (_, Some(next)) => self.reach(cx, next),
            (position, None) if self.group_starts.last() == Some(&position) => {
                self.close(cx, position)
            }
            _ => _ = self.path.pop(),
        }
        true
    }

    fn reach(&mut self, cx: &Context<'_>, subject: SubjectId) {
        if let Some(&position) = self.positions.get(&subject) {
            while self.group_starts.pop_if(|start| *start > position).is_some() {}
        } else if cx.solved(subject).is_none() {
            let first_run = run_round(cx.db, cx.pass, subject, Given::default());
            let asks = first_run.as_ref().map(|round| round.asked.clone()).unwrap_or_default();
            self.positions.insert(subject, self.open.len());
            self.group_starts.push(self.open.len());
            self.path.push((self.open.len(), asks.clone()));
            self.open.push(Open { subject, asks });
        }
    }

    fn close(&mut self, cx: &Context<'_>, start: usize) {
        let answers = match Group::solve(cx, &mut self.open[start..]) {
            Outcome::Solved(answers) => answers,
            Outcome::AsksMore(edges) => {
                return self.path.last_mut().into_iter().for_each(|last| last.1.extend(&edges));
            }
        };
        let mut table = cx.table();
        for (Open { subject, .. }, answer) in self.open.drain(start..).zip(answers) {
            self.positions.remove(&subject);
            // Another thread may have solved the same group meanwhile.
            table.entry((cx.pass, subject)).or_insert(answer);
        }
        self.group_starts.pop();
        self.path.pop();
    }
}
