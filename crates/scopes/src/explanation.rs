//! A lookup, told scope by scope.

use std::ops::ControlFlow;

use scopewell_hir::SymbolId;

use crate::{Db, NameRef, Scope, lookup::Resolver};

/// What one scope had for a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome<Symbol = SymbolId> {
    /// It does not declare the name.
    Nothing,
    /// It has the symbol that the name means.
    Found(Symbol),
    /// It has this symbol, which one in an inner scope hides.
    Hidden(Symbol),
    /// It declares the name, but too far down to be visible.
    DeclaredLater(Symbol),
    /// It contains broken code that may be meant to declare the name.
    Unknown,
}

impl<Symbol> Outcome<Symbol> {
    /// The same outcome, with its symbol converted.
    pub fn map<Other>(self, convert: impl FnOnce(Symbol) -> Other) -> Outcome<Other> {
        match self {
            Self::Nothing => Outcome::Nothing,
            Self::Found(symbol) => Outcome::Found(convert(symbol)),
            Self::Hidden(symbol) => Outcome::Hidden(convert(symbol)),
            Self::DeclaredLater(symbol) => Outcome::DeclaredLater(convert(symbol)),
            Self::Unknown => Outcome::Unknown,
        }
    }
}

/// One scope that a lookup searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The scope.
    pub scope: Scope,
    /// What it had.
    pub outcome: Outcome,
}

/// The scopes that the lookup of `name` from `scope` searches, innermost first. It goes on past the
/// answer, to show what that hides.
pub fn explain(db: &dyn Db, name: NameRef, scope: Scope) -> Vec<Step> {
    let mut steps = Vec::new();
    Resolver::new(db, scope.owner).resolve_recording(name, scope.place, |scope, outcome| {
        steps.push(Step { scope, outcome });
        ControlFlow::Continue(())
    });
    steps
}
