//! Conditionals, loops, `try` and `synchronized`.

use super::{
    Parser,
    delimiters::{close, parenthesized},
    expressions::{Form, NO_STATEMENT, expression, form_of_expression, statement_expression},
    lookahead::at_local_variable,
    modifiers::{at_modifier, modifiers},
    recovery::end_statement,
    statements::{block, block_before, body},
    types::ty,
    variables::{Home, local_variable},
};
use crate::generated::Kind::{self, *};

// if (a) f(); else if (b) g(); else h();
pub(super) fn conditional(p: &mut Parser<'_>) {
    loop {
        p.node(IfArm, |p| {
            head(p);
            body(p, &[ElseKw]);
        });
        if p.nth(1) != IfKw || !p.eat(ElseKw) {
            break;
        }
    }
    if p.at(ElseKw) {
        p.node(ElseBranch, |p| {
            p.bump();
            body(p, &[]);
        });
    }
}

/// A keyword and an expression in parentheses.
pub(super) fn head(p: &mut Parser<'_>) {
    p.bump();
    parenthesized(p, expression);
}

// while (a) f();
pub(super) fn while_loop(p: &mut Parser<'_>) {
    head(p);
    body(p, &[]);
}

// do f(); while (a);
pub(super) fn do_loop(p: &mut Parser<'_>) {
    p.bump();
    body(p, &[]);
    if p.at(WhileKw) {
        head(p);
        end_statement(p);
    } else {
        p.missing("`while`");
    }
}

// for (int i = 0; i < n; i++) f(i);
// for (var item : items) f(item);
pub(super) fn for_loop(p: &mut Parser<'_>) {
    let start = p.start();
    let mut kind = ForStmt;
    p.bump();
    parenthesized(p, |p| kind = for_header(p));
    body(p, &[]);
    start.complete(p, kind);
}

/// Parses what is between the parentheses, and says which kind of loop it is.
fn for_header(p: &mut Parser<'_>) -> Kind {
    let start = p.start();
    if at_variable(p) {
        local_variable(p, Home::Loop);
        if p.at(Colon) {
            start.complete(p, ForEachVariable);
            p.bump();
            expression(p);
            return ForEachStmt;
        }
        start.complete(p, ForInit);
    } else if !p.at(Semi) {
        p.node(ForInit, statement_expressions);
    }
    close(p, Semi);
    if !p.at(Semi) {
        expression(p);
    }
    close(p, Semi);
    if !p.at(RParen) {
        p.node(ForUpdate, statement_expressions);
    }
    ForStmt
}

fn at_variable(p: &mut Parser<'_>) -> bool {
    at_modifier(p) || at_local_variable(p)
}

// i++, j--
fn statement_expressions(p: &mut Parser<'_>) {
    p.separated(Comma, |p| {
        let first = p.current_range();
        if statement_expression(p) != Form::Statement && p.at(Comma) {
            p.forbid(p.range_since(first), NO_STATEMENT);
        }
    });
}

// try (var in = open()) {} catch (E e) {} finally {}
pub(super) fn try_statement(p: &mut Parser<'_>) {
    const CLAUSES: &[Kind] = &[CatchKw, FinallyKw];
    let keyword = p.current_range();
    p.bump();
    let has_resources = p.at(LParen);
    if has_resources {
        p.node(ResourceList, |p| parenthesized(p, resources));
    }
    block_before(p, CLAUSES);
    if !has_resources && !p.at_any(CLAUSES) {
        // More text on the line is most likely a misspelt clause.
        if p.at_line_start() || p.at(RBrace) {
            p.forbid(keyword, "a `try` needs a `catch`, a `finally` or resources");
        } else {
            p.missing("`catch` or `finally`");
        }
    }
    while p.at(CatchKw) {
        p.node(CatchClause, |p| {
            p.bump();
            parenthesized(p, |p| p.node(CatchParam, catch_parameter));
            block_before(p, CLAUSES);
        });
    }
    if p.at(FinallyKw) {
        p.node(FinallyClause, |p| {
            p.bump();
            block(p);
        });
    }
}

// var in = open(); this.out;
fn resources(p: &mut Parser<'_>) {
    loop {
        let first = p.current_range();
        if at_variable(p) {
            local_variable(p, Home::Resources);
        } else if form_of_expression(p) != Form::Variable && p.at_any(&[Semi, RParen]) {
            p.forbid(p.range_since(first), "a resource must declare a variable, or name one");
        }
        if !p.eat(Semi) || p.at(RParen) {
            return;
        }
    }
}

// final A | B e
fn catch_parameter(p: &mut Parser<'_>) {
    modifiers(p);
    p.separated(Pipe, ty);
    p.expect(Name);
}

// synchronized (lock) {}
pub(super) fn synchronized(p: &mut Parser<'_>) {
    head(p);
    block(p);
}
