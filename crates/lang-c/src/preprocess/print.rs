//! A whole unit after preprocessing, as text.

use std::cell::RefCell;

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Db, Name, Unit};

use super::{
    Expander, Macros, Stretch, Surroundings, Token, Word, dynamic::Whereabouts, expand::Spelling,
    scan,
};
use crate::generated::Kind;

struct Exact<'db> {
    stretch: Stretch<'db>,
    /// The names that were pasted together since this was last cleared.
    pasted: RefCell<FxHashSet<Name>>,
}

/// A word that is no macro, or the use of one, and what it turns into.
pub(crate) struct Step<'a> {
    /// The place of the first word.
    pub(crate) at: u32,
    pub(crate) written: &'a [Word],
    pub(crate) tokens: &'a [Token],
    /// The names that were pasted together on the way, even if macros replaced them then.
    pub(crate) pasted: &'a FxHashSet<Name>,
}

impl Surroundings for Exact<'_> {
    fn whereabouts(&self, at: u32) -> Whereabouts {
        self.stretch.whereabouts(at)
    }

    fn note_pasted(&self, name: Name, _: u32) {
        self.pasted.borrow_mut().insert(name);
    }

    fn is_symbolic(&self) -> bool {
        false
    }
}

/// Expands `stretch` up to the index `end` of the settled stream.
pub(crate) fn expand_exactly(
    stretch: Stretch<'_>,
    end: usize,
    macros: &Macros,
    mut visit: impl FnMut(Step<'_>),
) {
    let (stream, surroundings) =
        (stretch.stream(end), Exact { stretch, pasted: RefCell::default() });
    let mut expander = Expander::new(&stream, macros, &surroundings);
    let (mut tokens, mut start) = (Vec::new(), 0);
    while expander.step(&mut tokens) {
        let (written, pasted) =
            (&stream.words[start..expander.position], surroundings.pasted.take());
        visit(Step { at: start as u32, written, tokens: &tokens, pasted: &pasted });
        start = expander.position;
        tokens.clear();
    }
}

pub(crate) fn print(db: &dyn Db, unit: Unit) -> String {
    let (scan, whole) = (scan(db, unit), Stretch::new(db, unit, 0, true));
    let (mut text, mut previous) = (String::new(), None);
    expand_exactly(whole, scan.stream.words.len(), &scan.macros, |step| {
        for &token in step.tokens {
            let is_own_line = |it: Token| it.word.kind == Kind::Pragma;
            match previous.replace(token) {
                Some(before)
                    if token.word.starts_line || is_own_line(before) || is_own_line(token) =>
                {
                    text.push('\n');
                    text.push_str(indentation(db, whole, token));
                }
                Some(before) if token.word.follows_space || might_join(before, token) => {
                    text.push(' ')
                }
                _ => {}
            }
            text.push_str(token.word.as_str());
        }
    });
    text + previous.map_or("", |_| "\n")
}

fn indentation<'db>(db: &'db dyn Db, whole: Stretch<'_>, token: Token) -> &'db str {
    let Some(spot) = whole.spot(token.at) else { return "" };
    let before = &spot.file.file(db).text(db)[..spot.range(db).start().into()];
    &before[before.trim_end_matches([' ', '\t']).len()..]
}

/// Whether two tokens that were not written side by side might read as another if they touched.
fn might_join(left: Token, right: Token) -> bool {
    use Kind::*;
    let were_adjacent = match (left.spelling, right.spelling) {
        (Spelling::Written, Spelling::Written) => left.at + 1 == right.at,
        (Spelling::Defined(a, first), Spelling::Defined(b, second)) => {
            a == b && first + 1 == second
        }
        _ => false,
    };
    let stands_alone = |it: Token| {
        matches!(
            it.word.kind,
            LParen | RParen | LBracket | RBracket | LBrace | RBrace | Comma | Semi
        )
    };
    let is_name = |it: Token| it.word.kind == Name;
    let is_literal = |it: Token| matches!(it.word.kind, Number | String | Character);
    let is_operator = |it: Token| !is_name(it) && !is_literal(it);
    let are_unlike = (is_name(left) && is_operator(right)) || (is_operator(left) && is_name(right));
    !(were_adjacent || are_unlike || stands_alone(left) || stands_alone(right))
}
