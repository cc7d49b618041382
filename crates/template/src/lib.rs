//! Sprout: variables, nested functions and closures, with no types.

mod lexer;
mod lower;
mod parser;

include!(concat!(env!("OUT_DIR"), "/generated.rs"));

use scopewell_frontend::{
    FrontEnd,
    hir::SymbolKind,
    scopes::{Namespace, ScopeRules, SymbolRule, Visibility},
    types::TypeRules,
};

/// The languages of this crate, for a database or for the command.
pub fn front_ends() -> Vec<Box<dyn FrontEnd>> {
    vec![Box::new(Sprout)]
}

struct Sprout;

impl FrontEnd for Sprout {
    fn name(&self) -> &'static str {
        "sprout"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sprout"]
    }

    /// Functions keep the default and are visible in their whole block, so they can call each other.
    fn keywords(&self) -> &'static [&'static str] {
        generated::KEYWORDS
    }

    fn scope_rules(&self) -> ScopeRules {
        let variable =
            SymbolRule::new(Namespace::ORDINARY).visibility(Visibility::AfterInitializer);
        ScopeRules::new().symbols(&[SymbolKind::VARIABLE], variable)
    }
}

/// No rule gives a type, so every type is unknown, and fits everywhere.
impl TypeRules for Sprout {
    fn functions_are_values(&self) -> bool {
        true
    }
}
