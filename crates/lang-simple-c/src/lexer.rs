//! Simple C's tokens.

use logos::Logos;
use scopewell_frontend::syntax::{SyntaxKind, Tokens, bump_through};

use crate::generated::Kind;

#[derive(Logos)]
enum Token {
    #[regex(r"[ \t\r\n\f\v]+")]
    Space,
    #[regex(r"//[^\r\n]*", |_| true, allow_greedy = true)]
    #[token("/*", |lexer| bump_through(lexer, "*/"))]
    Comment(bool),
    #[regex("[A-Za-z][A-Za-z0-9]*")]
    Word,
    #[regex("[0-9]+")]
    WholeNumber,
    #[regex(r"[0-9]*\.[0-9]+")]
    RealNumber,
    #[regex(r"'([ -~]|\\[nftrbv\\'])'", priority = 10)]
    Character,
    #[regex(r"'[^'\r\n]*'?")]
    BadCharacter,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*""#)]
    String,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*"#)]
    UnclosedString,
    #[regex(r"[-+*/&(){}\[\];,]|[=!<>]=?|\+\+|--|&&|\|\|")]
    Punctuation,
}

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    Tokens::lex(text, |token, text| match token {
        Token::Space => Ok(Kind::Whitespace),
        Token::Comment(is_closed) => {
            is_closed.then_some(Kind::Comment).ok_or("this `/*` is never closed")
        }
        Token::Word => Ok(keyword(text).unwrap_or(Kind::Name)),
        Token::WholeNumber => Ok(Kind::WholeNumber),
        Token::RealNumber => Ok(Kind::RealNumber),
        Token::Character => Ok(Kind::Character),
        Token::BadCharacter => {
            Err(r"a character is one printable ASCII character, or one of \n \f \t \r \b \v \\ \'")
        }
        Token::String => Ok(Kind::String),
        Token::UnclosedString => Err("this string has no closing quote on its line"),
        Token::Punctuation => Ok(Kind::from_text(text).unwrap_or(Kind::Unknown)),
    })
}

/// A keyword is all in lower case or all in upper case.
fn keyword(word: &str) -> Option<Kind> {
    let is_upper = word.bytes().all(|byte| byte.is_ascii_uppercase());
    if is_upper { Kind::from_text(&word.to_ascii_lowercase()) } else { Kind::from_text(word) }
}
