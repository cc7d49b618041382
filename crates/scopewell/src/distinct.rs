//! Lists without repetitions.

use rustc_hash::FxHashSet;

/// The first of each, in order.
pub(crate) fn distinct<T: Copy + Eq + std::hash::Hash>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = FxHashSet::default();
    all.filter(|&it| seen.insert(it)).collect()
}
