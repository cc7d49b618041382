//! Statements that start with a keyword.

use super::{
    Names, Parser,
    declarations::{Within, declaration_of},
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
    if !p.eat(WhileKw) {
        p.expected("`while`");
    } else {
        parenthesized(p, |p| expression(p, names));
        end_with_semicolon(p, names);
    }
}

fn loop_variables(p: &mut Parser<'_>, names: &Names<'_>) {
    let first = p.current_range();
    let (mut has_variable, mut has_other) = (false, p.at_any(&[StructKw, UnionKw, EnumKw]));
    declaration_of(p, names, Within::ForStart, &mut |shape| {
        has_variable |= shape.parameters.is_none();
        has_other |= shape.parameters.is_some();
    });
    // clang lets anything else pass beside a variable.
    if has_other && !has_variable && !names.dialect.is_c23() && !names.is_incomplete() {
        p.forbid(first, "a `for` loop can declare only variables");
    }
}

// for (int i = 0; i < n; i++) sum += i;
fn for_loop(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    parenthesized(p, |p| {
        p.node(ForStart, |p| {
            if starts_declaration(p, names) {
                return loop_variables(p, names);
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
