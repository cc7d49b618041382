//! A rough reading of text, for an editor's questions about code that does not parse yet.

use std::ops::Range;

/// The signs of several characters that matter for what follows them.
const LONG_SIGNS: [&str; 10] = ["...", "->", "::", "--", "++", "==", "!=", "&&", "||", "##"];
const TEXT_BLOCK: &str = "\"\"\"";

/// A token, as far as it can be told without a grammar. White space is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lexeme<'t> {
    /// What it is.
    pub kind: LexemeKind,
    /// Its offset in the file.
    pub start: usize,
    /// Its text.
    pub text: &'t str,
}

/// What a [`Lexeme`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LexemeKind {
    /// A name or a keyword.
    Word,
    /// A number.
    Number,
    /// A string or a character, which may lack its closing quote.
    Quoted,
    /// A comment.
    Comment,
    /// An operator, a bracket or anything else.
    Sign,
}

impl<'t> Lexeme<'t> {
    /// The token `text` at the offset `start`. Unless it is a comment, its text tells its kind.
    pub fn new(start: usize, text: &'t str, is_comment: bool) -> Self {
        let kind = match text.chars().next() {
            _ if is_comment => LexemeKind::Comment,
            Some('"' | '\'') => LexemeKind::Quoted,
            Some('0'..='9') => LexemeKind::Number,
            Some(first) if is_word_character(first) => LexemeKind::Word,
            _ => LexemeKind::Sign,
        };
        Self { kind, start, text }
    }

    /// The offset after its last character.
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Its bytes in the file.
    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether it is a name or a keyword.
    pub fn is_word(self) -> bool {
        self.kind == LexemeKind::Word
    }

    /// Whether it is no comment.
    pub fn is_code(self) -> bool {
        self.kind != LexemeKind::Comment
    }

    /// 1 for an opening bracket, -1 for a closing one, and else 0. Angle brackets do not count.
    pub fn nesting(self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// What a name is made of in any language. Whether a word is a name, its language's parser decides.
pub fn is_word_character(character: char) -> bool {
    match character.is_ascii() {
        true => character.is_ascii_alphanumeric() || matches!(character, '_' | '$'),
        false => !character.is_whitespace() && character != '\u{feff}',
    }
}

/// The index of the innermost bracket that is still open after `lexemes`.
pub fn open_bracket(lexemes: &[Lexeme<'_>]) -> Option<usize> {
    let mut depth = 0;
    lexemes.iter().rposition(|it| {
        depth += it.nesting();
        depth > 0
    })
}

/// Cuts `text` from `start` on, in a language with `//` and `/* */` comments and with backslashes in
/// its strings. `start` must lie between two tokens.
///
/// ```
/// use scopewell_frontend::slash_lexemes;
///
/// let all = slash_lexemes("p->size /* é */ = \"a;\"", 0);
/// assert_eq!(Vec::from_iter(all.map(|it| it.text)), ["p", "->", "size", "/* é */", "=", "\"a;\""]);
/// ```
pub fn slash_lexemes(text: &str, mut start: usize) -> impl Iterator<Item = Lexeme<'_>> {
    std::iter::from_fn(move || {
        let is_blank = |it: char| it.is_whitespace() || it == '\u{feff}';
        let rest = text.get(start..)?.trim_start_matches(is_blank);
        let length = length_of_first(rest)?;
        let is_comment = rest.starts_with("//") || rest.starts_with("/*");
        let lexeme = Lexeme::new(text.len() - rest.len(), &rest[..length], is_comment);
        start = lexeme.end();
        Some(lexeme)
    })
}

fn length_of_first(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let length = match first {
        '/' if text.starts_with("//") => text.find(['\r', '\n']),
        '/' if text.starts_with("/*") => {
            let mut slashes = text.match_indices('/').map(|(at, _)| at);
            slashes.find(|&at| at >= "/**".len() && text[..at].ends_with('*')).map(|at| at + 1)
        }
        '"' if text.starts_with(TEXT_BLOCK) => length_of_quoted(text, TEXT_BLOCK),
        '"' | '\'' => length_of_quoted(text, &text[..1]),
        '0'..='9' => text.find(|it| !is_word_character(it) && !matches!(it, '.' | '\'')),
        _ if is_word_character(first) => text.find(|it| !is_word_character(it)),
        _ => {
            let long = LONG_SIGNS.iter().find(|it| text.starts_with(**it));
            Some(long.map_or(first.len_utf8(), |it| it.len()))
        }
    };
    Some(length.unwrap_or(text.len()))
}

/// One that is not closed ends with its line, unless it is a text block.
fn length_of_quoted(text: &str, quote: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    loop {
        match bytes.get(at..)? {
            [b'\\', b'\r', b'\n', ..] => at += 3,
            [b'\\', ..] => at += 2,
            [b'\r' | b'\n', ..] if quote != TEXT_BLOCK => return Some(at),
            rest if rest.starts_with(quote.as_bytes()) => return Some(at + quote.len()),
            _ => at += 1,
        }
    }
}
