//! Overload resolution in its three phases (JLS 15.12.2.2 to 15.12.2.4).

use scopewell_frontend::hir::{Modifiers, NodeId, with_stack};
use smallvec::SmallVec;

use super::{
    Typer,
    candidates::{Candidate, Candidates},
    shape::{OpenCall, Shape},
};
use crate::typing::{
    solver::Strictness,
    ty::{Prim, Ty},
};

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
}

pub(super) enum Verdict<'db> {
    Chosen(Choice<'db>),
    Ambiguous(Vec<Candidate<'db>>),
    /// An unknown type leaves several candidates, or may have a better one.
    Unknown,
    Inapplicable,
}

const PHASES: [(Strictness, bool); 3] =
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
            if !instance.variables.is_empty()
                || !matches!(argument, Shape::Value(Some(_), _))
                || !parameter.arguments().is_empty()
            {
                self.constrain(argument, parameter, Strictness::Loose);
            }
            arguments.push((argument.clone(), parameter.clone()));
        }
        let is_erased = std::mem::replace(&mut self.solver.is_unchecked, was_unchecked);
        let result = self.unless_unchecked(instance.result, &arguments);
        let is_poly = !is_erased
            && result
                .mentions(&mut |it| matches!(it, Ty::Var(it) if instance.variables.contains(it)));
        OpenCall {
            node,
            result,
            variables: instance.variables,
            arguments,
            is_poly,
            is_erased,
            class: None,
        }
    }

    /// Records that `shape` goes to `target`. If it cannot, what depends on that is unknown.
    pub(super) fn constrain(
        &mut self,
        shape: &Shape<'db>,
        target: &Ty,
        strictness: Strictness,
    ) -> bool {
        let (mark, holds) = (self.solver.mark(), self.fits(shape, target, strictness));
        if !holds {
            self.solver.undo(mark);
            self.solver.obscure(target);
            self.fits(shape, &Ty::Unknown, strictness);
        }
        holds
    }

    /// Whether `shape` can go to `target`, as far as can be told before its lambdas have parameters.
    pub(super) fn fits(&mut self, shape: &Shape<'db>, target: &Ty, strictness: Strictness) -> bool {
        with_stack(|| match shape {
            Shape::Value(node, ty) => {
                self.solver.converts(ty, target, strictness)
                    || (strictness == Strictness::Assignment
                        && node.is_some_and(|it| self.is_narrowed_constant(it, ty, target)))
            }
            Shape::Call(call) => self.call_fits(call, target, strictness),
            Shape::Lambda(lambda) => self.lambda_fits(lambda, target),
            Shape::Reference(reference) => self.reference_fits(reference, target),
            Shape::Choice(_, values) => values.iter().all(|it| self.fits(it, target, strictness)),
        })
    }

    pub(super) fn call_fits(
        &mut self,
        call: &OpenCall<'db>,
        target: &Ty,
        strictness: Strictness,
    ) -> bool {
        if call.is_erased {
            self.solver.solve(&call.variables);
            let erased = self.declarations.erasure(&self.solver.resolved(&call.result));
            return self.solver.converts(&erased, target, strictness);
        }
        self.solver.result_converts(&call.result, call.site(), target, strictness)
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
                applicable.retain(|it| !is_spread && self.is_unbeatable(it, passed));
                if applicable.is_empty() {
                    return Verdict::Unknown;
                }
            }
            if let [only] = applicable[..] {
                return Verdict::Chosen(Choice { candidate: only.clone(), is_spread });
            }
            return match <[_; 1]>::try_from(self.most_specific(
                &applicable,
                passed.arguments,
                is_spread,
            )) {
                Ok([candidate]) => Verdict::Chosen(Choice { candidate, is_spread }),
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
    fn is_applicable(
        &mut self,
        candidate: &Candidate<'db>,
        passed: Passed<'_, 'db>,
        strictness: Strictness,
        is_spread: bool,
    ) -> bool {
        let (method, count) = (candidate.method, passed.arguments.len());
        let has_arity = if is_spread {
            method.is(Modifiers::VARIADIC) && candidate.takes(count)
        } else {
            method.parameters.len() == count
        };
        let generic_count = method.type_parameters.len();
        if !has_arity
            || !(generic_count == 0 || [0, generic_count].contains(&passed.type_arguments.len()))
        {
            return false;
        }
        let (mark, had_guessed) = (self.solver.mark(), self.solver.has_guessed);
        let instance = self.instantiate(candidate, passed.type_arguments);
        let holds = passed
            .arguments
            .iter()
            .enumerate()
            .all(|(index, it)| self.fits(it, instance.parameter(index, is_spread), strictness));
        self.solver.undo(mark);
        self.solver.has_guessed = had_guessed || (holds && self.solver.has_guessed);
        holds
    }

    /// JLS 5.2.
    fn is_narrowed_constant(&self, node: NodeId, ty: &Ty, target: &Ty) -> bool {
        let is_narrow = |it: &Prim| it.is_number() && *it < Prim::Int;
        matches!(ty, Ty::Prim(it) if it.is_number() && *it <= Prim::Int)
            && self
                .solver
                .unboxed(target)
                .filter(is_narrow)
                .is_some_and(|it| self.is_constant_that_fits(node, it))
    }
}
