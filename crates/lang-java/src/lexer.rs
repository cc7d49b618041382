//! Java's tokens.

mod escapes;
mod skimming;

use std::borrow::Cow;

use logos::{Lexer, Logos};
use scopewell_frontend::syntax::{SyntaxKind, Tokens};

use self::escapes::Translation;
pub(crate) use self::{
    escapes::{incomplete_unicode_escapes, unknown_escapes},
    skimming::skim,
};
use crate::generated::Kind;

#[derive(Logos)]
#[logos(subpattern letter = r"[\p{L}\p{Nl}\p{Sc}\p{Pc}]")]
#[logos(subpattern ignorable = r"[\p{Cf}\x01-\x08\x0E-\x1B\x7F-\x9F]")]
#[logos(subpattern digits = "[0-9]([0-9_]*[0-9])?")]
#[logos(subpattern hex = "[0-9a-fA-F]([0-9a-fA-F_]*[0-9a-fA-F])?")]
#[logos(subpattern exponent = "[eE][-+]?(?&digits)")]
#[logos(subpattern escape = r#"\\([bstnfr"'\\]|[0-7][0-7]?|[0-3][0-7][0-7])"#)]
enum Token {
    /// Control-Z once marked the end of a file.
    #[regex(r"[ \t\f\r\n\x1A]+")]
    Space,
    #[regex(r"//[^\r\n]*", allow_greedy = true)]
    LineComment,
    #[token("/*", block_comment)]
    #[token(r#"""""#, text_block)]
    Delimited(Classified),
    #[regex(r"(?&letter)((?&letter)|(?&ignorable)|[\p{Nd}\p{Mc}\p{Mn}])*")]
    Word,
    #[regex("(0|[1-9]([0-9_]*[0-9])?|0[0-7_]*[0-7])[lL]?", priority = 3)]
    #[regex("(0[xX](?&hex)|0[bB][01]([01_]*[01])?)[lL]?", priority = 3)]
    Integer,
    #[regex(r"((?&digits)\.(?&digits)?|\.(?&digits))(?&exponent)?[fFdD]?", priority = 3)]
    #[regex("(?&digits)((?&exponent)[fFdD]?|[fFdD])", priority = 3)]
    #[regex(r"0[xX]((?&hex)\.?|(?&hex)?\.(?&hex))[pP][-+]?(?&digits)[fFdD]?", priority = 3)]
    Float,
    #[regex("[0-9][0-9A-Za-z_]*", priority = 1)]
    MalformedNumber,
    #[regex(r"'([^'\\\r\n]|(?&escape))'", priority = 3)]
    Character,
    #[regex(r"'([^'\\\r\n]|\\[^\r\n])*'", priority = 2)]
    MalformedCharacter,
    #[regex(r"'([^'\\\r\n]|\\[^\r\n])?", priority = 1)]
    UnclosedCharacter,
    #[regex(r#""([^"\\\r\n]|(?&escape))*""#, priority = 3)]
    String,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*""#, priority = 2)]
    MalformedString,
    /// Ends with its line, so that the rest of the file is still analysed.
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*\\?"#, priority = 1)]
    UnclosedString,
    /// Each `>` stands alone, since it may close type arguments. The parser joins operators.
    #[regex(r"[(){}\[\];,.@~?:>]|[-+*/%&|^!=<]=?|<<=?|&&|\|\||\+\+|--|->|::|\.\.\.")]
    Punctuation,
}

/// The characters that may stand in an identifier, but make no difference to it (JLS 3.8).
#[derive(Logos)]
enum Ignorable {
    #[regex(r"[\p{Cf}\x00-\x08\x0E-\x1B\x7F-\x9F]")]
    Character,
}

/// The kind of a token, or what is wrong with it.
type Classified = Result<Kind, &'static str>;

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    after_escapes(text, |text| Tokens::lex(text, classify))
}

fn after_escapes(text: &str, cut: fn(&str) -> Tokens<'_, Kind>) -> Tokens<'_, Kind> {
    match Translation::of(text) {
        None => cut(text),
        Some(translation) => {
            // A NUL that is written as such is the sign of a binary file, but an escaped one may stand
            // in a name. Another ignorable character takes its place.
            let lexed = translation.text.replace('\0', "\x01");
            cut(&lexed).relocate(text, translation.original_offsets())
        }
    }
}

/// A token's text with its Unicode escapes applied.
pub(crate) fn unescaped(written: &str) -> Cow<'_, str> {
    Translation::of(written).map_or(written.into(), |translation| translation.text.into())
}

/// What each U+FFFD in the [`unescaped`] text stands for: itself, or half of a surrogate pair.
pub(crate) fn replaced_units(written: &str) -> Vec<u16> {
    let Some(translation) = Translation::of(written) else { return Vec::new() };
    let mut original_offset = translation.original_offsets();
    let found = translation.text.match_indices(char::REPLACEMENT_CHARACTER);
    let unit = |(at, replacement): (usize, &str)| {
        let end = usize::from(original_offset(((at + replacement.len()) as u32).into()));
        let digits = end.checked_sub(4).and_then(|start| written.get(start..end));
        digits.and_then(|it| u16::from_str_radix(it, 16).ok()).unwrap_or(0xfffd)
    };
    found.map(unit).collect()
}

/// What an identifier token spells, with its Unicode escapes read and ignorable characters gone.
pub(crate) fn identifier(written: &str) -> Cow<'_, str> {
    if written.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\') {
        return written.into();
    }
    let is_ignorable =
        |it: char| Ignorable::lexer(it.encode_utf8(&mut [0; 4])).any(|it| it.is_ok());
    let mut spelling = Translation::of(written).map_or_else(|| written.to_owned(), |it| it.text);
    spelling.retain(|it| !is_ignorable(it));
    spelling.into()
}

fn classify(token: Token, text: &str) -> Classified {
    match token {
        Token::Space => Ok(Kind::Whitespace),
        Token::LineComment => Ok(Kind::Comment),
        Token::Delimited(classified) => classified,
        Token::Word => word(text),
        Token::Integer => Ok(Kind::Integer),
        Token::Float => Ok(Kind::Float),
        Token::MalformedNumber => Err("this number is malformed"),
        Token::Character => Ok(Kind::Character),
        Token::MalformedCharacter => Err("a character literal holds one character or escape"),
        Token::UnclosedCharacter => Err("this character literal has no closing quote"),
        Token::String => Ok(Kind::String),
        Token::MalformedString => Err("this string has an unknown escape"),
        Token::UnclosedString => Err("this string has no closing quote"),
        Token::Punctuation => Ok(Kind::from_text(text).unwrap_or(Kind::Unknown)),
    }
}

/// Whether all of `text` is one name. A class file may have others, which another language has given.
pub(crate) fn is_name(text: &str) -> bool {
    let mut lexer = Token::lexer(text);
    let kind = lexer.next().and_then(Result::ok).map(|it| classify(it, lexer.slice()));
    kind == Some(Ok(Kind::Name)) && lexer.remainder().is_empty()
}

fn word(text: &str) -> Classified {
    match Kind::from_text(text) {
        Some(keyword) if !is_contextual(keyword) => Ok(keyword),
        None if matches!(text, "const" | "goto") => Err("this word is reserved, and has no use"),
        _ => Ok(Kind::Name),
    }
}

/// Whether a keyword is a name in most places. The parser tells which it is.
fn is_contextual(keyword: Kind) -> bool {
    use Kind::*;
    matches!(keyword, VarKw | YieldKw | RecordKw | SealedKw | PermitsKw | WhenKw)
        || matches!(keyword, ModuleKw | OpenKw | RequiresKw | TransitiveKw | ExportsKw | OpensKw)
        || matches!(keyword, ToKw | UsesKw | ProvidesKw | WithKw)
}

fn block_comment(lexer: &mut Lexer<'_, Token>) -> Classified {
    let rest = lexer.remainder();
    let length = comment_length(rest.as_bytes());
    lexer.bump(length.unwrap_or(rest.len()));
    length.map(|_| Kind::Comment).ok_or("this comment has no closing `*/`")
}

/// The length of a block comment's content and closing `*/`. Half of a typical file is comments, and
/// a search passes them faster than the automaton does.
fn comment_length(rest: &[u8]) -> Option<usize> {
    Some(memchr::memchr_iter(b'/', rest).find(|&at| rest[..at].ends_with(b"*"))? + 1)
}

fn text_block(lexer: &mut Lexer<'_, Token>) -> Classified {
    let rest = lexer.remainder();
    let length = text_block_length(rest.as_bytes());
    lexer.bump(length.unwrap_or(rest.len()));
    let opens_well = rest.trim_start_matches([' ', '\t', '\x0C']).starts_with(['\r', '\n']);
    match length {
        None => Err("this text block has no closing quotes"),
        Some(_) if opens_well => Ok(Kind::TextBlock),
        Some(_) => Err("a text block starts on the line after its opening quotes"),
    }
}

/// The length of a text block's content and closing quotes.
fn text_block_length(rest: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        match rest.get(at..)? {
            [b'"', b'"', b'"', ..] => return Some(at + 3),
            [b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::identifier;

    #[test]
    fn identifiers_are_unescaped() {
        assert_eq!(identifier("größe"), "größe");
        assert_eq!(identifier(r"gr\u00f6\uuu00DFe"), "größe");
        assert_eq!(identifier(r"\uD835\uDC00"), "\u{1D400}");
        assert_eq!(identifier("soft\u{ad}hy\\u200Bphen"), "softhyphen");
    }
}
