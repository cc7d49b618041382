//! Everything that a front end imports, and the trait that it implements.
//!
//! A front end is a grammar, a lowering and two sets of rules. The [`syntax`] toolkit helps it
//! parse, [`hir::Builder`] takes what it lowers, and the engine answers every query from there.

pub use salsa;
pub use scopewell_hir as hir;
pub use scopewell_scopes as scopes;
pub use scopewell_syntax as syntax;
pub use scopewell_types as types;

use crate::{
    hir::{Code, Lowering, Unit},
    scopes::ScopeRules,
    types::{Db, TypeRules},
};

/// One language. Its answers must depend on nothing but their arguments.
pub trait FrontEnd: Lowering + TypeRules + Send + Sync + 'static {
    /// The name that `--lang` takes, in lower case.
    fn name(&self) -> &'static str;

    /// The extensions of its files, in lower case and without the dot.
    fn extensions(&self) -> &'static [&'static str];

    /// Its scoping rules. A database asks once.
    fn scope_rules(&self) -> ScopeRules;

    /// The codes of the warnings that are its own, which `--allow` then takes.
    fn warning_codes(&self) -> &'static [Code] {
        &[]
    }

    /// What prints the symbol table as the language's course does, if the course defines that.
    fn report(&self) -> Option<Report> {
        None
    }
}

/// Prints a course's report for a unit that has no syntax error.
pub type Report = fn(&dyn Db, Unit) -> String;
