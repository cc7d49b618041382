//! The conversions of invocations and assignments (JLS 5.2 and 5.3).

use super::Solver;
use crate::typing::ty::{Prim, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// No boxing or unboxing.
    Strict,
    Loose,
    /// A constant may be narrowed too.
    Assignment,
}

impl Solver<'_> {
    pub(crate) fn converts(&mut self, from: &Ty, to: &Ty, strictness: Strictness) -> bool {
        let known = self.declarations.known;
        match (self.shallow(from), self.shallow(to)) {
            (Ty::Void, _) => false,
            (from, to) if from.is_unknown() || to.is_unknown() => {
                self.is_subtype(&known.boxed(from), &to.clone())
            }
            (Ty::Prim(from), Ty::Prim(to)) if from == to => true,
            (from, to) if from.is_primitive() == to.is_primitive() => {
                self.is_unchecked_subtype(&from.clone(), &to.clone())
            }
            _ if strictness == Strictness::Strict => false,
            (Ty::Prim(_), _) => self.is_subtype(&known.boxed(from), to),
            (Ty::Var(_), _) => self.is_subtype(from, &known.boxed(to)),
            (from, to) => match (self.unboxed(from), to) {
                (Some(content), Ty::Prim(wanted)) => content.widens_to(*wanted),
                _ => self.may_be_anything(from) && self.is_subtype(&Ty::Unknown, &Ty::Unknown),
            },
        }
    }

    /// The primitive type that `ty` is, or is the box of.
    pub(crate) fn unboxed(&self, ty: &Ty) -> Option<Prim> {
        let content = |ty: &Ty| self.declarations.known.content_of_box(self.shallow(ty).class()?);
        match self.shallow(ty) {
            Ty::Prim(prim) => Some(*prim),
            class @ Ty::Class(..) => content(class),
            other => self.declarations.class_bounds(other).iter().find_map(content),
        }
    }
}
