//! A lookup, told scope by scope.

use scopewell_frontend::{hir::Unit, scopes};

use crate::{Outcome, Remarks, Resolution, Scope, Symbol, database::Db};

/// How a name was looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation<'db> {
    /// The answer.
    pub resolution: Resolution<'db>,
    /// The scopes searched, innermost first. They go on past the answer, to show what it hides.
    pub steps: Vec<Step<'db>>,
}

/// One scope that a lookup searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<'db> {
    /// The scope.
    pub scope: Scope<'db>,
    /// What it had.
    pub outcome: Outcome<'db>,
    /// How the scope has the symbol if it does not declare it, such as `inheritance`.
    pub via: Option<&'static str>,
    /// The import by which the scope has the symbol, if it declares one for it.
    pub alias: Option<Symbol<'db>>,
    /// Which of the language's rules have had a say.
    pub remarks: Remarks,
}

impl<'db> Explanation<'db> {
    pub(crate) fn new(
        db: &'db dyn Db,
        unit: Unit,
        resolution: Resolution<'db>,
        steps: Vec<scopes::Step>,
    ) -> Self {
        let steps = steps.into_iter().map(|step| Step {
            scope: Scope { db, id: step.scope.seen_from(db, unit) },
            outcome: step.outcome.map(|id| Symbol::new(db, id).reached_from(unit)),
            via: step.via.map(|edge| edge.0),
            alias: step.alias.map(|id| Symbol::new(db, id)),
            remarks: step.remarks,
        });
        Self { resolution, steps: steps.collect() }
    }
}
