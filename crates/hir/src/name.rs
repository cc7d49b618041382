//! Interned spellings.

use std::fmt;

use ustr::Ustr;

/// The spelling of an identifier. Copying, comparing and hashing one take constant time.
///
/// Each distinct spelling is kept once for the life of the process. salsa's own interned values
/// would tie the whole HIR to a database lifetime, which arenas cannot carry without `unsafe`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Ustr);

impl Name {
    /// The name spelled `text`.
    pub fn new(text: &str) -> Self {
        Self(Ustr::from(text))
    }

    /// The spelling.
    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
