//! Gives equal values one index.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(super) struct Numbering<T>(IndexSet<T, FxBuildHasher>);

impl<T: Eq + Hash> Numbering<T> {
    pub(super) fn new() -> Self {
        Self(IndexSet::default())
    }

    pub(super) fn of(&mut self, value: T) -> usize {
        self.0.insert_full(value).0
    }

    pub(super) fn all(&mut self, values: impl IntoIterator<Item = T>) -> Vec<usize> {
        values.into_iter().map(|it| self.of(it)).collect()
    }

    /// The indexes of those `values` that have one already.
    pub(super) fn known(&self, values: &[T]) -> Vec<usize> {
        values.iter().filter_map(|it| self.0.get_index_of(it)).collect()
    }

    pub(super) fn get(&self, index: usize) -> Option<&T> {
        self.0.get_index(index)
    }

    pub(super) fn into_values(self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }
}
