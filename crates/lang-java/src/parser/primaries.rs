//! The operands that a chain of suffixes starts from.

use super::{
    Parser,
    classes::class_body,
    delimiters::{bracketed, close, comma, nested, parenthesized, parenthesized_list},
    expressions::{at_expression, expression},
    lookahead::at_type_operand,
    recovery::at_declaration_on_next_line,
    switches::switch,
    types::{at_dim, at_type, created_type, each_dim, ty, type_arguments},
    variables::initializer,
};
use crate::generated::Kind::{self, *};

pub(super) fn is_literal(kind: Kind) -> bool {
    matches!(kind, Integer | Float | Character | String | TextBlock | TrueKw | FalseKw | NullKw)
}

/// Parses an operand and gives its kind, or reports that there is none.
pub(super) fn primary(p: &mut Parser<'_>) -> Option<Kind> {
    let (kind, content): (Kind, fn(&mut Parser<'_>)) = match (p.current(), p.nth(1)) {
        (Name, LParen) => (CallExpr, call),
        (Name, Dot | Lt | LBracket | At) if at_type_operand(p) => (TypeExpr, ty),
        (Name, _) if at_declaration_on_next_line(p) => return missing_operand(p),
        (Name, _) => (NameExpr, |p| p.bump()),
        (ThisKw | SuperKw, LParen) | (Lt, _) => (ConstructorCall, constructor_call),
        (ThisKw, _) => (ThisExpr, |p| p.bump()),
        (SuperKw, _) => (SuperExpr, super_keyword),
        (LParen, _) => (ParenExpr, |p| parenthesized(p, expression)),
        (SwitchKw, _) => (SwitchExpr, |p| switch(p, expression)),
        (NewKw, _) => return Some(creation(p)),
        (first, _) if is_literal(first) => (Literal, |p| p.bump()),
        _ if at_type(p) && at_expression(p) => (TypeExpr, ty),
        _ => return missing_operand(p),
    };
    p.node(kind, content);
    Some(kind)
}

fn missing_operand(p: &mut Parser<'_>) -> Option<Kind> {
    if p.at(Unknown) || !p.at_line_start() {
        p.expected("an expression");
    } else {
        p.missing("an expression");
    }
    if p.at(Unknown) {
        p.leaf(Error);
    }
    None
}

// f(a)
fn call(p: &mut Parser<'_>) {
    p.bump();
    arguments(p);
}

// (a, b)
pub(super) fn arguments(p: &mut Parser<'_>) {
    if p.at(LParen) {
        p.node(ArgList, |p| parenthesized_list(p, expression));
    } else {
        p.missing("`(`");
    }
}

// <T>this(a)
fn constructor_call(p: &mut Parser<'_>) {
    if p.at(Lt) {
        type_arguments(p);
    }
    if p.eat_any(&[ThisKw, SuperKw]) { arguments(p) } else { p.missing("`this` or `super`") }
}

fn super_keyword(p: &mut Parser<'_>) {
    p.bump();
    if !p.at_any(&[Dot, ColonColon]) {
        p.missing("`.` or `(`");
    }
}

// new <T> Box<>(a) {}
// new int[n][]
pub(super) fn creation(p: &mut Parser<'_>) -> Kind {
    let start = p.start();
    p.bump();
    if p.at(Lt) {
        type_arguments(p);
    }
    created_type(p);
    let kind = if at_dim(p) { NewArrayExpr } else { NewExpr };
    if kind == NewArrayExpr {
        array_shape(p);
    } else {
        arguments(p);
        if p.at(LBrace) {
            class_body(p, ClassKw);
        }
    }
    start.complete(p, kind);
    kind
}

// [n][]
// [] { 1, 2 }
fn array_shape(p: &mut Parser<'_>) {
    let mut has_size = false;
    each_dim(p, |p| {
        bracketed(p, |p| {
            if !p.at(RBracket) {
                has_size = true;
                expression(p);
            }
        });
    });
    if p.at(LBrace) {
        if has_size {
            p.misplaced("an array with a size cannot have an initializer");
        }
        array_init(p, initializer);
    } else if !has_size {
        p.missing("an array initializer");
    }
}

// { 1, 2, }
pub(super) fn array_init(p: &mut Parser<'_>, element: fn(&mut Parser<'_>)) {
    p.node(ArrayInit, |p| {
        p.bump();
        nested(p, |p| {
            let mut goes_on = !(p.nth(1) == RBrace && p.eat(Comma));
            while goes_on && !p.at(RBrace) {
                element(p);
                goes_on = comma(p, RBrace);
            }
        });
        close(p, RBrace);
    });
}
