//! Whether an expression is compatible with a type (JLS 5.2, 5.3 and 18.2.1).

use scopewell_frontend::hir::{NodeId, with_stack};

use super::{
    Typer,
    misfits::{Fit, Misfit, Reason},
    shape::{OpenCall, Shape},
};
use crate::typing::{
    solver::Strictness,
    ty::{Prim, Ty},
};

impl<'db> Typer<'db> {
    /// Records the bounds under which `shape` can go to `target`, as far as they can be told before its
    /// lambdas have parameters.
    pub(super) fn fit(&mut self, shape: &Shape<'db>, target: &Ty, strictness: Strictness) -> Fit {
        self.solver.conflict = None;
        let (holds, found) = match shape {
            Shape::Value(node, ty) => (self.value_fits(*node, ty, target, strictness), ty),
            Shape::Call(call) => (self.call_fits(call, target, strictness), &call.result),
            Shape::Lambda(lambda) => return with_stack(|| self.fit_lambda(lambda, target)),
            Shape::Reference(reference) => return self.fit_reference(reference, target),
            Shape::Choice(_, values) => {
                return values
                    .iter()
                    .try_for_each(|it| with_stack(|| self.fit(it, target, strictness)));
            }
        };
        if holds {
            return Ok(());
        }
        let reason = Reason::Type { found: found.clone(), wanted: target.clone() };
        Err(Misfit { node: shape.node(), reason })
    }

    /// Whether an argument that is not pertinent has the form that `target` needs (JLS 15.12.2.1).
    pub(super) fn fit_roughly(&mut self, shape: &Shape<'db>, target: &Ty) -> Fit {
        self.solver.conflict = None;
        match shape {
            Shape::Value(..) | Shape::Call(_) => Ok(()),
            Shape::Lambda(lambda) => self.fit_lambda_roughly(lambda, target),
            Shape::Reference(reference) => self.fit_reference_roughly(reference, target),
            Shape::Choice(_, values) => {
                values.iter().try_for_each(|it| with_stack(|| self.fit_roughly(it, target)))
            }
        }
    }

    pub(super) fn fit_argument(
        &mut self,
        shape: &Shape<'db>,
        target: &Ty,
        strictness: Strictness,
    ) -> Fit {
        match shape.is_pertinent() {
            true => self.fit(shape, target, strictness),
            false => self.fit_roughly(shape, target),
        }
    }

    fn value_fits(
        &mut self,
        node: Option<NodeId>,
        ty: &Ty,
        target: &Ty,
        strictness: Strictness,
    ) -> bool {
        if strictness == Strictness::Assignment {
            return self.solver.converts(ty, target, strictness)
                || node.is_some_and(|it| self.is_narrowed_constant(it, ty, target));
        }
        // javac passes an argument of a captured type as one of its upper bound.
        if self.is_captured_wildcard(ty) && !matches!(self.solver.shallow(target), Ty::Captured(_))
        {
            let bound = self.declarations.upper_bound(ty);
            let bound = node.map_or_else(|| bound.clone(), |it| self.capture(&bound, it));
            return self.value_fits(node, &bound, target, strictness);
        }
        self.solver.converts(ty, target, strictness)
    }

    fn is_captured_wildcard(&self, ty: &Ty) -> bool {
        matches!(ty, Ty::Captured(it) if !self.declarations.known.is_object(it.class))
    }

    pub(super) fn call_fits(
        &mut self,
        call: &OpenCall<'db>,
        target: &Ty,
        strictness: Strictness,
    ) -> bool {
        if call.is_erased {
            self.solver.solve(&call.variables);
            let erased = self.declarations.erasure(&self.solver.resolved(&call.result));
            return self.solver.converts(&erased, target, strictness);
        }
        self.solver.result_converts(&call.result, call.site(), target, strictness)
    }

    /// JLS 5.2.
    fn is_narrowed_constant(&self, node: NodeId, ty: &Ty, target: &Ty) -> bool {
        let is_narrow = |it: &Prim| it.is_number() && *it < Prim::Int;
        matches!(ty, Ty::Prim(it) if it.is_number() && *it <= Prim::Int)
            && self
                .solver
                .unboxed(target)
                .filter(is_narrow)
                .is_some_and(|it| self.is_constant_that_fits(node, it))
    }
}
