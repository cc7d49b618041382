//! Constant strings, as ropes: a joined string shares its parts, and copies neither.

use std::{
    cmp::Ordering,
    fmt::{self, Write},
    hash::{Hash, Hasher},
    sync::Arc,
};

/// The value of a constant string. It is cheap to clone.
///
/// It is made of UTF-16 code units, because in some languages a string may hold half of a surrogate
/// pair. `to_string` puts U+FFFD in the place of such a half, and [`units`](Self::units) loses nothing.
#[derive(Clone)]
pub struct Text(Arc<Rope>);

struct Rope {
    len: usize,
    checksum: Checksum,
    parts: Parts,
}

enum Parts {
    Units(Box<[u16]>),
    /// Neither is empty, so a rope has fewer parts than units.
    Joined(Text, Text),
}

/// A polynomial of the units. It tells most unequal strings apart without reading them, and that of a
/// joined string follows from its parts'.
#[derive(Clone, Copy, PartialEq)]
struct Checksum {
    sum: u64,
    /// The base, to the power of the length.
    scale: u64,
}

impl Checksum {
    const EMPTY: Self = Self { sum: 0, scale: 1 };

    fn of(unit: u16) -> Self {
        Self { sum: unit.into(), scale: 0x9e37_79b9_7f4a_7c15 }
    }

    fn then(self, next: Self) -> Self {
        Self {
            sum: self.sum.wrapping_mul(next.scale).wrapping_add(next.sum),
            scale: self.scale.wrapping_mul(next.scale),
        }
    }
}

impl Text {
    /// The most code units that [`joined`](Self::joined) gives. Each line of a program can double a
    /// string's length.
    pub const LONGEST: usize = 1 << 20;

    /// The string of these UTF-16 code `units`.
    pub fn from_units(units: impl IntoIterator<Item = u16>) -> Self {
        let units: Box<[u16]> = units.into_iter().collect();
        let checksum = units.iter().fold(Checksum::EMPTY, |sum, &it| sum.then(Checksum::of(it)));
        Self(Arc::new(Rope { len: units.len(), checksum, parts: Parts::Units(units) }))
    }

    /// How many UTF-16 code units it has.
    pub fn len(&self) -> usize {
        self.0.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Its UTF-16 code units.
    pub fn units(&self) -> impl Iterator<Item = u16> {
        let mut pending = vec![self];
        let leaves = std::iter::from_fn(move || {
            loop {
                match &pending.pop()?.0.parts {
                    Parts::Units(units) => return Some(units),
                    Parts::Joined(first, second) => pending.extend([second, first]),
                }
            }
        });
        leaves.flatten().copied()
    }

    /// This string and then `next`, unless that is longer than [`LONGEST`](Self::LONGEST).
    pub fn joined(&self, next: &Self) -> Option<Self> {
        if self.is_empty() || next.is_empty() {
            return Some(if self.is_empty() { next } else { self }.clone());
        }
        let len = Some(self.len() + next.len()).filter(|&it| it <= Self::LONGEST)?;
        let checksum = self.0.checksum.then(next.0.checksum);
        Some(Self(Arc::new(Rope {
            len,
            checksum,
            parts: Parts::Joined(self.clone(), next.clone()),
        })))
    }
}

impl Rope {
    fn give_parts_to(&mut self, pending: &mut Vec<Text>) {
        if let Parts::Joined(first, second) =
            std::mem::replace(&mut self.parts, Parts::Units(Box::default()))
        {
            pending.extend([first, second]);
        }
    }
}

/// A rope is as deep as its chain of joins is long, so it must not be dropped by recursion.
impl Drop for Rope {
    fn drop(&mut self) {
        let mut pending = Vec::new();
        self.give_parts_to(&mut pending);
        while let Some(Text(part)) = pending.pop() {
            if let Some(mut unshared) = Arc::into_inner(part) {
                unshared.give_parts_to(&mut pending);
            }
        }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::from_units(text.encode_utf16())
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.checksum == other.0.checksum && self.units().eq(other.units()))
    }
}

impl Eq for Text {}

impl PartialEq<str> for Text {
    fn eq(&self, other: &str) -> bool {
        self.units().eq(other.encode_utf16())
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// By code units, as in a dictionary.
impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        self.units().cmp(other.units())
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.len(), self.0.checksum.sum).hash(state);
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf16_lossy(&Vec::from_iter(self.units())))
    }
}

/// In quotes, with an escape for half of a surrogate pair.
impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for decoded in char::decode_utf16(self.units()) {
            match decoded {
                Ok('\'') => f.write_char('\'')?,
                Ok(character) => write!(f, "{}", character.escape_debug())?,
                Err(half) => write!(f, "\\u{{{:x}}}", half.unpaired_surrogate())?,
            }
        }
        f.write_char('"')
    }
}
