//! Expressions.

use scopewell_frontend::syntax::Brackets;

use super::{Parser, resumes};
use crate::generated::Kind::{self, *};

const INFIX: &[&[Kind]] = &[
    &[Eq],
    &[PipePipe],
    &[AmpAmp],
    &[EqEq, BangEq, Lt, Gt, LtEq, GtEq],
    &[Plus, Minus],
    &[Star, Slash, Percent],
    &[LtLt],
];
const LITERALS: &[Kind] = &[Integer, String, TrueKw, FalseKw];
const IN_BRACKETS: Brackets<Kind> =
    Brackets { open: &[LParen, LBrace], close: &[RParen, RBrace, RBracket], stop: &[Semi] };

pub(super) fn starts_expression(p: &Parser<'_>) -> bool {
    p.at_any(LITERALS) || p.at_any(&[Name, TupleKw, LParen, Bang, Minus])
}

// a = b || c << d \+ (x, y)
pub(super) fn expr(p: &mut Parser<'_>) {
    p.operator_chain(INFIX, OperatorChain, |p| {
        p.postfix_chain(ProjectionChain, prefixed, projection)
    });
}

// \- (x, y)
fn projection(p: &mut Parser<'_>) {
    if !p.at_any(&[BackslashPlus, BackslashMinus]) {
        return;
    }
    p.node(Projection, |p| {
        p.bump();
        if p.eat(LParen) {
            p.separated(Comma, |p| _ = p.expect(Name));
            close_bracket(p, RParen);
        } else {
            p.expect(Name);
        }
    });
}

// !-n
fn prefixed(p: &mut Parser<'_>) {
    match p.current() {
        Bang | Minus => p.node(PrefixExpr, |p| {
            p.bump();
            p.nested(&IN_BRACKETS, prefixed);
        }),
        LParen => p.node(ParenExpr, |p| p.bracketed(RParen, &IN_BRACKETS, resumes, expr)),
        Name if p.nth(1) == LParen => p.node(CallExpr, |p| {
            p.bump();
            p.bracketed(RParen, &IN_BRACKETS, resumes, |p| p.separated_until(Comma, RParen, expr));
        }),
        Name => place(p),
        TupleKw => p.node(TupleExpr, tuple),
        _ if p.at_any(LITERALS) => p.leaf(Literal),
        _ => p.expected("an expression"),
    }
}

// order.count
pub(super) fn place(p: &mut Parser<'_>) {
    match (p.current(), p.nth(1)) {
        (Name, Dot) => p.node(FieldExpr, |p| {
            p.bump();
            p.bump();
            p.expect(Name);
        }),
        (Name, _) => p.leaf(NameExpr),
        _ => p.expected("a variable"),
    }
}

// tuple { count = 0, item = "tea" }
fn tuple(p: &mut Parser<'_>) {
    p.bump();
    if !p.at(LBrace) {
        return p.missing("`{`");
    }
    p.bracketed(RBrace, &IN_BRACKETS, resumes, |p| {
        p.separated_until(Comma, RBrace, |p| p.node(FieldValue, named_value))
    });
}

// count = 0
pub(super) fn named_value(p: &mut Parser<'_>) {
    if p.expect(Name) && p.expect(Eq) {
        expr(p);
    }
}

pub(super) fn close_bracket(p: &mut Parser<'_>, closer: Kind) {
    p.close(closer, |p| p.at(Semi) || resumes(p));
}
