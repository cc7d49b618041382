//! Interned spellings.

use std::{cell::Cell, fmt, hash::BuildHasher, sync::LazyLock};

use rustc_hash::FxBuildHasher;
use ustr::Ustr;

const HASHED_SLOTS: usize = 8192;
/// A spelling of one byte has a slot to itself, and needs no hash and no comparison.
const RECENT_NAMES: usize = HASHED_SLOTS + 128;

thread_local! {
    /// Code repeats few names many times, and the table of all takes a lock.
    static RECENT: [Cell<Option<Name>>; RECENT_NAMES] = const { [const { Cell::new(None) }; RECENT_NAMES] };
}

/// The spelling of an identifier. Copying, comparing and hashing one take constant time.
///
/// Each distinct spelling is kept once for the life of the process. salsa's own interned values
/// would tie the whole HIR to a database lifetime, which arenas cannot carry without `unsafe`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Ustr);

impl Name {
    /// The name spelled `text`.
    pub fn new(text: &str) -> Self {
        let index = match text.as_bytes() {
            &[only] => HASHED_SLOTS + usize::from(only),
            bytes => FxBuildHasher.hash_one(bytes) as usize % HASHED_SLOTS,
        };
        RECENT.with(|recent| {
            recent[index].get().filter(|it| text.len() == 1 || it.as_str() == text).unwrap_or_else(
                || {
                    let name = Self(Ustr::from(text));
                    recent[index].set(Some(name));
                    name
                },
            )
        })
    }

    /// The spelling.
    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}

impl Default for Name {
    fn default() -> Self {
        static EMPTY: LazyLock<Name> = LazyLock::new(|| Name::new(""));
        *EMPTY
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
