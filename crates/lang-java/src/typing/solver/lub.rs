//! Least upper bounds (JLS 4.10.4), and the upward projection that `var` makes (4.10.5).

use scopewell_frontend::hir::Item;

use super::Solver;
use crate::typing::{
    declared::ancestors,
    ty::{Bound, Ty},
};

/// A least upper bound can be an infinite type. Below this depth its arguments are `?`.
const DEEPEST: usize = 2;

impl Solver<'_> {
    /// The types must hold no inference variables.
    pub(in crate::typing) fn lub(&mut self, types: &[Ty]) -> Ty {
        self.lub_at(types, 0)
    }

    /// The nearest supertype of `ty` that mentions no captured type.
    pub(in crate::typing) fn projected(&self, ty: &Ty) -> Ty {
        self.projected_within(ty, &mut Vec::new())
    }

    fn lub_at(&mut self, all: &[Ty], depth: usize) -> Ty {
        let mut types: Vec<&Ty> = Vec::new();
        for ty in all.iter().filter(|it| **it != Ty::Null) {
            if !types.contains(&ty) {
                types.push(ty);
            }
        }
        match types[..] {
            [] => return Ty::Null,
            [only] => return only.clone(),
            _ => {}
        }
        if let Some(widest) =
            types.iter().find(|it| types.iter().all(|other| self.is_surely_subtype(other, it)))
        {
            return Ty::clone(widest);
        }
        if types.iter().any(|it| self.is_open(it)) {
            return Ty::Unknown;
        }
        let element = |ty: &&Ty| {
            if let Ty::Array(it) = ty {
                Some(Ty::clone(it)).filter(|it| !it.is_primitive())
            } else {
                None
            }
        };
        if let Some(elements) = types.iter().map(element).collect::<Option<Vec<_>>>() {
            return Ty::array(self.lub_at(&elements, depth));
        }
        let shared = self.shared_classes(&types);
        let parts: Vec<_> =
            shared.into_iter().map(|class| self.merged(class, &types, depth)).collect();
        self.declarations.glb(parts)
    }

    /// The classes that all `types` extend, without those that another of them extends.
    fn shared_classes(&self, types: &[&Ty]) -> Vec<Item> {
        let declarations = self.declarations;
        let mut shared = Vec::new();
        for bound in declarations.class_bounds(types[0]) {
            let above = match bound.class() {
                Some(class) => &ancestors(declarations.db, class).types[..],
                None => &declarations.known.array_supertypes,
            };
            for class in [&bound].into_iter().chain(above).filter_map(Ty::class) {
                let is_new = !shared.iter().any(|&it| declarations.is_subclass(it, class));
                if is_new && types.iter().all(|it| self.as_super(it, class).is_some()) {
                    shared.push(class);
                }
            }
        }
        shared
    }

    fn merged(&mut self, class: Item, types: &[&Ty], depth: usize) -> Ty {
        let forms: Vec<_> = types.iter().filter_map(|it| self.as_super(it, class)).collect();
        let count = forms.iter().map(|it| it.arguments().len()).min().unwrap_or(0);
        let argument = |index| {
            self.common_argument(
                &forms.iter().map(|it| &it.arguments()[index]).collect::<Vec<_>>(),
                depth,
            )
        };
        Ty::Class(class, (0..count).map(argument).collect())
    }

    fn common_argument(&mut self, arguments: &[&Ty], depth: usize) -> Ty {
        if arguments.iter().all(|it| *it == arguments[0]) {
            return arguments[0].clone();
        }
        let upper = |it: &&Ty| {
            if it.is_wildcard() { self.declarations.upper_bound(it) } else { Ty::clone(it) }
        };
        let bounds: Vec<_> = arguments.iter().map(upper).collect();
        match (depth < DEEPEST).then(|| self.lub_at(&bounds, depth + 1)) {
            Some(bound) if bound != self.declarations.known.object => Ty::extends(bound),
            _ => Ty::Wildcard(Bound::Any),
        }
    }

    /// `open` are the captured types whose bounds are being projected.
    fn projected_within(&self, ty: &Ty, open: &mut Vec<Ty>) -> Ty {
        let is_captured = |ty: &Ty| ty.mentions(&mut |it| matches!(it, Ty::Captured(_)));
        match ty {
            Ty::Captured(_) if open.contains(ty) || open.len() > 8 => {
                self.declarations.known.object.clone()
            }
            Ty::Captured(_) => {
                open.push(ty.clone());
                let bound = self.projected_within(&self.declarations.upper_bound(ty), open);
                open.pop();
                bound
            }
            Ty::Array(element) => Ty::array(self.projected_within(element, open)),
            Ty::And(parts) => {
                Ty::And(parts.iter().map(|it| self.projected_within(it, open)).collect())
            }
            Ty::Class(class, arguments) => {
                let argument = |argument: &Ty| match argument {
                    _ if !is_captured(argument) => argument.clone(),
                    Ty::Captured(capture)
                        if !is_captured(&capture.arguments[capture.index])
                            && capture.class == *class =>
                    {
                        capture.arguments[capture.index].clone()
                    }
                    Ty::Wildcard(Bound::Super(_)) => Ty::Wildcard(Bound::Any),
                    Ty::Wildcard(Bound::Extends(bound)) => {
                        Ty::extends(self.projected_within(bound, open))
                    }
                    Ty::Captured(capture) if matches!(capture.bound(), Bound::Super(it) if !is_captured(it)) => {
                        Ty::Wildcard(capture.bound().clone())
                    }
                    other => match self.projected_within(other, open) {
                        bound if bound == self.declarations.known.object => {
                            Ty::Wildcard(Bound::Any)
                        }
                        bound => Ty::extends(bound),
                    },
                };
                Ty::Class(*class, arguments.iter().map(argument).collect())
            }
            other => other.clone(),
        }
    }
}
