//! The method that a method reference means (JLS 15.13.1).

use scopewell_frontend::hir::Modifiers;

use super::{
    Typer,
    applicability::{Choice, PHASES, Passed, Verdict},
    candidates::{Candidate, Candidates},
    misfits::Reason,
    names::{Receiver, Role},
    shape::{Reference, Shape},
};
use crate::typing::{solver::Function, ty::Ty};

/// A method, and how many of the function's parameters go to its receiver.
type Selection<'db> = (Choice<'db>, usize);

/// What one search has found.
struct Search<'db> {
    verdict: Verdict<'db>,
    /// Whether both static and instance methods are applicable.
    is_mixed: bool,
}

impl Search<'_> {
    const NOTHING: Self = Self { verdict: Verdict::Inapplicable, is_mixed: false };
}

impl<'db> Typer<'db> {
    /// The first search passes all the parameters as arguments, and the second makes the first of them
    /// the receiver. Gives nothing if something unknown decides.
    pub(super) fn select(
        &mut self,
        reference: &Reference<'db>,
        function: &Function,
        passed: Passed<'_, 'db>,
    ) -> Result<Option<Selection<'db>>, Reason> {
        let is_of_type = reference.receiver.role == Role::Type && !reference.is_constructor;
        let had_guessed = std::mem::take(&mut self.solver.has_guessed);
        let first = self.search(&reference.candidates, passed);
        let second =
            if is_of_type { self.unbound_search(reference, passed) } else { Search::NOTHING };
        let has_guessed = self.solver.has_guessed;
        self.solver.has_guessed |= had_guessed;
        let is_mixed = first.is_mixed || second.is_mixed;
        let is_static = |it: &Choice<'_>| is_static(&it.candidate);
        let reason = match (first.verdict, second.verdict) {
            (Verdict::Unknown, _) | (_, Verdict::Unknown) => return Ok(None),
            (Verdict::Chosen(it), _) if !is_of_type && is_static(&it) => Reason::StaticThroughValue,
            (Verdict::Chosen(it), _) if !is_of_type => return Ok(Some((it, 0))),
            (Verdict::Chosen(one), Verdict::Chosen(other)) => {
                match (is_static(&one), is_static(&other)) {
                    (true, true) if !second.is_mixed => return Ok(Some((one, 0))),
                    (false, false) if !first.is_mixed => return Ok(Some((other, 1))),
                    (false, true) if !is_mixed => Reason::NoReceiver,
                    _ if has_guessed => return Ok(None),
                    _ => Reason::AmbiguousReference,
                }
            }
            (Verdict::Chosen(it), _) if is_static(&it) => return Ok(Some((it, 0))),
            (_, Verdict::Chosen(it)) if !is_static(&it) => return Ok(Some((it, 1))),
            (Verdict::Chosen(_), _) => Reason::NoReceiver,
            (Verdict::Ambiguous(_), _) | (_, Verdict::Ambiguous(_)) => Reason::AmbiguousReference,
            _ => Reason::NoMethod(function.parameters.clone()),
        };
        self.solver.conflict = None;
        let Candidates { all, is_open, .. } = &reference.candidates;
        let is_whole = !all.is_empty() && !is_open && all.iter().all(|it| it.method.is_complete);
        if is_whole { Err(reason) } else { Ok(None) }
    }

    fn search(&mut self, candidates: &Candidates<'db>, passed: Passed<'_, 'db>) -> Search<'db> {
        let all = &candidates.all;
        let mut kinds_in = |(strictness, is_spread)| {
            let mut applicable =
                all.iter().filter(|it| self.is_applicable(it, passed, strictness, is_spread));
            let first = applicable.next()?;
            Some(applicable.any(|it| is_static(it) != is_static(first)))
        };
        let is_mixed = all.iter().any(|it| is_static(it) != is_static(&all[0]))
            && PHASES.into_iter().find_map(&mut kinds_in) == Some(true);
        Search { verdict: self.choose(candidates, passed), is_mixed }
    }

    fn unbound_search(
        &mut self,
        reference: &Reference<'db>,
        passed: Passed<'_, 'db>,
    ) -> Search<'db> {
        let written = &reference.receiver.ty;
        let Some((Shape::Value(_, first), rest)) = passed.arguments.split_first() else {
            return Search::NOTHING;
        };
        if !self.solver.probe(|it| it.is_unchecked_subtype(first, written)) {
            return Search::NOTHING;
        }
        let passed = Passed { arguments: rest, ..passed };
        let Some(class) = written.class().filter(|_| self.declarations.is_raw(written)) else {
            return self.search(&reference.candidates, passed);
        };
        let unknown = || self.declarations.own_type(class).with_unknown_arguments();
        let ty: Ty = self.solver.as_super(first, class).unwrap_or_else(unknown);
        let receiver = Receiver { ty: self.capture(&ty, reference.node), role: Role::Type };
        self.search(&self.methods_of(&receiver, self.hir[reference.name].name), passed)
    }
}

fn is_static(candidate: &Candidate<'_>) -> bool {
    candidate.method.is(Modifiers::STATIC)
}
