//! Greatest lower bounds (JLS 5.1.10).

use super::Solver;
use crate::typing::{
    declared::class_shape,
    ty::{Bound, Ty},
};

impl Solver<'_> {
    /// Fails with two of the types if neither is an interface, and neither extends the other.
    pub(super) fn glb(&mut self, types: &[Ty]) -> Result<Ty, [Ty; 2]> {
        if types.iter().any(Ty::is_unknown) {
            return Ok(Ty::Unknown);
        }
        let mut kept: Vec<Ty> = Vec::new();
        for ty in types {
            if !kept.iter().any(|it| self.makes_needless(it, ty)) {
                kept.retain(|it| !self.makes_needless(ty, it));
                kept.push(ty.clone());
            }
        }
        let db = self.declarations.db;
        let is_interface =
            |ty: &Ty| ty.class().is_some_and(|it| class_shape(db, it).is_interface());
        kept.sort_by_key(is_interface);
        match &kept[..] {
            [] => Ok(self.declarations.known.object.clone()),
            [_, _, ..] if kept.iter().any(|it| self.is_open(it)) => Ok(Ty::Unknown),
            [one, other, ..] if !is_interface(other) => {
                let lowered: Vec<_> = kept.iter().map(lower_bound).collect();
                if lowered == kept { Err([one.clone(), other.clone()]) } else { self.glb(&lowered) }
            }
            _ => Ok(Ty::all_of(kept)),
        }
    }

    /// Whether `other` adds nothing to an intersection that has `ty`. As in javac, an intersection has
    /// no two types of one class, nor a class beside its superclass.
    fn makes_needless(&mut self, ty: &Ty, other: &Ty) -> bool {
        if self.probe(|solver| solver.is_surely_subtype(ty, other)) {
            return true;
        }
        let (Some(class), Some(above)) = (ty.class(), other.class()) else { return false };
        self.declarations.is_subclass(class, above)
            && !self.probe(|solver| solver.is_surely_subtype(other, ty))
    }
}

/// The lower bound of a captured `? super`. Any other type stays as it is.
fn lower_bound(ty: &Ty) -> Ty {
    match ty {
        Ty::Captured(capture) if let Bound::Super(lower) = capture.bound() => Ty::clone(lower),
        other => other.clone(),
    }
}
