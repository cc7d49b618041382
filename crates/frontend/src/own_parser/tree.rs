//! The lossless tree of a text whose grammar is not known: its names, and the text between them.

use crate::syntax::{Parse, Parser, SyntaxKind, TextRange, Tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Eof,
    Whitespace,
    Error,
    Name,
    Text,
    File,
}

impl SyntaxKind for Kind {
    const EOF: Self = Self::Eof;
    const WHITESPACE: Self = Self::Whitespace;
    const COMMENT: Self = Self::Whitespace;
    const UNKNOWN: Self = Self::Error;
    const NAME: Self = Self::Name;
    const ERROR: Self = Self::Error;

    fn to_raw(self) -> u16 {
        self as u16
    }

    fn from_raw(raw: u16) -> Self {
        [Self::Eof, Self::Whitespace, Self::Error, Self::Name, Self::Text, Self::File]
            [usize::from(raw)]
    }

    fn from_text(_: &str) -> Option<Self> {
        None
    }

    fn describe(self) -> &'static str {
        "text"
    }
}

pub(super) fn flat(text: &str, mut names: Vec<TextRange>) -> Parse {
    names.sort_by_key(|it| it.start());
    let (mut tokens, mut covered) = (Tokens::empty(text), 0);
    let cuts = names
        .iter()
        .flat_map(|it| [(Kind::Text, it.start().into()), (Kind::Name, it.end().into())]);
    for (kind, end) in cuts.chain([(Kind::Text, text.len())]) {
        if end > covered {
            tokens.push(kind, end);
            covered = end;
        }
    }
    Parser::run(tokens, Kind::File, |p| {
        while !p.at_end() {
            p.bump();
        }
    })
}
