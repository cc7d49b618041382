//! Blocks and the simple statements.

use super::{
    Parser,
    classes::{at_type_declaration, type_declaration},
    control,
    delimiters::IN_BRACES,
    expressions::{at_expression, expression, statement_expression},
    forbid_token,
    lookahead::at_local_variable,
    modifiers::{at_modifier, modifiers},
    names::name,
    owner::Outer,
    recovery::{
        at_member, at_member_or_local, at_nested_method, end_statement, resumes, skip_nested_method,
    },
    scan::Scan,
    switches::{at_label, switch},
    types::variable_type,
    variables::{Home, declarators},
    word,
};
use crate::generated::Kind::{self, *};

// { int n = 1; f(n); }
pub(super) fn block(p: &mut Parser<'_>) {
    block_before(p, &[]);
}

/// A block that may be followed by one of `sequels`, at which it ends even if its `}` is missing.
pub(super) fn block_before(p: &mut Parser<'_>, sequels: &[Kind]) {
    if !p.at(LBrace) {
        return p.missing("`{`");
    }
    p.node(Block, |p| {
        p.bump();
        block_content(p, sequels);
    });
}

/// A block whose `}` is known to be the last token, so that nothing before that can end it.
pub(super) fn block_to_the_end(p: &mut Parser<'_>) {
    let item = |p: &mut Parser<'_>| {
        if p.at(RBrace) && p.has_errors() {
            // An earlier mistake has ended an inner block too soon.
            p.leaf(Error);
        } else if at_nested_method(p) {
            skip_nested_method(p);
        } else {
            block_item(p);
        }
    };
    p.node(Block, |p| {
        p.bump();
        p.nested(&IN_BRACES, |p| p.items("a statement", |p| p.nth(1) == Eof, resumes, item));
        p.expect(RBrace);
    });
}

/// All of a block but its `{`.
pub(super) fn block_content(p: &mut Parser<'_>, sequels: &[Kind]) {
    p.nested(&IN_BRACES, |p| statements(p, |p| p.at_any(sequels) || ends_statements(p)));
    if at_member_or_local(p) {
        p.error("only a member can have this modifier; is a `}` missing before it?");
    } else {
        p.expect(RBrace);
    }
}

pub(super) fn ends_statements(p: &Parser<'_>) -> bool {
    p.at(RBrace) || at_label(p) || at_member(p)
}

pub(super) fn statements(p: &mut Parser<'_>, ends: impl Fn(&Parser<'_>) -> bool) {
    p.items("a statement", ends, resumes, block_item);
}

fn block_item(p: &mut Parser<'_>) {
    if at_declaration(p) { declaration(p) } else { _ = statement(p) }
}

/// The statement that another controls. It costs one level of nesting, with braces or without.
pub(super) fn body(p: &mut Parser<'_>, sequels: &[Kind]) {
    if p.at(LBrace) {
        return block_before(p, sequels);
    }
    p.nested(&IN_BRACES, |p| {
        if ends_statements(p) {
            p.expected("a statement");
        } else if at_declaration(p) {
            p.misplaced("a declaration must be directly inside a block");
            declaration(p);
        } else if !statement(p) {
            p.expected("a statement");
        }
    });
}

fn at_declaration(p: &mut Parser<'_>) -> bool {
    at_modifier(p) || at_type_declaration(p) || (at_local_variable(p) && !at_yield(p))
}

// final int n = 1;
// record Pair(int a, int b) {}
fn declaration(p: &mut Parser<'_>) {
    let start = p.start();
    modifiers(p);
    if at_type_declaration(p) {
        if p.at(At) {
            forbid_token(p, "an annotation interface cannot be declared in a block");
        }
        return type_declaration(p, start, Outer::Unknown);
    }
    let ty = variable_type(p);
    declarators(p, Home::Block, ty);
    end_statement(p);
    start.complete(p, LocalVarDecl);
}

/// Parses a statement if one starts here, and says whether one did.
fn statement(p: &mut Parser<'_>) -> bool {
    match p.current() {
        LBrace => block(p),
        Semi => p.leaf(EmptyStmt),
        IfKw => p.node(IfStmt, control::conditional),
        WhileKw => p.node(WhileStmt, control::while_loop),
        DoKw => p.node(DoStmt, control::do_loop),
        ForKw => control::for_loop(p),
        TryKw => p.node(TryStmt, control::try_statement),
        SynchronizedKw => p.node(SynchronizedStmt, control::synchronized),
        SwitchKw => p.node(SwitchStmt, |p| switch(p, |p| _ = statement_expression(p))),
        ReturnKw => simple(p, ReturnStmt, return_value),
        ThrowKw => throw(p),
        BreakKw => simple(p, BreakStmt, jump_label),
        ContinueKw => simple(p, ContinueStmt, jump_label),
        AssertKw => simple(p, AssertStmt, assertion),
        Name if p.nth(1) == Colon => p.node(LabeledStmt, labeled),
        Name if at_yield(p) => simple(p, YieldStmt, expression),
        _ if at_expression(p) => expression_statement(p, |p| _ = statement_expression(p)),
        _ => return false,
    }
    true
}

/// A keyword, `content` and a `;`.
fn simple(p: &mut Parser<'_>, kind: Kind, content: fn(&mut Parser<'_>)) {
    p.node(kind, |p| {
        p.bump_as(word(p, 0));
        content(p);
        end_statement(p);
    });
}

// throw new E();
pub(super) fn throw(p: &mut Parser<'_>) {
    simple(p, ThrowStmt, expression);
}

// n++;
pub(super) fn expression_statement(p: &mut Parser<'_>, expression: fn(&mut Parser<'_>)) {
    p.node(ExprStmt, |p| {
        expression(p);
        end_statement(p);
    });
}

fn return_value(p: &mut Parser<'_>) {
    if at_expression(p) {
        expression(p);
    }
}

fn jump_label(p: &mut Parser<'_>) {
    if p.at(Name) && (p.nth(1) == Semi || !p.at_line_start()) {
        name(p);
    }
}

// n > 0 : "empty"
fn assertion(p: &mut Parser<'_>) {
    expression(p);
    if p.at(Colon) {
        p.node(AssertMessage, |p| {
            p.bump();
            expression(p);
        });
    }
}

// outer: for (;;) {}
fn labeled(p: &mut Parser<'_>) {
    name(p);
    p.bump();
    body(p, &[]);
}

/// `yield` may also name a variable, and before Java 14 a method.
fn at_yield(p: &mut Parser<'_>) -> bool {
    word(p, 0) == YieldKw
        && match (p.nth(1), p.nth(2)) {
            (PlusPlus | MinusMinus, next) => next != Semi,
            (LParen, RParen) => p.nth(3) == MinusGt,
            (LParen, _) if at_several_arguments(p) => false,
            (Lt, _) => false,
            _ => p.peek(1, at_expression),
        }
}

/// Whether the parentheses after the current token have a comma, and are no lambda's or cast's.
fn at_several_arguments(p: &Parser<'_>) -> bool {
    let ends_statement = |scan: &mut Scan<'_, '_>| {
        scan.bump();
        scan.parenthesized() && scan.at(Semi)
    };
    let has_comma = |scan: &mut Scan<'_, '_>| {
        scan.bump();
        scan.bump();
        scan.seek(Comma)
    };
    Scan::ask(p, ends_statement) == Some(true) && Scan::ask(p, has_comma) == Some(true)
}
