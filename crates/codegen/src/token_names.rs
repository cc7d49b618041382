//! Names for a grammar's tokens, in Rust and in messages.

use heck::ToUpperCamelCase;

use crate::Error;

const PUNCTUATION: [(char, &str); 32] = [
    ('!', "Bang"),
    ('"', "Quote"),
    ('#', "Hash"),
    ('$', "Dollar"),
    ('%', "Percent"),
    ('&', "Amp"),
    ('\'', "Apostrophe"),
    ('(', "LParen"),
    (')', "RParen"),
    ('*', "Star"),
    ('+', "Plus"),
    (',', "Comma"),
    ('-', "Minus"),
    ('.', "Dot"),
    ('/', "Slash"),
    (':', "Colon"),
    (';', "Semi"),
    ('<', "Lt"),
    ('=', "Eq"),
    ('>', "Gt"),
    ('?', "Question"),
    ('@', "At"),
    ('[', "LBracket"),
    ('\\', "Backslash"),
    (']', "RBracket"),
    ('^', "Caret"),
    ('_', "Underscore"),
    ('`', "Backtick"),
    ('{', "LBrace"),
    ('|', "Pipe"),
    ('}', "RBrace"),
    ('~', "Tilde"),
];

pub(crate) struct Token {
    pub(crate) kind: String,
    /// The one spelling of a keyword or of punctuation.
    pub(crate) text: Option<String>,
    pub(crate) description: String,
}

impl Token {
    pub(crate) fn new(written: &str) -> Result<Self, Error> {
        if let Some(class) = class_of(written) {
            let article = if class.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
            let description = format!("{article} {}", class.replace('_', " "));
            return Ok(Self { kind: class.to_upper_camel_case(), text: None, description });
        }
        let is_keyword = written.trim_start_matches('_').starts_with(char::is_alphabetic);
        let suffix = if is_keyword { "Kw" } else { "" };
        let kind = spell_out(written).ok_or_else(|| Error::UnnamedToken(written.to_owned()))?;
        Ok(Self {
            kind: kind + suffix,
            text: Some(written.to_owned()),
            description: format!("`{written}`"),
        })
    }
}

/// The `integer` of `#integer`.
pub(crate) fn class_of(written: &str) -> Option<&str> {
    written.strip_prefix('#').filter(|rest| rest.starts_with(char::is_alphabetic))
}

/// Words are capitalised and punctuation is named: `<html>` is `LtHtmlGt`.
fn spell_out(written: &str) -> Option<String> {
    let mut name = String::new();
    let mut rest = written;
    while let Some(first) = rest.chars().next() {
        let word_length = rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len());
        if word_length > 0 {
            name += &rest[..word_length].to_upper_camel_case();
        } else {
            name += PUNCTUATION.iter().find(|&&(mark, _)| mark == first)?.1;
        }
        rest = &rest[word_length.max(first.len_utf8())..];
    }
    name.starts_with(char::is_alphabetic).then_some(name)
}
