//! What a grammar may know about the errors so far.

use crate::Parser;

impl<K> Parser<'_, K> {
    /// Whether any error was reported. Text that is wrong only because of how the parser recovered
    /// from that one, such as a closing bracket left over, needs no error of its own.
    pub fn has_errors(&self) -> bool {
        !self.errors.list.is_empty()
    }
}
