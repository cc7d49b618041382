//! Blocks and statements.

use scopewell_frontend::syntax::Brackets;

use super::{
    Parser, STATEMENTS, TOP_LEVEL,
    expressions::{close_bracket, expr, named_value, place, starts_expression},
    item_kind, resumes, starts_type, variables,
};
use crate::generated::Kind::{self, *};

const IN_BRACES: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: TOP_LEVEL };
const IN_HEADER: Brackets<Kind> =
    Brackets { open: &[LParen], close: &[RParen], stop: &[LBrace, RBrace] };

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
        Name if p.nth(1) == LBrace || header_end(p).is_some() => {
            return p.node(IfStmt, foreign_statement);
        }
        Name if matches!(p.nth(1), Name | PlugKw | Integer | String | TrueKw | FalseKw) => {
            (Error, |p| p.bump())
        }
        _ if starts_expression(p) => (ExprStmt, expr),
        _ => return,
    };
    p.node(kind, |p| {
        content(p);
        p.terminate(Semi, resumes);
    });
}

/// How far ahead the `)` is, if a word is followed by parentheses that no call could have: they
/// hold the two semicolons of a `for`, or a block comes next.
fn header_end(p: &Parser<'_>) -> Option<usize> {
    let semicolons = |end| (1..end).filter(|&n| p.nth(n) == Semi).count();
    p.closing_bracket(1, &IN_HEADER).filter(|&end| semicolons(end) == 2 || p.nth(end + 1) == LBrace)
}

/// A dialect's statement such as `for`, or one whose keyword is misspelt. It is one error, and its
/// body is analysed as an `if` with no condition.
fn foreign_statement(p: &mut Parser<'_>) {
    p.node(Arm, |p| {
        let length = header_end(p).unwrap_or(0) + 1;
        // The word and its parentheses could be a call, up to a `;` in them or the block after them.
        let fault = (1..length).find(|&n| p.nth(n) == Semi).unwrap_or(length);
        p.misplaced_at(fault, &format!("no statement starts with `{}`", p.nth_text(0)));
        p.node(Error, |p| (0..length).for_each(|_| p.bump()));
        branch(p);
    });
    other_arms(p);
}

// if (a) f(); else if (b) g(); else h();
fn conditional(p: &mut Parser<'_>) {
    p.node(Arm, guarded);
    other_arms(p);
}

fn other_arms(p: &mut Parser<'_>) {
    p.else_arms([ElseKw, IfKw], |p| p.node(Arm, guarded), branch);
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
    let is_misspelt = (p.current(), p.nth(1), p.nth(2)) == (Name, Name, LBracket);
    if is_misspelt {
        p.misplaced_at(1, &format!("expected `plug` before this name, found `{}`", p.nth_text(0)));
        p.leaf(Error);
    }
    let is_plugged = is_misspelt || p.eat(PlugKw);
    if p.expect(Name) && is_plugged && p.expect(LBracket) {
        p.separated(Comma, |p| p.node(Plug, named_value));
        p.close(RBracket, ends_list);
    } else if p.at(LBracket) {
        p.error("only a page after `plug` takes values");
        p.close(RBracket, ends_list);
    }
    if can_receive && p.eat(ReceiveKw) && p.expect(LBracket) {
        p.separated_until(Comma, RBracket, |p| p.node(Receive, receive));
        p.close(RBracket, ends_list);
    }
}

/// These lists often have a line for each `a = b`, so such a line is not taken for a statement.
fn ends_list(p: &Parser<'_>) -> bool {
    p.at_any(&[Semi, ReceiveKw]) || (resumes(p) && !p.at(Name))
}

// order.count = qty
fn receive(p: &mut Parser<'_>) {
    place(p);
    _ = p.expect(Eq) && p.expect(Name);
}
