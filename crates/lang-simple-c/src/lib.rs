//! Simple C, the language of Drifter Programming's series *Writing a simple Compiler on my own*.

mod constants;
#[rustfmt::skip]
mod generated;
mod lexer;
mod lower;
mod parser;
mod report;
mod types;

use scopewell_frontend::{FrontEnd, Report, scopes::ScopeRules};

/// The front end for Simple C.
#[derive(Clone, Copy, Debug, Default)]
pub struct SimpleC;

impl FrontEnd for SimpleC {
    fn name(&self) -> &'static str {
        "simple-c"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sc"]
    }

    fn borrowed_extensions(&self) -> &'static [&'static str] {
        &["c"]
    }

    fn keywords(&self) -> &'static [&'static str] {
        generated::KEYWORDS
    }

    fn scope_rules(&self) -> ScopeRules {
        ScopeRules::new()
    }

    fn report(&self) -> Option<Report> {
        Some(report::cross_reference)
    }
}
