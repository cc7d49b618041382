//! Tables that take no more room than their rows, since a project has one for every body.

use std::{
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use la_arena::{Arena, Idx, RawIdx};

/// A table with more rows than this is handed over as it is, and not copied.
const MOST_ROWS_COPIED: usize = 20_000;

/// A value for each row of an arena of `T`. Unlike an `ArenaMap` it has no gaps to mark.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Column<Id, V>(Vec<V>, PhantomData<Id>);

impl<T, V> Column<Idx<T>, V> {
    pub(crate) fn push(&mut self, value: V) {
        self.0.push(value);
    }

    pub(crate) fn get(&self, id: Idx<T>) -> Option<&V> {
        self.0.get(id.into_raw().into_u32() as usize)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Idx<T>, &V)> {
        (0..).map(|raw| Idx::from_raw(RawIdx::from_u32(raw))).zip(&self.0)
    }

    pub(crate) fn take_fitted(&mut self) -> Self {
        Self(take_fitted(&mut self.0), PhantomData)
    }
}

impl<Id, V> Default for Column<Id, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<T, V> Index<Idx<T>> for Column<Idx<T>, V> {
    type Output = V;

    fn index(&self, id: Idx<T>) -> &V {
        &self.0[id.into_raw().into_u32() as usize]
    }
}

impl<T, V> IndexMut<Idx<T>> for Column<Idx<T>, V> {
    fn index_mut(&mut self, id: Idx<T>) -> &mut V {
        &mut self.0[id.into_raw().into_u32() as usize]
    }
}

/// Moves the rows into a table of just their size, and leaves the room for the next ones.
/// `shrink_to_fit` would not do: allocators ignore it unless more than half is free.
pub(crate) fn take_fitted<V>(rows: &mut Vec<V>) -> Vec<V> {
    if rows.len() > MOST_ROWS_COPIED {
        return std::mem::take(rows);
    }
    let mut fitted = Vec::with_capacity(rows.len());
    fitted.append(rows);
    fitted
}

/// Like [`take_fitted`], where `take` moves one row out.
pub(crate) fn take_fitted_arena<T>(rows: &mut Arena<T>, take: impl FnMut(&mut T) -> T) -> Arena<T> {
    if rows.len() > MOST_ROWS_COPIED {
        return std::mem::take(rows);
    }
    let mut fitted = Arena::with_capacity(rows.len());
    fitted.extend(rows.values_mut().map(take));
    rows.clear();
    fitted
}
