//! Conditions and arithmetic.

use scopewell_frontend::syntax::{Brackets, SyntaxKind};

use super::{Parser, statements::resumes};
use crate::generated::Kind::{self, *};

const IN_PARENTHESES: Brackets<Kind> =
    Brackets { open: &[LParen], close: &[RParen], stop: &[Semi, EndKw] };

// a + 1 < b
// TRUE
pub(super) fn test(p: &mut Parser<'_>) {
    match Kind::from_text(p.nth_text(0)) {
        Some(truth @ (TrueKw | FalseKw)) if matches!(p.nth(1), RParen | Semi) => {
            p.node(Literal, |p| p.bump_as(truth));
        }
        _ => p.comparison(&[Lt, Gt, Eq, BangEq, LtEq, GtEq], OperatorChain, sum),
    }
}

// a + b * 2
pub(super) fn sum(p: &mut Parser<'_>) {
    p.operator_chain(&[&[Plus, Minus], &[Star, Slash]], OperatorChain, atom);
}

fn atom(p: &mut Parser<'_>) {
    match p.current() {
        Integer | Float => p.leaf(Literal),
        Name if p.nth(1) == LParen => p.node(CallExpr, |p| {
            p.bump();
            p.bracketed(RParen, &IN_PARENTHESES, resumes, |p| {
                p.separated_until(Comma, RParen, sum)
            });
        }),
        Name => p.leaf(NameExpr),
        LParen => p.node(ParenExpr, |p| p.bracketed(RParen, &IN_PARENTHESES, resumes, sum)),
        _ => p.expected("an expression"),
    }
}
