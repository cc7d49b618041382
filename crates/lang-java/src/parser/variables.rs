//! Declarators, local variables and parameters.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser,
    delimiters::parenthesized_list,
    expressions::expression,
    lookahead::at_variable_name,
    modifiers::{annotations, modifiers},
    primaries::array_init,
    recovery::at_unopened_parameters,
    types::{at_type, dims, ty, variable_type},
};
use crate::generated::Kind::*;

// final var a = 1
pub(super) fn local_variable(p: &mut Parser<'_>) {
    p.node(LocalVarDecl, |p| {
        modifiers(p);
        variable_type(p);
        declarators(p);
    });
}

// a, b[] = { 1 }
pub(super) fn declarators(p: &mut Parser<'_>) {
    p.separated(Comma, |p| {
        if at_variable_name(p) || p.at(Eq) {
            p.node(Declarator, declarator)
        } else {
            p.missing("a name")
        }
    });
}

fn declarator(p: &mut Parser<'_>) {
    p.expect(Name);
    dims(p);
    if p.eat(Eq) {
        p.node(Initializer, initializer);
    }
}

// { { 1 }, { 2 } }
pub(super) fn initializer(p: &mut Parser<'_>) {
    if p.at(LBrace) { array_init(p, initializer) } else { expression(p) }
}

// (A this, int n, String... rest)
pub(super) fn parameters(p: &mut Parser<'_>) {
    if !p.at(LParen) && !at_unopened_parameters(p) {
        return p.missing("`(`");
    }
    p.node(ParamList, |p| parenthesized_list(p, |p| parameter(p, ty)));
}

// n
// (a, b)
// (final var a, int b)
pub(super) fn lambda_parameters(p: &mut Parser<'_>) {
    p.node(ParamList, |p| {
        if p.at(Name) {
            return p.leaf(Param);
        }
        parenthesized_list(p, |p| match (p.current(), p.nth(1)) {
            (Name, Comma | RParen | MinusGt) => p.leaf(Param),
            _ => parameter(p, variable_type),
        });
    });
}

// final String @A ... rest
fn parameter(p: &mut Parser<'_>, ty: fn(&mut Parser<'_>)) {
    if !at_type(p) && !p.at(FinalKw) {
        return p.expected("a parameter");
    }
    let start = p.start();
    modifiers(p);
    ty(p);
    if p.at(ThisKw) || (p.nth(1) == Dot && p.nth(2) == ThisKw) {
        return receiver(p, start);
    }
    annotations(p);
    p.eat(DotDotDot);
    p.expect(Name);
    dims(p);
    start.complete(p, Param);
}

// Outer.this
fn receiver(p: &mut Parser<'_>, start: Marker) {
    _ = p.eat(Name) && p.eat(Dot);
    p.expect(ThisKw);
    start.complete(p, ReceiverParam);
}
