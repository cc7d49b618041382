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
    can_be_near.then(|| strsim::osa_distance(name, other)).filter(|&distance| distance <= most)
}
