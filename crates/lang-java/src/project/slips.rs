//! Tells a misspelling from the name of something that is missing.

/// Shorter names are too often one letter apart.
const SHORTEST: usize = 4;
const SHORTEST_STEM: usize = 3;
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

/// Whether `name` is far more likely a misspelling of `known` than a name of its own.
///
/// Names of their own often differ at the start, as `User`, `QUser` and `user` do, or by an ending, as `time`,
/// `times` and `timer` do, or `User` and `User_`. Neither counts.
pub(crate) fn is_slip(name: &str, known: &str) -> bool {
    let without_ending = |it| str::strip_suffix(it, ['d', 'r', 's']).unwrap_or(it);
    let is_mistyped = || {
        is_one_key_off(name, known)
            && name.len().min(known.len()) >= shortest_for_slip(name, known)
            && name.chars().next() == known.chars().next()
            && without_ending(name) != without_ending(known)
            && ![(name, known), (known, name)].iter().any(|(a, b)| without_ending(a) == *b)
            && !name.eq_ignore_ascii_case(known)
            && !name.ends_with('_')
    };
    is_mistyped() || (name.starts_with(known) && stems(name).any(|it| it == known))
}

/// The shorter two names are, the likelier it is that both are words, as `Rule` and `Role` or `Sort` and `Short`
/// are. That is seldom so where letters have only changed places.
fn shortest_for_slip(name: &str, known: &str) -> usize {
    match name.bytes().zip(known.bytes()).filter(|(a, b)| a != b).count() {
        _ if name.len() != known.len() => 5,
        1 => 8,
        _ => SHORTEST,
    }
}

/// What `name` would be without some last characters that are no word, no abbreviation and no number.
pub(crate) fn stems(name: &str) -> impl Iterator<Item = &str> {
    let is_stray = |tail: &str| {
        tail.is_ascii()
            && tail.contains(char::is_lowercase)
            && !tail.to_lowercase().contains(['a', 'e', 'i', 'o', 'u', 'y'])
            && !["d", "r", "s", "rs"].contains(&tail)
    };
    let splits = name.char_indices().rev().take(MOST_STRAY).map(|(at, _)| name.split_at(at));
    splits.filter(move |(stem, tail)| stem.len() >= SHORTEST_STEM && is_stray(tail)).map(|it| it.0)
}

#[test]
fn names_that_libraries_really_have_are_no_slips() {
    for (name, known) in [("lenght", "length"), ("Strng", "String"), ("basketqq", "basket")] {
        assert!(is_slip(name, known), "{name}");
    }
    let real = [
        ("Rule", "Role"),
        ("Sort", "Short"),
        ("times", "timer"),
        ("times", "time"),
        ("OrderBy", "Order"),
        ("QUser", "User"),
    ];
    let more = [
        ("Client", "client"),
        ("Tuple3", "Tuple2"),
        ("Orders_", "Orders"),
        ("CartDTO", "Cart"),
        ("Parse", "Parser"),
    ];
    for (name, known) in real.into_iter().chain(more) {
        assert!(!is_slip(name, known), "{name}");
    }
}
