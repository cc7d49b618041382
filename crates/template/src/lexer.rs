//! Cuts text into tokens, white space and comments included.

use logos::Logos;
use scopewell_frontend::syntax::{SyntaxKind, Tokens};

use crate::generated::Kind;

#[derive(Logos)]
enum Token {
    #[regex(r"\s+")]
    Space,
    #[regex(r"#[^\r\n]*", allow_greedy = true)]
    Comment,
    #[regex(r"[\p{XID_Start}_]\p{XID_Continue}*")]
    #[regex("==|[-+*/<=(){},;]")]
    WordOrPunctuation,
    #[regex("[0-9]+")]
    Number,
}

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    Tokens::lex(text, |token, text| {
        Ok(match token {
            Token::Space => Kind::Whitespace,
            Token::Comment => Kind::Comment,
            Token::WordOrPunctuation => Kind::from_text(text).unwrap_or(Kind::Name),
            Token::Number => Kind::Number,
        })
    })
}
