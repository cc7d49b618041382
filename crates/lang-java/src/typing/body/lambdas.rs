//! Lambdas (JLS 15.27).

use std::rc::Rc;

use scopewell_frontend::hir::{Node, NodeId};

use super::{
    Typer,
    agenda::Agenda,
    misfits::{Fit, Misfit, Reason},
    shape::{Explicit, Lambda, Shape},
};
use crate::typing::{
    completion::can_complete,
    solver::{Function, Functional, Strictness},
    ty::{Ty, are_unbounded},
};

impl<'db> Typer<'db> {
    pub(super) fn lambda(&mut self, node: NodeId) -> Shape<'db> {
        let (parameters, body) = self.lambda_parts(node);
        let (can_be_void, can_give_value) = match self.hir[body] {
            Node::Block { .. } if self.empty_returns(node).next().is_some() => {
                (self.returned(node).is_empty(), Some(false))
            }
            Node::Block { .. } => {
                let completes = can_complete(self.db, self.owner, body);
                (self.returned(node).is_empty(), completes.map(|it| !it))
            }
            _ => (self.is_statement(body), Some(true)),
        };
        let written = parameters
            .iter()
            .map(|&it| self.hir.types_in(it).first().map(|&it| self.written.ty(it)));
        let explicit = written.collect::<Option<_>>().map(|parameters| {
            let results = self.lambda_body(node);
            Explicit { parameters, is_pertinent: results.iter().all(Shape::is_pertinent), results }
        });
        let arity = parameters.len();
        Shape::Lambda(Rc::new(Lambda { node, arity, can_be_void, can_give_value, explicit }))
    }

    pub(super) fn fit_lambda(&mut self, lambda: &Lambda<'db>, target: &Ty) -> Fit {
        let Some(function) = self.function_for(lambda, target)? else { return Ok(()) };
        self.fit_parameters(lambda, &function, target)?;
        if function.result != Ty::Void {
            for result in lambda.explicit.iter().flat_map(|it| &it.results) {
                self.fit(result, &function.result, Strictness::Assignment)?;
            }
        }
        self.wrong_exits(lambda, &function).into_iter().next().map_or(Ok(()), Err)
    }

    /// Looks only at the number of its parameters, and at whether it returns a value.
    pub(super) fn fit_lambda_roughly(&mut self, lambda: &Lambda<'db>, target: &Ty) -> Fit {
        let Some(function) = self.function_for(lambda, target)? else { return Ok(()) };
        match self.wrong_exits(lambda, &function).into_iter().next() {
            Some(misfit) => Err(misfit.reason.at(lambda.node)),
            None => Ok(()),
        }
    }

    /// Gives the lambda its parameters, and sends its results on their way.
    pub(super) fn complete_lambda(
        &mut self,
        lambda: &Lambda<'db>,
        target: &Ty,
        agenda: &mut Agenda<'db>,
    ) {
        self.solver.conflict = None;
        let mark = self.solver.mark();
        let found = self.function_for(lambda, target).and_then(|function| {
            function.iter().try_for_each(|it| self.fit_parameters(lambda, it, target))?;
            Ok(function)
        });
        let function = found.unwrap_or_else(|misfit| {
            self.fail(&misfit, agenda);
            self.solver.undo(mark);
            None
        });
        let results = match &lambda.explicit {
            Some(explicit) => explicit.results.clone(),
            None => {
                let given = function.iter().flat_map(|it| &it.parameters);
                for (&parameter, ty) in self.lambda_parts(lambda.node).0.iter().zip(given) {
                    self.infer_variable(parameter, self.solver.resolved(ty));
                }
                self.lambda_body(lambda.node)
            }
        };
        for result in results {
            match function.as_ref().map(|it| &it.result) {
                None if lambda.can_be_void => self.abandon(result),
                None => self.give_result(result, &Ty::Unknown, agenda),
                Some(Ty::Void) => self.discard(result),
                Some(wanted) => {
                    if self.is_raw_for(&result, wanted) {
                        self.erase_call_around(lambda.node, agenda);
                    }
                    self.give_result(result, wanted, agenda)
                }
            }
        }
        for misfit in function.as_ref().map_or_else(Vec::new, |it| self.wrong_exits(lambda, it)) {
            self.fail(&misfit, agenda);
        }
        self.give_function(lambda.node, function.unwrap_or_default(), agenda);
    }

    /// Whether `result` needs an unchecked conversion to go to `wanted`.
    fn is_raw_for(&self, result: &Shape<'db>, wanted: &Ty) -> bool {
        let (Shape::Value(_, found), Ty::Class(class, arguments)) =
            (result, self.solver.shallow(wanted))
        else {
            return false;
        };
        !are_unbounded(arguments)
            && self.solver.as_super(found, *class).is_some_and(|it| it.arguments().is_empty())
    }

    /// The function of `target`, which must have the lambda's arity, unless it is not known.
    fn function_for(
        &mut self,
        lambda: &Lambda<'db>,
        target: &Ty,
    ) -> Result<Option<Function>, Misfit> {
        let declared = lambda.explicit.as_ref().map(|it| &it.parameters[..]);
        match self.function_of(lambda.node, target, declared)? {
            Some(function) if function.parameters.len() != lambda.arity => {
                let (found, wanted) = (lambda.arity, function.parameters.len());
                Err(Reason::Arity { found, wanted }.at(lambda.node))
            }
            function => Ok(function),
        }
    }

    /// The function that the lambda or method reference `node` must be, unless that is not known.
    pub(super) fn function_of(
        &mut self,
        node: NodeId,
        target: &Ty,
        declared: Option<&[Ty]>,
    ) -> Result<Option<Function>, Misfit> {
        match self.solver.function_type(target, declared) {
            Functional::Yes(function) => return Ok(Some(function)),
            Functional::No => return Err(Reason::NotFunctional(target.clone()).at(node)),
            Functional::NotYet => {}
            Functional::Unknown => self.solver.obscure(target),
        }
        Ok(None)
    }

    fn fit_parameters(&mut self, lambda: &Lambda<'db>, function: &Function, target: &Ty) -> Fit {
        if function.is_generic {
            return Err(Reason::GenericFunction(target.clone()).at(lambda.node));
        }
        let Some(explicit) = &lambda.explicit else { return Ok(()) };
        for (found, wanted) in explicit.parameters.iter().zip(&function.parameters) {
            if !self.solver.is_same(found, wanted) {
                let (found, wanted) = (found.clone(), wanted.clone());
                return Err(Reason::Parameter { found, wanted }.at(lambda.node));
            }
        }
        if self.solver.shallow(target).has_wildcards()
            && !self.solver.is_subtype(&function.interface, target)
        {
            let (found, wanted) = (function.interface.clone(), target.clone());
            return Err(Reason::Type { found, wanted }.at(lambda.node));
        }
        Ok(())
    }

    /// The places where the body ends with a value though `function` has none, or the other way round.
    fn wrong_exits(&mut self, lambda: &Lambda<'db>, function: &Function) -> Vec<Misfit> {
        self.solver.conflict = None;
        let gives_nothing = function.result == Ty::Void;
        let mut exits = match (gives_nothing, lambda.can_give_value) {
            (true, _) if !lambda.can_be_void => self.returned(lambda.node),
            (false, Some(false)) => self.empty_returns(lambda.node).collect(),
            (_, known) => {
                self.solver.has_guessed |= known.is_none();
                return Vec::new();
            }
        };
        if exits.is_empty() {
            exits.push(lambda.node);
        }
        let reason = || match gives_nothing {
            true => Reason::UnwantedValue,
            false => Reason::MissingValue(function.result.clone()),
        };
        exits.into_iter().map(|it| reason().at(it)).collect()
    }

    fn empty_returns(&self, lambda: NodeId) -> impl Iterator<Item = NodeId> {
        let all = self.results.get(&lambda).into_iter().flatten().copied();
        all.filter(|&it| self.hir[it] == Node::Return(None))
    }

    pub(super) fn lambda_parts(&self, node: NodeId) -> (&'db [NodeId], NodeId) {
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
