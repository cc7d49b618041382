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
    /// Whether a static method is applicable, though it may not be the most specific.
    has_static: bool,
    has_instance: bool,
}

impl Search<'_> {
    const NOTHING: Self =
        Self { verdict: Verdict::Inapplicable, has_static: false, has_instance: false };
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
        let is_static = |it: &Choice<'_>| is_static(&it.candidate);
        let reason = match (first.verdict, second.verdict) {
            (Verdict::Unknown | Verdict::Presumed(_), _)
            | (_, Verdict::Unknown | Verdict::Presumed(_)) => return Ok(None),
            (Verdict::Chosen(it), _) if !is_of_type && is_static(&it) => Reason::StaticThroughValue,
            (Verdict::Chosen(it), _) if !is_of_type || (is_static(&it) && !second.has_instance) => {
                return Ok(Some((it, 0)));
            }
            (_, Verdict::Chosen(it)) if !is_static(&it) && !first.has_static => {
                return Ok(Some((it, 1)));
            }
            _ if has_guessed => return Ok(None),
            (Verdict::Ambiguous(_), _) | (_, Verdict::Ambiguous(_)) => Reason::AmbiguousReference,
            _ if first.has_static && second.has_instance => Reason::AmbiguousReference,
            (Verdict::Chosen(_), _) => Reason::NoReceiver,
            _ => Reason::NoMethod(function.parameters.clone()),
        };
        self.solver.conflict = None;
        let Candidates { all, is_open, .. } = &reference.candidates;
        let is_whole = !all.is_empty() && !is_open && all.iter().all(|it| it.method.is_complete);
        if is_whole { Err(reason) } else { Ok(None) }
    }

    fn search(&mut self, candidates: &Candidates<'db>, passed: Passed<'_, 'db>) -> Search<'db> {
        let (verdict, all) = (self.choose(candidates, passed), &candidates.all);
        if matches!(verdict, Verdict::Inapplicable) {
            return Search::NOTHING;
        }
        let mut applicable: Vec<_> = all.iter().collect();
        // Which of them are applicable makes no difference unless there are some of either kind.
        if all.iter().any(|it| is_static(it) != is_static(&all[0])) {
            let in_phase = |(strictness, is_spread)| {
                let fits =
                    |it: &&Candidate<'db>| self.is_applicable(it, passed, strictness, is_spread);
                Some(all.iter().filter(fits).collect::<Vec<_>>()).filter(|it| !it.is_empty())
            };
            applicable = PHASES.into_iter().find_map(in_phase).unwrap_or_default();
        }
        let has = |wanted| applicable.iter().any(|it| is_static(it) == wanted);
        Search { verdict, has_static: has(true), has_instance: has(false) }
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
