//! Numbers and characters.

use scopewell_frontend::{
    hir::{Builder, Carrier, Fact, Literal, Node, NodeId, Primitive},
    syntax::SyntaxToken,
};

use super::{own_node, specifiers::unknown_macro, strings::string};
use crate::{
    constants::reals::nearest_double,
    generated::{Kind, ast},
    preprocess::{character_units, character_value, integer_value, is_too_large},
    tag,
    typing::{
        primitives::*,
        target::{Target, target},
    },
};

/// A literal has a written type unless it is a plain `int`, `double`, `bool`, character or string.
pub(super) fn literal(b: &mut Builder<'_>, syntax: &ast::Literal) -> NodeId {
    syntax.unknown_macros().for_each(|it| unknown_macro(b, it));
    let Some(token) = syntax.token() else { return b.missing(syntax) };
    let (value, ty) = match (token.kind(), token.text()) {
        (Kind::String, _) => return string(b, syntax),
        (Kind::Constant, "nullptr") => return own_node(b, tag::NULL_POINTER, &[], syntax),
        (_, "__LINE__" | "__INCLUDE_LEVEL__") => (None, Some(&INT)),
        _ if let Some(spelled) = spelled_value(b, &token) => spelled,
        // What is left of a faulty call of a macro, or of an `#embed`.
        _ => return b.node(Node::Broken([].into()), syntax),
    };
    let is_plain = match value {
        Some(Literal::Character(_)) => prefix_of(token.text()).is_none(),
        Some(Literal::Real(_)) => ty == Some(&DOUBLE),
        Some(Literal::Boolean(_)) => true,
        Some(_) => ty == Some(&INT),
        None => false,
    };
    let ty = (!is_plain).then(|| b.primitive(ty, syntax));
    if let (Some(ty), Some(Literal::Real(_))) = (ty, &value) {
        b.fact(Carrier::Type(ty), Fact::Digits(parts_of_floating(token.text()).0.into()));
    }
    let node = match value {
        Some(value) => b.literal(value, syntax),
        None => own_node(b, tag::CONSTANT, &[], syntax),
    };
    b.with_types(node, ty.as_slice())
}

/// A value, if it is kept, and a type, if it is known.
type Spelled = (Option<Literal>, Option<&'static Primitive>);

/// What a number, a character or a truth stands for.
fn spelled_value(b: &Builder<'_>, token: &SyntaxToken<Kind>) -> Option<Spelled> {
    match (token.kind(), token.text()) {
        (Kind::Character, text) => Some(character(b, text)),
        (Kind::Constant, text @ ("true" | "false")) => {
            Some((Some(Literal::Boolean(text == "true")), Some(&BOOL)))
        }
        (_, text) if text.starts_with(|it: char| it == '.' || it.is_ascii_digit()) => {
            Some(integer(b, text).unwrap_or_else(|| floating(text)))
        }
        _ => None,
    }
}

pub(super) fn target_of(b: &Builder<'_>) -> Target {
    target(b.db(), b.owner().unit(b.db()))
}

/// What stands before the quote of a character or a string, if anything does.
pub(super) fn prefix_of(text: &str) -> Option<&str> {
    text.split(['\'', '"']).next().filter(|it| !it.is_empty())
}

/// A constant of several characters is a number, whose value is gcc's.
fn character(b: &Builder<'_>, text: &str) -> Spelled {
    let ty = prefix_of(text).map(|prefix| target_of(b).of_character(prefix).primitive());
    let value = match character_units(text)[..] {
        [only] if let Some(character) = char::from_u32(only) => Some(Literal::Character(character)),
        [only] => Some(Literal::Integer(only.into())),
        _ if ty.is_some() => None,
        _ => Some(Literal::Integer((character_value(text) as u32).into())),
    };
    (value, Some(ty.unwrap_or(&INT)))
}

fn integer(b: &Builder<'_>, text: &str) -> Option<Spelled> {
    let (value, suffix) = integer_value(text)?;
    let ty = if is_too_large(text) {
        return Some((None, None));
    } else if suffix.is_empty() && value <= i16::MAX as u64 {
        // Most are `int` on every machine, and so need not ask which this is.
        Some(&INT)
    } else if suffix.contains("wb") {
        Some(BIT_PRECISE[usize::from(suffix.contains('u'))])
    } else {
        target_of(b).of_integer(value, &suffix, !text.starts_with('0')).map(|it| it.primitive())
    };
    Some((Some(Literal::Integer(value)), ty))
}

fn floating(text: &str) -> Spelled {
    let (digits, suffix) = parts_of_floating(text);
    let is_floating = digits.contains(['.', 'e', 'p']);
    let value = (is_floating && !suffix.contains(['i', 'j'])).then(|| nearest_double(&digits));
    (value.flatten().map(Literal::Real), of_floating(&suffix).filter(|_| is_floating))
}

/// The digits with any exponent, and the suffix, in lower case.
fn parts_of_floating(text: &str) -> (String, String) {
    let mut text = text.replace('\'', "").to_ascii_lowercase();
    // A hexadecimal one has `f` among its digits, and always an exponent.
    let exponent = if text.starts_with("0x") { text.find('p').unwrap_or(text.len()) } else { 0 };
    let is_suffix = |it: char| it.is_ascii_alphabetic() && it != 'e' && it != 'p';
    let suffix =
        text.split_off(text[exponent..].find(is_suffix).map_or(text.len(), |it| exponent + it));
    (text, suffix)
}
