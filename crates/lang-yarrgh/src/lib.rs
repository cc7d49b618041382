//! yarrgh, a block-structured teaching language from Vancouver Island University's CSCI 330.

#[rustfmt::skip]
mod generated;
mod lexer;
mod lower;
mod parser;
mod types;

use scopewell_frontend::{
    FrontEnd,
    hir::SymbolKind,
    scopes::{Namespace, ScopeRules, SymbolRule, Visibility},
};

/// The front end for yarrgh.
#[derive(Clone, Copy, Debug, Default)]
pub struct Yarrgh;

impl FrontEnd for Yarrgh {
    fn name(&self) -> &'static str {
        "yarrgh"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["yar"]
    }

    fn keywords(&self) -> &'static [&'static str] {
        generated::KEYWORDS
    }

    fn scope_rules(&self) -> ScopeRules {
        let declare_before_use =
            SymbolRule::new(Namespace::ORDINARY).visibility(Visibility::FromDeclaration);
        ScopeRules::new().symbols(&[SymbolKind::VARIABLE], declare_before_use)
    }
}
