//! Inference variables, their bounds, and incorporation (JLS 18.3).
//!
//! A variable that must equal a type is simply bound to it. Only bounds that are no variable travel
//! between related variables, which keeps nested generic calls from taking cubic time.

use scopewell_frontend::hir::{Item, with_stack};

use super::{NO_SITE, Solver};
use crate::typing::{
    declared::{ancestors, type_bounds},
    ty::{Substitution, Ty, Var},
};

pub(super) struct Variable {
    /// The type parameter that it stands for.
    parameter: Item,
    /// Whether it stands in a `throws` clause (JLS 18.1.3).
    pub(super) is_thrown: bool,
    pub(super) value: Option<Ty>,
    pub(super) lower: Vec<Ty>,
    pub(super) upper: Vec<Ty>,
}

pub(super) enum Change {
    Value(Var),
    Lower(Var),
    Upper(Var),
}

/// How an inference variable must relate to a type.
#[derive(Clone, Copy)]
pub(crate) enum Relation {
    Equal,
    Below,
    Above,
}

/// Two bounds of one variable that no type meets together.
#[derive(Clone)]
pub(crate) struct Conflict {
    pub(crate) variable: Ty,
    pub(crate) bounds: [(Relation, Ty); 2],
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
        let variables: Vec<_> = parameters.iter().map(|&it| self.fresh(it)).collect();
        substitution
            .extend(parameters.iter().zip(&variables).map(|(&it, &var)| (it, Ty::Var(var))));
        for (&parameter, &var) in parameters.iter().zip(&variables) {
            for bound in type_bounds(self.declarations.db, parameter) {
                self.is_subtype(&Ty::Var(var), &bound.substitute(substitution));
            }
        }
        variables
    }

    pub(super) fn fresh(&mut self, parameter: Item) -> Var {
        let (lower, upper) = (Vec::new(), Vec::new());
        self.variables.push(Variable { parameter, is_thrown: false, value: None, lower, upper });
        Var(self.variables.len() as u32 - 1)
    }

    /// Notes that `var` stands in the `throws` clause of a method that has been chosen.
    pub(crate) fn mark_thrown(&mut self, var: Var) {
        if let Ty::Var(var) = *self.shallow(&Ty::Var(var)) {
            self.variables[var.0 as usize].is_thrown = true;
        }
    }

    /// `ty` with the type parameter that each variable stands for in its place.
    pub(crate) fn as_declared(&self, ty: &Ty) -> Ty {
        ty.map(&mut |part| match part {
            Ty::Var(var) => {
                let variable = self.variables.get(var.0 as usize);
                Some(variable.map_or(Ty::Unknown, |it| Ty::Param(it.parameter)))
            }
            _ => None,
        })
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
        if !ty.has_variables() {
            return ty.clone();
        }
        ty.map(&mut |part| match self.shallow(part) {
            value if value != part => Some(self.within_limit(with_stack(|| self.resolved(value)))),
            _ => None,
        })
    }

    /// Whether every variable in `ty` is bound.
    pub(crate) fn is_proper(&self, ty: &Ty) -> bool {
        !self.resolved(ty).has_variables()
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
        if let Ty::Var(other) = value
            && self.variable(var).is_thrown
        {
            self.mark_thrown(other);
        }
        let (lower, upper) = (self.variable(var).lower.clone(), self.variable(var).upper.clone());
        let new = (Relation::Equal, &value);
        if let Some(old) = lower.iter().find(|it| !self.is_unchecked_subtype(it, &value)) {
            return self.refuse(var, new, (Relation::Above, old));
        }
        match upper.iter().find(|it| !self.is_unchecked_subtype(&value, it)) {
            Some(old) => self.refuse(var, new, (Relation::Below, old)),
            None => true,
        }
    }

    pub(super) fn add_lower(&mut self, var: Var, bound: &Ty) -> bool {
        if self.variable(var).lower.contains(bound) {
            return true;
        }
        self.variables[var.0 as usize].lower.push(bound.clone());
        self.log.push(Change::Lower(var));
        match self.variable(var).upper.clone().iter().find(|upper| !self.meet(bound, upper)) {
            Some(old) => self.refuse(var, (Relation::Above, bound), (Relation::Below, old)),
            None => true,
        }
    }

    pub(super) fn add_upper(&mut self, var: Var, bound: &Ty) -> bool {
        if self.variable(var).upper.contains(bound) {
            return true;
        }
        let others = self.variable(var).upper.clone();
        self.variables[var.0 as usize].upper.push(bound.clone());
        self.log.push(Change::Upper(var));
        if let Some(old) = others.iter().find(|other| !self.agree(bound, other)) {
            return self.refuse(var, (Relation::Below, old), (Relation::Below, bound));
        }
        match self.variable(var).lower.clone().iter().find(|lower| !self.meet(lower, bound)) {
            Some(old) => self.refuse(var, (Relation::Above, old), (Relation::Below, bound)),
            None => true,
        }
    }

    /// Says no, and notes why. A bound that is a variable only passes on a conflict of that one's.
    pub(super) fn refuse(
        &mut self,
        var: Var,
        one: (Relation, &Ty),
        other: (Relation, &Ty),
    ) -> bool {
        let is_variable = |ty: &Ty| matches!(self.shallow(ty), Ty::Var(_));
        if !is_variable(one.1) && !is_variable(other.1) {
            let bounds = [one, other].map(|(relation, ty)| (relation, self.shallow(ty).clone()));
            self.conflict = Some(Conflict { variable: Ty::Var(var), bounds });
        }
        false
    }

    fn meet(&mut self, lower: &Ty, upper: &Ty) -> bool {
        matches!((self.shallow(lower), self.shallow(upper)), (Ty::Var(_), Ty::Var(_)))
            || self.is_unchecked_subtype(lower, upper)
    }

    /// Two upper bounds must allow a common subtype, and give a generic class that both extend the same
    /// type arguments.
    fn agree(&mut self, one: &Ty, other: &Ty) -> bool {
        !self.exclude_each_other(one, other)
            && self.shared_parameterizations(one, other).iter().all(|(one, other)| {
                one.arguments().iter().zip(other.arguments()).all(|(one, other)| {
                    let is_captured =
                        |it: &Ty| matches!(it, Ty::Captured(it) if it.site == NO_SITE);
                    [one, other]
                        .iter()
                        .any(|it| it.is_wildcard() || it.mentions(&mut { is_captured }))
                        || self.is_same(one, other)
                })
            })
    }

    /// Each generic class that both types extend, as either of them extends it.
    pub(super) fn shared_parameterizations(&self, one: &Ty, other: &Ty) -> Vec<(Ty, Ty)> {
        let [one, other] =
            [one, other].map(|it| self.declarations.capture(self.shallow(it), NO_SITE));
        let mut shared = Vec::new();
        if matches!(other, Ty::Var(_)) {
            return shared;
        }
        for bound in self.declarations.class_bounds(&one) {
            let Some(class) = bound.class() else { continue };
            let above = [&bound].into_iter().chain(&ancestors(self.declarations.db, class).types);
            for class in above.filter(|it| !it.arguments().is_empty()).filter_map(Ty::class) {
                let theirs = self.as_super(&other, class);
                shared.extend(theirs.and_then(|it| Some((self.as_super(&one, class)?, it))));
            }
        }
        shared
    }
}
