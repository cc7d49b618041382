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
        kept.sort_by_key(|it| self.is_interface(it));
        match &kept[..] {
            [] => Ok(self.declarations.known.object.clone()),
            [_, _, ..] if kept.iter().any(|it| self.is_open(it)) => Ok(Ty::Unknown),
            [one, other, ..] if !self.is_interface(other) || matches!(one, Ty::Array(_)) => {
                let lowered: Vec<_> = kept.iter().map(lower_bound).collect();
                if lowered == kept { Err([one.clone(), other.clone()]) } else { self.glb(&lowered) }
            }
            _ => Ok(Ty::all_of(kept)),
        }
    }

    /// Whether no type but that of `null` can be a subtype of both, whatever their type arguments are.
    pub(super) fn exclude_each_other(&mut self, one: &Ty, other: &Ty) -> bool {
        let (one, other) = (self.shallow(one).clone(), self.shallow(other).clone());
        let is_single = |ty: &Ty| match ty {
            Ty::Captured(capture) => !matches!(capture.bound(), Bound::Super(_)),
            Ty::Class(..) | Ty::Param(_) => !self.is_interface(ty),
            _ => false,
        };
        let must_be_related = match (&one, &other) {
            (Ty::Array(_), ty) | (ty, Ty::Array(_)) => is_single(ty) || self.is_interface(ty),
            _ => is_single(&one) && is_single(&other),
        };
        let raw = |ty: &Ty| ty.class().map_or_else(|| ty.clone(), |it| Ty::raw(Some(it)));
        must_be_related
            && !self
                .probe(|it| it.is_subtype(&one, &raw(&other)) || it.is_subtype(&other, &raw(&one)))
    }

    fn is_interface(&self, ty: &Ty) -> bool {
        ty.class().is_some_and(|it| class_shape(self.declarations.db, it).is_interface())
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
