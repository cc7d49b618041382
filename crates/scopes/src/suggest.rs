//! "Did you mean".

use scopewell_hir::Name;

/// Comparing two names takes time in step with the product of their lengths.
const LONGEST_COMPARED: usize = 64;

/// The first of the `candidates` that are nearest to `name`, if it is near enough to be a slip: it
/// differs in letter case, or in at most one character of three.
pub fn closest_name<T>(
    name: Name,
    candidates: impl Iterator<Item = (Name, T)>,
    accept: impl Fn(T) -> bool,
) -> Option<Name> {
    let near = candidates.filter_map(|(other, it)| Some((distance(name, other)?, other, it)));
    let accepted = near.filter_map(|(distance, other, it)| accept(it).then_some((distance, other)));
    accepted.min_by_key(|&(distance, _)| distance).map(|(_, other)| other)
}

fn distance(name: Name, other: Name) -> Option<usize> {
    let (name, other) = (name.as_str(), other.as_str());
    if name.eq_ignore_ascii_case(other) {
        return (name != other).then_some(0);
    }
    // Any two one-letter names are one edit apart, which says nothing.
    let most = (name.len() / 3).max(1).min(name.len().min(other.len()).saturating_sub(1));
    let can_be_near = name.len() <= LONGEST_COMPARED && name.len().abs_diff(other.len()) <= most;
    // Each character that the other name lacks takes an edit, and this is far quicker to tell.
    let shares_enough = || (characters(name) & !characters(other)).count_ones() as usize <= most;
    let distance = (can_be_near && shares_enough()).then(|| strsim::osa_distance(name, other));
    distance.filter(|&distance| distance <= most)
}

/// A bit for each character. Those beyond ASCII share the bits of others.
fn characters(name: &str) -> u128 {
    name.chars().fold(0, |bits, it| bits | 1 << (u32::from(it) % u128::BITS))
}
