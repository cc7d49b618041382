//! Variables and functions.

use super::{
    Parser,
    statements::{Within, block, has_header, resumes},
};
use crate::generated::Kind::{self, *};

pub(super) const TYPES: &[Kind] = &[IntKw, CharKw, FloatKw, DoubleKw, VoidKw];

/// Two names are a declaration with a type that the language does not have, such as `long`.
pub(super) fn starts_declaration(p: &Parser<'_>) -> bool {
    p.at_any(TYPES) || (p.at(Name) && p.nth(1) == Name)
}

pub(super) fn starts_function(p: &Parser<'_>) -> bool {
    let name = 1 + usize::from(p.nth(1) == Star);
    starts_declaration(p) && p.nth(name) == Name && p.nth(name + 1) == LParen
}

/// Whether this is a function but for its result's type, which old C lets one leave out.
pub(super) fn starts_untyped_function(p: &Parser<'_>) -> bool {
    p.at(Name) && has_header(p)
}

// int n = 3, *p, side[2] = {1, 2};
pub(super) fn declaration(p: &mut Parser<'_>) {
    p.node(Declaration, |p| {
        ty(p);
        p.separated(Comma, |p| p.node(Declarator, variable));
        p.terminate(Semi, resumes);
    });
}

fn variable(p: &mut Parser<'_>) {
    let (is_pointer, is_array) = (p.at(Star), p.nth(1) == LBracket);
    slot(p);
    if is_pointer || !p.eat(Eq) {
        return;
    }
    if !is_array {
        return literal(p);
    }
    p.node(LiteralList, |p| {
        if p.expect(LBrace) {
            p.separated(Comma, literal);
            p.close(RBrace, |p| p.at(Semi));
        }
    });
}

// n
// *p
// side[2]
fn slot(p: &mut Parser<'_>) {
    let is_pointer = p.eat(Star);
    if p.expect(Name) && !is_pointer && p.at(LBracket) {
        p.node(Dimension, |p| {
            p.bump();
            p.expect(WholeNumber);
            p.close(RBracket, |p| p.at_any(&[Semi, Comma, RParen]) || resumes(p));
        });
    }
}

fn literal(p: &mut Parser<'_>) {
    if p.at_any(&[WholeNumber, RealNumber, Character]) {
        p.leaf(Literal);
    } else {
        p.expected("an unsigned number or a character");
    }
}

// double *larger(double a[2], int n) { … }
pub(super) fn function(p: &mut Parser<'_>) {
    ty(p);
    p.eat(Star);
    p.bump();
    p.node(ParamList, |p| {
        p.bump();
        p.separated_until(Comma, RParen, |p| p.node(Param, parameter));
        p.close(RParen, resumes);
    });
    if p.at(Semi) {
        p.error("there are no prototypes: a function can be called before its definition");
        return p.bump();
    }
    block(p, Within::FUNCTION);
}

fn parameter(p: &mut Parser<'_>) {
    ty(p);
    p.node(Declarator, slot);
}

/// An unknown type is taken in, so that the name after it is still declared.
fn ty(p: &mut Parser<'_>) {
    p.node(Type, |p| {
        if !p.at_any(TYPES) {
            p.expected("a type");
        }
        if starts_declaration(p) {
            p.bump();
        }
    });
}
