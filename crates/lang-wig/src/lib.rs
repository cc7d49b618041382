//! WIG, the teaching language for web services from Aarhus University and McGill's COMP-520.

mod constants;
#[rustfmt::skip]
mod generated;
mod lexer;
mod lower;
mod parser;
pub mod tag;
mod types;
mod vocabulary;

use scopewell_frontend::{
    FrontEnd,
    hir::{Category, Lookup},
    scopes::{LookupRule, Namespace, Reach, ScopeRules, SymbolRule},
};

use crate::vocabulary::{kind, lookup};

/// The front end for WIG.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wig;

impl FrontEnd for Wig {
    fn name(&self) -> &'static str {
        "wig"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["wig"]
    }

    fn keywords(&self) -> &'static [&'static str] {
        generated::KEYWORDS
    }

    fn scope_rules(&self) -> ScopeRules {
        const GAPS: Namespace = Namespace::other(0);
        const INPUTS: Namespace = Namespace::other(1);
        ScopeRules::new()
            .symbols(&[kind::GAP], SymbolRule::new(GAPS))
            .symbols(&[kind::INPUT], SymbolRule::new(INPUTS))
            .lookup(lookup::GAP, LookupRule::member("gap", GAPS))
            .lookup(lookup::INPUT, LookupRule::member("input", INPUTS))
            .lookup(lookup::DOCUMENT, LookupRule::new("html constant", &[Category::Other]))
            .lookup(
                Lookup::Type,
                LookupRule::new("schema", &[Category::Type]).reach(Reach::Outermost),
            )
    }
}
