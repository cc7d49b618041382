//! The steps of a problem that can fail, and which expression is blamed when one does.

use scopewell_frontend::hir::with_stack;

use super::Agenda;
use crate::typing::{
    body::{Typer, misfits::Misfit, shape::Shape},
    solver::Strictness,
    ty::{Ty, Var},
};

impl<'db> Typer<'db> {
    /// Lambdas and method references are left for when they are completed.
    pub(super) fn require(&mut self, shape: &Shape<'db>, target: &Ty, agenda: &mut Agenda<'db>) {
        if let Shape::Choice(_, values) = shape {
            return values.iter().for_each(|it| with_stack(|| self.require(it, target, agenda)));
        }
        let mark = self.solver.mark();
        if !shape.is_functional()
            && let Err(misfit) = self.fit(shape, target, Strictness::Assignment)
        {
            self.fail_or_blame_call(&misfit, agenda);
            self.solver.undo(mark);
            self.solver.obscure(target);
            _ = self.fit(shape, &Ty::Unknown, Strictness::Assignment);
        }
        if let Some(node) = shape.node() {
            self.report_solver_limit(node);
        }
    }

    pub(super) fn solve_for(&mut self, variables: &[Var], agenda: &mut Agenda<'db>) {
        if variables.is_empty() || self.solver.solve(variables) || agenda.has_failed {
            return;
        }
        agenda.has_failed = true;
        if let Some(outermost) = agenda.call.or(agenda.types.first().map(|it| it.0)) {
            self.report_unsolvable(outermost, None);
        }
    }

    pub(super) fn fit_again(&mut self, agenda: &mut Agenda<'db>) {
        for (shape, target) in std::mem::take(&mut agenda.doubtful) {
            if !target.arguments().is_empty()
                && let Err(misfit) = self.fit(&shape, &target, Strictness::Loose)
            {
                self.fail(&misfit, agenda);
            }
        }
    }

    /// Reports a part of the problem that does not fit.
    pub(in crate::typing::body) fn fail(&mut self, misfit: &Misfit, agenda: &mut Agenda<'db>) {
        if !agenda.is_silenced() {
            self.report_misfit(misfit);
        }
        agenda.has_failed = true;
    }

    /// Like [`fail`](Self::fail), but if only the bounds of variables are in the way, the fault is the
    /// call's.
    pub(in crate::typing::body) fn fail_or_blame_call(
        &mut self,
        misfit: &Misfit,
        agenda: &mut Agenda<'db>,
    ) {
        match agenda.call.filter(|_| !agenda.has_failed && self.is_up_to_variables(misfit)) {
            Some(call) => {
                self.report_unsolvable(call, Some(misfit));
                agenda.has_failed = true;
            }
            None => self.fail(misfit, agenda),
        }
    }
}
