//! Interned spellings.

use std::{cell::Cell, fmt, hash::BuildHasher};

use rustc_hash::FxBuildHasher;
use ustr::Ustr;

const RECENT_NAMES: usize = 4096;

thread_local! {
    /// Code repeats few names many times, and the table of all takes a lock.
    static RECENT: [Cell<Option<Name>>; RECENT_NAMES] = const { [const { Cell::new(None) }; RECENT_NAMES] };
}

/// The spelling of an identifier. Copying, comparing and hashing one take constant time.
///
/// Each distinct spelling is kept once for the life of the process. salsa's own interned values
/// would tie the whole HIR to a database lifetime, which arenas cannot carry without `unsafe`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Ustr);

impl Name {
    /// The name spelled `text`.
    pub fn new(text: &str) -> Self {
        let index = FxBuildHasher.hash_one(text.as_bytes()) as usize % RECENT_NAMES;
        RECENT.with(|recent| {
            recent[index].get().filter(|it| it.as_str() == text).unwrap_or_else(|| {
                let name = Self(Ustr::from(text));
                recent[index].set(Some(name));
                name
            })
        })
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
