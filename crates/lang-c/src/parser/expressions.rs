//! Operators, from the comma down to those after an operand.

use scopewell_frontend::syntax::Brackets;

use super::{
    ALL_BRACKETS, Names, Parser, bracketed,
    declarators::type_name,
    guesses::{holds_type, starts_specifiers},
    initializers::list,
    parenthesized,
    primaries::{PRIMARY_STARTS, primary},
};
use crate::generated::Kind::{self, *};

/// Loosest first.
pub(crate) const BINARY_LEVELS: &[&[Kind]] = &[
    &[PipePipe],
    &[AmpAmp],
    &[Pipe],
    &[Caret],
    &[Amp],
    &[EqEq, BangEq],
    &[Lt, LtEq, Gt, GtEq],
    &[LtLt, GtGt],
    &[Plus, Minus],
    &[Star, Slash, Percent],
];
pub(crate) const ASSIGNMENTS: &[Kind] =
    &[Eq, PlusEq, MinusEq, StarEq, SlashEq, PercentEq, LtLtEq, GtGtEq, AmpEq, CaretEq, PipeEq];
const PREFIXES: &[Kind] =
    &[Bang, Tilde, Plus, Minus, Star, Amp, PlusPlus, MinusMinus, PartKeyword, ExtensionKeyword];

pub(super) fn starts_expression(p: &Parser<'_>) -> bool {
    p.at_any(PRIMARY_STARTS)
        || p.at_any(PREFIXES)
        || p.at_any(&[AmpAmp, SizeofKw, AlignofKw, Caret])
}

pub(super) fn expression(p: &mut Parser<'_>, names: &Names<'_>) {
    p.operator_chain(&[&[Comma], ASSIGNMENTS], OperatorChain, |p| conditional(p, names));
}

pub(super) fn assignment(p: &mut Parser<'_>, names: &Names<'_>) {
    p.operator_chain(&[ASSIGNMENTS], OperatorChain, |p| conditional(p, names));
}

// a ? 1 : b ?: 3
pub(super) fn conditional(p: &mut Parser<'_>, names: &Names<'_>) {
    let (whole, mut has_choice) = (p.start(), false);
    loop {
        let choice = p.start();
        p.operator_chain(BINARY_LEVELS, OperatorChain, |p| unary(p, names));
        if !p.eat(Question) {
            break;
        }
        if !p.at(Colon) {
            p.nested(&ALL_BRACKETS, |p| expression(p, names));
        }
        p.expect(Colon);
        choice.complete(p, Choice);
        has_choice = true;
    }
    if has_choice {
        whole.complete(p, ConditionalExpr);
    }
}

// 1  1 ... 3
pub(super) fn range_or_value(p: &mut Parser<'_>, names: &Names<'_>) {
    conditional(p, names);
    if p.eat(DotDotDot) {
        conditional(p, names);
    }
}

fn unary(p: &mut Parser<'_>, names: &Names<'_>) {
    match p.current() {
        AmpAmp => p.node(LabelAddress, |p| {
            p.bump();
            p.expect(Name);
        }),
        SizeofKw | AlignofKw => p.node(SizeofExpr, |p| size(p, names)),
        LParen if holds_type(p, names) => cast_or_compound_literal(p, names, true),
        _ if p.at_any(PREFIXES) => p.node(PrefixExpr, |p| {
            p.bump();
            operand(p, names);
        }),
        _ => p.postfix_chain(PostfixChain, |p| primary(p, names), |p| suffix(p, names)),
    }
}

fn operand(p: &mut Parser<'_>, names: &Names<'_>) {
    const OPERAND: Brackets<Kind> = Brackets { stop: &[Semi], ..ALL_BRACKETS };
    p.nested(&OPERAND, |p| unary(p, names));
}

// sizeof(int)  sizeof *p  sizeof (int[]){1, 2}
fn size(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    if holds_type(p, names) { cast_or_compound_literal(p, names, false) } else { operand(p, names) }
}

// (long)n  (struct point){1, 2}.x
fn cast_or_compound_literal(p: &mut Parser<'_>, names: &Names<'_>, may_be_cast: bool) {
    let whole = p.start();
    parenthesized(p, |p| type_name(p, names));
    if p.at(LBrace) {
        list(p, names);
        whole.complete(p, CompoundLiteral);
        let head_end = p.progress();
        while p.at_any(&[LParen, LBracket, Dot, MinusGt, PlusPlus, MinusMinus]) {
            suffix(p, names);
        }
        if p.progress() > head_end {
            whole.complete(p, PostfixChain);
        }
    } else if may_be_cast {
        operand(p, names);
        whole.complete(p, CastExpr);
    }
}

fn suffix(p: &mut Parser<'_>, names: &Names<'_>) {
    match p.current() {
        LParen => p.node(CallSuffix, |p| {
            bracketed(p, RParen, |p| {
                p.separated_until(Comma, RParen, |p| argument(p, names, names.is_incomplete()))
            });
        }),
        LBracket => p.node(IndexSuffix, |p| bracketed(p, RBracket, |p| expression(p, names))),
        Dot | MinusGt => p.node(MemberSuffix, |p| {
            p.bump();
            p.expect(Name);
        }),
        PlusPlus | MinusMinus => p.leaf(StepSuffix),
        _ => {}
    }
}

/// Built-ins take types as arguments, and so may the macros of a missing header.
pub(super) fn argument(p: &mut Parser<'_>, names: &Names<'_>, may_be_type: bool) {
    let is_pointer_type = || p.at(Name) && p.nth(1) == Star && matches!(p.nth(2), RParen | Comma);
    if may_be_type && (starts_specifiers(p, names, 0) || is_pointer_type()) {
        p.node(TypeArgument, |p| type_name(p, names));
    } else {
        assignment(p, names);
    }
}
