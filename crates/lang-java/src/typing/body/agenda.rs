//! Completes an expression and all the generic calls and lambdas inside it as one problem (JLS 18.5.2).

mod faults;
mod waiting;

use std::{collections::VecDeque, rc::Rc};

use scopewell_frontend::hir::{Item, Node, NodeId, with_stack};

use super::{
    Typer,
    shape::{OpenCall, Shape},
};
use crate::typing::{
    solver::Function,
    ty::{Ty, Var},
};

#[derive(Default)]
pub(super) struct Agenda<'db> {
    /// The outermost call, if the problem has one.
    call: Option<NodeId>,
    /// A call has at most one fault reported, however many of its arguments have a part in it.
    has_failed: bool,
    pub(super) variables: Vec<Var>,
    /// Each expression with the type that it goes to.
    ready: VecDeque<(Shape<'db>, Ty)>,
    /// The lambdas and method references that wait for the types of their parameters.
    stuck: VecDeque<(Shape<'db>, Ty)>,
    /// The lambdas and method references whose exceptions are yet to bound some variables.
    throwing: Vec<NodeId>,
    /// Bounds let a raw type pass for a parameterized one even where the argument that they come from
    /// does not. So once that has happened, arguments are fitted again when their variables are solved.
    /// The outermost call is not, since javac erases its result then.
    doubtful: Vec<(Shape<'db>, Ty)>,
    types: Vec<(NodeId, Ty)>,
    erased: Vec<NodeId>,
    conversions: Vec<(NodeId, Ty)>,
    anonymous: Vec<(Item, NodeId)>,
}

impl<'db> Agenda<'db> {
    pub(super) fn give_type(&mut self, node: NodeId, ty: Ty) {
        self.types.push((node, ty));
    }

    fn is_silenced(&self) -> bool {
        self.has_failed && self.call.is_some()
    }

    fn add_call(&mut self, call: &OpenCall<'db>) {
        self.call.get_or_insert(call.node);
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
                self.report_no_target(&functional);
                self.discard(functional);
                Ty::Unknown
            }
        }
    }

    /// Completes an expression whose value is not used.
    pub(super) fn discard(&mut self, shape: Shape<'db>) {
        match shape {
            Shape::Value(..) | Shape::Call(_) => _ = self.standalone(shape),
            Shape::Choice(node, values) if values.iter().all(Shape::has_own_type) => {
                self.standalone_choice(node, &values);
            }
            _ => self.abandon(shape),
        }
    }

    /// Completes an expression whose target is unknown, and may be `void`.
    pub(super) fn abandon(&mut self, shape: Shape<'db>) {
        if !shape.is_void() {
            with_stack(|| self.flow(shape, &Ty::Unknown));
        }
    }

    /// Types an expression that is assigned to, or returned as, a `target`.
    pub(super) fn check(&mut self, node: NodeId, target: &Ty) {
        let shape = self.shape(node);
        self.flow(shape, target);
    }

    /// Completes an expression that goes to a type without variables, and tells whether it fits.
    pub(super) fn flow(&mut self, shape: Shape<'db>, target: &Ty) -> bool {
        let mut agenda = Agenda::default();
        match shape {
            Shape::Choice(node, values) => {
                self.out.types.insert(node, target.clone());
                let misfits =
                    values.iter().filter(|&it| !with_stack(|| self.flow(it.clone(), target)));
                return misfits.count() == 0;
            }
            Shape::Value(node, _) => {
                self.require(&shape, target, &mut agenda);
                self.deliver(node, target);
                return !agenda.has_failed;
            }
            _ => self.enlist(shape, target, &mut agenda),
        }
        self.work_off(agenda)
    }

    /// Sends a lambda's result to its `target`. Only one with variables makes it a part of the problem.
    pub(super) fn give_result(
        &mut self,
        result: Shape<'db>,
        target: &Ty,
        agenda: &mut Agenda<'db>,
    ) {
        if target.has_variables() {
            return self.enlist(result, target, agenda);
        }
        match agenda.is_silenced() {
            true => self.abandon(result),
            false => agenda.has_failed |= !with_stack(|| self.flow(result, target)),
        }
    }

    /// To javac, an unchecked result of a lambda is an unchecked argument of the call that takes it.
    pub(super) fn erase_call_around(&self, lambda: NodeId, agenda: &mut Agenda<'db>) {
        let parent = self.hir.parent(self.hir.result_of(lambda));
        agenda.erased.extend(parent.filter(|&it| matches!(self.hir[it], Node::Call { .. })));
    }

    /// Notes the type of a lambda or a method reference, and what that lets it throw.
    pub(super) fn give_function(
        &mut self,
        node: NodeId,
        function: Function,
        agenda: &mut Agenda<'db>,
    ) {
        let allowed = self.solver.thrown_by_function(&function);
        if !allowed.is_empty() {
            self.out.allowed.insert(node, allowed);
            agenda.throwing.push(node);
        }
        agenda.give_type(node, function.interface);
    }

    fn enlist(&mut self, shape: Shape<'db>, target: &Ty, agenda: &mut Agenda<'db>) {
        if shape.is_pertinent() {
            self.require(&shape, target, agenda);
        }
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
        self.settle_notes(call.node);
        call.arguments.iter().for_each(|(it, parameter)| self.deliver(it.node(), parameter));
        captured
    }

    /// Notes that the complete value of `node` goes to `target`.
    fn deliver(&mut self, node: Option<NodeId>, target: &Ty) {
        let target = self.solver.shallow(target).clone();
        node.into_iter().for_each(|it| self.convert(it, &target));
    }

    fn work_off(&mut self, mut agenda: Agenda<'db>) -> bool {
        while let Some((shape, target)) =
            agenda.ready.pop_front().or_else(|| self.unstick(&mut agenda))
        {
            let is_argument = match shape {
                Shape::Value(..) => true,
                Shape::Call(_) => agenda.call.is_some(),
                _ => false,
            };
            if self.solver.has_passed_raw && is_argument {
                agenda.doubtful.push((shape.clone(), target.clone()));
            }
            match &shape {
                Shape::Value(node, _) => agenda.conversions.extend(node.map(|it| (it, target))),
                Shape::Call(call) => {
                    agenda.add_call(call);
                    agenda.conversions.push((call.node, target));
                }
                _ if !self.inputs(&shape, &target).is_empty() => {
                    // A reference to an unknown method leaves its inputs unknown.
                    if !matches!(shape, Shape::Lambda(_)) {
                        _ = self.fit_roughly(&shape, &target);
                    }
                    agenda.stuck.push_back((shape, target))
                }
                Shape::Choice(node, values) => {
                    if !shape.is_pertinent() {
                        self.require(&shape, &target, &mut agenda);
                    }
                    values
                        .iter()
                        .rev()
                        .for_each(|it| agenda.ready.push_front((it.clone(), target.clone())));
                    agenda.give_type(*node, target);
                }
                Shape::Lambda(lambda) => self.complete_lambda(lambda, &target, &mut agenda),
                Shape::Reference(reference) => {
                    self.complete_reference(reference, &target, &mut agenda)
                }
            }
        }
        agenda.throwing.iter().rev().for_each(|&it| self.bound_thrown(it));
        let variables = std::mem::take(&mut agenda.variables);
        if agenda.has_failed {
            variables.iter().for_each(|&it| self.solver.obscure(&Ty::Var(it)));
        }
        self.solve_for(&variables, &mut agenda);
        self.fit_again(&mut agenda);
        let fits = !agenda.has_failed;
        self.record(agenda);
        fits
    }

    /// Gives their final types to the exceptions and the gathered arguments that are noted for `node`.
    fn settle_notes(&mut self, node: NodeId) {
        let exceptions = [self.out.thrown.get_mut(&node), self.out.allowed.get_mut(&node)];
        for ty in exceptions.into_iter().flatten().flatten().chain(self.out.gathered.get_mut(&node))
        {
            *ty =
                Some(self.solver.resolved(ty)).filter(|it| !it.has_variables()).unwrap_or_default();
        }
    }

    fn record(&mut self, agenda: Agenda<'db>) {
        for (node, ty) in agenda.types {
            let ty = self.solved(&ty);
            self.out.types.insert(node, ty);
            self.settle_notes(node);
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
