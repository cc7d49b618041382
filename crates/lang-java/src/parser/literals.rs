//! What the lexer's patterns leave open about a literal: its range and its escapes (JLS 3.3 and 3.10).

use scopewell_frontend::syntax::{Parse, SyntaxError, SyntaxErrorKind, SyntaxKind, TextRange};

use super::{Parser, forbid_token};
use crate::{
    generated::Kind::{self, *},
    lexer::{incomplete_unicode_escapes, unescaped, unknown_escapes},
    lower::literals::{digits_and_radix, real},
};

/// The largest decimal literal of each type may stand only directly after a minus sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    None,
    Minus,
}

pub(super) fn is_literal(kind: Kind) -> bool {
    matches!(kind, Integer | Float | Character | String | TextBlock | TrueKw | FalseKw | NullKw)
}

/// Moves past a literal's token.
pub(super) fn literal(p: &mut Parser<'_>, sign: Sign) {
    let written = p.nth_text(0);
    let fault = match p.current() {
        Integer => integer_fault(written, sign),
        Float => float_fault(&unescaped(written)),
        Character if unescaped(written).chars().any(|it| it.len_utf16() > 1) => {
            Some("this character does not fit in a `char`; write it in a string")
        }
        _ => None,
    };
    if let Some(message) = fault {
        forbid_token(p, message);
    }
    if p.at(TextBlock) {
        for escape in unknown_escapes(written) {
            p.forbid(
                escape + p.current_range().start(),
                "this is no escape; a backslash is `\\\\`",
            );
        }
    }
    p.bump();
}

fn integer_fault(written: &str, sign: Sign) -> Option<&'static str> {
    /// In any radix, a literal with no more characters fits in an `int`.
    const SHORT: usize = 9;
    if written.len() <= SHORT {
        return None;
    }
    let text = unescaped(written);
    let (digits, radix) = digits_and_radix(&text);
    let value = u128::from_str_radix(&digits, radix).unwrap_or(u128::MAX);
    let fits = |bits: u32| match (radix, sign) {
        (10, Sign::None) => value < 1 << (bits - 1),
        (10, Sign::Minus) => value <= 1 << (bits - 1),
        _ => value < 1 << bits,
    };
    if !fits(u64::BITS) {
        return Some("this number is too large even for a `long`");
    }
    (!text.ends_with(['l', 'L']) && !fits(u32::BITS))
        .then_some("this number is too large for an `int`; a `long` ends in `L`")
}

fn float_fault(text: &str) -> Option<&'static str> {
    let (is_float, wide) = (text.ends_with(['f', 'F']), real(text));
    let value = if is_float { f64::from(wide as f32) } else { wide };
    match (value.is_infinite(), value == 0.0 && !spells_zero(text), is_float) {
        (true, _, true) => Some("this number is too large for a `float`"),
        (true, _, false) => Some("this number is too large for a `double`"),
        (_, true, true) => Some("this number is so small that as a `float` it is zero"),
        (_, true, false) => Some("this number is so small that as a `double` it is zero"),
        _ => None,
    }
}

fn spells_zero(text: &str) -> bool {
    let (digits, radix) = text.split_once(['x', 'X']).map_or((text, 10), |(_, rest)| (rest, 16));
    let significand = digits.chars().filter(|it| !matches!(it, '.' | '_'));
    significand.map_while(|it| it.to_digit(radix)).all(|digit| digit == 0)
}

/// Unicode escapes are read in comments too. Anywhere else, the token that holds a malformed one is
/// already at fault.
pub(super) fn malformed_unicode_escapes(parse: &Parse, text: &str) -> Vec<SyntaxError> {
    const MESSAGE: &str = "even in a comment, `\\u` must be followed by four hexadecimal digits";
    let mut escapes = incomplete_unicode_escapes(text).peekable();
    if escapes.peek().is_none() {
        return Vec::new();
    }
    let root = parse.tree().root::<Kind>();
    let is_unchecked = |&escape: &TextRange| {
        let kind = root.covering_element(escape).kind();
        kind == Kind::COMMENT || kind == UnparsedCode
    };
    let error = |escape| SyntaxError::new(SyntaxErrorKind::Restriction, escape, MESSAGE);
    escapes.filter(is_unchecked).map(error).collect()
}
