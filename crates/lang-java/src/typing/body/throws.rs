//! What calls throw (JLS 15.12.2.6), and the bounds that exceptions give to inference variables (18.2.5).

use scopewell_frontend::hir::{Node, NodeId};

use super::{Typer, applicability::Choice, candidates::Instance};
use crate::typing::{
    exceptions::{Exceptions, types_of},
    ty::{Ty, Var},
};

impl<'db> Typer<'db> {
    /// The types may hold the call's inference variables. As in javac, an unchecked argument does not
    /// erase them, and the variables of a diamond do not count as thrown.
    pub(super) fn thrown_by(&mut self, choice: &Choice<'db>, instance: &Instance<'db>) -> Vec<Ty> {
        let candidate = &choice.candidate;
        if candidate.may_be_hidden {
            return vec![Ty::Unknown];
        }
        let mut declared = candidate.method.thrown.to_vec();
        if !declared.is_empty() && !choice.rivals.is_empty() {
            let rivals: Vec<_> = choice.rivals.iter().map(|it| self.member_type(it)).collect();
            declared = self.solver.common_thrown(&self.member_type(candidate), &rivals);
        }
        let instantiated = |declared: Ty| {
            if !matches!(declared, Ty::Param(_)) {
                return declared;
            }
            if self.is_erased(candidate) {
                return self.declarations.erasure(&declared);
            }
            match declared.substitute(&instance.substitution) {
                Ty::Var(var) if instance.variables[candidate.diamond.len()..].contains(&var) => {
                    self.solver.mark_thrown(var);
                    Ty::Var(var)
                }
                other => other,
            }
        };
        declared.into_iter().map(instantiated).collect()
    }

    pub(super) fn note_thrown(&mut self, node: NodeId, thrown: Vec<Ty>) {
        if !thrown.is_empty() {
            self.out.thrown.insert(node, thrown);
        }
    }

    /// The variables among what the function of a lambda or a method reference may throw.
    pub(super) fn thrown_variables(&self, node: NodeId) -> Vec<Var> {
        let mut variables = Vec::new();
        self.out
            .allowed_in(node)
            .iter()
            .for_each(|it| self.solver.free_variables(it, &mut variables));
        variables
    }

    /// Makes the variables that its function may throw cover the checked exceptions of a lambda or a
    /// method reference. One that they cannot cover is left to the check of exceptions.
    pub(super) fn bound_thrown(&mut self, node: NodeId) {
        let variables = self.thrown_variables(node);
        if variables.is_empty() {
            return;
        }
        let mut allowed = self.out.allowed_in(node).to_vec();
        allowed.retain(|it| self.solver.is_proper(it));
        for ty in self.raised_by(node) {
            let ty = self.solved(&ty);
            let bound = match (self.solver.is_checked(&ty), self.solver.is_below_any(&ty, &allowed))
            {
                (Some(false), _) | (_, Some(true)) => continue,
                (Some(true), Some(false)) => ty,
                _ => Ty::Unknown,
            };
            for &var in &variables {
                self.solver.attempt(|solver| solver.is_subtype(&bound, &Ty::Var(var)));
            }
        }
        variables.into_iter().for_each(|var| self.solver.mark_thrown(var));
    }

    fn raised_by(&mut self, node: NodeId) -> Vec<Ty> {
        match &self.hir[node] {
            Node::Lambda(lambda) => types_of(
                &Exceptions::new(self.owner, &self.out, &mut self.solver).escaping(lambda.body),
            ),
            _ => self.out.thrown_by(node).to_vec(),
        }
    }
}
