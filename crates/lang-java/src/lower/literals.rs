//! The values of literals (JLS 3.10).

mod reals;

use scopewell_frontend::{
    hir::{Builder, Literal, NodeId},
    syntax::SyntaxToken,
};

pub(crate) use self::reals::real;
use super::own_node;
use crate::{
    generated::Kind,
    lexer::{replaced_units, unescaped},
    tag,
    vocabulary::primitive,
};

/// A `long` or a `float` says so by a type written in its node.
pub(crate) fn literal(b: &mut Builder<'_>, token: SyntaxToken<Kind>) -> NodeId {
    let Some((value, ty)) = spelled_value(&token) else {
        return own_node(b, tag::NULL, [], &token);
    };
    let ty = ty.map(|keyword| b.primitive(primitive::named(keyword), &token));
    let node = b.literal(value, &token);
    b.with_types(node, ty.as_slice())
}

/// The value of any literal but `null`, and the keyword of its type where the value does not tell that.
pub(super) fn spelled_value(token: &SyntaxToken<Kind>) -> Option<(Literal, Option<&'static str>)> {
    let text = unescaped(token.text());
    Some(match token.kind() {
        Kind::TrueKw | Kind::FalseKw => (Literal::Boolean(token.kind() == Kind::TrueKw), None),
        Kind::Integer => (integer(&text), text.ends_with(['l', 'L']).then_some("long")),
        Kind::Float => (Literal::Real(real(&text)), text.ends_with(['f', 'F']).then_some("float")),
        Kind::Character => character(&content(&text, "'"), token.text()),
        Kind::String => (string(content(&text, "\""), token.text()), None),
        Kind::TextBlock => (string(text_block(&text), token.text()), None),
        _ => return None,
    })
}

/// Half of a surrogate pair is no character, so it is kept as a number.
fn character(content: &str, written: &str) -> (Literal, Option<&'static str>) {
    let first = content.chars().next().unwrap_or_default();
    if first == char::REPLACEMENT_CHARACTER
        && let Literal::CodeUnits(units) = string(first.into(), written)
    {
        return (Literal::Integer(units[0].into()), Some("char"));
    }
    (Literal::Character(first), None)
}

/// `content` has U+FFFD for each half of a surrogate pair that stands alone in the `written` token.
fn string(content: String, written: &str) -> Literal {
    if content.is_ascii() || !content.contains(char::REPLACEMENT_CHARACTER) {
        return Literal::String(content.into());
    }
    let mut replaced = replaced_units(written).into_iter();
    let restored = |unit| if unit == 0xfffd { replaced.next().unwrap_or(unit) } else { unit };
    Literal::utf16(&Vec::from_iter(content.encode_utf16().map(restored)))
}

fn integer(text: &str) -> Literal {
    let (digits, radix) = digits_and_radix(text);
    Literal::Integer(u64::from_str_radix(&digits, radix).unwrap_or(u64::MAX))
}

/// The digits of an integer literal, without its prefix, underscores and suffix.
pub(crate) fn digits_and_radix(text: &str) -> (String, u32) {
    let text = text.trim_end_matches(['l', 'L']);
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    (digits.replace('_', ""), radix)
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
        .filter(|(index, line)| *index == 0 || !line.chars().all(is_space));
    let indentation =
        counted.map(|(_, line)| line.chars().take_while(|&it| is_space(it)).count()).min();
    let stripped = |line: &&str| {
        line.trim_end_matches(is_space).chars().skip(indentation.unwrap_or(0)).collect()
    };
    apply_escapes(&lines.iter().map(stripped).collect::<Vec<String>>().join("\n"))
}

/// As `Character.isWhitespace` has it, which leaves out the spaces that do not break a line.
fn is_space(character: char) -> bool {
    match character {
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '\u{1c}'..='\u{1f}' => true,
        other => other.is_whitespace(),
    }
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
