//! The operands that a chain of suffixes starts from.

use super::{
    Parser,
    creation::creation,
    delimiters::{close, comma, nested, parenthesized, parenthesized_list},
    expressions::{at_expression, expression},
    forbid_token,
    literals::{Sign, is_literal, literal},
    lookahead::at_type_operand,
    names::name,
    recovery::at_declaration_on_next_line,
    scan::Scan,
    switches::switch,
    types::{at_type, call_type_arguments, type_or_void},
    word,
};
use crate::generated::Kind::{self, *};

/// Parses an operand and gives its kind, or reports that there is none.
pub(super) fn primary(p: &mut Parser<'_>) -> Option<Kind> {
    let (kind, content): (Kind, fn(&mut Parser<'_>)) = match (p.current(), p.nth(1)) {
        (Name, LParen) => (CallExpr, call),
        (Name, Dot | Lt | LBracket | At) if at_type_operand(p) => (TypeExpr, type_operand),
        (Name, _) if at_declaration_on_next_line(p) => return missing_operand(p),
        (Name, _) => (NameExpr, |p| _ = name(p)),
        (ThisKw | SuperKw, LParen) | (Lt, _) => (ConstructorCall, constructor_call),
        (ThisKw, _) => (ThisExpr, |p| p.bump()),
        (SuperKw, _) => (SuperExpr, super_keyword),
        (LParen, _) => (ParenExpr, |p| parenthesized(p, expression)),
        (SwitchKw, _) => (SwitchExpr, |p| switch(p, expression)),
        (NewKw, _) => return Some(creation(p)),
        (first, _) if is_literal(first) => (Literal, |p| literal(p, Sign::None)),
        _ if at_type(p) && at_expression(p) => (TypeExpr, type_operand),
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

// int[]
// List<String>
/// A type before `.class` or `::`. That of a class literal is only a name and brackets (JLS 15.8.2).
fn type_operand(p: &mut Parser<'_>) {
    let mut scan = Scan::bounded(p);
    scan.ty();
    let length = if scan.at(Dot) { scan.passed() } else { 0 };
    if let Some(n) = (0..length).find(|&n| matches!(p.nth(n), At | Lt)) {
        let what = if p.nth(n) == At { "annotations" } else { "type arguments" };
        let range = p.peek(n, Parser::current_range);
        p.forbid(range, &format!("the type of a class literal cannot have {what}"));
    }
    type_or_void(p);
}

// f(a)
fn call(p: &mut Parser<'_>) {
    if p.nth_text(0).starts_with(['y', '\\']) && word(p, 0) == YieldKw {
        forbid_token(p, "a method named `yield` needs an object or a class before it");
    }
    name(p);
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
    call_type_arguments(p);
    if p.eat_any(&[ThisKw, SuperKw]) { arguments(p) } else { p.missing("`this` or `super`") }
}

fn super_keyword(p: &mut Parser<'_>) {
    p.bump();
    if !p.at_any(&[Dot, ColonColon]) {
        p.missing("`.` or `(`");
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
