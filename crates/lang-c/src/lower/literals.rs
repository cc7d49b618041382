//! Constants and strings.

use scopewell_frontend::{
    hir::{Builder, Literal, Node, NodeId, Primitive},
    syntax::{NodeOrToken, SyntaxKind, ast::AstNode, with_stack},
};

use super::{own_node, specifiers::unknown_macro};
use crate::{
    generated::{Kind, ast},
    preprocess::{character_value, fold, integer_value, string_value},
    types::primitives::*,
    vocabulary::tag,
};

pub(super) fn literal(b: &mut Builder<'_>, syntax: &ast::Literal) -> NodeId {
    syntax.unknown_macros().for_each(|it| unknown_macro(b, it));
    let Some(token) = syntax.token() else { return b.missing(syntax) };
    let (value, ty) = match (token.kind(), token.text()) {
        (Kind::String, _) => (Some(string(syntax)), None),
        (Kind::Character, text) => {
            (char::from_u32(character_value(text) as u32).map(Literal::Character), Some(&INT))
        }
        (Kind::Constant, "nullptr") => (None, None),
        (Kind::Constant, text) => (Some(Literal::Boolean(text == "true")), None),
        (_, "__LINE__" | "__INCLUDE_LEVEL__") => (None, Some(&INT)),
        // What is left of a faulty call of a macro.
        (_, text) if !text.starts_with(|it: char| it == '.' || it.is_ascii_digit()) => {
            return b.node(Node::Broken([].into()), syntax);
        }
        (_, text) => number(text),
    };
    let is_usual = matches!((&value, ty), (Some(Literal::Integer(_) | Literal::Character(_)), Some(ty)) if ty == &INT);
    let ty = ty.filter(|_| !is_usual).map(|it| b.primitive(Some(it), syntax));
    let node = match value {
        Some(value) => b.literal(value, syntax),
        None => own_node(b, tag::CONSTANT, &[], syntax),
    };
    b.with_types(node, ty.as_slice())
}

/// Strings side by side are one.
fn string(syntax: &ast::Literal) -> Literal {
    let parts = syntax
        .syntax()
        .children_with_tokens()
        .filter_map(NodeOrToken::into_token)
        .filter(|it| it.kind() == Kind::String);
    let mut content = String::new();
    parts.for_each(|part| content.extend(string_value(part.text())));
    Literal::String(content.into())
}

fn number(text: &str) -> (Option<Literal>, Option<&'static Primitive>) {
    if let Some((value, suffix)) = integer_value(text) {
        return (
            Some(Literal::Integer(value)),
            Some(of_integer(value, &suffix, text.starts_with('0'))),
        );
    }
    let digits = text.trim_end_matches(['f', 'F', 'l', 'L']);
    let ty = match &text[digits.len()..] {
        "f" | "F" => &FLOAT,
        "l" | "L" => &LONG_DOUBLE,
        _ => &DOUBLE,
    };
    (digits.parse().ok().map(Literal::Real), Some(ty))
}

/// The value of an expression that is made of integer constants and binary operators.
pub(super) fn constant_value(syntax: &ast::Expr) -> Option<i64> {
    with_stack(|| match syntax {
        ast::Expr::Literal(it) => integer_value(it.token()?.text()).map(|(value, _)| value as i64),
        ast::Expr::ParenExpr(it) => constant_value(&it.expr()?),
        ast::Expr::OperatorChain(it) => {
            let operators = it
                .syntax()
                .children_with_tokens()
                .filter_map(NodeOrToken::into_token)
                .filter(|it| !it.kind().is_trivia());
            let mut operands = it.exprs();
            let first = constant_value(&operands.next()?)?;
            operators.into_iter().try_fold(first, |left, operator| {
                fold(operator.kind(), left, constant_value(&operands.next()?)?)
            })
        }
        _ => None,
    })
}
