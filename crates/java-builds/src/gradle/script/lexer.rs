//! Turns a script into tokens, with all that stands between two brackets as one token.
//!
//! It is written by hand because strings hold code, and a slash means what the token before it says.

use std::mem;

use super::{Dialect, MAX_DEPTH, Unparsed};

#[derive(Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) line: u32,
    pub(super) starts_line: bool,
}

#[derive(Debug)]
pub(super) enum Kind<'a> {
    Word(&'a str),
    Number(&'a str),
    Symbol(&'a str),
    Text(Vec<Part<'a>>),
    /// The opening bracket, and the tokens up to its partner.
    Group(char, Vec<Token<'a>>),
}

#[derive(Debug)]
pub(super) enum Part<'a> {
    Plain(String),
    /// `$name`, or Groovy's `$name.member`.
    Names(&'a str),
    Code(Vec<Token<'a>>),
}

/// A symbol comes before those that it starts with.
const LONG_SYMBOLS: [&str; 24] = [
    "==~", "===", "!==", "<=>", "..<", "==", "!=", "=~", "<=", ">=", "&&", "||", "?:", "?.", "*.",
    "::", "->", "+=", "-=", "<<", "..", "!!", "++", "--",
];

pub(super) fn lex(text: &str, dialect: Dialect) -> Result<Vec<Token<'_>>, Unparsed> {
    let mut lexer = Lexer { rest: text, line: 1, dialect, depth: 0 };
    if text.starts_with("#!") {
        lexer.take_while(|it| it != '\n');
    }
    lexer.tokens(None)
}

struct Lexer<'a> {
    rest: &'a str,
    line: u32,
    dialect: Dialect,
    depth: usize,
}

impl<'a> Lexer<'a> {
    /// The tokens up to the partner of the bracket `open`, or else to the end.
    fn tokens(&mut self, open: Option<char>) -> Result<Vec<Token<'a>>, Unparsed> {
        if self.depth == MAX_DEPTH {
            return Err(Unparsed::TooDeep);
        }
        self.depth += 1;
        let (first_line, mut tokens) = (self.line, Vec::new());
        loop {
            let starts_line = self.skip_trivia()?;
            let line = self.line;
            match (open, self.rest.chars().next()) {
                (None, None) => break,
                (Some('('), Some(')')) | (Some('['), Some(']')) | (Some('{'), Some('}')) => {
                    self.take(1);
                    break;
                }
                (Some(open), None | Some(')' | ']' | '}')) => {
                    return Err(broken(first_line, format!("this `{open}` is never closed")));
                }
                (None, Some(close @ (')' | ']' | '}'))) => {
                    return Err(broken(line, format!("this `{close}` closes nothing")));
                }
                (_, Some(first)) => {
                    let starts_statement = starts_line && matches!(open, None | Some('{'));
                    let kind =
                        self.token(first, starts_statement || expects_value(tokens.last()))?;
                    tokens.push(Token { kind, line, starts_line });
                }
            }
        }
        self.depth -= 1;
        Ok(tokens)
    }

    fn token(&mut self, first: char, value_expected: bool) -> Result<Kind<'a>, Unparsed> {
        let is_groovy = self.dialect == Dialect::Groovy;
        match first {
            '(' | '[' | '{' => {
                self.take(1);
                Ok(Kind::Group(first, self.tokens(Some(first))?))
            }
            '"' if self.eat("\"\"\"") => self.text("\"\"\""),
            '\'' if is_groovy && self.eat("'''") => self.text("'''"),
            '$' if is_groovy && self.eat("$/") => self.text("/$"),
            '"' | '\'' | '`' => self.quoted(),
            '/' if is_groovy && value_expected && self.eat("/") => self.text("/"),
            '0'..='9' => Ok(Kind::Number(self.dotted(|it| it.is_ascii_digit()))),
            _ if is_in_word(first) || first == '$' => {
                Ok(Kind::Word(self.take_while(|it| is_in_word(it) || it == '$')))
            }
            _ => {
                let long = LONG_SYMBOLS.iter().find(|it| self.rest.starts_with(**it));
                Ok(Kind::Symbol(self.take(long.map_or(first.len_utf8(), |it| it.len()))))
            }
        }
    }

    fn quoted(&mut self) -> Result<Kind<'a>, Unparsed> {
        let quote = self.take(1);
        if quote != "`" {
            return self.text(quote);
        }
        let name = self.take_while(|it| it != '`' && it != '\n');
        self.eat("`");
        Ok(Kind::Word(name))
    }

    /// The rest of a string that ends with `close`.
    fn text(&mut self, close: &str) -> Result<Kind<'a>, Unparsed> {
        let is_raw = self.dialect == Dialect::Kotlin && close == "\"\"\"";
        let has_escapes = !is_raw && !close.starts_with('/');
        let (first_line, mut parts, mut plain) = (self.line, Vec::new(), String::new());
        loop {
            if close == "/" && self.eat("\\/") || close == "/$" && self.eat("$/") {
                plain.push('/');
                continue;
            }
            if close == "/$" && self.eat("$$") {
                plain.push('$');
                continue;
            }
            let is_inner_quote = close.len() == 3 && self.rest.starts_with(&close[..1].repeat(4));
            if !is_inner_quote && self.eat(close) {
                parts.push(Part::Plain(plain));
                return Ok(Kind::Text(parts));
            }
            let next = self.next_char().filter(|it| *it != '\n' || !matches!(close, "'" | "\""));
            match next.ok_or_else(|| broken(first_line, "this string is never closed".into()))? {
                '\\' if has_escapes => plain.extend(self.next_char().and_then(escaped)),
                '$' if !close.starts_with('\'') => match self.interpolated()? {
                    Some(part) => parts.extend([Part::Plain(mem::take(&mut plain)), part]),
                    None => plain.push('$'),
                },
                other => plain.push(other),
            }
        }
    }

    /// What follows a `$` in a string.
    fn interpolated(&mut self) -> Result<Option<Part<'a>>, Unparsed> {
        let starts_name = |it: char| it.is_alphabetic() || it == '_';
        Ok(if self.eat("{") {
            Some(Part::Code(self.tokens(Some('{'))?))
        } else if !self.rest.starts_with(starts_name) {
            None
        } else if self.dialect == Dialect::Groovy {
            Some(Part::Names(self.dotted(starts_name)))
        } else {
            Some(Part::Names(self.take_while(is_in_word)))
        })
    }

    /// Words that are joined by dots, of which the later ones start as `starts` demands.
    fn dotted(&mut self, starts: fn(char) -> bool) -> &'a str {
        let all = self.rest;
        self.take_while(is_in_word);
        while self.rest.strip_prefix('.').is_some_and(|it| it.starts_with(starts)) {
            self.take(1);
            self.take_while(is_in_word);
        }
        &all[..all.len() - self.rest.len()]
    }

    /// Skips white space and comments, and tells whether a line ended among them.
    fn skip_trivia(&mut self) -> Result<bool, Unparsed> {
        let mut line_ended = false;
        loop {
            line_ended |= self.take_while(char::is_whitespace).contains('\n');
            if self.eat("//") {
                self.take_while(|it| it != '\n');
            } else if self.eat("/*") {
                self.skip_comment()?;
            } else if !self.eat("\\\n") {
                return Ok(line_ended);
            }
        }
    }

    fn skip_comment(&mut self) -> Result<(), Unparsed> {
        let (first_line, mut open) = (self.line, 1);
        while open > 0 {
            if self.eat("*/") {
                open -= 1;
            } else if self.dialect == Dialect::Kotlin && self.eat("/*") {
                open += 1;
            } else if self.next_char().is_none() {
                return Err(broken(first_line, "this comment is never closed".into()));
            }
        }
        Ok(())
    }

    fn next_char(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|it| _ = self.take(it.len_utf8()))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|it| !belongs(it)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|it| *it == b'\n').count() as u32;
        self.rest = rest;
        taken
    }
}

/// Whether a slash after `previous` opens a string, and does not divide.
fn expects_value(previous: Option<&Token<'_>>) -> bool {
    let is_keyword = |word| matches!(word, "return" | "case" | "in" | "assert" | "else");
    previous.is_none_or(|it| match it.kind {
        Kind::Symbol(symbol) => !matches!(symbol, "++" | "--"),
        Kind::Word(word) => is_keyword(word),
        _ => false,
    })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn escaped(character: char) -> Option<char> {
    match character {
        '\n' => None,
        'n' => Some('\n'),
        't' => Some('\t'),
        other => Some(other),
    }
}

fn broken(line: u32, message: String) -> Unparsed {
    Unparsed::Broken { line, message }
}
