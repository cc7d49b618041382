//! The lossless tree of a text whose grammar is not known: a flat list of its names, other words and signs.

use crate::{
    Sketch, is_word_character,
    syntax::{Parse, Parser, SyntaxKind, Tokens},
};

/// The signs of several characters after which an editor offers members.
const MEMBER_OPERATORS: [&str; 2] = ["::", "->"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Eof,
    Whitespace,
    Comment,
    Error,
    Name,
    Text,
    File,
}

impl SyntaxKind for Kind {
    const EOF: Self = Self::Eof;
    const WHITESPACE: Self = Self::Whitespace;
    const COMMENT: Self = Self::Comment;
    const UNKNOWN: Self = Self::Error;
    const NAME: Self = Self::Name;
    const ERROR: Self = Self::Error;

    fn to_raw(self) -> u16 {
        self as u16
    }

    fn from_raw(raw: u16) -> Self {
        [
            Self::Eof,
            Self::Whitespace,
            Self::Comment,
            Self::Error,
            Self::Name,
            Self::Text,
            Self::File,
        ][usize::from(raw)]
    }

    fn from_text(_: &str) -> Option<Self> {
        None
    }

    fn describe(self) -> &'static str {
        "text"
    }
}

pub(super) fn flat(sketch: &Sketch<'_>) -> Parse {
    let declared = sketch.declarations.iter().filter_map(|it| it.range);
    let names = declared.chain(sketch.references.iter().filter_map(|it| it.range));
    let comments = sketch.comments.iter().map(|&it| (it, Kind::Comment));
    let mut known: Vec<_> = names.map(|it| (it, Kind::Name)).chain(comments).collect();
    known.sort_by_key(|(range, _)| range.start());
    // A parser that has met an error may have passed over names, which a rename must not.
    let word = if sketch.errors.is_empty() { Kind::Text } else { Kind::Name };
    let (text, mut tokens) = (sketch.text, Tokens::new(sketch.text));
    let covered = |tokens: &Tokens<'_, Kind>| text.len() - tokens.rest().len();
    let cut_until = |tokens: &mut Tokens<'_, Kind>, end: usize| {
        while covered(tokens) < end {
            let (kind, length) = first_token(&text[covered(tokens)..end], word);
            tokens.push(kind, covered(tokens) + length);
        }
    };
    for (range, kind) in known {
        cut_until(&mut tokens, range.start().into());
        if covered(&tokens) < range.end().into() {
            tokens.push(kind, range.end().into());
        }
    }
    cut_until(&mut tokens, text.len());
    Parser::run(tokens, Kind::File, |p| {
        while !p.at_end() {
            p.bump();
        }
    })
}

/// The kind and the length of what `text` starts with. It must not be empty.
fn first_token(text: &str, word: Kind) -> (Kind, usize) {
    let run_of = |test: fn(char) -> bool| text.len() - text.trim_start_matches(test).len();
    match (run_of(char::is_whitespace), run_of(is_word_character)) {
        (0, 0) if MEMBER_OPERATORS.iter().any(|it| text.starts_with(it)) => (Kind::Text, 2),
        (0, 0) => (Kind::Text, text.ceil_char_boundary(1)),
        (0, length) => (word, length),
        (length, _) => (Kind::Whitespace, length),
    }
}
