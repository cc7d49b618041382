//! Constants as they are written out.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

/// A constant's value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Literal {
    /// A whole number. A minus sign is an operator, never part of the literal.
    Integer(u64),
    /// A whole number too large for [`Integer`](Self::Integer), in decimal digits.
    LargeInteger(Box<str>),
    /// A floating-point number.
    Real(f64),
    /// True or false.
    Boolean(bool),
    /// One character.
    Character(char),
    /// A string, without its quotes, with the language's escapes applied and every line end as LF.
    String(Box<str>),
    /// A string that no [`String`](Self::String) can hold, since it has half of a surrogate pair, as its
    /// UTF-16 code units.
    CodeUnits(Box<[u16]>),
    /// A string of bytes that are no UTF-8. Any other string of bytes is the UTF-8 of a
    /// [`String`](Self::String).
    Bytes(Box<[u8]>),
    /// A string of 32-bit units, some of which are no characters.
    WideUnits(Box<[u32]>),
}

impl Hash for Literal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Self::Integer(value) => value.hash(state),
            Self::LargeInteger(text) | Self::String(text) => text.hash(state),
            // The two zeros are equal, and the sum makes both the positive one.
            Self::Real(value) => (value + 0.0).to_bits().hash(state),
            Self::CodeUnits(units) => units.hash(state),
            Self::Bytes(bytes) => bytes.hash(state),
            Self::WideUnits(units) => units.hash(state),
            Self::Boolean(value) => value.hash(state),
            Self::Character(value) => value.hash(state),
        }
    }
}

impl Literal {
    /// The whole number written with the decimal `digits`.
    pub fn integer(digits: &str) -> Self {
        let large = |_| Self::LargeInteger(digits.trim_start_matches('0').into());
        digits.parse().map_or_else(large, Self::Integer)
    }

    /// The number written as `text`, such as `1.5` or `.5`.
    pub fn real(text: &str) -> Self {
        Self::Real(text.parse().unwrap_or_default())
    }

    /// The string `content`, the same whichever line ends its file was saved with.
    pub fn string(content: &str) -> Self {
        Self::String(content.replace("\r\n", "\n").into())
    }

    /// The string of these UTF-16 code `units`.
    pub fn utf16(units: &[u16]) -> Self {
        match String::from_utf16(units) {
            Ok(text) => Self::String(text.into()),
            Err(_) => Self::CodeUnits(units.into()),
        }
    }

    /// The string or character written as `text`, with its quotes. Its escapes are `\n`, `\t`, `\r`,
    /// `\b`, `\v` and `\f`; a backslash before any other character stands for that character.
    pub fn quoted(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let mut characters = text.chars();
        let (quote, _) = (characters.next(), characters.next_back());
        let content = std::iter::from_fn(|| match characters.next()? {
            '\\' => Some(characters.next().map_or('\\', unescape)),
            plain => Some(plain),
        });
        let content: String = content.collect();
        match (quote, content.chars().next()) {
            (Some('\''), Some(only)) => Self::Character(only),
            _ => Self::String(content.into()),
        }
    }
}

fn unescape(letter: char) -> char {
    match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'b' => '\u{8}',
        'v' => '\u{b}',
        'f' => '\u{c}',
        other => other,
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::LargeInteger(digits) => write!(f, "{digits}"),
            Self::Real(value) => write!(f, "{value:?}"),
            Self::Boolean(value) => write!(f, "{value}"),
            Self::Character(value) => write!(f, "{value:?}"),
            Self::String(value) => write!(f, "{value:?}"),
            Self::CodeUnits(units) => write!(f, "{:?}", String::from_utf16_lossy(units)),
            Self::Bytes(bytes) => write!(f, "\"{}\"", bytes.escape_ascii()),
            Self::WideUnits(units) => write!(f, "{units:x?}"),
        }
    }
}
