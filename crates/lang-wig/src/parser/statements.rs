//! Blocks and statements.

use scopewell_frontend::syntax::Brackets;

use super::{
    Parser, STATEMENTS, TOP_LEVEL,
    expressions::{close_bracket, expr, named_value, place, starts_expression},
    item_kind, resumes, starts_type, variables,
};
use crate::generated::Kind::{self, *};

const IN_BRACES: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: TOP_LEVEL };
/// In tokens. It keeps a run of unclosed calls from being searched once for each.
const LONGEST_HEADER: usize = 200;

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
    let (mut open, mut semicolons) = (0_usize, 0);
    for n in (1..LONGEST_HEADER).take_while(|_| p.nth(1) == LParen) {
        match p.nth(n) {
            LParen => open += 1,
            RParen if open > 1 => open -= 1,
            RParen => return (semicolons == 2 || p.nth(n + 1) == LBrace).then_some(n),
            Semi if semicolons < 2 => semicolons += 1,
            Semi | LBrace | RBrace | Eof => break,
            _ => {}
        }
    }
    None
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
