//! The constraints that syntax alone decides, where gcc and clang both enforce them. The grammar takes
//! the text all the same, so its tree is sure.

pub(super) mod assembly;
pub(super) mod attributes;
pub(super) mod literals;
pub(super) mod storage;
pub(super) mod type_words;

use scopewell_frontend::syntax::TextRange;

use super::Parser;

/// Forbids the current token.
pub(super) fn forbid_here(p: &mut Parser<'_>, message: &str) {
    p.forbid(p.current_range(), message);
}

/// Forbids what is written at `range`, if anything is.
pub(super) fn forbid_any(p: &mut Parser<'_>, range: Option<TextRange>, message: &str) {
    if let Some(range) = range {
        p.forbid(range, message);
    }
}
