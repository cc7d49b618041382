//! Explains a call that none of its candidates takes.

use scopewell_frontend::{
    hir::{Code, Finding, Modifiers, Site, SymbolId, UseId},
    scopes::Resolution,
};

use super::{
    Typer,
    applicability::{Passed, Rejection},
    candidates::{Candidate, Candidates},
    shape::Shape,
};
use crate::typing::solver::Strictness;

/// How many overloads get a label. Those with the right number of parameters come first.
const MOST_LABELS: usize = 12;

impl<'db> Typer<'db> {
    pub(super) fn report_inapplicable(
        &mut self,
        name: UseId,
        candidates: &Candidates<'db>,
        passed: Passed<'_, 'db>,
    ) {
        let (near, far): (Vec<_>, Vec<_>) =
            candidates.all.iter().partition(|it| it.takes(passed.arguments.len()));
        if let [only] = near[..] {
            self.resolve(name, only.method.item, candidates.container);
            return self.report_rejection(name, only, passed);
        }
        let symbols: Box<[_]> = candidates.all.iter().filter_map(|it| self.symbol_of(it)).collect();
        let (code, given) = match near[..] {
            [] => (Code::ARITY, counted(passed.arguments.len(), "argument")),
            _ => (Code::TYPE_MISMATCH, self.describe_arguments(passed.arguments)),
        };
        let (message, resolution) = match symbols[..] {
            [only] => (
                format!("`{}` does not take {given}", self.describe_member(only)),
                Resolution::Found(only),
            ),
            [first, ..] => (
                format!("no {} `{}` takes {given}", first.kind(self.db), first.name(self.db)),
                Resolution::Overloaded(symbols.clone()),
            ),
            [] => return,
        };
        let mut finding = Finding::error(code, Site::new(self.owner, name.into()), message);
        for candidate in near.into_iter().chain(far).take(MOST_LABELS) {
            let why = self.with_rejection(candidate, passed, |typer, it| typer.why(candidate, it));
            if let Some((symbol, why)) = self.symbol_of(candidate).zip(why) {
                finding = finding
                    .with_label(symbol, format!("`{}`: {why}", self.describe_member(symbol)));
            }
        }
        self.out.names.report(finding);
        self.resolve_as(name, resolution, candidates.container);
    }

    /// An argument that is wrong whatever the type arguments are is reported itself.
    fn report_rejection(
        &mut self,
        name: UseId,
        candidate: &Candidate<'db>,
        passed: Passed<'_, 'db>,
    ) {
        self.with_rejection(candidate, passed, |typer, rejection| match rejection {
            Rejection::Argument { misfit, .. } if !typer.is_up_to_variables(misfit) => {
                typer.report_misfit(misfit);
            }
            _ => {
                let Some(symbol) = typer.symbol_of(candidate) else { return };
                let message = format!(
                    "`{}` cannot take {}: {}",
                    typer.describe_member(symbol),
                    typer.describe_arguments(passed.arguments),
                    typer.why(candidate, rejection)
                );
                let at = Site::new(typer.owner, name.into());
                let finding = Finding::error(Code::TYPE_MISMATCH, at, message);
                typer.out.names.report(finding.with_label(symbol, "it is declared here"));
            }
        });
    }

    /// Tries `candidate` in its last phase, and calls `then` while the solver has the bounds that failed.
    fn with_rejection<T>(
        &mut self,
        candidate: &Candidate<'db>,
        passed: Passed<'_, 'db>,
        then: impl FnOnce(&mut Self, &Rejection) -> T,
    ) -> Option<T> {
        let (mark, is_spread) = (self.solver.mark(), candidate.method.is(Modifiers::VARIADIC));
        let rejection = self.try_candidate(candidate, passed, Strictness::Loose, is_spread).err();
        let answer = rejection.map(|it| then(self, &it));
        self.solver.undo(mark);
        answer
    }

    fn why(&self, candidate: &Candidate<'db>, rejection: &Rejection) -> String {
        let method = candidate.method;
        match rejection {
            Rejection::Arity if method.is(Modifiers::VARIADIC) => {
                let least = method.parameters.len().saturating_sub(1);
                format!("it takes at least {}", counted(least, "argument"))
            }
            Rejection::Arity => {
                format!("it takes {}", counted(method.parameters.len(), "argument"))
            }
            Rejection::TypeArgumentCount => {
                format!("it takes {}", counted(method.type_parameters.len(), "type argument"))
            }
            Rejection::Bound { argument, bound } => {
                let (argument, bound) = (self.describe(argument), self.describe(bound));
                format!("the type argument `{argument}` does not extend `{bound}`")
            }
            Rejection::Argument { index, misfit } => {
                format!("for argument {}, {}", index + 1, self.explain(&misfit.reason))
            }
        }
    }

    fn describe_arguments(&self, arguments: &[Shape<'db>]) -> String {
        let describe = |argument: &Shape<'db>| match argument {
            Shape::Value(_, ty) => self.describe(ty),
            Shape::Call(call) => self.describe(&self.solver.as_declared(&call.result)),
            Shape::Lambda(_) => "a lambda".to_owned(),
            Shape::Reference(_) => "a method reference".to_owned(),
            Shape::Choice(..) => "a choice of values".to_owned(),
        };
        format!("`({})`", arguments.iter().map(describe).collect::<Vec<_>>().join(", "))
    }

    fn symbol_of(&self, candidate: &Candidate<'db>) -> Option<SymbolId> {
        candidate.method.item.symbol(self.db)
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
