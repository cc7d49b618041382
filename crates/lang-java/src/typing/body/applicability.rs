//! Overload resolution in its three phases (JLS 15.12.2.2 to 15.12.2.4).

use scopewell_frontend::hir::{Item, Modifiers, NodeId};
use smallvec::SmallVec;

use super::{
    Typer,
    candidates::{Candidate, Candidates},
    misfits::Misfit,
    shape::{OpenCall, Shape},
};
use crate::typing::{declared::type_bounds, solver::Strictness, ty::Ty};

/// What a call passes.
#[derive(Clone, Copy)]
pub(super) struct Passed<'a, 'db> {
    pub(super) arguments: &'a [Shape<'db>],
    pub(super) type_arguments: &'a [Ty],
}

#[derive(Clone)]
pub(super) struct Choice<'db> {
    pub(super) candidate: Candidate<'db>,
    /// Whether the last arguments are gathered into an array.
    pub(super) is_spread: bool,
    /// The other abstract methods with its signature, which narrow what it throws.
    pub(super) rivals: Vec<Candidate<'db>>,
}

/// Why a candidate is not applicable.
pub(super) enum Rejection {
    Arity,
    TypeArgumentCount,
    Bound { argument: Ty, bound: Ty },
    Argument { index: usize, misfit: Misfit },
}

pub(super) enum Verdict<'db> {
    Chosen(Choice<'db>),
    Ambiguous(Vec<Candidate<'db>>),
    /// It is the one known method that can take the arguments, and a missing supertype may have a better.
    Presumed(Item),
    /// An unknown type leaves several candidates, or may have a better one.
    Unknown,
    Inapplicable,
}

pub(super) const PHASES: [(Strictness, bool); 3] =
    [(Strictness::Strict, false), (Strictness::Loose, false), (Strictness::Loose, true)];

impl<'db> Typer<'db> {
    /// Leaves the solver as it was, but for a guess.
    pub(super) fn choose(
        &mut self,
        candidates: &Candidates<'db>,
        passed: Passed<'_, 'db>,
    ) -> Verdict<'db> {
        let had_guessed = std::mem::take(&mut self.solver.has_guessed);
        let verdict = self.first_verdict(candidates, passed);
        self.solver.has_guessed |= had_guessed;
        verdict
    }

    /// Records the bounds under which the chosen method takes these arguments.
    pub(super) fn apply(
        &mut self,
        node: NodeId,
        choice: &Choice<'db>,
        passed: Passed<'_, 'db>,
    ) -> OpenCall<'db> {
        let instance = self.instantiate(&choice.candidate, passed.type_arguments);
        if let Some(gathered) = &mut self.parameter_types {
            gathered.push((node, instance.parameters.to_vec()));
        }
        let was_unchecked = std::mem::take(&mut self.solver.is_unchecked);
        let mut arguments = Vec::with_capacity(passed.arguments.len());
        for (index, argument) in passed.arguments.iter().enumerate() {
            let parameter = instance.parameter(index, choice.is_spread);
            // What a method reference passes on has no node, and may hold inference variables.
            let may_add_bounds = !instance.variables.is_empty()
                || !matches!(argument, Shape::Value(Some(_), _))
                || !parameter.parts().is_empty();
            if may_add_bounds && argument.is_pertinent() {
                _ = self.fit(argument, parameter, Strictness::Loose);
            }
            arguments.push((argument.clone(), parameter.clone()));
        }
        let is_erased = std::mem::replace(&mut self.solver.is_unchecked, was_unchecked);
        let thrown = self.thrown_by(choice, &instance);
        let result = self.unless_unchecked(instance.result, &arguments);
        let is_poly = !is_erased
            && result
                .mentions(&mut |it| matches!(it, Ty::Var(it) if instance.variables.contains(it)));
        OpenCall {
            node,
            result,
            thrown,
            variables: instance.variables,
            arguments,
            is_poly,
            is_erased,
            class: None,
        }
    }

    fn first_verdict(
        &mut self,
        candidates: &Candidates<'db>,
        passed: Passed<'_, 'db>,
    ) -> Verdict<'db> {
        for (strictness, is_spread) in PHASES {
            let is_applicable =
                |it: &&Candidate<'db>| self.is_applicable(it, passed, strictness, is_spread);
            let all = &candidates.all;
            let mut applicable: SmallVec<[_; 4]> = all.iter().filter(is_applicable).collect();
            if applicable.is_empty() {
                continue;
            }
            let is_uncertain = candidates.may_lack_overloads
                || (self.solver.has_guessed
                    && all.len() > 1
                    && self.count_possible(all, passed) > 1);
            if is_uncertain {
                let first = applicable[0];
                applicable.retain(|it| !is_spread && self.is_unbeatable(it, passed));
                if applicable.is_empty() {
                    let is_alone = !first.may_be_hidden && self.count_possible(all, passed) == 1;
                    return if is_alone {
                        Verdict::Presumed(first.method.item)
                    } else {
                        Verdict::Unknown
                    };
                }
            }
            if let [only] = applicable[..] {
                let choice = Choice { candidate: only.clone(), is_spread, rivals: Vec::new() };
                return Verdict::Chosen(choice);
            }
            return match self.most_specific(&applicable, passed.arguments, is_spread) {
                Ok(choice) => Verdict::Chosen(choice),
                Err(_) if self.solver.has_guessed => Verdict::Unknown,
                Err(several) => Verdict::Ambiguous(several),
            };
        }
        Verdict::Inapplicable
    }

    /// Whether an applicable candidate wins whatever the unknown is, since it takes exactly the types
    /// of the arguments.
    fn is_unbeatable(&mut self, candidate: &Candidate<'db>, passed: Passed<'_, 'db>) -> bool {
        let (mark, instance) =
            (self.solver.mark(), self.instantiate(candidate, passed.type_arguments));
        self.solver.undo(mark);
        let is_exact = |(argument, parameter): (&Shape<'_>, &Ty)| {
            let Shape::Value(_, ty) = argument else { return false };
            let is_of_its_class = ty.class().is_some() && ty.class() == parameter.class();
            (ty == parameter && ty.is_definite())
                || (is_of_its_class && !ty.has_unknown_parts() && !parameter.has_unknown_parts())
        };
        !candidate.may_be_hidden && passed.arguments.iter().zip(&*instance.parameters).all(is_exact)
    }

    fn count_possible(&mut self, candidates: &[Candidate<'db>], passed: Passed<'_, 'db>) -> usize {
        let mut is_possible = |it| {
            [false, true]
                .into_iter()
                .any(|is_spread| self.is_applicable(it, passed, Strictness::Loose, is_spread))
        };
        candidates.iter().filter(|it| is_possible(it)).count()
    }

    /// A guess counts only if the candidate is applicable with it.
    pub(super) fn is_applicable(
        &mut self,
        candidate: &Candidate<'db>,
        passed: Passed<'_, 'db>,
        strictness: Strictness,
        is_spread: bool,
    ) -> bool {
        let (mark, had_guessed) = (self.solver.mark(), self.solver.has_guessed);
        let holds = self.try_candidate(candidate, passed, strictness, is_spread).is_ok();
        self.solver.undo(mark);
        self.solver.has_guessed = had_guessed || (holds && self.solver.has_guessed);
        holds
    }

    /// Leaves its bounds in the solver.
    pub(super) fn try_candidate(
        &mut self,
        candidate: &Candidate<'db>,
        passed: Passed<'_, 'db>,
        strictness: Strictness,
        is_spread: bool,
    ) -> Result<(), Rejection> {
        let (method, count) = (candidate.method, passed.arguments.len());
        let has_arity = if is_spread {
            method.is(Modifiers::VARIADIC) && candidate.takes(count)
        } else {
            method.parameters.len() == count
        };
        if !has_arity {
            return Err(Rejection::Arity);
        }
        let instance = self.instantiate(candidate, passed.type_arguments);
        if !passed.type_arguments.is_empty() && !self.is_erased(candidate) {
            if ![0, passed.type_arguments.len()].contains(&method.type_parameters.len()) {
                return Err(Rejection::TypeArgumentCount);
            }
            self.check_bounds(&method.type_parameters, &instance.substitution)?;
        }
        passed.arguments.iter().enumerate().try_for_each(|(index, argument)| {
            self.fit_argument(argument, instance.parameter(index, is_spread), strictness)
                .map_err(|misfit| Rejection::Argument { index, misfit })
        })
    }

    fn check_bounds(&mut self, parameters: &[Item], given: &[(Item, Ty)]) -> Result<(), Rejection> {
        for &parameter in parameters {
            let argument = self.declarations.known.boxed(&Ty::Param(parameter).substitute(given));
            for bound in type_bounds(self.db, parameter).iter().map(|it| it.substitute(given)) {
                if !self.solver.is_unchecked_subtype(&argument, &bound) {
                    return Err(Rejection::Bound { argument, bound });
                }
            }
        }
        Ok(())
    }
}
