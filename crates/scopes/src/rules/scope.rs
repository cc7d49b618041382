//! What a kind of scope means to the lookups that come to it.

use scopewell_hir::ScopeKind;

/// What one kind of scope means to a lookup on its way outward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScopeRule {
    pub(crate) skipped_from: &'static [ScopeKind],
    pub(crate) is_closed: bool,
}

impl ScopeRule {
    /// A scope that all the code inside it sees, and that sees the scopes around it.
    pub const fn new() -> Self {
        Self { skipped_from: &[], is_closed: false }
    }

    /// A lookup skips the scope once it has left one of these `kinds`.
    #[must_use]
    pub const fn skipped_from(self, kinds: &'static [ScopeKind]) -> Self {
        Self { skipped_from: kinds, ..self }
    }

    /// A lookup that finds nothing in the scope goes on only to the built-ins.
    #[must_use]
    pub const fn closed(self) -> Self {
        Self { is_closed: true, ..self }
    }
}
