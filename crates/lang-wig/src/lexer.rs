//! WIG's tokens. The lexer has four modes, and switches between them without the parser's help.

use logos::{Lexer, Logos};
use scopewell_frontend::syntax::{SyntaxKind, Tokens, bump_through};

use crate::generated::Kind::{self, *};

type Classified = Result<Kind, &'static str>;

const UNCLOSED_QUOTE: &str = "this `\"` is never closed";

#[derive(Clone, Copy)]
enum Mode {
    Code,
    Html,
    Tag,
}

pub(crate) fn lex(text: &str) -> Tokens<'_, Kind> {
    let mut tokens = Tokens::new(text);
    let mut mode = Mode::Code;
    loop {
        let switch = match mode {
            Mode::Code => tokens.lex_until(InCode::classify, |it| it == LtHtmlGt),
            Mode::Html => {
                tokens.lex_until(InHtml::classify, |it| !matches!(it, Text | HtmlComment))
            }
            Mode::Tag => {
                tokens.lex_until(InTag::classify, |it| matches!(it, Gt | SlashGt | LtLBracket))
            }
        };
        match switch {
            None => return tokens,
            Some(LtLBracket) => _ = tokens.lex_until(InGap::classify, |it| it == RBracketGt),
            Some(LtSlashHtmlGt) => mode = Mode::Code,
            Some(Lt | LtSlash) => mode = Mode::Tag,
            Some(_) => mode = Mode::Html,
        }
    }
}

/// A keyword or punctuation, or else a name.
fn spelled(text: &str) -> Classified {
    Ok(Kind::from_text(text).unwrap_or(Name))
}

#[derive(Logos)]
enum InCode {
    #[regex(r"[ \t\r\n\f]+")]
    Space,
    #[regex(r"//[^\r\n]*", |_| true, allow_greedy = true)]
    #[token("/*", |lexer| bump_through(lexer, "*/"))]
    Comment(bool),
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    #[regex(r"[-+*/%{}()\[\];,.]|[=!<>]=?|&&|\|\||<<|\\[-+]|<html>")]
    Spelled,
    #[regex("[0-9]+")]
    Integer,
    #[token("\"", string)]
    String(bool),
}

/// Returns whether the string is closed.
fn string(lexer: &mut Lexer<'_, InCode>) -> bool {
    while bump_through(lexer, "\"") {
        let before_quote = &lexer.slice()[..lexer.slice().len() - 1];
        if before_quote.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0 {
            return true;
        }
    }
    false
}

impl InCode {
    fn classify(self, text: &str) -> Classified {
        match self {
            Self::Space => Ok(Whitespace),
            Self::Comment(is_closed) => {
                is_closed.then_some(Comment).ok_or("this `/*` is never closed")
            }
            Self::Spelled => spelled(text),
            Self::Integer => Ok(Integer),
            Self::String(is_closed) => is_closed.then_some(String).ok_or(UNCLOSED_QUOTE),
        }
    }
}

#[derive(Logos)]
enum InHtml {
    #[regex(r"</html>|<\[|</|<")]
    Spelled,
    #[token("<!--", |lexer| bump_through(lexer, "-->"))]
    Comment(bool),
    #[regex("[^<]+")]
    Text,
}

impl InHtml {
    fn classify(self, text: &str) -> Classified {
        match self {
            Self::Spelled => spelled(text),
            Self::Comment(is_closed) => {
                is_closed.then_some(HtmlComment).ok_or("this `<!--` is never closed")
            }
            Self::Text => Ok(Text),
        }
    }
}

#[derive(Logos)]
enum InTag {
    #[regex(r"[ \t\r\n\f]+")]
    Space,
    #[regex(r">|/>|=|<\[")]
    Spelled,
    #[token("\"", |lexer| bump_through(lexer, "\""))]
    Quoted(bool),
    #[regex(r#"[^ \t\r\n\f<>="]"#, word)]
    Word,
}

/// A word may hold a `/`, but stops before `/>`, which takes more lookahead than logos has.
fn word(lexer: &mut Lexer<'_, InTag>) {
    let rest = lexer.remainder();
    let end = rest
        .find(|it: char| it.is_ascii_whitespace() || "<>=\"".contains(it))
        .unwrap_or(rest.len());
    lexer.bump(end - usize::from(rest[..end].ends_with('/') && rest[end..].starts_with('>')));
}

impl InTag {
    fn classify(self, text: &str) -> Classified {
        match self {
            Self::Space => Ok(Whitespace),
            Self::Spelled => spelled(text),
            Self::Quoted(is_closed) => is_closed.then_some(QuotedValue).ok_or(UNCLOSED_QUOTE),
            Self::Word => Ok(Word),
        }
    }
}

#[derive(Logos)]
enum InGap {
    #[regex(r"[ \t\r\n\f]+")]
    Space,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Name,
    #[token("]>")]
    End,
}

impl InGap {
    fn classify(self, _: &str) -> Classified {
        Ok(match self {
            Self::Space => Whitespace,
            Self::Name => Name,
            Self::End => RBracketGt,
        })
    }
}
