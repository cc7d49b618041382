//! The most specific of several applicable methods (JLS 15.12.2.5 and 18.5.4).

use scopewell_frontend::hir::Modifiers;

use super::{
    Typer,
    candidates::{Candidate, Instance},
    shape::Shape,
};
use crate::typing::{
    declared::class_shape,
    solver::{Function, Functional},
    ty::Ty,
};

impl<'db> Typer<'db> {
    /// More than one is left only if the call is ambiguous.
    pub(super) fn most_specific(
        &mut self,
        applicable: &[&Candidate<'db>],
        arguments: &[Shape<'db>],
        is_spread: bool,
    ) -> Vec<Candidate<'db>> {
        let mut beats = |one, other| self.is_as_specific(one, other, arguments, is_spread);
        let mut best: Vec<&Candidate<'db>> = Vec::new();
        for &candidate in applicable {
            if !best.iter().any(|it| beats(it, candidate) && !beats(candidate, it)) {
                best.retain(|it| !beats(candidate, it) || beats(it, candidate));
                best.push(candidate);
            }
        }
        if best.len() > 1 && best.iter().all(|it| self.are_equivalent(best[0], it)) {
            best = vec![self.preferred(&best)];
        }
        best.into_iter().cloned().collect()
    }

    fn are_equivalent(&self, one: &Candidate<'db>, other: &Candidate<'db>) -> bool {
        let site =
            |class| if class == one.method.owner { one.site.clone() } else { other.site.clone() };
        self.declarations.same_parameters_in(one.method, other.method, site)
    }

    /// Of methods with one signature: the one with code in a class, else that with the narrowest result.
    fn preferred<'a>(&mut self, tied: &[&'a Candidate<'db>]) -> &'a Candidate<'db> {
        let (db, declarations) = (self.db, self.declarations);
        let is_concrete = |it: &Candidate<'_>| {
            !it.method.is(Modifiers::ABSTRACT) && !class_shape(db, it.method.owner).is_interface()
        };
        let overrides = |one: &Candidate<'_>, other: &Candidate<'_>| {
            one.method.owner != other.method.owner
                && declarations.is_subclass(one.method.owner, other.method.owner)
                && (is_concrete(one) || !is_concrete(other))
        };
        let mut left = tied.to_vec();
        left.retain(|it| !tied.iter().any(|other| overrides(other, it)));
        if let Some(concrete) = left.iter().find(|it| is_concrete(it)) {
            return concrete;
        }
        // The language leaves the choice open. javac looks first at the second that it meets.
        if left.len() > 1 {
            left.swap(0, 1);
        }
        let exact: Vec<_> = left.iter().map(|it| self.declared_instance(it).result).collect();
        let erased: Vec<_> = exact.iter().map(|it| declarations.erasure(it)).collect();
        let index = [exact, erased].iter().find_map(|results| {
            results
                .iter()
                .position(|it| results.iter().all(|other| self.solver.is_subtype(it, other)))
        });
        left.get(index.unwrap_or(0)).unwrap_or(&tied[0])
    }

    fn is_as_specific(
        &mut self,
        one: &Candidate<'db>,
        other: &Candidate<'db>,
        arguments: &[Shape<'db>],
        is_spread: bool,
    ) -> bool {
        let mark = self.solver.mark();
        let (own, general) = (self.declared_instance(one), self.instantiate(other, &[]));
        let count = arguments.len().max(own.parameters.len()).max(general.parameters.len());
        let holds = (0..count).all(|index| {
            self.is_better(
                own.parameter(index, is_spread),
                general.parameter(index, is_spread),
                arguments.get(index),
            )
        });
        self.solver.undo(mark);
        holds
    }

    /// The signature with the method's own type parameters left as they are.
    fn declared_instance(&mut self, candidate: &Candidate<'db>) -> Instance<'db> {
        let own: Vec<_> =
            candidate.method.type_parameters.iter().map(|&it| Ty::Param(it)).collect();
        self.instantiate(&Candidate { diamond: &[], ..candidate.clone() }, &own)
    }

    fn is_better(&mut self, one: &Ty, other: &Ty, argument: Option<&Shape<'db>>) -> bool {
        match (argument.filter(|it| has_own_signature(it)), self.unrelated_functions(one, other)) {
            (Some(argument), Some((one, other))) => {
                one.parameters.len() == other.parameters.len()
                    && one
                        .parameters
                        .iter()
                        .zip(&other.parameters)
                        .all(|(one, other)| self.solver.is_same(one, other))
                    && self.has_better_result(&one.result, &other.result, argument)
            }
            _ => self.solver.is_subtype(one, other),
        }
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
        if *other == Ty::Void || *one == Ty::Void {
            return *other == Ty::Void;
        }
        let differ_in_kind = one.is_primitive() != other.is_primitive();
        match argument {
            Shape::Choice(_, values) => {
                values.iter().all(|it| self.has_better_result(one, other, it))
            }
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

/// Whether it is an explicitly typed lambda or an exact method reference.
fn has_own_signature(argument: &Shape<'_>) -> bool {
    match argument {
        Shape::Lambda(lambda) => lambda.explicit.is_some(),
        Shape::Reference(reference) => reference.is_exact,
        Shape::Choice(_, values) => values.iter().all(has_own_signature),
        _ => false,
    }
}
