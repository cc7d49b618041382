//! yarrgh's tokens.

use logos::Logos;
use scopewell_frontend::syntax::{SyntaxKind, Tokens};

use crate::generated::Kind;

#[derive(Logos)]
enum Token {
    #[regex(r"[ \t\r\n]+")]
    Space,
    #[regex(r"#[^\r\n]*", allow_greedy = true)]
    Comment,
    #[regex("[A-Za-z][A-Za-z0-9]*")]
    #[regex(r"[!<>]=|//|[-+*/%^=<>();]")]
    WordOrPunctuation,
    #[regex("[0-9]+")]
    WholeNumber,
    #[regex(r"[0-9]+\.[0-9]+")]
    Decimal,
}

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    Tokens::lex(text, |token, text| {
        Ok(match token {
            Token::Space => Kind::Whitespace,
            Token::Comment => Kind::Comment,
            Token::WordOrPunctuation => Kind::from_text(text).unwrap_or(Kind::Name),
            Token::WholeNumber => Kind::WholeNumber,
            Token::Decimal => Kind::Decimal,
        })
    })
}
