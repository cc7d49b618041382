//! Micro, the project language of Purdue University's compiler courses ECE 468 and ECE 573.

mod constants;
#[rustfmt::skip]
mod generated;
mod lexer;
mod lower;
mod parser;
mod report;
mod types;

use scopewell_frontend::{
    FrontEnd, Report,
    hir::{Lookup, SymbolKind},
    scopes::{LookupRule, Namespace, ScopeRules, Shadowing, SymbolRule},
};

/// The front end for Micro.
#[derive(Clone, Copy, Debug, Default)]
pub struct Micro;

impl FrontEnd for Micro {
    fn name(&self) -> &'static str {
        "micro"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["micro"]
    }

    fn keywords(&self) -> &'static [&'static str] {
        generated::KEYWORDS
    }

    fn scope_rules(&self) -> ScopeRules {
        const FUNCTIONS: Namespace = Namespace::other(0);
        let variables = [SymbolKind::VARIABLE, SymbolKind::CONSTANT, SymbolKind::PARAMETER];
        ScopeRules::new()
            .symbols(&variables, SymbolRule::new(Namespace::ORDINARY).shadowing(Shadowing::Warn))
            .symbols(&[SymbolKind::FUNCTION], SymbolRule::new(FUNCTIONS))
            .lookup(Lookup::Function, LookupRule::usual(Lookup::Function).namespace(FUNCTIONS))
    }

    fn report(&self) -> Option<Report> {
        Some(report::symbol_tables)
    }
}
