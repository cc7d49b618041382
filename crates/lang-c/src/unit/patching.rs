//! Tells whether a unit's patches leave all of it as it is but some bodies.

use std::ops::Range;

use scopewell_frontend::{
    hir::{Db, Item, Unit},
    syntax::TextRange,
};

use super::{
    body::body_range,
    boundaries::{block_length, unbalanced_among},
    environment::macros,
    foreign::find_foreign,
    origins::owner_at,
    outline::unit_outline,
    roles::is_included,
};
use crate::{
    options::is_header,
    preprocess::{Spot, Stretch, Word, packing_after, patched_words, scan, source},
};

/// Each patch is lexed and tested again at each keystroke.
const MOST_PATCHES: usize = 32;

pub(super) fn absorbs_patches(db: &dyn Db, unit: Unit) -> bool {
    let count = unit.file(db).patches(db).len();
    !is_header(db, unit)
        && count <= MOST_PATCHES
        && patched_bodies(db, unit).len() == count
        && !is_included(db, unit)
        && patched_bodies(db, unit).iter().all(|&it| keeps_to_itself(db, it))
}

/// Whether the current words of `body` change nothing around it.
fn keeps_to_itself(db: &dyn Db, body: Item) -> bool {
    let (unit, Some(range)) = (body.unit(db), body_range(db, body)) else { return false };
    let stream = Stretch::new(db, unit, range.start, true).stream(range.end);
    let (words, macros, settled) = (&stream.words, macros(db, unit), scan(db, unit));
    // Only a scan reports poisoned names.
    let has_poison = |words: &[Word]| {
        !settled.poisoned.is_empty()
            && words.iter().filter_map(|it| it.name()).any(|it| settled.poisoned.contains(&it))
    };
    block_length(words, &unbalanced_among(&macros)) == Some(words.len())
        && find_foreign(words).is_none()
        && !has_poison(words)
        && !has_poison(&settled.stream.words[range.clone()])
        && packing_after(db, &stream, &macros, settled.pack_spelling)
            == *settled.stream.packing_at(range.end)
}

/// Whether one body ends and the next starts in `gap` of the settled text.
pub(super) fn leads_to_another_body(db: &dyn Db, unit: Unit, gap: TextRange) -> bool {
    let (ranges, bodies) = (&source(db, unit).ranges, &unit_outline(db, unit).bodies);
    let first = ranges.partition_point(|it| it.start() < gap.start());
    let after = ranges.partition_point(|it| it.end() <= gap.end());
    let index = |word| scan(db, unit).boundary_before(Spot { file: unit, word });
    index(first).zip(index(after)).is_some_and(|(start, end)| {
        let next = bodies.get(bodies.partition_point(|(_, words)| words.end <= start) + 1);
        next.is_some_and(|(_, words)| words.start < end)
    })
}

pub(super) fn is_patched(db: &dyn Db, body: Item) -> bool {
    patched_bodies(db, body.unit(db)).contains(&body)
}

/// The body of each patch, or else none at all. They stay equal while someone types in one, so no body
/// without a patch is looked at.
#[salsa::tracked(returns(deref))]
pub(super) fn patched_bodies(db: &dyn Db, unit: Unit) -> Vec<Item> {
    let all = patched_words(db, unit).iter().map(|it| body_with(db, unit, it));
    all.collect::<Option<_>>().unwrap_or_default()
}

/// The body that holds all the `patched` words of the settled stream.
fn body_with(db: &dyn Db, unit: Unit, patched: &Range<usize>) -> Option<Item> {
    let bodies = &unit_outline(db, unit).bodies;
    let (_, words) = bodies.get(bodies.partition_point(|(_, words)| words.end < patched.end))?;
    // In broken code the braces may be no function's body after all.
    Some(owner_at(db, unit, words.start))
        .filter(|&it| words.start <= patched.start && body_range(db, it).as_ref() == Some(words))
}
