//! Blocks and statements.

use scopewell_frontend::syntax::Brackets;

use super::{
    Parser, STATEMENTS, TOP_LEVEL,
    expressions::{close_bracket, expr, named_value, place, starts_expression},
    item_kind, resumes, starts_type, variables,
};
use crate::generated::Kind::{self, *};

const IN_BRACES: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: TOP_LEVEL };

// { int n; n = 1; }
pub(super) fn block(p: &mut Parser<'_>) {
    // The next function shows that this block's `}` is missing.
    let ends = |p: &Parser<'_>| {
        p.at(RBrace) || p.at_any(TOP_LEVEL) || (starts_type(p) && item_kind(p) == Some(Function))
    };
    let mut has_statement = false;
    let item = |p: &mut Parser<'_>| {
        if starts_declaration(p) {
            return declaration(p, has_statement);
        }
        has_statement |= starts_statement(p);
        statement(p);
    };
    p.node(Block, |p| {
        p.expect(LBrace);
        p.nested(&IN_BRACES, |p| p.items("a statement", ends, resumes, item));
        p.expect(RBrace);
    });
}

/// Two names and the end of a declarator are a declaration with a type that the language lacks.
fn starts_declaration(p: &Parser<'_>) -> bool {
    starts_type(p) || matches!((p.current(), p.nth(1), p.nth(2)), (Name, Name, Semi | Comma))
}

fn starts_statement(p: &Parser<'_>) -> bool {
    p.at_any(STATEMENTS) || p.at_any(&[Semi, LBrace]) || starts_expression(p)
}

fn declaration(p: &mut Parser<'_>, is_late: bool) {
    if is_late {
        // `tuple` could still start an expression, so the schema's name is what cannot go on.
        let message = "variables must be declared at the start of a block";
        p.misplaced_at(usize::from(p.at(TupleKw)), message);
    }
    p.node(VarDecl, variables);
}

fn statement(p: &mut Parser<'_>) {
    let (kind, content): (Kind, fn(&mut Parser<'_>)) = match p.current() {
        LBrace => return block(p),
        IfKw => return p.node(IfStmt, conditional),
        WhileKw => return p.node(WhileStmt, guarded),
        Semi => (EmptyStmt, |_| {}),
        ShowKw | ExitKw => (ShowStmt, show),
        ReturnKw => (ReturnStmt, |p| {
            p.bump();
            if !p.at(Semi) {
                expr(p);
            }
        }),
        // This is some other language's statement, so its names are not taken as uses.
        Name if p.nth(1) == Name => (Error, |p| p.bump()),
        _ if starts_expression(p) => (ExprStmt, expr),
        _ => return,
    };
    p.node(kind, |p| {
        content(p);
        p.terminate(Semi, resumes);
    });
}

// if (a) f(); else if (b) g(); else h();
fn conditional(p: &mut Parser<'_>) {
    p.node(Arm, guarded);
    while p.eat(ElseKw) {
        if !p.at(IfKw) {
            return branch(p);
        }
        p.node(Arm, guarded);
    }
}

// while (n > 0) n = n - 1;
fn guarded(p: &mut Parser<'_>) {
    p.bump();
    p.expect(LParen);
    expr(p);
    close_bracket(p, RParen);
    branch(p);
}

/// A block counts its own level of nesting.
fn branch(p: &mut Parser<'_>) {
    if p.at(LBrace) {
        block(p);
    } else if starts_declaration(p) {
        declaration(p, true);
    } else if starts_statement(p) {
        p.nested(&IN_BRACES, statement);
    } else {
        p.expected("a statement");
    }
}

// show plug Ask[who = name] receive [count = qty]
fn show(p: &mut Parser<'_>) {
    let can_receive = p.at(ShowKw);
    p.bump();
    let is_plugged = p.eat(PlugKw);
    if p.expect(Name) && is_plugged && p.expect(LBracket) {
        p.separated(Comma, |p| p.node(Plug, named_value));
        close_bracket(p, RBracket);
    }
    if can_receive && p.eat(ReceiveKw) && p.expect(LBracket) {
        p.separated_until(Comma, RBracket, |p| p.node(Receive, receive));
        close_bracket(p, RBracket);
    }
}

// order.count = qty
fn receive(p: &mut Parser<'_>) {
    place(p);
    _ = p.expect(Eq) && p.expect(Name);
}
