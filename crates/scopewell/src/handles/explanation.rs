//! A lookup, told scope by scope.

use scopewell_frontend::scopes;

use crate::{Name, Outcome, Resolution, Scope, Symbol};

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
}

impl<'db> Explanation<'db> {
    pub(crate) fn new(from: Scope<'db>, name: Name) -> Self {
        let db = from.db;
        let steps = scopes::explain(db, name.0, from.id).into_iter().map(|step| Step {
            scope: Scope { db, id: step.scope },
            outcome: step.outcome.map(|id| Symbol { db, id }),
        });
        Self { resolution: from.resolve(name), steps: steps.collect() }
    }
}
