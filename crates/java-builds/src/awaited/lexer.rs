//! One lexer for all the languages. It knows just enough to tell code from comments and strings, and
//! to count brackets.

use super::{
    sources::Language,
    strings::{End, Quotes},
    tokens::{Kind, Token},
};

/// The keywords of Groovy that an expression can follow, so that a `/` after them is no division.
const BEFORE_EXPRESSION: [&str; 6] = ["assert", "case", "else", "in", "return", "yield"];

pub(super) fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let mut lexer =
        Lexer { text, at: 0, language, open: Vec::new(), indent: Some(0), tokens: Vec::new() };
    if text.starts_with("#!") {
        lexer.skip_line();
    }
    while let Some(first) = lexer.rest().chars().next() {
        lexer.step(first);
    }
    lexer.tokens
}

enum Open {
    Bracket,
    /// A `${` in a string, which goes on after the `}`.
    Interpolation(Quotes),
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    language: Language,
    open: Vec<Open>,
    /// The white space on this line so far, until the line has a token.
    indent: Option<usize>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn step(&mut self, first: char) {
        let rest = self.rest();
        if first.is_whitespace() {
            self.at += first.len_utf8();
            self.indent =
                if matches!(first, '\n' | '\r') { Some(0) } else { self.indent.map(|it| it + 1) };
        } else if rest.starts_with("//") {
            self.skip_line();
        } else if rest.starts_with("/*") {
            self.skip_comment();
        } else if let Some(quotes) =
            Quotes::opened_at(self.text, self.at, self.language, || self.expects_value())
        {
            self.at += quotes.opening.len();
            self.string(quotes);
        } else if let Some(name) = quoted_name(rest) {
            self.push(Kind::QuotedName, name);
            self.at += name.len() + 2;
        } else if is_in_word(first) {
            let word = rest.split(|it| !is_in_word(it)).next().unwrap_or(rest);
            self.push(Kind::Word, word);
            self.at += word.len();
        } else {
            self.at += first.len_utf8();
            self.sign(&rest[..first.len_utf8()]);
        }
    }

    fn sign(&mut self, sign: &'a str) {
        match (sign, self.open.last()) {
            ("}", Some(&Open::Interpolation(quotes))) => {
                self.open.pop();
                return self.string(quotes);
            }
            ("}" | ")" | "]", Some(Open::Bracket)) => _ = self.open.pop(),
            _ => {}
        }
        self.push(Kind::Sign, sign);
        if matches!(sign, "{" | "(" | "[") {
            self.open.push(Open::Bracket);
        }
    }

    fn string(&mut self, quotes: Quotes) {
        let (contents, length, end) = quotes.scan(self.rest());
        self.push(Kind::Literal, contents);
        self.at += length;
        if end == End::Interpolation {
            self.open.push(Open::Interpolation(quotes));
        }
    }

    fn skip_line(&mut self) {
        self.at += self.rest().find(['\n', '\r']).unwrap_or(self.rest().len());
    }

    fn skip_comment(&mut self) {
        let can_nest = matches!(self.language, Language::Kotlin | Language::Scala);
        let (bytes, mut depth) = (self.text.as_bytes(), 1_usize);
        self.at += 2;
        while depth > 0 && self.at < bytes.len() {
            (depth, self.at) = match bytes[self.at..] {
                [b'*', b'/', ..] => (depth - 1, self.at + 2),
                [b'/', b'*', ..] if can_nest => (depth + 1, self.at + 2),
                _ => (depth, self.at + 1),
            };
        }
    }

    /// Whether a value can start here, and so no operator can.
    fn expects_value(&self) -> bool {
        let Some(last) = self.tokens.last() else { return true };
        match last.kind {
            Kind::Word => BEFORE_EXPRESSION.contains(&last.text),
            Kind::Sign => {
                let before = self.text[..self.at].trim_end();
                !(before.ends_with([')', ']', '}'])
                    || before.ends_with("++")
                    || before.ends_with("--"))
            }
            Kind::QuotedName | Kind::Literal => false,
        }
    }

    fn push(&mut self, kind: Kind, text: &'a str) {
        self.tokens.push(Token { kind, text, depth: self.open.len(), indent: self.indent.take() });
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

fn quoted_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('`')?;
    let (name, rest) = rest.split_at(rest.find(['`', '\n'])?);
    rest.starts_with('`').then_some(name)
}
