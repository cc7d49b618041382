//! The most specific of several applicable methods (JLS 15.12.2.5 and 18.5.4).

use scopewell_frontend::hir::{Modifiers, Node};

use super::{
    Typer,
    applicability::Choice,
    candidates::{Candidate, Instance},
    shape::Shape,
};
use crate::typing::{
    declared::class_shape,
    solver::{Function, Functional, MemberType},
    ty::Ty,
};

impl<'db> Typer<'db> {
    /// Fails with the candidates that are tied if the call is ambiguous.
    pub(super) fn most_specific(
        &mut self,
        applicable: &[&Candidate<'db>],
        arguments: &[Shape<'db>],
        is_spread: bool,
    ) -> Result<Choice<'db>, Vec<Candidate<'db>>> {
        let mut beats = |one, other| self.is_as_specific(one, other, arguments, is_spread);
        let mut best: Vec<&Candidate<'db>> = Vec::new();
        for &candidate in applicable {
            if !best.iter().any(|it| beats(it, candidate) && !beats(candidate, it)) {
                best.retain(|it| !beats(candidate, it) || beats(it, candidate));
                best.push(candidate);
            }
        }
        let mut best: Vec<_> = best.into_iter().cloned().collect();
        match if best.len() == 1 { Some(0) } else { self.break_tie(&mut best) } {
            Some(index) => Ok(Choice { candidate: best.remove(index), is_spread, rivals: best }),
            None => Err(best),
        }
    }

    /// The type of a candidate, with the method's own type parameters left as they are.
    pub(super) fn member_type(&self, candidate: &Candidate<'db>) -> MemberType {
        self.solver.member_type(candidate.method, candidate.site.clone().unwrap_or_default())
    }

    /// Of methods with one signature, the one with code in a class wins, else that with the narrowest
    /// result. Those that have no say in what it throws are taken out.
    fn break_tie(&mut self, tied: &mut Vec<Candidate<'db>>) -> Option<usize> {
        if self.are_declared_twice(tied) {
            tied.truncate(1);
            return Some(0);
        }
        let types: Vec<_> = tied.iter().map(|it| self.member_type(it)).collect();
        if !types.iter().all(|it| self.solver.are_override_equivalent(&types[0], it)) {
            return None;
        }
        let all = tied.clone();
        tied.retain(|it| !all.iter().any(|other| self.overrides(other, it)));
        if tied.iter().any(|it| self.is_concrete(it)) {
            tied.retain(|it| self.is_concrete(it));
            return (tied.len() == 1).then_some(0);
        }
        // javac merges abstract methods only if they are declared with the same erasure.
        let declarations = self.declarations;
        let erased = |it: &Candidate<'_>| -> Vec<_> {
            it.method.parameters.iter().map(|it| declarations.erasure(it)).collect()
        };
        if tied.iter().any(|it| erased(it) != erased(&tied[0])) {
            return None;
        }
        // The language leaves the choice open. javac looks first at the second that it meets.
        if tied.len() > 1 {
            tied.swap(0, 1);
        }
        self.solver.preferred(&tied.iter().map(|it| self.member_type(it)).collect::<Vec<_>>())
    }

    /// Whether they are methods of one class with one erasure, which is reported where they are declared.
    fn are_declared_twice(&self, tied: &[Candidate<'db>]) -> bool {
        tied.windows(2).all(|pair| {
            let (one, other) = (pair[0].method, pair[1].method);
            one.owner == other.owner && self.declarations.same_parameters_in(one, other, |_| None)
        })
    }

    fn is_concrete(&self, candidate: &Candidate<'db>) -> bool {
        let method = candidate.method;
        !method.is(Modifiers::ABSTRACT) && !class_shape(self.db, method.owner).is_interface()
    }

    fn overrides(&mut self, one: &Candidate<'db>, other: &Candidate<'db>) -> bool {
        let (class, above) = (one.method.owner, other.method.owner);
        let is_interface = |it| class_shape(self.db, it).is_interface();
        let site = self.declarations.own_type(class);
        if class == above
            || self.solver.as_super(&site, above).is_none()
            || (is_interface(class) && !is_interface(above))
        {
            return false;
        }
        let [one, other] = [one, other].map(|it| self.solver.member_in(&site, it.method));
        self.solver.is_subsignature(&one, &other)
    }

    fn is_as_specific(
        &mut self,
        one: &Candidate<'db>,
        other: &Candidate<'db>,
        arguments: &[Shape<'db>],
        is_spread: bool,
    ) -> bool {
        let mark = self.solver.mark();
        self.solver.is_unchecked = false;
        let (own, general) = (self.declared_instance(one), self.instantiate(other, &[]));
        let count = arguments.len().max(own.parameters.len()).max(general.parameters.len());
        let holds = (0..count).all(|index| {
            self.is_better(
                own.parameter(index, is_spread),
                general.parameter(index, is_spread),
                arguments.get(index),
            )
        }) && !self.solver.is_unchecked;
        self.solver.undo(mark);
        holds
    }

    /// The signature with type variables for the method's own type parameters.
    fn declared_instance(&mut self, candidate: &Candidate<'db>) -> Instance<'db> {
        let candidate = Candidate { diamond: &[], ..candidate.clone() };
        let substitution = self.site_substitution(&candidate);
        let own = self.solver.type_variables_in(&candidate.method.type_parameters, &substitution);
        self.instantiate(&candidate, &own)
    }

    fn is_better(&mut self, one: &Ty, other: &Ty, argument: Option<&Shape<'db>>) -> bool {
        if let Some(argument) = argument.filter(|it| !it.has_own_type() && it.is_pertinent())
            && let Some((own, general)) = self.unrelated_functions(one, other)
        {
            return self.is_better_function((one, &own), &general, argument);
        }
        self.solver.is_subtype(one, other)
    }

    /// `own` is the function of the interface `one`, whose wildcards count as captured.
    fn is_better_function(
        &mut self,
        (one, own): (&Ty, &Function),
        general: &Function,
        argument: &Shape<'db>,
    ) -> bool {
        let captured = argument.node().map_or_else(|| one.clone(), |it| self.capture(one, it));
        let (Some(specific), Some(other)) = (
            self.solver.member_type_of(own, &captured),
            self.solver.member_type_of(general, &general.interface),
        ) else {
            return false;
        };
        let Some(renaming) = self.solver.renaming(&specific, &other) else { return false };
        let mut parameters = specific.parameters.iter().zip(&own.parameters).zip(&other.parameters);
        let result = other.result.substitute(&renaming);
        own.parameters.len() == other.parameters.len()
            && parameters.all(|((captured, ground), theirs)| {
                let theirs = theirs.substitute(&renaming);
                !specific.would_leak(captured, &theirs)
                    && self.solver.is_subtype(&theirs, captured)
                    && self.solver.is_same(ground, &theirs)
            })
            && !specific.would_leak(&specific.result, &result)
            && self.has_better_result(&specific.result, &result, argument)
    }

    fn unrelated_functions(&mut self, one: &Ty, other: &Ty) -> Option<(Function, Function)> {
        let (first, second) = (one.class()?, self.solver.shallow(other).class()?);
        if self.declarations.is_subclass(first, second)
            || self.declarations.is_subclass(second, first)
        {
            return None;
        }
        match (self.solver.function_type(one, None), self.solver.function_type(other, None)) {
            (Functional::Yes(one), Functional::Yes(other)) => Some((one, other)),
            _ => None,
        }
    }

    fn has_better_result(&mut self, one: &Ty, other: &Ty, argument: &Shape<'db>) -> bool {
        let differ_in_kind = one.is_primitive() != other.is_primitive();
        match argument {
            // javac does not look into a switch here.
            Shape::Choice(node, values) => {
                !matches!(self.hir[*node], Node::Switch(_))
                    && values.iter().all(|it| self.has_better_result(one, other, it))
            }
            _ if *other == Ty::Void || *one == Ty::Void => *other == Ty::Void,
            Shape::Reference(reference) if differ_in_kind => {
                let gives_primitive =
                    |it: &Candidate<'_>| it.result.is_none() && it.method.result.is_primitive();
                reference.candidates.all.first().is_some_and(gives_primitive) == one.is_primitive()
            }
            Shape::Lambda(lambda)
                if let Some(explicit) =
                    lambda.explicit.as_ref().filter(|it| !it.results.is_empty()) =>
            {
                explicit.results.iter().all(|result| match differ_in_kind {
                    true => matches!(result, Shape::Value(_, Ty::Prim(_))) == one.is_primitive(),
                    false => self.is_better(one, other, Some(result)),
                })
            }
            _ => self.solver.is_subtype(one, other),
        }
    }
}
