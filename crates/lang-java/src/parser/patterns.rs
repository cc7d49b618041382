//! Patterns, and the tests that `instanceof` makes.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser,
    delimiters::parenthesized_list,
    lookahead::{after_annotations, at_typed_name, at_variable_name},
    modifiers::modifiers,
    names::at_underscore,
    types::{at_type, variable_type},
};
use crate::generated::Kind::*;

// instanceof String
// instanceof String s
pub(super) fn type_test(p: &mut Parser<'_>) {
    p.node(TypeTest, |p| {
        p.bump();
        let start = p.start();
        let has_modifiers = modifiers_and_type(p);
        if has_modifiers || p.at(LParen) || at_variable_name(p) {
            after_type(p, start);
        }
    });
}

// final String s
// Line(Point(var x, _), Point end)
pub(super) fn pattern(p: &mut Parser<'_>) {
    if matches!(p.nth(1), Comma | RParen) && at_underscore(p) {
        return p.leaf(UnnamedPattern);
    }
    if !at_type(p) && !p.at(FinalKw) {
        return p.expected("a pattern");
    }
    let start = p.start();
    modifiers_and_type(p);
    after_type(p, start);
}

/// Says whether there were modifiers. Where a type is all there is, annotations are left to it.
fn modifiers_and_type(p: &mut Parser<'_>) -> bool {
    let (first, has_prefix) = (p.current_range(), p.at_any(&[At, FinalKw]));
    let has_modifiers = has_prefix && (after_annotations(p)[0] == FinalKw || at_typed_name(p));
    if has_modifiers {
        modifiers(p);
    }
    variable_type(p);
    if has_prefix && p.at(LParen) {
        p.forbid(first, "a record pattern cannot have modifiers or annotations");
    }
    has_modifiers
}

fn after_type(p: &mut Parser<'_>, start: Marker) {
    if p.at(LParen) {
        parenthesized_list(p, pattern);
        start.complete(p, RecordPattern);
    } else {
        p.expect(Name);
        start.complete(p, TypePattern);
    }
}
