//! Maven's order of versions, and its ranges.

use std::{cmp::Ordering, ops::Bound};

/// A part of a version. The variants are in ascending order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    /// A well-known word such as `beta`, by its rank. That of a release is zero.
    Qualifier(i8),
    Word(String),
    /// The count of its digits and the digits, without leading zeros.
    Number(usize, String),
}

impl Item {
    fn new(token: &str, is_before_digit: bool) -> Self {
        if token.bytes().all(|it| it.is_ascii_digit()) {
            let digits = token.trim_start_matches('0');
            return Self::Number(digits.len(), digits.into());
        }
        Self::Qualifier(match (token, is_before_digit) {
            ("alpha", _) | ("a", true) => -5,
            ("beta", _) | ("b", true) => -4,
            ("milestone", _) | ("m", true) => -3,
            ("rc" | "cr", _) => -2,
            ("snapshot", _) => -1,
            ("ga" | "final" | "release", _) => 0,
            ("sp", _) => 1,
            _ => return Self::Word(token.into()),
        })
    }

    fn is_number(&self) -> bool {
        matches!(self, Self::Number(..))
    }

    /// How it compares with the zeros that a shorter version is padded with.
    fn against_padding(&self) -> Ordering {
        match self {
            Self::Qualifier(rank) => rank.cmp(&0),
            Self::Word(_) => Ordering::Greater,
            Self::Number(digits, _) => digits.cmp(&0),
        }
    }
}

/// The runs of numbers and of words in `version`, by turns. The first is of numbers, and may be empty.
fn runs(version: &str) -> Vec<Vec<Item>> {
    let mut runs = vec![Vec::new()];
    for mut rest in version.to_lowercase().split(['.', '-', '_']) {
        loop {
            let is_digit = rest.starts_with(|it: char| it.is_ascii_digit());
            let end = rest.find(|it: char| it.is_ascii_digit() != is_digit).unwrap_or(rest.len());
            let item = Item::new(&rest[..end], end < rest.len());
            match (item.is_number() == (runs.len() % 2 == 1), runs.last_mut()) {
                (true, Some(run)) => run.push(item),
                _ => runs.push(vec![item]),
            }
            rest = &rest[end..];
            if rest.is_empty() {
                break;
            }
        }
    }
    runs
}

/// Compares as Maven's resolver does: `1.0-rc1 < 1.0-SNAPSHOT < 1 = 1.0.Final < 1.0-jre < 1.0.1`.
pub(crate) fn compare_versions(a: &str, b: &str) -> Ordering {
    let (a, b) = (runs(a), runs(b));
    for index in 0..a.len().max(b.len()) {
        let [a, b] = [&a, &b].map(|it| it.get(index).map_or(&[][..], |it| it));
        for index in 0..a.len().max(b.len()) {
            let order = match (a.get(index), b.get(index)) {
                (Some(a), None) => a.against_padding(),
                (None, Some(b)) => b.against_padding().reverse(),
                (a, b) => a.cmp(&b),
            };
            if order.is_ne() {
                return order;
            }
        }
    }
    Ordering::Equal
}

/// A set of versions, such as `[1.2,2)` or `(,1],[3]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct VersionRange(Vec<[Bound<String>; 2]>);

impl VersionRange {
    /// It is `None` for a plain version, and for a malformed range.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let bound = |version: &str, is_included| match version.trim() {
            "" => Bound::Unbounded,
            version if is_included => Bound::Included(version.to_owned()),
            version => Bound::Excluded(version.to_owned()),
        };
        let (mut intervals, mut rest) = (Vec::new(), text);
        while intervals.is_empty() || !rest.is_empty() {
            let (inside, after) = rest.strip_prefix(['[', '('])?.split_once([']', ')'])?;
            let (low, high) = inside.split_once(',').unwrap_or((inside, inside));
            let is_closed = rest[1 + inside.len()..].starts_with(']');
            intervals.push([bound(low, rest.starts_with('[')), bound(high, is_closed)]);
            rest = after.trim_start_matches([',', ' ']);
        }
        Some(Self(intervals))
    }

    pub(crate) fn contains(&self, version: &str) -> bool {
        let is_within = |bound: &Bound<String>, side: Ordering| match bound {
            Bound::Unbounded => true,
            Bound::Included(it) => compare_versions(version, it) != side.reverse(),
            Bound::Excluded(it) => compare_versions(version, it) == side,
        };
        (self.0.iter())
            .any(|[low, high]| is_within(low, Ordering::Greater) && is_within(high, Ordering::Less))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_ordered_as_by_maven() {
        let ascending = "debian 0.9 1-a1 1.0-beta-2 1.0-beta-10 1.0-M1 1.0.RC1 1-SNAPSHOT 1 1-sp1 \
                         1.0-android 1.0-jre 1.0.1 1.9 1.10 1.99999999999999999999999 2.x";
        let all = Vec::from_iter(ascending.split(' '));
        for (i, a) in all.iter().enumerate() {
            for (j, b) in all.iter().enumerate() {
                assert_eq!(compare_versions(a, b), i.cmp(&j), "{a} and {b}");
            }
        }
        assert!(compare_versions("1.0.0.Final", "1").is_eq());
    }

    #[test]
    fn ranges_honour_their_brackets() {
        let range = VersionRange::parse("(,1], [2,3),[4]").unwrap();
        let inside = ["0.1", "1.0", "1.1", "2", "3", "4", "5"].map(|it| range.contains(it));
        assert_eq!(inside, [true, true, false, true, false, true, false]);
        assert_eq!(["", "1.0", "[1,"].map(VersionRange::parse), [None, None, None]);
    }
}
