//! Preprocessing tokens: what a file is cut into before any directive or macro is looked at.

mod escapes;
mod numbers;

use std::{borrow::Cow, ops::Range};

use logos::Logos;
use scopewell_frontend::syntax::{SyntaxKind, bump_through};

use self::escapes::plain_identifier;
pub(crate) use self::{
    escapes::{escape_fault, has_reserved_name},
    numbers::number_fault,
};
use crate::generated::Kind;

#[derive(Logos)]
enum Token {
    #[regex(r"[ \t\r\n\f\v\u{feff}\x1a]+")]
    Space,
    #[regex(r"//[^\r\n]*", |_| true, allow_greedy = true)]
    #[token("/*", |lexer| bump_through(lexer, "*/"))]
    Comment(bool),
    #[regex(r"([A-Za-z_$\p{XID_Start}]|\\[uU][0-9a-fA-F]{4})([$\p{XID_Continue}]|\\[uU][0-9a-fA-F]{4})*")]
    Word,
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|[eEpP][-+]|'[0-9A-Za-z_])*")]
    Number,
    #[regex(r"(u8|[uUL])?'([^'\\\r\n]|\\[^\r\n])*'")]
    Character,
    #[regex(r#"(u8|[uUL])?"([^"\\\r\n]|\\[^\r\n])*""#)]
    String,
    #[regex(r"(u8|[uUL])?'([^'\\\r\n]|\\[^\r\n])*")]
    #[regex(r#"(u8|[uUL])?"([^"\\\r\n]|\\[^\r\n])*"#)]
    Unclosed,
    #[regex(r"[(){}\[\];,?:~.]|[-+*/%&|^=!<>]=?|(<<|>>)=?|\+\+|--|&&|\|\||->|\.\.\.|##?")]
    #[regex("<:|:>|<%|%>|%:|%:%:")]
    Punctuation,
}

/// Shows `visit` each token, comment and run of white space: its kind, its text without line
/// splices, and where it is written. A splice between two of them belongs to neither. In the text of a
/// name, each universal character name is replaced by its character.
pub(crate) fn lex(text: &str, mut visit: impl FnMut(Kind, &str, Range<usize>)) {
    let (joined, splices) = join_lines(text);
    let may_have_escaped_names = memchr::memchr_iter(b'\\', joined.as_bytes())
        .any(|at| joined[at + 1..].starts_with(['u', 'U']));
    let mut lexer = Token::lexer(&joined);
    let (mut passed, mut shift) = (splices.iter().peekable(), 0);
    let mut original = |offset: usize, limit: usize| {
        while let Some(splice) = passed.next_if(|splice| splice.at < limit) {
            shift += splice.length;
        }
        offset + shift
    };
    while let Some(token) = lexer.next() {
        let Range { start, end } = lexer.span();
        let kind = token.map_or(Kind::Unknown, |token| kind_of(token, lexer.slice()));
        let (text, written) = (lexer.slice(), original(start, start + 1)..original(end, end));
        if may_have_escaped_names && kind == Kind::Name && text.contains('\\') {
            match plain_identifier(text) {
                Ok(plain) => visit(kind, &plain, written),
                Err(_) => visit(Kind::Unknown, text, written),
            }
        } else {
            visit(kind, text, written);
        }
    }
}

/// The kind of `text`, if it is exactly one token.
pub(crate) fn single_token(text: &str) -> Option<Kind> {
    let mut lexer = Token::lexer(text);
    let kind = kind_of(lexer.next()?.ok()?, lexer.slice());
    (lexer.remainder().is_empty() && !kind.is_trivia() && kind != Kind::Unknown).then_some(kind)
}

/// What is wrong with a token of the kind `Unknown`, if it is more than a stray character.
pub(crate) fn fault(text: &str) -> Option<&'static str> {
    match text.trim_start_matches(['u', 'U', 'L', '8']).as_bytes() {
        [b'/', b'*', ..] => Some("this `/*` is never closed"),
        [b'"', ..] => Some("this string has no closing quote on its line"),
        [b'\'', ..] => Some("this character has no closing quote on its line"),
        _ if text.len() > 1 => plain_identifier(text).err(),
        _ => None,
    }
}

/// What is wrong with a token of the kind `Character`.
pub(crate) fn character_fault(text: &str, is_c23: bool) -> Option<&'static str> {
    if text.split_once('\'').is_some_and(|(_, rest)| rest == "'") {
        return Some("a character constant cannot be empty");
    }
    escape_fault(text, is_c23)
}

fn kind_of(token: Token, text: &str) -> Kind {
    match token {
        Token::Space => Kind::Whitespace,
        Token::Comment(true) => Kind::Comment,
        Token::Comment(false) | Token::Unclosed => Kind::Unknown,
        Token::Word => Kind::Name,
        Token::Number => Kind::Number,
        Token::Character => Kind::Character,
        Token::String => Kind::String,
        Token::Punctuation => Kind::from_text(text).unwrap_or(match text {
            "<:" => Kind::LBracket,
            ":>" => Kind::RBracket,
            "<%" => Kind::LBrace,
            "%>" => Kind::RBrace,
            "%:" => Kind::Hash,
            _ => Kind::HashHash,
        }),
    }
}

/// A backslash and the line end after it, which were at this offset of the joined text.
pub(crate) struct Splice {
    at: usize,
    length: usize,
}

/// Like gcc, this allows blanks between the backslash and the line end.
pub(crate) fn join_lines(text: &str) -> (Cow<'_, str>, Vec<Splice>) {
    let (mut joined, mut splices, mut copied) = (String::new(), Vec::new(), 0);
    for backslash in memchr::memchr_iter(b'\\', text.as_bytes()) {
        let rest = text[backslash + 1..].trim_start_matches([' ', '\t']);
        let Some(next_line) = ["\r\n", "\n", "\r"].iter().find_map(|it| rest.strip_prefix(it))
        else {
            continue;
        };
        joined.push_str(&text[copied..backslash]);
        copied = text.len() - next_line.len();
        splices.push(Splice { at: joined.len(), length: copied - backslash });
    }
    if splices.is_empty() {
        (text.into(), splices)
    } else {
        ((joined + &text[copied..]).into(), splices)
    }
}
