//! Tells a misspelling from the name of something that is missing.

/// Shorter names are too often one letter apart.
const SHORTEST: usize = 4;
/// How many characters a finger adds to a name by mistake.
const MOST_STRAY: usize = 3;

/// Whether `name` is `known` but for one letter, or for two that have changed places.
pub(super) fn is_one_key_off(name: &str, known: &str) -> bool {
    let letters = |it: &str| String::from_iter(it.chars().filter(|it| !it.is_ascii_digit()));
    // Numbers tell versions and arities apart.
    name.len().min(known.len()) >= SHORTEST
        && name.len().abs_diff(known.len()) <= 1
        && strsim::osa_distance(name, known) == 1
        && letters(name) != letters(known)
}

/// Whether `name` is a slip for `known`, though something that is missing may well have named it after that.
pub(crate) fn is_slip(name: &str, known: &str) -> bool {
    let is_plural = |one: &str, other: &str| one.strip_suffix('s') == Some(other);
    is_one_key_off(name, known) && !is_plural(name, known) && !is_plural(known, name)
}

/// Whether `name` is a slip for `known`, where what is missing knows nothing of that.
pub(crate) fn is_garbled(name: &str, known: &str) -> bool {
    is_one_key_off(name, known)
        || name.strip_prefix(known).is_some_and(|rest| (1..=MOST_STRAY).contains(&rest.len()))
}

/// What `name` would be without a few stray characters at its end.
pub(crate) fn stems(name: &str) -> impl Iterator<Item = &str> {
    let ends = name.char_indices().rev().take(MOST_STRAY).map(|(at, _)| at);
    ends.map(|at| &name[..at]).filter(|it| !it.is_empty())
}
