//! Runs of adjacent tokens.

use super::Tokens;
use crate::SyntaxKind;

impl<'t, K: SyntaxKind> Tokens<'t, K> {
    /// The text of `count` tokens, at least one, from the one at `first` on.
    pub(crate) fn run_text(&self, first: usize, count: usize) -> &'t str {
        &self.text[self.range(first).cover(self.range(first + count - 1))]
    }
}
