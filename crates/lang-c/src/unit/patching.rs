//! Tells whether a patch leaves all of a unit as it is but one body.

use std::ops::Range;

use scopewell_frontend::hir::{Db, Item, Unit};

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
    preprocess::{Stretch, Word, packing_after, patched_words, scan},
};

pub(super) fn absorbs_patch(db: &dyn Db, unit: Unit) -> bool {
    let words = (!is_header(db, unit)).then(|| patched_range(db, unit)).flatten();
    words.filter(|_| patched_body(db, unit).is_some() && !is_included(db, unit)).is_some_and(
        |range| {
            let stream = Stretch::new(db, unit, range.start, true).stream(range.end);
            let (words, macros, settled) = (&stream.words, macros(db, unit), scan(db, unit));
            // Only a scan reports poisoned names.
            let has_poison = |words: &[Word]| {
                !settled.poisoned.is_empty()
                    && words
                        .iter()
                        .filter_map(|it| it.name())
                        .any(|it| settled.poisoned.contains(&it))
            };
            block_length(words, &unbalanced_among(&macros)) == Some(words.len())
                && find_foreign(words).is_none()
                && !has_poison(words)
                && !has_poison(&settled.stream.words[range.clone()])
                && packing_after(db, &stream, &macros, settled.pack_spelling)
                    == *settled.stream.packing_at(range.end)
        },
    )
}

/// It stays equal while someone types in one body, so no other body is looked at.
#[salsa::tracked(returns(copy))]
pub(super) fn patched_body(db: &dyn Db, unit: Unit) -> Option<Item> {
    // In broken code the braces may be no function's body after all.
    let words = patched_range(db, unit)?;
    Some(owner_at(db, unit, words.start)).filter(|&it| body_range(db, it) == Some(words))
}

/// The words in the settled stream of the body that holds the whole patch.
fn patched_range(db: &dyn Db, unit: Unit) -> Option<Range<usize>> {
    let patched = patched_words(db, unit)?;
    let bodies = &unit_outline(db, unit).bodies;
    let (_, words) = bodies.get(bodies.partition_point(|(_, words)| words.end < patched.end))?;
    (words.start <= patched.start).then(|| words.clone())
}
