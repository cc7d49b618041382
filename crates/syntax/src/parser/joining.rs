//! Makes one token of several, where only the grammar can tell that `>>` is not two of `>`.

use super::Parser;
use crate::SyntaxKind;

impl<K: SyntaxKind> Parser<'_, K> {
    /// Whether the token `n` ahead is followed by another with no trivia between them.
    pub fn nth_touches_next(&self, n: usize) -> bool {
        let index = |n| self.token_index(self.position + n);
        index(n).zip(index(n + 1)).is_some_and(|(left, right)| left + 1 == right)
    }

    /// Moves past `count` tokens, which become a single `kind`. It stops early at trivia.
    pub fn bump_joined(&mut self, count: usize, kind: K) {
        if self.at_end() {
            return;
        }
        let count = (1..count).find(|&n| !self.nth_touches_next(n - 1)).unwrap_or(count.max(1));
        self.emit_trivia();
        self.tree.token(kind, self.tokens.run_text(self.emitted, count));
        self.emitted += count;
        self.position += count;
    }
}
