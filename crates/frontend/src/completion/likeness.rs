//! Whether some typed letters may be meant for a name.

/// Fewer letters than this start too many later words, so the first of them must start the name.
/// If it is a capital, so must the name's be.
const FEWEST_FOR_LATER_WORDS: usize = 3;

/// How a name agrees with the letters that are typed for it, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Likeness {
    /// It starts with them.
    Prefix,
    /// It does but for their case.
    PrefixInAnyCase,
    /// They start some of its words, in order, as `gOD` and `default` do in `getOrDefault`.
    Abbreviation,
}

impl Likeness {
    /// How `name` agrees with `typed`, if it does.
    ///
    /// ```
    /// use scopewell_frontend::Likeness;
    ///
    /// assert_eq!(Likeness::of("read_line", "rli"), Some(Likeness::Abbreviation));
    /// assert_eq!(Likeness::of("read_line", "ead"), None);
    /// ```
    pub fn of(name: &str, typed: &str) -> Option<Self> {
        let (name, typed) = (name.as_bytes(), typed.as_bytes());
        let starts_alike = |first: &u8| {
            name.first().is_some_and(|it| it == first || it.to_ascii_lowercase() == *first)
        };
        if typed.len() < FEWEST_FOR_LATER_WORDS && !typed.first().is_none_or(starts_alike) {
            return None;
        }
        match name.get(..typed.len())? {
            start if start == typed => Some(Self::Prefix),
            start if start.eq_ignore_ascii_case(typed) => Some(Self::PrefixInAnyCase),
            _ => is_abbreviation(name, typed).then_some(Self::Abbreviation),
        }
    }
}

/// Each letter either follows the one before it in `name`, or starts a later word. Bit `n` of a set
/// says that the first `n` letters have been matched.
fn is_abbreviation(name: &[u8], typed: &[u8]) -> bool {
    if typed.len() >= u64::BITS as usize {
        return false;
    }
    let (mut ever, mut just_now, mut previous) = (1_u64, 0_u64, b'_');
    for &letter in name {
        let starts_word = !previous.is_ascii_alphanumeric()
            || letter == b'_'
            || (letter.is_ascii_uppercase() && !previous.is_ascii_uppercase())
            || (letter.is_ascii_digit() && !previous.is_ascii_digit());
        let (mut open, mut matched) = (if starts_word { ever } else { just_now }, 0);
        while open != 0 {
            let count = open.trailing_zeros() as usize;
            matched |= u64::from(typed[count].eq_ignore_ascii_case(&letter)) << (count + 1);
            open &= open - 1;
        }
        if matched >> typed.len() == 1 {
            return true;
        }
        (ever, just_now, previous) = (ever | matched, matched, letter);
    }
    false
}
