//! Support for languages that rewrite their text before they cut it into tokens.

use rowan::TextSize;

use super::Tokens;

impl<K> Tokens<'_, K> {
    /// Turns the tokens of a rewritten text into tokens of the `original`, so that the tree holds
    /// what was written.
    ///
    /// `offset_in_original` is asked about the end of each token, in rising order.
    pub fn relocate(
        self,
        original: &str,
        offset_in_original: impl FnMut(TextSize) -> TextSize,
    ) -> Tokens<'_, K> {
        let ends = self.ends.into_iter().map(offset_in_original).collect();
        Tokens { text: original, kinds: self.kinds, ends, faults: self.faults }
    }
}
