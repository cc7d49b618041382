//! Expressions, and the assignments, calls and steps that can be statements.

use scopewell_frontend::syntax::Brackets;

use super::{Parser, statements::resumes};
use crate::generated::Kind::{self, *};

pub(super) const STEPS: &[Kind] = &[PlusPlus, MinusMinus];
const NUMBERS: &[Kind] = &[WholeNumber, RealNumber];
const INFIX: &[&[Kind]] = &[
    &[PipePipe],
    &[AmpAmp],
    &[EqEq, BangEq],
    &[Lt, LtEq, Gt, GtEq],
    &[Plus, Minus],
    &[Star, Slash],
];
const IN_BRACKETS: Brackets<Kind> = Brackets {
    open: &[LParen, LBracket],
    close: &[RParen, RBracket],
    stop: &[Semi, LBrace, RBrace],
};

pub(super) fn action(p: &mut Parser<'_>) {
    let is_call_or_step =
        p.at_any(STEPS) || (p.at(Name) && matches!(p.nth(1), LParen | PlusPlus | MinusMinus));
    if is_call_or_step { unary(p) } else { assignment(p) }
}

// side[0] = n + 1
pub(super) fn assignment(p: &mut Parser<'_>) {
    p.node(Assign, |p| {
        place(p);
        if p.expect(Eq) {
            expr(p);
        }
    });
}

// a || b && c == d
pub(super) fn expr(p: &mut Parser<'_>) {
    p.operator_chain(INFIX, OperatorChain, unary);
}

fn unary(p: &mut Parser<'_>) {
    match p.current() {
        Bang => prefix(p, |p| p.nested(&IN_BRACKETS, unary)),
        Minus => {
            prefix(p, |p| if p.at_any(NUMBERS) { p.leaf(Literal) } else { p.expected("a number") })
        }
        PlusPlus | MinusMinus => prefix(p, name),
        WholeNumber | RealNumber | Character => p.leaf(Literal),
        LParen => p.node(ParenExpr, |p| p.bracketed(RParen, &IN_BRACKETS, resumes, expr)),
        Name if STEPS.contains(&p.nth(1)) => postfix_step(p),
        Name if p.nth(1) == LParen => p.node(CallExpr, |p| {
            p.bump();
            p.bracketed(RParen, &IN_BRACKETS, resumes, arguments);
        }),
        Name | Star | Amp => place(p),
        _ => p.expected("an expression"),
    }
}

/// A string can only be a call's one argument.
fn arguments(p: &mut Parser<'_>) {
    if p.at(String) { p.leaf(Literal) } else { p.separated_until(Comma, RParen, expr) }
}

// &side[1]
fn place(p: &mut Parser<'_>) {
    if p.at(Amp) { prefix(p, variable) } else { variable(p) }
}

// *p
fn variable(p: &mut Parser<'_>) {
    match (p.current(), p.nth(1)) {
        (Star, _) => prefix(p, name),
        (Name, LBracket) => p.node(IndexExpr, |p| {
            p.bump();
            p.bracketed(RBracket, &IN_BRACKETS, resumes, expr);
        }),
        _ => name(p),
    }
}

// i++
pub(super) fn postfix_step(p: &mut Parser<'_>) {
    p.node(PostfixExpr, |p| {
        name(p);
        if !p.eat_any(STEPS) {
            p.missing("`++` or `--`");
        }
    });
}

fn name(p: &mut Parser<'_>) {
    if p.at(Name) { p.leaf(NameExpr) } else { p.expected("a name") }
}

fn prefix(p: &mut Parser<'_>, operand: fn(&mut Parser<'_>)) {
    p.node(PrefixExpr, |p| {
        p.bump();
        operand(p);
    });
}

pub(super) fn close_bracket(p: &mut Parser<'_>, closer: Kind) {
    p.close(closer, |p| p.at(Semi) || resumes(p));
}
