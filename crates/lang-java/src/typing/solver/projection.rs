//! The upward projection that `var` makes (JLS 4.10.5).

use scopewell_frontend::hir::with_stack;

use super::{Solver, limits::Limit};
use crate::typing::ty::{Bound, MOST_PARTS, Ty};

/// The state of one projection.
struct Projecting {
    /// Which captured types are to be replaced.
    must_go: fn(&Ty) -> bool,
    /// The captured types whose bounds are being projected.
    open: Vec<Ty>,
    /// How many it has begun. Each makes a part of the result.
    count: usize,
}

impl Solver<'_> {
    /// The nearest supertype of `ty` that mentions no captured type.
    pub(crate) fn projected(&self, ty: &Ty) -> Ty {
        self.projected_without(ty, |it| matches!(it, Ty::Captured(_)))
    }

    /// The nearest supertype of `ty` that mentions none of the captured types that `must_go`.
    pub(super) fn projected_without(&self, ty: &Ty, must_go: fn(&Ty) -> bool) -> Ty {
        let mut state = Projecting { must_go, open: Vec::new(), count: 0 };
        let projected = self.projected_within(ty, &mut state);
        if state.count > MOST_PARTS { self.give_up(Limit::TypeSize) } else { projected }
    }

    fn projected_within(&self, ty: &Ty, state: &mut Projecting) -> Ty {
        let must_go = state.must_go;
        let is_captured = |ty: &Ty| ty.mentions(&mut { must_go });
        match ty {
            _ if !is_captured(ty) => ty.clone(),
            Ty::Captured(_) if state.open.contains(ty) || state.count > MOST_PARTS => {
                self.declarations.known.object.clone()
            }
            Ty::Captured(_) => {
                state.count += 1;
                state.open.push(ty.clone());
                let bound =
                    with_stack(|| self.projected_within(&self.declarations.upper_bound(ty), state));
                state.open.pop();
                bound
            }
            Ty::Array(element) => Ty::array(self.projected_within(element, state)),
            Ty::And(parts) => {
                Ty::And(parts.iter().map(|it| self.projected_within(it, state)).collect())
            }
            Ty::Class(class, arguments) => {
                let argument = |argument: &Ty| match argument {
                    _ if !is_captured(argument) => argument.clone(),
                    Ty::Captured(capture)
                        if capture.class == *class
                            && !is_captured(&capture.arguments[capture.index]) =>
                    {
                        capture.arguments[capture.index].clone()
                    }
                    Ty::Wildcard(Bound::Super(_)) => Ty::Wildcard(Bound::Any),
                    Ty::Wildcard(Bound::Extends(bound)) => {
                        Ty::extends(self.projected_within(bound, state))
                    }
                    Ty::Captured(capture) if matches!(capture.bound(), Bound::Super(it) if !is_captured(it)) => {
                        Ty::Wildcard(capture.bound().clone())
                    }
                    other => match self.projected_within(other, state) {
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
