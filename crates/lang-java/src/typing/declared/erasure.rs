//! Erasure (JLS 4.6), capture (5.1.10), and the bounds of type variables.

use std::sync::Arc;

use scopewell_frontend::hir::Item;
use smallvec::SmallVec;

use super::{Declarations, class_shape, type_bounds};
use crate::typing::ty::{Bound, Capture, Ty, Types, are_unbounded};

impl Declarations<'_> {
    pub(crate) fn erasure(self, ty: &Ty) -> Ty {
        self.erasure_with(ty, &[])
    }

    /// The erasure of `ty` once `substitution` is applied to it and to its variables' bounds.
    pub(crate) fn erasure_with(self, ty: &Ty, mut substitution: &[(Item, Ty)]) -> Ty {
        let (mut ty, mut dimensions) = (ty.clone(), 0);
        loop {
            ty = match ty {
                Ty::Param(parameter)
                    if let Some((_, argument)) =
                        substitution.iter().find(|it| it.0 == parameter) =>
                {
                    substitution = &[];
                    argument.clone()
                }
                Ty::Array(element) => {
                    dimensions += 1;
                    Ty::clone(&element)
                }
                Ty::Param(_) | Ty::Captured(_) | Ty::Wildcard(_) => self.upper_bound(&ty),
                Ty::And(parts) => parts[0].clone(),
                other => {
                    let erased = match other {
                        Ty::Class(class, _) => Ty::raw(Some(class)),
                        Ty::Missing(name, _) => Ty::Missing(name, Types::default()),
                        plain => plain,
                    };
                    return (0..dimensions).fold(erased, |element, _| Ty::array(element));
                }
            };
        }
    }

    /// Each wildcard argument becomes a type variable. Equal types captured at one `site` are equal.
    pub(crate) fn capture(self, ty: &Ty, site: u32) -> Ty {
        match ty {
            Ty::Class(class, arguments) if ty.has_wildcards() => {
                Ty::Class(*class, self.captured(*class, arguments, site))
            }
            other => other.clone(),
        }
    }

    /// The bound of a type variable or a wildcard. Any other type stays as it is.
    pub(crate) fn upper_bound(self, ty: &Ty) -> Ty {
        match ty {
            Ty::Param(parameter) => Ty::all_of(type_bounds(self.db, *parameter).to_vec()),
            Ty::Wildcard(Bound::Extends(bound)) => Ty::clone(bound),
            Ty::Wildcard(_) => self.known.object.clone(),
            Ty::Captured(capture) if self.known.is_object(capture.class) => {
                let Bound::Extends(bound) = capture.bound() else {
                    return self.known.object.clone();
                };
                bound.map(&mut |part| match part {
                    Ty::Captured(it) if it.site == capture.site && it.arguments.is_empty() => {
                        let sibling = Capture { index: it.index, ..Capture::clone(capture) };
                        Some(Ty::Captured(Arc::new(sibling)))
                    }
                    _ => None,
                })
            }
            Ty::Captured(capture) => {
                let site = Ty::Class(
                    capture.class,
                    self.captured(capture.class, &capture.arguments, capture.site),
                );
                let parameter = class_shape(self.db, capture.class).parameters.get(capture.index);
                let declared = parameter.into_iter().flat_map(|&it| type_bounds(self.db, it));
                let own = if let Bound::Extends(bound) = capture.bound() {
                    Some(Ty::clone(bound))
                } else {
                    None
                };
                self.glb(own.into_iter().chain(declared.map(|it| self.seen_from(&site, it))))
            }
            other => other.clone(),
        }
    }

    /// The classes, arrays and other types that are no variable, of which `ty` has the members.
    pub(crate) fn class_bounds(self, ty: &Ty) -> SmallVec<[Ty; 1]> {
        if !matches!(ty, Ty::And(_) | Ty::Param(_) | Ty::Captured(_) | Ty::Wildcard(_)) {
            return SmallVec::from_buf([ty.clone()]);
        }
        let (mut found, mut pending) = (SmallVec::new(), vec![ty.clone()]);
        while let Some(next) = pending.pop() {
            match next {
                Ty::And(parts) => pending.extend(parts.iter().rev().cloned()),
                Ty::Param(_) | Ty::Captured(_) | Ty::Wildcard(_) => {
                    pending.push(self.upper_bound(&next))
                }
                other => found.push(other),
            }
        }
        found
    }

    /// The greatest lower bound, with a class before any interfaces. Only erasures are compared, except
    /// that a type which says nothing of its arguments gives way to one of its class that does.
    pub(crate) fn glb(self, types: impl IntoIterator<Item = Ty>) -> Ty {
        let mut kept: Vec<Ty> = Vec::new();
        for ty in types {
            for part in if let Ty::And(parts) = &ty { parts } else { std::slice::from_ref(&ty) } {
                if !kept.iter().any(|it| self.implies(it, part)) {
                    kept.retain(|it| !self.implies(part, it));
                    kept.push(part.clone());
                }
            }
        }
        if kept.len() > 1 {
            kept.sort_by_key(|it| {
                it.class().is_some_and(|it| class_shape(self.db, it).is_interface())
            });
        }
        if kept.is_empty() { self.known.object.clone() } else { Ty::all_of(kept) }
    }

    fn implies(self, ty: &Ty, other: &Ty) -> bool {
        let is_below = |ty: &Ty, wanted| ty.class().is_some_and(|it| self.is_subclass(it, wanted));
        match (ty, other.class()) {
            _ if ty == other => true,
            (_, Some(wanted)) if self.known.is_object(wanted) => true,
            (Ty::Param(_), Some(wanted)) => {
                self.class_bounds(ty).iter().any(|it| is_below(it, wanted))
            }
            (Ty::Class(class, arguments), Some(wanted)) if *class == wanted => {
                !are_unbounded(arguments) || are_unbounded(other.arguments())
            }
            (_, wanted) => wanted.is_some_and(|wanted| is_below(ty, wanted)),
        }
    }

    /// The lower bound of the wildcard at `index`, if that is its parameter's upper bound too. As in
    /// javac, the wildcard then stands for that type.
    pub(crate) fn only_type_within(
        self,
        class: Item,
        arguments: &Types,
        index: usize,
    ) -> Option<&Ty> {
        let Ty::Wildcard(Bound::Super(lower)) = &arguments[index] else { return None };
        let [upper] = type_bounds(self.db, *class_shape(self.db, class).parameters.get(index)?)
        else {
            return None;
        };
        (self.seen_from(&Ty::Class(class, arguments.clone()), upper) == **lower).then_some(lower)
    }

    fn captured(self, class: Item, arguments: &Types, site: u32) -> Types {
        let capture = |(index, argument): (usize, &Ty)| match argument {
            _ if let Some(only) = self.only_type_within(class, arguments, index) => only.clone(),
            Ty::Wildcard(_) => {
                Ty::Captured(Arc::new(Capture { site, class, arguments: arguments.clone(), index }))
            }
            other => other.clone(),
        };
        arguments.iter().enumerate().map(capture).collect()
    }
}
