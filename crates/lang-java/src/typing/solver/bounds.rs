//! Inference variables, their bounds, and incorporation (JLS 18.3).
//!
//! A variable that must equal a type is simply bound to it. Only bounds that are no variable travel
//! between related variables, which keeps nested generic calls from taking cubic time.

use scopewell_frontend::hir::{Item, with_stack};

use super::Solver;
use crate::typing::{
    declared::type_bounds,
    ty::{Substitution, Ty, Var},
};

#[derive(Default)]
pub(super) struct Variable {
    pub(super) value: Option<Ty>,
    pub(super) lower: Vec<Ty>,
    pub(super) upper: Vec<Ty>,
}

pub(super) enum Change {
    Value(Var),
    Lower(Var),
    Upper(Var),
}

/// A state of the solver to go back to.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    variables: usize,
    log: usize,
    is_unchecked: bool,
}

impl Solver<'_> {
    /// Adds to `substitution` a new variable for each of `parameters`, within its declared bounds.
    pub(crate) fn open(
        &mut self,
        parameters: &[Item],
        substitution: &mut Substitution,
    ) -> Vec<Var> {
        let variables: Vec<_> = parameters.iter().map(|_| self.fresh()).collect();
        substitution
            .extend(parameters.iter().zip(&variables).map(|(&it, &var)| (it, Ty::Var(var))));
        for (&parameter, &var) in parameters.iter().zip(&variables) {
            for bound in type_bounds(self.declarations.db, parameter) {
                self.is_subtype(&Ty::Var(var), &bound.substitute(substitution));
            }
        }
        variables
    }

    pub(super) fn fresh(&mut self) -> Var {
        self.variables.push(Variable::default());
        Var(self.variables.len() as u32 - 1)
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark {
            variables: self.variables.len(),
            log: self.log.len(),
            is_unchecked: self.is_unchecked,
        }
    }

    pub(crate) fn undo(&mut self, mark: Mark) {
        for change in self.log.drain(mark.log..) {
            match change {
                Change::Value(var) => self.variables[var.0 as usize].value = None,
                Change::Lower(var) => _ = self.variables[var.0 as usize].lower.pop(),
                Change::Upper(var) => _ = self.variables[var.0 as usize].upper.pop(),
            }
        }
        self.variables.truncate(mark.variables);
        self.is_unchecked = mark.is_unchecked;
    }

    /// Runs `test`, and keeps its bounds only if it holds.
    pub(crate) fn attempt(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let (mark, holds) = (self.mark(), test(self));
        if !holds {
            self.undo(mark);
        }
        holds
    }

    /// Runs `test`, and keeps nothing.
    pub(crate) fn probe<T>(&mut self, test: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, answer) = (self.mark(), test(self));
        self.undo(mark);
        answer
    }

    pub(super) fn variable(&self, var: Var) -> &Variable {
        &self.variables[var.0 as usize]
    }

    /// What `ty` is bound to if it is a variable, and else itself.
    pub(crate) fn shallow<'a>(&'a self, mut ty: &'a Ty) -> &'a Ty {
        while let Ty::Var(var) = ty
            && let Some(value) = &self.variable(*var).value
        {
            ty = value;
        }
        ty
    }

    /// `ty` with every variable that is bound replaced.
    pub(crate) fn resolved(&self, ty: &Ty) -> Ty {
        if !ty.mentions(&mut |it| matches!(it, Ty::Var(_))) {
            return ty.clone();
        }
        ty.map(&mut |part| match self.shallow(part) {
            value if value != part => Some(self.within_limit(with_stack(|| self.resolved(value)))),
            _ => None,
        })
    }

    /// Adds to `found` the variables in `ty` that are not bound.
    pub(crate) fn free_variables(&self, ty: &Ty, found: &mut Vec<Var>) {
        self.resolved(ty).mentions(&mut |part| {
            found.extend(if let Ty::Var(var) = part { Some(*var) } else { None });
            false
        });
    }

    pub(super) fn assign(&mut self, var: Var, value: Ty) {
        self.variables[var.0 as usize].value = Some(value);
        self.log.push(Change::Value(var));
    }

    pub(super) fn bind(&mut self, var: Var, ty: &Ty) -> bool {
        let value = self.resolved(ty);
        let is_reference = !matches!(value, Ty::Prim(_) | Ty::Void | Ty::Null | Ty::Wildcard(_));
        if !is_reference || value.mentions(&mut |it| *it == Ty::Var(var)) {
            return false;
        }
        self.assign(var, value.clone());
        let (lower, upper) = (self.variable(var).lower.clone(), self.variable(var).upper.clone());
        lower.iter().all(|it| self.is_unchecked_subtype(it, &value))
            && upper.iter().all(|it| self.is_unchecked_subtype(&value, it))
    }

    pub(super) fn add_lower(&mut self, var: Var, bound: &Ty) -> bool {
        if self.variable(var).lower.contains(bound) {
            return true;
        }
        self.variables[var.0 as usize].lower.push(bound.clone());
        self.log.push(Change::Lower(var));
        self.variable(var).upper.clone().iter().all(|upper| self.meet(bound, upper))
    }

    pub(super) fn add_upper(&mut self, var: Var, bound: &Ty) -> bool {
        if self.variable(var).upper.contains(bound) {
            return true;
        }
        let others = self.variable(var).upper.clone();
        self.variables[var.0 as usize].upper.push(bound.clone());
        self.log.push(Change::Upper(var));
        others.iter().all(|other| self.agree(bound, other))
            && self.variable(var).lower.clone().iter().all(|lower| self.meet(lower, bound))
    }

    fn meet(&mut self, lower: &Ty, upper: &Ty) -> bool {
        matches!((self.shallow(lower), self.shallow(upper)), (Ty::Var(_), Ty::Var(_)))
            || self.is_unchecked_subtype(lower, upper)
    }

    /// Two upper bounds with a generic class in common must give it the same type arguments.
    fn agree(&mut self, one: &Ty, other: &Ty) -> bool {
        let lifted = |sub: &Ty, sup: &Ty| {
            Some((
                self.as_super(sub, sup.class().filter(|_| !sup.arguments().is_empty())?)?,
                sup.clone(),
            ))
        };
        let Some((one, other)) = lifted(one, other).or_else(|| lifted(other, one)) else {
            return true;
        };
        let mut pairs = one.arguments().iter().zip(other.arguments());
        pairs.all(|(one, other)| {
            one.is_wildcard() || other.is_wildcard() || self.is_same(one, other)
        })
    }
}
