//! Chooses a few units that together compile as much of a file as all its units do.

use scopewell_syntax::TextRange;

use crate::Unit;

/// Starts with `home`, and keeps adding the one of the `others` that compiles most of what is still
/// `skipped`. The ranges that a unit skips are sorted by their starts.
pub(crate) fn choose<Others: Iterator<Item = Unit>>(
    home: Unit,
    others: impl FnOnce() -> Others,
    skipped: impl Fn(Unit) -> Vec<TextRange>,
) -> Vec<Unit> {
    let (mut chosen, mut left) = (vec![home], joined(skipped(home)));
    if left.is_empty() {
        return chosen;
    }
    let others: Vec<_> = others().map(|unit| (unit, joined(skipped(unit)))).collect();
    while let Some((unit, rest)) = others
        .iter()
        .map(|(unit, ranges)| (*unit, common(&left, ranges)))
        .min_by_key(|(_, rest)| length(rest))
        .filter(|(_, rest)| length(rest) < length(&left))
    {
        chosen.push(unit);
        left = rest;
    }
    chosen
}

/// A unit that reads a file twice may skip a branch, and also one inside that.
fn joined(mut ranges: Vec<TextRange>) -> Vec<TextRange> {
    ranges.dedup_by(|next, kept| {
        let overlaps = next.start() <= kept.end();
        if overlaps {
            *kept = kept.cover(*next);
        }
        overlaps
    });
    ranges
}

fn common(some: &[TextRange], others: &[TextRange]) -> Vec<TextRange> {
    let parts_of = |&range: &TextRange| {
        let later = &others[others.partition_point(|it| it.end() <= range.start())..];
        later.iter().map_while(move |it| it.intersect(range))
    };
    some.iter().flat_map(parts_of).collect()
}

fn length(ranges: &[TextRange]) -> usize {
    ranges.iter().map(|it| usize::from(it.len())).sum()
}
