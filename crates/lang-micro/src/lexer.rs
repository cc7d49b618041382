//! Micro's tokens.

use logos::Logos;
use scopewell_frontend::syntax::{SyntaxKind, Tokens};

use crate::generated::Kind::{self, *};

/// Keywords of other years of the course, and names in 2015. The parser tells which they are.
pub(crate) const CONTEXTUAL: &[Kind] = &[
    ThenKw, ElsifKw, EndifKw, EndforKw, WhileKw, EndwhileKw, DoKw, RepeatKw, UntilKw, TrueKw,
    FalseKw,
];

#[derive(Logos)]
enum Token {
    #[regex(r"[ \t\r\n]+")]
    Space,
    #[regex(r"--[^\r\n]*", allow_greedy = true)]
    Comment,
    #[regex("[A-Za-z][A-Za-z0-9]*")]
    Word,
    #[regex("[0-9]+")]
    Integer,
    #[regex(r"[0-9]*\.[0-9]+")]
    Float,
    #[regex(r#""[^"]*""#)]
    String,
    /// Ends with its line, so that the rest of the file is still analysed.
    #[regex(r#""[^"\r\n]*"#)]
    UnclosedString,
    #[regex(r"[:!<>]=|[-+*/=<>();,]")]
    Punctuation,
}

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    Tokens::lex(text, |token, text| match token {
        Token::Space => Ok(Whitespace),
        Token::Comment => Ok(Comment),
        Token::Word => {
            Ok(Kind::from_text(text).filter(|it| !CONTEXTUAL.contains(it)).unwrap_or(Name))
        }
        Token::Integer => Ok(Integer),
        Token::Float => Ok(Float),
        Token::String => Ok(String),
        Token::UnclosedString => Err("this string has no closing quote"),
        Token::Punctuation => Ok(Kind::from_text(text).unwrap_or(Unknown)),
    })
}
