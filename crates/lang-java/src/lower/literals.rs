//! The values of literals (JLS 3.10).

use scopewell_frontend::{
    hir::{Builder, Literal, NodeId},
    syntax::SyntaxToken,
};

use super::own_node;
use crate::{generated::Kind, lexer::unescaped, tag, vocabulary::primitive};

/// A `long` or a `float` says so by a type written in its node.
pub(crate) fn literal(b: &mut Builder<'_>, token: SyntaxToken<Kind>) -> NodeId {
    let text = unescaped(token.text());
    let (value, ty) = match token.kind() {
        Kind::TrueKw | Kind::FalseKw => (Literal::Boolean(token.kind() == Kind::TrueKw), None),
        Kind::Integer => (integer(&text), text.ends_with(['l', 'L']).then_some("long")),
        Kind::Float => (Literal::Real(real(&text)), text.ends_with(['f', 'F']).then_some("float")),
        Kind::Character => {
            (Literal::Character(content(&text, "'").chars().next().unwrap_or_default()), None)
        }
        Kind::String => (Literal::String(content(&text, "\"").into()), None),
        Kind::TextBlock => (Literal::String(text_block(&text).into()), None),
        _ => return own_node(b, tag::NULL, [], &token),
    };
    let ty = ty.map(|keyword| b.primitive(primitive::named(keyword), &token));
    let node = b.literal(value, &token);
    b.with_types(node, ty.as_slice())
}

fn integer(text: &str) -> Literal {
    let text = text.trim_end_matches(['l', 'L']).replace('_', "");
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', ..] => (&text[..], 8),
        _ => return Literal::integer(&text),
    };
    Literal::Integer(u64::from_str_radix(digits, radix).unwrap_or(u64::MAX))
}

fn real(text: &str) -> f64 {
    let text = text.to_lowercase().replace('_', "");
    let text = text.strip_suffix(['f', 'd']).unwrap_or(&text);
    let Some((digits, exponent)) = text.strip_prefix("0x").and_then(|it| it.split_once('p')) else {
        return text.parse().unwrap_or_default();
    };
    let whole = digits
        .chars()
        .filter_map(|it| it.to_digit(16))
        .fold(0.0, |sum, it| sum * 16.0 + f64::from(it));
    let fraction_digits = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    whole / 16f64.powf(fraction_digits as f64) * exponent.parse::<f64>().unwrap_or_default().exp2()
}

fn content(text: &str, quote: &str) -> String {
    let text = text.strip_prefix(quote).unwrap_or(text);
    apply_escapes(text.strip_suffix(quote).unwrap_or(text))
}

/// The indentation that all lines share is no part of the value, nor is the space that ends a line.
fn text_block(text: &str) -> String {
    let text = text.strip_suffix("\"\"\"").unwrap_or(text).replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).skip(1).collect();
    let counted = lines
        .iter()
        .rev()
        .enumerate()
        .filter(|(index, line)| *index == 0 || !line.trim().is_empty());
    let indentation =
        counted.map(|(_, line)| line.chars().take_while(|it| it.is_whitespace()).count()).min();
    let stripped = |line: &&str| line.trim_end().chars().skip(indentation.unwrap_or(0)).collect();
    apply_escapes(&lines.iter().map(stripped).collect::<Vec<String>>().join("\n"))
}

fn apply_escapes(text: &str) -> String {
    let (mut value, mut characters) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(character) = characters.next() {
        if character != '\\' {
            value.push(character);
            continue;
        }
        value.extend(match characters.next() {
            Some(first @ '0'..='7') => {
                let more = std::iter::from_fn(|| characters.next_if(|it| it.is_digit(8)));
                let digits = [first].into_iter().chain(more.take(if first < '4' { 2 } else { 1 }));
                char::from_u32(
                    digits.filter_map(|it| it.to_digit(8)).fold(0, |sum, it| sum * 8 + it),
                )
            }
            Some('b') => Some('\u{8}'),
            Some('f') => Some('\u{c}'),
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('s') => Some(' '),
            Some('t') => Some('\t'),
            other => other.filter(|&it| it != '\n'),
        });
    }
    value
}

#[test]
fn every_kind_of_escape_is_read() {
    let text = unescaped(r#""a\s\"\\n\t\101\477\0\u00e9\u005cn""#);
    assert_eq!(content(&text, "\""), "a \"\\n\tA'7\0é\n");
}
