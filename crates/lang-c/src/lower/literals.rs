//! Constants and strings.

use scopewell_frontend::{
    hir::{Builder, Literal, Node, NodeId, Primitive, WrittenType},
    syntax::{NodeOrToken, SyntaxKind, ast::AstNode, with_stack},
};

use super::{own_node, specifiers::unknown_macro};
use crate::{
    generated::{Kind, ast},
    preprocess::{character_value, fold, integer_value, is_too_large, string_value},
    tag,
    types::{
        primitives::*,
        target::{Target, target},
    },
    unit::dialect,
};

/// A literal has a written type unless it is a plain `int`, `double`, `bool` or string.
pub(super) fn literal(b: &mut Builder<'_>, syntax: &ast::Literal) -> NodeId {
    syntax.unknown_macros().for_each(|it| unknown_macro(b, it));
    let Some(token) = syntax.token() else { return b.missing(syntax) };
    let (value, ty) = match (token.kind(), token.text()) {
        (Kind::String, _) => return string(b, syntax),
        (Kind::Character, text) => character(b, text),
        (Kind::Constant, "nullptr") => return own_node(b, tag::CONSTANT, &[], syntax),
        (Kind::Constant, text) => return b.literal(Literal::Boolean(text == "true"), syntax),
        (_, "__LINE__" | "__INCLUDE_LEVEL__") => (None, Some(&INT)),
        // What is left of a faulty call of a macro.
        (_, text) if !text.starts_with(|it: char| it == '.' || it.is_ascii_digit()) => {
            return b.node(Node::Broken([].into()), syntax);
        }
        (_, text) => integer(b, text).unwrap_or_else(|| floating(text)),
    };
    let usual = if matches!(value, Some(Literal::Real(_))) { &DOUBLE } else { &INT };
    let ty = (value.is_none() || ty != Some(usual)).then(|| b.primitive(ty, syntax));
    let node = match value {
        Some(value) => b.literal(value, syntax),
        None => own_node(b, tag::CONSTANT, &[], syntax),
    };
    b.with_types(node, ty.as_slice())
}

/// A value, if it is kept, and a type, if it is known.
type Constant = (Option<Literal>, Option<&'static Primitive>);

fn target_of(b: &Builder<'_>) -> Target {
    target(b.db(), b.owner().unit(b.db()))
}

/// What stands before the quote of a character or a string, if anything does.
fn prefix_of(text: &str) -> Option<&str> {
    text.split(['\'', '"']).next().filter(|it| !it.is_empty())
}

fn character(b: &Builder<'_>, text: &str) -> Constant {
    let ty = prefix_of(text).map_or(&INT, |prefix| target_of(b).of_character(prefix));
    (char::from_u32(character_value(text) as u32).map(Literal::Character), Some(ty))
}

/// Strings side by side are one, with the prefix that any of them has.
fn string(b: &mut Builder<'_>, syntax: &ast::Literal) -> NodeId {
    let tokens = syntax.syntax().children_with_tokens().filter_map(NodeOrToken::into_token);
    let (mut content, mut element) = (String::new(), None);
    for part in tokens.filter(|it| it.kind() == Kind::String) {
        content.extend(string_value(part.text()));
        match prefix_of(part.text()) {
            Some("u8") if !dialect(b.db(), b.owner().unit(b.db())).is_c23() => {}
            Some(prefix) => element = Some(target_of(b).of_character(prefix)),
            None => {}
        }
    }
    let ty = element.map(|element| {
        let element = b.primitive(Some(element), syntax);
        b.ty(WrittenType::Array { element, length: None }, syntax)
    });
    let node = b.literal(Literal::String(content.into()), syntax);
    b.with_types(node, ty.as_slice())
}

fn integer(b: &Builder<'_>, text: &str) -> Option<Constant> {
    let (value, suffix) = integer_value(text)?;
    let ty = if is_too_large(text) {
        return Some((None, Some(&SOME_INTEGER)));
    } else if suffix.is_empty() && value <= i16::MAX as u64 {
        // Most are `int` on every machine, and so need not ask which this is.
        &INT
    } else {
        target_of(b).of_integer(value, &suffix, !text.starts_with('0'))
    };
    Some((Some(Literal::Integer(value)), Some(ty)))
}

fn floating(text: &str) -> Constant {
    let text = text.replace('\'', "").to_ascii_lowercase();
    // A hexadecimal one has `f` among its digits, and always an exponent.
    let exponent = if text.starts_with("0x") { text.find('p').unwrap_or(text.len()) } else { 0 };
    let is_suffix = |it: char| it.is_ascii_alphabetic() && it != 'e' && it != 'p';
    let end = text[exponent..].find(is_suffix).map_or(text.len(), |it| exponent + it);
    let (digits, suffix) = text.split_at(end);
    let is_floating = digits.contains(['.', 'e', 'p']);
    let value = digits.parse().ok().filter(|_| is_floating && !suffix.contains(['i', 'j']));
    (value.map(Literal::Real), of_floating(suffix).filter(|_| is_floating))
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
