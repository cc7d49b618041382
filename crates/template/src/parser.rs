//! Recursive descent. The toolkit keeps every token in the tree, whatever goes wrong.

use scopewell_frontend::syntax::{self, Brackets, Parse};

use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

type Parser<'t> = syntax::Parser<'t, Kind>;

const IN_BLOCK: Brackets<Kind> = Brackets { open: &[LBrace], close: &[RBrace], stop: &[] };
const IN_PARENTHESES: Brackets<Kind> =
    Brackets { open: &[LParen], close: &[RParen], stop: &[Semi] };

pub(crate) fn parse(text: &str) -> Parse {
    Parser::run(lex(text), File, |p| p.items("a statement", |_| false, resumes, statement))
}

/// Where parsing goes on after an error.
fn resumes(p: &Parser<'_>) -> bool {
    p.at_any(&[LetKw, FnKw, IfKw, WhileKw, ReturnKw, RBrace]) || (p.at(Name) && p.at_line_start())
}

fn block(p: &mut Parser<'_>) {
    p.node(Block, |p| {
        if p.expect(LBrace) {
            p.nested(&IN_BLOCK, |p| p.items("a statement", |p| p.at(RBrace), resumes, statement));
            p.expect(RBrace);
        }
    });
}

fn statement(p: &mut Parser<'_>) {
    match (p.current(), p.nth(1)) {
        (FnKw, Name) => p.node(Function, function),
        (IfKw, _) => p.node(If, |p| {
            let arm = |p: &mut Parser<'_>| p.node(Arm, guarded_block);
            arm(p);
            p.else_arms([ElseKw, IfKw], arm, block);
        }),
        (WhileKw, _) => p.node(While, guarded_block),
        (LetKw, _) => simple(p, Let, &[LetKw, Name, Eq]),
        (Name, Eq) => simple(p, Assign, &[Name, Eq]),
        (ReturnKw, _) => simple(p, Return, &[ReturnKw]),
        (Name | Number | LParen | FnKw, _) => simple(p, ExprStmt, &[]),
        _ => {}
    }
}

/// Some tokens, an expression and a `;`.
fn simple(p: &mut Parser<'_>, kind: Kind, tokens: &[Kind]) {
    p.node(kind, |p| {
        tokens.iter().for_each(|&token| _ = p.expect(token));
        expression(p);
        p.terminate(Semi, resumes);
    });
}

// while n < 9 { … }
fn guarded_block(p: &mut Parser<'_>) {
    p.bump();
    expression(p);
    block(p);
}

// fn add(a, b) { … }
fn function(p: &mut Parser<'_>) {
    p.bump();
    p.eat(Name);
    p.node(Parameters, |p| {
        p.expect(LParen);
        p.separated_until(Comma, RParen, |p| _ = p.expect(Name));
        p.close(RParen, |p| p.at(LBrace) || resumes(p));
    });
    block(p);
}

fn expression(p: &mut Parser<'_>) {
    p.operator_chain(&[&[Lt, EqEq], &[Plus, Minus], &[Star, Slash]], Operators, calls);
}

// adder(1)(2)
fn calls(p: &mut Parser<'_>) {
    p.postfix_chain(Calls, atom, |p| {
        if p.at(LParen) {
            let list = |p: &mut Parser<'_>| p.separated_until(Comma, RParen, expression);
            p.node(Arguments, |p| p.bracketed(RParen, &IN_PARENTHESES, resumes, list));
        }
    });
}

fn atom(p: &mut Parser<'_>) {
    match (p.current(), p.nth(1)) {
        (Number, _) => p.leaf(Literal),
        (Name, _) => p.leaf(NameExpr),
        (LParen, _) => {
            p.node(Parenthesized, |p| p.bracketed(RParen, &IN_PARENTHESES, resumes, expression))
        }
        (FnKw, LParen) => p.node(Closure, function),
        _ => p.expected("an expression"),
    }
}
