//! Interned spellings.
//!
//! ustr would do, but starts with a table of 8 MB, and touching that is a good part of a short check.

use std::{
    cell::Cell,
    cmp::Ordering,
    fmt,
    hash::{BuildHasher, Hash, Hasher},
    sync::{LazyLock, Mutex, PoisonError},
};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use scopewell_syntax::Digest;

const SHARDS: usize = 32;
const RECENT_BITS: u32 = 12;

static ALL: [Mutex<HashTable<Name>>; SHARDS] = [const { Mutex::new(HashTable::new()) }; SHARDS];

thread_local! {
    /// Code repeats few names many times, and the table of all takes a lock.
    static RECENT: [Cell<Option<(Digest, Name)>>; 1 << RECENT_BITS] =
        const { [const { Cell::new(None) }; 1 << RECENT_BITS] };
}

/// The spelling of an identifier. Copying, comparing and hashing one take constant time.
///
/// It is not the library's `scopewell::Name`, which is a spelling together with a kind of lookup.
///
/// Each distinct spelling is kept once for the life of the process. salsa's own interned values
/// would tie the whole HIR to a database lifetime, which arenas cannot carry without `unsafe`.
#[derive(Clone, Copy)]
pub struct Name(&'static Spelling);

struct Spelling {
    /// Unlike the address, it is the same in every run, and so is the order of a table of names.
    hash: u64,
    text: Box<str>,
}

impl Name {
    /// The name spelled `text`.
    pub fn new(text: &str) -> Self {
        let digest = Digest::of(text);
        let is_it = |&(other, name): &(Digest, Self)| {
            other == digest && (text.len() <= Digest::LONGEST_WHOLE || name.as_str() == text)
        };
        RECENT.with(|recent| {
            let slot = &recent[digest.slot(RECENT_BITS)];
            if let Some((_, name)) = slot.get().filter(is_it) {
                return name;
            }
            let name = Self::intern(text);
            slot.set(Some((digest, name)));
            name
        })
    }

    /// The spelling.
    pub fn as_str(self) -> &'static str {
        &self.0.text
    }

    #[cold]
    fn intern(text: &str) -> Self {
        let hash = FxBuildHasher.hash_one(text);
        // A table reads both ends of a hash.
        let shard = &ALL[(hash >> 32) as usize % SHARDS];
        let mut names = shard.lock().unwrap_or_else(PoisonError::into_inner);
        let entry =
            names.entry(hash, |it| it.0.hash == hash && it.as_str() == text, |it| it.0.hash);
        let create = || Self(Box::leak(Box::new(Spelling { hash, text: text.into() })));
        *entry.or_insert_with(create).get()
    }
}

impl PartialEq for Name {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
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

#[test]
fn names_are_equal_just_if_their_spellings_are_on_any_thread() {
    // These differ only where a digest does not look.
    let spellings = || (0..5000).map(|n| format!("the_same_start_{n:04}_and_the_same_end"));
    let make = move || Vec::from_iter(spellings().map(|it| Name::new(&it)));
    let (there, here) = (std::thread::spawn(make), make());
    assert_eq!(there.join().unwrap(), here);
    assert!(here.iter().map(|it| it.as_str()).eq(spellings()));
    assert!(here.is_sorted_by(|a, b| a < b && a != b));
}
