//! What a grammar may know about the errors so far.

use crate::{Parser, SyntaxKind};

impl<K: SyntaxKind> Parser<'_, K> {
    /// Whether any error was reported. Text that is wrong only because of how the parser recovered
    /// from that one, such as a closing bracket left over, needs no error of its own.
    pub fn has_errors(&mut self) -> bool {
        let has_any = !self.errors.list.is_empty();
        if has_any {
            self.note_trouble();
        }
        has_any
    }
}
