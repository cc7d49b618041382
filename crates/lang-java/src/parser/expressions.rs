//! Expressions, from assignments down to prefix operators.

use super::{
    Parser,
    delimiters::{close, nested},
    literals::{Sign, is_literal, literal},
    lookahead::{Parenthesis, at_type_operand, parenthesis},
    operators::{INSTANCEOF, Level, bump_operator, is_assignment, level, operator},
    parameters::lambda_parameters,
    patterns::type_test,
    postfix::{is_suffix_start, postfix},
    statements::block,
    types::{is_primitive, ty},
};
use crate::generated::Kind::{self, *};

/// Where an expression may stand, besides where a value is due.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// JLS 14.8.
    Statement,
    /// It may be a resource (JLS 14.20.3).
    Variable,
    Value,
}

pub(super) const NO_STATEMENT: &str =
    "only an assignment, a call, `new`, `++` or `--` can be a statement";

/// What an `->` outside any brackets means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrow {
    Lambda,
    EndsLabel,
}

/// Whether a token starts an expression, and could not go on with one as `-` and `++` do.
/// Unknown text is most often a malformed literal.
pub(super) fn is_operand_start(kind: Kind) -> bool {
    matches!(kind, Name | LParen | ThisKw | SuperKw | NewKw | SwitchKw | Bang | Tilde | Unknown)
        || is_literal(kind)
}

pub(super) fn at_expression(p: &Parser<'_>) -> bool {
    match p.current() {
        Plus | Minus | PlusPlus | MinusMinus | Lt => true,
        kind if kind == At || is_primitive(kind) => p.nth(1) == Dot || at_type_operand(p),
        kind => is_operand_start(kind),
    }
}

pub(super) fn expression(p: &mut Parser<'_>) {
    assignment(p, Arrow::Lambda);
}

/// Parses an expression, and gives its form.
pub(super) fn form_of_expression(p: &mut Parser<'_>) -> Form {
    assignment(p, Arrow::Lambda)
}

/// A constant or a guard in a switch label, where `a -> b` is no lambda.
pub(super) fn expression_before_arrow(p: &mut Parser<'_>) {
    assignment(p, Arrow::EndsLabel);
}

pub(super) fn statement_expression(p: &mut Parser<'_>) -> Form {
    let form = form_of_expression(p);
    // Before any other token the expression is more likely unfinished, which the caller reports.
    if form != Form::Statement && p.at_any(&[Semi, RParen]) {
        p.misplaced(NO_STATEMENT);
    }
    form
}

// a = b += c
fn assignment(p: &mut Parser<'_>, arrow: Arrow) -> Form {
    let start = p.start();
    let form = conditional(p, arrow);
    if !is_assignment(operator(p)) {
        return form;
    }
    while is_assignment(operator(p)) {
        bump_operator(p);
        conditional(p, arrow);
    }
    start.complete(p, OperatorChain);
    Form::Statement
}

// a ? b : c ? d : e
fn conditional(p: &mut Parser<'_>, arrow: Arrow) -> Form {
    let start = p.start();
    let (mut arm, mut has_arm) = (start, false);
    let form = loop {
        // An arm with no condition would show its value in the condition's place.
        let has_condition = !p.at(Question);
        let form = binary(p, 0, arrow);
        if !has_condition || !p.eat(Question) {
            break form;
        }
        nested(p, expression);
        let has_colon = p.expect(Colon);
        arm.complete(p, ConditionalArm);
        (arm, has_arm) = (p.start(), true);
        if !has_colon && p.at_line_start() {
            break form;
        }
    };
    if !has_arm {
        return form;
    }
    start.complete(p, ConditionalExpr);
    Form::Value
}

// a + b * c < d
fn binary(p: &mut Parser<'_>, loosest: Level, arrow: Arrow) -> Form {
    let start = p.start();
    let mut form = unary(p, arrow);
    // Each chain wraps a tighter one, which bounds the depth of the tree.
    let mut allowed = loosest..Level::MAX;
    while let Some(current) = level(operator(p)).filter(|it| allowed.contains(it)) {
        while level(operator(p)) == Some(current) {
            if current == INSTANCEOF {
                type_test(p);
            } else {
                bump_operator(p);
                binary(p, current + 1, arrow);
            }
        }
        start.complete(p, if current == INSTANCEOF { InstanceofExpr } else { OperatorChain });
        allowed.end = current;
        form = Form::Value;
    }
    form
}

// -a
fn unary(p: &mut Parser<'_>, arrow: Arrow) -> Form {
    match p.current() {
        PlusPlus | MinusMinus => {
            prefix(p, arrow);
            return Form::Statement;
        }
        Plus | Minus | Bang | Tilde => prefix(p, arrow),
        Name if p.nth(1) == MinusGt && arrow == Arrow::Lambda => p.node(LambdaExpr, lambda),
        LParen => match parenthesis(p) {
            Parenthesis::Lambda if arrow == Arrow::Lambda => p.node(LambdaExpr, lambda),
            Parenthesis::Cast => p.node(CastExpr, |p| cast(p, arrow)),
            _ => return postfix(p),
        },
        _ => return postfix(p),
    }
    Form::Value
}

fn prefix(p: &mut Parser<'_>, arrow: Arrow) {
    p.node(PrefixExpr, |p| {
        let is_negative_number = p.at(Minus) && p.nth(1) == Integer && !is_suffix_start(p.nth(2));
        p.bump();
        if is_negative_number {
            p.node(Literal, |p| literal(p, Sign::Minus));
        } else {
            nested(p, |p| _ = unary(p, arrow));
        }
    });
}

// (Runnable & Serializable) task
fn cast(p: &mut Parser<'_>, arrow: Arrow) {
    p.bump();
    p.separated(Amp, ty);
    close(p, RParen);
    nested(p, |p| _ = unary(p, arrow));
}

// (a, b) -> a + b
fn lambda(p: &mut Parser<'_>) {
    lambda_parameters(p);
    let has_arrow = p.expect(MinusGt);
    if p.at(LBrace) {
        block(p);
    } else if has_arrow {
        nested(p, expression);
    }
}
