//! Lambdas (JLS 15.27).

use std::rc::Rc;

use scopewell_frontend::hir::{Node, NodeId};

use super::{
    Typer,
    agenda::Agenda,
    shape::{Explicit, Lambda, Shape},
};
use crate::typing::{
    solver::{Function, Functional, Strictness},
    ty::Ty,
};

impl<'db> Typer<'db> {
    pub(super) fn lambda(&mut self, node: NodeId) -> Shape<'db> {
        let (parameters, body) = self.lambda_parts(node);
        let (can_be_void, can_give_value) = match self.hir[body] {
            Node::Block { .. } => {
                let (all, with_value) =
                    (self.results.get(&node).map_or(0, Vec::len), self.returned(node).len());
                (with_value == 0, with_value > 0 || all == 0)
            }
            _ => (self.is_statement(body), true),
        };
        let written = parameters
            .iter()
            .map(|&it| self.hir.types_in(it).first().map(|&it| self.written.ty(it)));
        let explicit = written
            .collect::<Option<_>>()
            .map(|parameters| Explicit { parameters, results: self.lambda_body(node) });
        Shape::Lambda(Rc::new(Lambda {
            node,
            arity: parameters.len(),
            can_be_void,
            can_give_value,
            explicit,
        }))
    }

    pub(super) fn lambda_fits(&mut self, lambda: &Lambda<'db>, target: &Ty) -> bool {
        let function = match self.function_for(lambda, target) {
            Functional::Yes(function) if lambda.matches(&function) => function,
            Functional::NotYet => return true,
            Functional::Unknown => return self.solver.is_subtype(&Ty::Unknown, target),
            _ => return false,
        };
        lambda.explicit.as_ref().is_none_or(|explicit| {
            self.takes_declared(explicit, &function, target)
                && (function.result == Ty::Void
                    || explicit
                        .results
                        .iter()
                        .all(|it| self.fits(it, &function.result, Strictness::Assignment)))
        })
    }

    pub(super) fn function_for(&mut self, lambda: &Lambda<'db>, target: &Ty) -> Functional {
        self.solver.function_type(target, lambda.explicit.as_ref().map(|it| &it.parameters[..]))
    }

    /// Gives the lambda its parameters, and leaves its results on the agenda.
    pub(super) fn complete_lambda(
        &mut self,
        lambda: &Lambda<'db>,
        target: &Ty,
        agenda: &mut Agenda<'db>,
    ) {
        let (function, may_be_void) = match self.function_for(lambda, target) {
            Functional::Yes(function) if function.parameters.len() == lambda.arity => {
                (function, false)
            }
            _ => (Function::default(), lambda.can_be_void),
        };
        let results = match &lambda.explicit {
            Some(explicit) => {
                self.takes_declared(explicit, &function, target);
                explicit.results.clone()
            }
            None => {
                for (&parameter, ty) in
                    self.lambda_parts(lambda.node).0.iter().zip(&function.parameters)
                {
                    self.infer_variable(parameter, self.solver.resolved(ty));
                }
                self.lambda_body(lambda.node)
            }
        };
        for result in results {
            match function.result {
                Ty::Void => _ = self.standalone(result),
                _ if may_be_void && result.is_void() => {}
                _ => self.enlist(result, &function.result, agenda),
            }
        }
        agenda.give_type(lambda.node, function.interface);
    }

    fn takes_declared(
        &mut self,
        explicit: &Explicit<'db>,
        function: &Function,
        target: &Ty,
    ) -> bool {
        explicit
            .parameters
            .iter()
            .zip(&function.parameters)
            .all(|(declared, given)| self.solver.is_same(declared, given))
            && (!self.solver.shallow(target).has_wildcards()
                || self.solver.is_subtype(&function.interface, target))
    }

    fn lambda_parts(&self, node: NodeId) -> (&'db [NodeId], NodeId) {
        match &self.hir[node] {
            Node::Lambda(lambda) => (&lambda.parameters, lambda.body),
            _ => (&[], node),
        }
    }

    /// Analyses the body, and gives each expression that it returns.
    fn lambda_body(&mut self, node: NodeId) -> Vec<Shape<'db>> {
        let (_, body) = self.lambda_parts(node);
        if !matches!(self.hir[body], Node::Block { .. }) {
            return vec![self.shape(body)];
        }
        self.statement(body);
        self.returned(node).into_iter().map(|it| self.shape(it)).collect()
    }

    /// Whether the expression may stand as a statement (JLS 14.8).
    fn is_statement(&self, node: NodeId) -> bool {
        !self.hir.is_parenthesized(node)
            && match &self.hir[self.hir.source_of(node)] {
                Node::Call { .. } | Node::Assign { .. } | Node::Broken(_) => true,
                Node::Unary { op, .. } => op.writes(),
                Node::New(_) | Node::CompoundAssign { .. } => true,
                _ => false,
            }
    }
}

impl Lambda<'_> {
    pub(super) fn matches(&self, function: &Function) -> bool {
        let has_shape =
            if function.result == Ty::Void { self.can_be_void } else { self.can_give_value };
        has_shape && function.parameters.len() == self.arity
    }
}
