//! What a macro such as `#define JOIN(a, b) a ## b` may paste together in one file.
//!
//! Its definition allows any name. But the pieces must come from the statements that use it, or from the
//! macros that those lead to, and few names can be made of just those.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Unit};

use super::{
    producers::{Producers, producers},
    text::{directive, lines, without_comments, without_literals, words},
};
use crate::built_ins::root_unit;

/// How often a pasted name may be a macro that gives the piece for the next, before any name counts.
const MOST_ROUNDS: usize = 16;
/// A longer name is taken to be made of the pieces without a look, which takes quadratic time.
const LONGEST_CHECKED_NAME: usize = 256;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Pieces {
    words: FxHashSet<Box<str>>,
    is_endless: bool,
}

impl Pieces {
    /// Whether `name` is two or more pieces in a row. Any number counts as a piece.
    pub(super) fn may_make(&self, name: &str) -> bool {
        if self.is_endless || name.len() > LONGEST_CHECKED_NAME || !name.is_ascii() {
            return true;
        }
        let is_piece = |text: &str| {
            let is_number = text.starts_with(|it: char| it.is_ascii_digit())
                && text.bytes().all(|it| it.is_ascii_hexdigit() || b"xXuUlL".contains(&it));
            text.len() < name.len() && (is_number || text == "$" || self.words.contains(text))
        };
        let mut is_reached = vec![false; name.len() + 1];
        is_reached[0] = true;
        for start in 0..name.len() {
            if is_reached[start] {
                for end in start + 1..=name.len() {
                    is_reached[end] |= is_piece(&name[start..end]);
                }
            }
        }
        is_reached[name.len()]
    }

    /// Adds the words that are `waiting`, and those of the macros that they lead to. Gives how many are new.
    fn add<'a>(&mut self, mut waiting: Vec<&'a str>, producers: &'a Producers) -> usize {
        let known = self.words.len();
        while let Some(word) = waiting.pop() {
            if !self.words.contains(word) {
                self.words.insert(word.into());
                waiting.extend(producers.replacement_words(word));
            }
        }
        self.words.len() - known
    }
}

#[salsa::tracked]
pub(super) fn pieces(db: &dyn Db, file: Unit) -> Arc<Pieces> {
    let producers = producers(db, root_unit(db, file));
    let code = without_literals(&without_comments(file.file(db).text(db)));
    let kept = lines(&code).filter(|it| !matches!(directive(it), Some(("define", _))));
    let code = kept.collect::<Vec<_>>().join("\n");
    let unbounded: FxHashSet<_> = producers.unbounded().collect();
    let pasting = statements(&code).filter(|it| words(it).any(|it| unbounded.contains(it)));
    let (mut pieces, mut waiting) = (Pieces::default(), Vec::from_iter(pasting.flat_map(words)));
    for _ in 0..MOST_ROUNDS {
        if pieces.add(waiting, producers) == 0 {
            return pieces.into();
        }
        let likely = pieces.words.iter().flat_map(|it| producers.starting_with(it));
        let pasted = FxHashSet::from_iter(likely)
            .into_iter()
            .filter(|&it| !pieces.words.contains(it) && pieces.may_make(it));
        waiting = pasted.collect();
    }
    Pieces { is_endless: true, ..pieces }.into()
}

/// Cuts `code` at each `;` and each brace that lies outside all parentheses.
fn statements(code: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    code.split(move |character| {
        depth = (depth + usize::from(character == '(')).saturating_sub((character == ')').into());
        depth == 0 && matches!(character, ';' | '{' | '}')
    })
}
