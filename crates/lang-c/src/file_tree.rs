//! A file's own lossless tree: its directives, and its other lines with no macro expanded.

use scopewell_frontend::syntax::{Parse, Parser, SyntaxKind, Tokens};

use crate::{generated::Kind, lexer::lex};

pub(crate) fn parse(text: &str) -> Parse {
    let (mut tokens, mut covered) = (Tokens::empty(text), 0);
    // For each token that is not trivia, whether a line starts with it. Splices start none.
    let (mut line_starts, mut is_new_line) = (Vec::new(), true);
    lex(text, |kind, spelling, range| {
        if range.start > covered {
            tokens.push(Kind::Whitespace, range.start);
        }
        tokens.push(kind, range.end);
        covered = range.end;
        is_new_line |= kind == Kind::Whitespace && spelling.contains(['\n', '\r']);
        if !kind.is_trivia() {
            line_starts.push(std::mem::take(&mut is_new_line));
        }
    });
    if covered < text.len() {
        tokens.push(Kind::Whitespace, text.len());
    }
    Parser::run(tokens, Kind::File, |p| {
        for line in line_starts.chunk_by(|_, &starts_another| !starts_another) {
            let kind = if p.at(Kind::Hash) { Kind::Directive } else { Kind::TextLine };
            p.node(kind, |p| line.iter().for_each(|_| p.bump()));
        }
    })
}
