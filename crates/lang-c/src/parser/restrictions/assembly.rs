//! The constraints and the names of the operands of an `asm` statement.

use rustc_hash::FxHashSet;
use scopewell_frontend::syntax::TextRange;

use super::forbid_here;
use crate::parser::Parser;

/// Adjacent strings, joined and without their quotes.
pub(in crate::parser) struct Quoted {
    pub(in crate::parser) text: String,
    pub(in crate::parser) range: TextRange,
}

pub(in crate::parser) fn check_constraint(
    p: &mut Parser<'_>,
    constraint: &Quoted,
    is_output: bool,
) {
    let message = match (is_output, constraint.text.contains(['=', '+'])) {
        (true, false) => "the constraint of an output must start with `=` or `+`",
        (false, true) => "the constraint of an input cannot have `=` or `+`",
        _ => return,
    };
    p.forbid(constraint.range, message);
}

/// The names of a statement's operands and labels.
#[derive(Default)]
pub(in crate::parser) struct OperandNames<'t>(FxHashSet<&'t str>);

impl<'t> OperandNames<'t> {
    /// Adds the current token.
    pub(in crate::parser) fn add(&mut self, p: &mut Parser<'t>) {
        let name = p.nth_text(0);
        if !self.0.insert(name) {
            forbid_here(p, &format!("another operand is already named `{name}`"));
        }
    }

    /// Each `%[name]` in the `template`, with or without a letter after the `%`, must be one of them.
    pub(in crate::parser) fn check_template(&self, p: &mut Parser<'_>, template: &Quoted) {
        let references = template.text.split("%%").flat_map(|it| it.split('%').skip(1));
        let mut named = references.filter_map(|reference| {
            let unmodified = reference.strip_prefix(char::is_alphabetic).unwrap_or(reference);
            Some(unmodified.strip_prefix('[')?.split_once(']')?.0)
        });
        if let Some(name) = named.find(|it| !self.0.contains(it)) {
            p.forbid(template.range, &format!("no operand is named `{name}`"));
        }
    }
}
