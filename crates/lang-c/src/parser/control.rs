//! Statements that start with a keyword.

use super::{
    Names, Parser,
    declarations::{Within, declaration},
    end_with_semicolon,
    expressions::{expression, starts_expression},
    guesses::starts_declaration,
    parenthesized,
    statements::governed,
};
use crate::generated::Kind::{self, *};

pub(super) fn statement(p: &mut Parser<'_>, names: &Names<'_>) {
    match p.current() {
        IfKw => p.node(IfStmt, |p| {
            let arm = |p: &mut Parser<'_>| p.node(Arm, |p| guarded(p, names));
            names.scope(|| {
                arm(p);
                p.else_arms([ElseKw, IfKw], arm, |p| governed(p, names));
            });
        }),
        SwitchKw => names.scope(|| p.node(SwitchStmt, |p| guarded(p, names))),
        WhileKw => names.scope(|| p.node(WhileStmt, |p| guarded(p, names))),
        DoKw => names.scope(|| p.node(DoStmt, |p| do_loop(p, names))),
        ForKw => names.scope(|| p.node(ForStmt, |p| for_loop(p, names))),
        GotoKw => simple(p, names, GotoStmt, |p| {
            if p.eat(Star) { expression(p, names) } else { _ = p.expect(Name) }
        }),
        BreakKw => simple(p, names, BreakStmt, |_| {}),
        ContinueKw => simple(p, names, ContinueStmt, |_| {}),
        _ => simple(p, names, ReturnStmt, |p| optional_expression(p, names)),
    }
}

fn simple(
    p: &mut Parser<'_>,
    names: &Names<'_>,
    kind: Kind,
    content: impl FnOnce(&mut Parser<'_>),
) {
    p.node(kind, |p| {
        p.bump();
        content(p);
        end_with_semicolon(p, names);
    });
}

fn optional_expression(p: &mut Parser<'_>, names: &Names<'_>) {
    if starts_expression(p) {
        expression(p, names);
    }
}

// while (n) n--;
fn guarded(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    parenthesized(p, |p| expression(p, names));
    governed(p, names);
}

// do n--; while (n);
fn do_loop(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    governed(p, names);
    if p.expect(WhileKw) {
        parenthesized(p, |p| expression(p, names));
        end_with_semicolon(p, names);
    }
}

// for (int i = 0; i < n; i++) sum += i;
fn for_loop(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    parenthesized(p, |p| {
        p.node(ForStart, |p| {
            if starts_declaration(p, names) {
                return declaration(p, names, Within::Block);
            }
            p.node(ExprStmt, |p| {
                optional_expression(p, names);
                p.expect(Semi);
            });
        });
        optional_expression(p, names);
        p.expect(Semi);
        if starts_expression(p) {
            p.node(ForStep, |p| expression(p, names));
        }
    });
    governed(p, names);
}
