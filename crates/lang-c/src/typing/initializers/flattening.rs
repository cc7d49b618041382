//! An initializer as a flat list of which value goes where.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{NodeId, SymbolId},
    types::{InitialValue, Selector},
};

use super::Walk;
use crate::typing::ty::Ty;

type Placed = InitialValue<SymbolId, NodeId, Ty>;

#[derive(Default)]
pub(in crate::typing) struct Flattened {
    writes: Vec<Write>,
    /// Whether the place of some value is not known.
    pub(super) is_partial: bool,
}

/// A part that gets a value, or that a list in braces starts anew.
struct Write {
    path: Vec<Selector>,
    /// The lengths of those starts of the path that lead to a union.
    unions: Vec<usize>,
    value: Option<Placed>,
}

impl Walk<'_, '_> {
    pub(super) fn note_value(&mut self, ty: &Ty, value: NodeId) {
        self.note(Some((ty, value)));
    }

    pub(super) fn note_braces(&mut self) {
        self.note(None);
    }

    fn note(&mut self, value: Option<(&Ty, NodeId)>) {
        let Some(flattened) = &mut self.flattened else { return };
        let (path, bit_offset) = self.cursor.place();
        let value = value.map(|(ty, value)| InitialValue {
            value,
            path: path.clone(),
            ty: ty.clone(),
            bit_offset,
        });
        flattened.writes.push(Write { path, unions: self.cursor.unions(), value });
    }
}

impl Flattened {
    /// The values that stay. One is replaced if a later write is for a part that holds its own, or for
    /// another member of a union that it lies in.
    pub(in crate::typing) fn values(&self) -> Option<Vec<&Placed>> {
        if self.is_partial {
            return None;
        }
        let (mut replaced, mut chosen) =
            (FxHashSet::<&[Selector]>::default(), FxHashMap::default());
        let mut kept = Vec::new();
        for Write { path, unions, value } in self.writes.iter().rev() {
            for &length in unions {
                if *chosen.entry(&path[..length]).or_insert(path[length]) != path[length] {
                    replaced.insert(&path[..length]);
                }
            }
            if !(0..=path.len()).any(|length| replaced.contains(&path[..length])) {
                kept.extend(value);
            }
            replaced.insert(path);
        }
        kept.reverse();
        Some(kept)
    }
}
