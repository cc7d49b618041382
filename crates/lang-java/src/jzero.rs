//! Jzero, the language of Clinton Jeffery's book *Build Your Own Programming Language*.
//!
//! It shares Java's parser and nothing else. The [`dialect`] pass rejects the Java that Jzero
//! lacks; its scopes are flatter than Java's and its types stricter.

mod built_ins;
mod constants;
mod dialect;
mod lower;
mod report;
mod rules;
mod types;

use scopewell_frontend::{FrontEnd, Report, scopes::ScopeRules};

/// The front end for Jzero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jzero;

impl FrontEnd for Jzero {
    fn name(&self) -> &'static str {
        "jzero"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["j0"]
    }

    fn borrowed_extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn is_plainly_foreign(&self, text: &str) -> bool {
        let mut lines = text.lines().take_while(|line| !line.starts_with("public class "));
        lines.any(|line| {
            (line.starts_with("package ") || line.starts_with("import ")) && line.ends_with(';')
        })
    }

    fn keywords(&self) -> &'static [&'static str] {
        &[
            "bool", "boolean", "break", "class", "double", "else", "false", "for", "if", "int",
            "new", "null", "public", "return", "static", "string", "true", "void", "while",
        ]
    }

    fn scope_rules(&self) -> ScopeRules {
        rules::scope_rules()
    }

    fn aggregates_are_references(&self) -> bool {
        true
    }

    fn report(&self) -> Option<Report> {
        Some(report::nested_tables)
    }
}
