//! A lookup, told scope by scope.

use std::ops::ControlFlow;

use scopewell_hir::{EdgeKind, Item, SymbolId};

use crate::{
    Db, NameRef, Resolution, Scope,
    lookup::{Recorder, Resolver},
};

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
    /// Broken code in it, or something missing that it imports or inherits, may declare the name.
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
    /// The edge that led to the symbol, if it is not the scope's own.
    pub via: Option<EdgeKind>,
}

/// The scopes that the lookup of `name` from `scope` searches, innermost first. It goes on past the
/// answer, to show what that hides.
pub fn explain(db: &dyn Db, name: NameRef, scope: Scope) -> Vec<Step> {
    recorded(|record| Resolver::new(db, scope.owner).resolve_recording(name, scope.place, record))
}

/// Like [`explain`], for a lookup among the members of `container` by the code in `from`.
#[doc(hidden)]
pub fn explain_member(db: &dyn Db, name: NameRef, container: SymbolId, from: Item) -> Vec<Step> {
    recorded(|record| Resolver::new(db, from).resolve_member(container, name, record))
}

fn recorded(look_up: impl FnOnce(&mut Recorder<'_>) -> Resolution) -> Vec<Step> {
    let mut steps = Vec::new();
    look_up(&mut |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}
