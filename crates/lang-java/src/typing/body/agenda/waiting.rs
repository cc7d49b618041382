//! The order in which lambdas and method references get their parameters (JLS 18.5.2.2).

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{NodeId, with_stack};

use super::Agenda;
use crate::{
    tag,
    typing::{
        body::{Typer, shape::Shape},
        solver::Functional,
        ty::{Ty, Var},
    },
};

/// Finding the order in which waiting lambdas are typed takes time in the square of their number.
const MOST_STUCK: usize = 1000;

impl<'db> Typer<'db> {
    /// Takes the first lambda whose parameters no other one's result bears on, and solves for those.
    pub(super) fn unstick(&mut self, agenda: &mut Agenda<'db>) -> Option<(Shape<'db>, Ty)> {
        let index = match agenda.stuck.len() {
            0 | 1 => 0,
            2..=MOST_STUCK => self.first_free(&agenda.stuck).unwrap_or(0),
            _ => {
                self.give_up_order(agenda);
                return agenda.ready.pop_front();
            }
        };
        let (shape, target) = agenda.stuck.remove(index)?;
        let inputs = self.inputs(&shape, &target);
        if !agenda.throwing.is_empty() {
            let needed = self.solver.closure(&inputs);
            for &node in agenda.throwing.iter().rev() {
                if self.thrown_variables(node).iter().any(|it| needed.contains(it)) {
                    self.bound_thrown(node);
                }
            }
        }
        self.solve_for(&inputs, agenda);
        Some((shape, target))
    }

    fn first_free(&mut self, stuck: &VecDeque<(Shape<'db>, Ty)>) -> Option<usize> {
        let outputs: Vec<_> = stuck.iter().map(|(_, target)| self.outputs(target)).collect();
        let mut givers = FxHashMap::<Var, usize>::default();
        outputs.iter().flatten().for_each(|&var| *givers.entry(var).or_default() += 1);
        stuck.iter().zip(&outputs).position(|((shape, target), own)| {
            let inputs = self.inputs(shape, target);
            let is_given_by_others = |var: &Var| {
                givers.get(var).is_some_and(|&count| count > usize::from(own.contains(var)))
            };
            givers.is_empty() || !self.solver.closure(&inputs).iter().any(is_given_by_others)
        })
    }

    /// Makes whatever the waiting lambdas need unknown, so that their order does not matter.
    fn give_up_order(&mut self, agenda: &mut Agenda<'db>) {
        if let Some(first) = agenda.stuck.front().and_then(|(shape, _)| shape.node()) {
            let message = format!(
                "more than {MOST_STUCK} lambdas and method references wait for one inference, so \
                 their parameters are unknown"
            );
            self.report_limit(first, message);
        }
        let mut inputs = Vec::new();
        for (shape, target) in &agenda.stuck {
            inputs.extend(self.inputs(shape, target));
        }
        inputs.into_iter().for_each(|var| _ = self.solver.is_same(&Ty::Var(var), &Ty::Unknown));
        agenda.ready.append(&mut agenda.stuck);
    }

    /// The variables that must be solved before `shape` can be analysed.
    pub(super) fn inputs(&mut self, shape: &Shape<'db>, target: &Ty) -> Vec<Var> {
        let mut inputs = Vec::new();
        match shape {
            Shape::Value(..) | Shape::Call(_) => {}
            Shape::Choice(_, values) => {
                inputs.extend(values.iter().flat_map(|it| with_stack(|| self.inputs(it, target))));
            }
            Shape::Reference(it) => _ = self.await_function(target, !it.is_exact, &mut inputs),
            Shape::Lambda(lambda) => {
                let result = self.await_function(target, lambda.explicit.is_none(), &mut inputs);
                // javac cannot tell yet whether a method reference in the body is exact.
                if let Some(result) = result.filter(|_| self.returns_reference(lambda.node)) {
                    self.await_function(&result, true, &mut inputs);
                }
            }
        }
        inputs
    }

    /// Adds `target` to `inputs` if it is a variable. Otherwise, if they are needed, adds the variables
    /// in the parameters of its function, and gives that function's result.
    fn await_function(
        &mut self,
        target: &Ty,
        needs_parameters: bool,
        inputs: &mut Vec<Var>,
    ) -> Option<Ty> {
        if !target.has_variables() {
            return None;
        }
        match self.solver.function_type(target, None) {
            Functional::NotYet => self.solver.free_variables(target, inputs),
            Functional::Yes(function) if needs_parameters => {
                function.parameters.iter().for_each(|it| self.solver.free_variables(it, inputs));
                return Some(function.result);
            }
            _ => {}
        }
        None
    }

    fn returns_reference(&self, lambda: NodeId) -> bool {
        let mut results = self.returned(lambda).into_iter().chain([self.lambda_parts(lambda).1]);
        results.any(|it| self.has_tag(self.hir.source_of(it), tag::METHOD_REFERENCE))
    }

    fn outputs(&mut self, target: &Ty) -> Vec<Var> {
        let mut outputs = Vec::new();
        if let Functional::Yes(function) = self.solver.function_type(target, None) {
            let thrown = self.solver.thrown_by_function(&function);
            for ty in thrown.iter().chain([&function.result]) {
                self.solver.free_variables(ty, &mut outputs);
            }
        }
        outputs.sort_unstable();
        outputs.dedup();
        outputs
    }
}
