//! Finds the bodies of functions without expanding or parsing them.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Name, Unit};

use super::macros;
use crate::{
    generated::Kind::{
        self, AlignasKw, AttributeKeyword, Eq, LBrace, LBracket, LParen, RBrace, RBracket, RParen,
        Semi,
    },
    preprocess::Word,
};

/// Follows the expanded tokens outside all bodies, to tell when a `{` would open one.
#[derive(Default)]
pub(super) struct Watcher {
    depth: usize,
    is_in_initializer: bool,
    is_in_attribute: bool,
    follows_head: bool,
}

impl Watcher {
    pub(super) fn expects_body(&self) -> bool {
        self.depth == 0 && self.follows_head && !self.is_in_initializer
    }

    pub(super) fn see(&mut self, kind: Kind) {
        match kind {
            LParen | LBracket | LBrace => self.depth += 1,
            RParen | RBracket | RBrace => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if self.depth > 0 || (kind == RParen && std::mem::take(&mut self.is_in_attribute)) {
            return;
        }
        self.is_in_attribute = matches!(kind, AttributeKeyword | AlignasKw);
        self.is_in_initializer = (self.is_in_initializer || kind == Eq) && kind != Semi;
        // A semicolon ends the head of a definition in the style of K&R.
        self.follows_head =
            matches!(kind, RParen | Semi) || (self.is_in_attribute && self.follows_head);
    }
}

/// The macros that may open a brace without closing it, or close one that they did not open.
#[salsa::tracked]
pub(super) fn unbalanced_macros(db: &dyn Db, unit: Unit) -> FxHashSet<Name> {
    let definitions = || macros(db, unit).iter().map(|(_, it)| &it.content);
    let mut pending: Vec<_> =
        definitions().filter(|it| !is_balanced(it.words())).map(|it| it.name).collect();
    let mut users = FxHashMap::<_, Vec<_>>::default();
    for definition in definitions().take_while(|_| !pending.is_empty()) {
        definition
            .words()
            .filter_map(Word::name)
            .for_each(|it| users.entry(it).or_default().push(definition.name));
    }
    let mut found = FxHashSet::default();
    while let Some(name) = pending.pop() {
        found.insert(name);
        pending.extend(users.remove(&name).into_iter().flatten());
    }
    found
}

fn is_balanced(mut words: impl Iterator<Item = Word>) -> bool {
    let step = |depth: usize, word: Word| {
        (depth + usize::from(word.kind == LBrace)).checked_sub((word.kind == RBrace).into())
    };
    words.try_fold(0, step) == Some(0)
}

/// How many of `words` make up the block that they start with, if that can be told from them alone.
pub(super) fn block_length(words: &[Word], unbalanced: &FxHashSet<Name>) -> Option<usize> {
    words.first().filter(|it| it.kind == LBrace)?;
    let mut depth = 0;
    for (word, length) in words.iter().zip(1..) {
        match word.kind {
            LBrace => depth += 1,
            RBrace if depth == 1 => return Some(length),
            RBrace => depth -= 1,
            Kind::Name if unbalanced.contains(&{ word.text }) => return None,
            _ => {}
        }
    }
    None
}
