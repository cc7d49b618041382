//! Completes an expression and all the generic calls and lambdas inside it as one problem (JLS 18.5.2).

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Item, NodeId};

use super::{
    Typer,
    shape::{OpenCall, Shape},
};
use crate::typing::{
    solver::{Functional, Strictness},
    ty::{Ty, Var},
};

/// Finding the order in which waiting lambdas are typed takes time in the square of their number.
const MOST_STUCK: usize = 1000;

#[derive(Default)]
pub(super) struct Agenda<'db> {
    pub(super) variables: Vec<Var>,
    /// Each expression with the type that it goes to.
    ready: VecDeque<(Shape<'db>, Ty)>,
    /// The lambdas and method references that wait for the types of their parameters.
    stuck: VecDeque<(Shape<'db>, Ty)>,
    types: Vec<(NodeId, Ty)>,
    erased: Vec<NodeId>,
    conversions: Vec<(NodeId, Ty)>,
    anonymous: Vec<(Item, NodeId)>,
}

impl<'db> Agenda<'db> {
    pub(super) fn give_type(&mut self, node: NodeId, ty: Ty) {
        self.types.push((node, ty));
    }

    fn add_call(&mut self, call: &OpenCall<'db>) {
        self.variables.extend(&call.variables);
        // An inner call's lambdas come before the later arguments of the call around it.
        call.arguments.iter().rev().for_each(|it| self.ready.push_front(it.clone()));
        self.give_type(call.node, call.result.clone());
        self.erased.extend(call.is_erased.then_some(call.node));
        self.anonymous.extend(call.class.map(|it| (it, call.node)));
    }
}

impl<'db> Typer<'db> {
    /// The captured type of an expression that has no target.
    pub(super) fn value(&mut self, node: NodeId) -> Ty {
        let shape = self.shape(node);
        self.standalone(shape)
    }

    pub(super) fn standalone(&mut self, shape: Shape<'db>) -> Ty {
        match shape {
            Shape::Value(_, ty) => ty,
            Shape::Call(call) => {
                let mut agenda = Agenda::default();
                agenda.add_call(&call);
                self.work_off(agenda);
                match call.class {
                    Some(anonymous) => Ty::raw(Some(anonymous)),
                    None => self.capture(&self.recorded(call.node), call.node),
                }
            }
            Shape::Choice(node, values) => self.standalone_choice(node, &values),
            functional => {
                self.flow(functional, &Ty::Unknown);
                Ty::Unknown
            }
        }
    }

    /// Types an expression that is assigned to, or returned as, a `target`.
    pub(super) fn check(&mut self, node: NodeId, target: &Ty) {
        let shape = self.shape(node);
        self.flow(shape, target);
    }

    pub(super) fn flow(&mut self, shape: Shape<'db>, target: &Ty) {
        self.require(&shape, target);
        if let Shape::Value(node, _) = shape {
            return self.deliver(node, target);
        }
        self.work_off(Agenda { ready: [(shape, target.clone())].into(), ..Agenda::default() });
    }

    pub(super) fn enlist(&mut self, shape: Shape<'db>, target: &Ty, agenda: &mut Agenda<'db>) {
        self.require(&shape, target);
        agenda.ready.push_back((shape, target.clone()));
    }

    /// The captured type of a call that its target has no say in. Most have nothing left to infer.
    pub(super) fn complete_call(&mut self, call: OpenCall<'db>) -> Ty {
        let is_plain = call.variables.is_empty()
            && !call.is_erased
            && call.class.is_none()
            && call.arguments.iter().all(|(it, _)| matches!(it, Shape::Value(..)));
        if !is_plain {
            return self.standalone(Shape::Call(Rc::new(call)));
        }
        let ty = self.solved(&call.result);
        let captured = self.capture(&ty, call.node);
        self.out.types.insert(call.node, ty);
        call.arguments.iter().for_each(|(it, parameter)| self.deliver(it.node(), parameter));
        captured
    }

    fn require(&mut self, shape: &Shape<'db>, target: &Ty) {
        let (mark, fits) = (self.solver.mark(), self.fits(shape, target, Strictness::Assignment));
        if !fits {
            self.solver.undo(mark);
            self.report_if_wrong(shape, target);
            self.constrain(shape, target, Strictness::Assignment);
        }
        if let Some(node) = shape.node() {
            self.report_solver_limit(node);
        }
    }

    /// Notes that the complete value of `node` goes to `target`.
    fn deliver(&mut self, node: Option<NodeId>, target: &Ty) {
        let target = self.solver.shallow(target).clone();
        node.into_iter().for_each(|it| self.convert(it, &target));
    }

    fn work_off(&mut self, mut agenda: Agenda<'db>) {
        while let Some((shape, target)) =
            agenda.ready.pop_front().or_else(|| self.unstick(&mut agenda))
        {
            match &shape {
                Shape::Value(node, _) => agenda.conversions.extend(node.map(|it| (it, target))),
                Shape::Call(call) => {
                    agenda.add_call(call);
                    agenda.conversions.push((call.node, target));
                }
                Shape::Choice(node, values) => {
                    values
                        .iter()
                        .rev()
                        .for_each(|it| agenda.ready.push_front((it.clone(), target.clone())));
                    agenda.give_type(*node, target);
                }
                _ if !self.inputs(&shape, &target).is_empty() => {
                    agenda.stuck.push_back((shape, target))
                }
                Shape::Lambda(lambda) => self.complete_lambda(lambda, &target, &mut agenda),
                Shape::Reference(reference) => {
                    self.complete_reference(reference, &target, &mut agenda)
                }
            }
        }
        if !agenda.variables.is_empty() {
            self.solver.solve(&agenda.variables);
        }
        self.record(agenda);
    }

    /// Takes the first lambda whose parameters no other one's result bears on, and solves for those.
    fn unstick(&mut self, agenda: &mut Agenda<'db>) -> Option<(Shape<'db>, Ty)> {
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
        self.solver.solve(&inputs);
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

    /// The variables that must be solved before a lambda or a method reference can be analysed.
    fn inputs(&mut self, shape: &Shape<'db>, target: &Ty) -> Vec<Var> {
        let is_self_typed = match shape {
            Shape::Lambda(lambda) => lambda.explicit.is_some(),
            Shape::Reference(reference) => reference.is_exact,
            _ => true,
        };
        let mut inputs = Vec::new();
        match self.solver.function_type(target, None) {
            Functional::NotYet => self.solver.free_variables(target, &mut inputs),
            Functional::Yes(function) if !is_self_typed => {
                function
                    .parameters
                    .iter()
                    .for_each(|it| self.solver.free_variables(it, &mut inputs));
            }
            _ => {}
        }
        inputs
    }

    fn outputs(&mut self, target: &Ty) -> Vec<Var> {
        let mut outputs = Vec::new();
        if let Functional::Yes(function) = self.solver.function_type(target, None) {
            self.solver.free_variables(&function.result, &mut outputs);
        }
        outputs.sort_unstable();
        outputs.dedup();
        outputs
    }

    fn record(&mut self, agenda: Agenda<'db>) {
        for (node, ty) in agenda.types {
            let ty = self.solved(&ty);
            self.out.types.insert(node, ty);
            self.report_solver_limit(node);
        }
        for node in agenda.erased {
            self.out.types.insert(node, self.declarations.erasure(&self.recorded(node)));
        }
        agenda.conversions.iter().for_each(|(node, target)| self.deliver(Some(*node), target));
        for (class, node) in agenda.anonymous {
            self.solver.anonymous.insert(class, self.recorded(node));
        }
    }

    pub(super) fn solved(&mut self, ty: &Ty) -> Ty {
        if ty.parts().is_empty() && !matches!(ty, Ty::Var(_)) {
            return ty.clone();
        }
        let mut open = Vec::new();
        self.solver.free_variables(ty, &mut open);
        if !open.is_empty() {
            self.solver.solve(&open);
        }
        self.solver.within_limit(self.solver.resolved(ty))
    }

    /// Records the conversions that change a value: boxing, unboxing and those between numbers.
    pub(super) fn convert(&mut self, node: NodeId, target: &Ty) {
        let own = self.recorded(node);
        let to = if target.is_primitive() {
            target.clone()
        } else {
            self.declarations.known.boxed(&own)
        };
        if own != to && ![&own, &to, target].into_iter().any(Ty::is_unknown) {
            self.out.conversions.push((self.hir.source_of(node), to));
        }
    }
}
