//! Cuts a file into tokens, but leaves the code of each method, constructor and initializer in one.
//!
//! The parser takes such a token nowhere else, and after any error the file is parsed whole. So taking
//! another `{` for that of code costs time, and nothing more.

use std::cell::Cell;

use scopewell_frontend::syntax::{SyntaxKind, Tokens};

use super::{after_escapes, classify, comment_length, text_block_length};
use crate::generated::Kind::{self, *};

pub(crate) fn skim(text: &str) -> Tokens<'_, Kind> {
    after_escapes(text, |text| {
        let (mut tokens, watcher) = (Tokens::new(text), Cell::new(Watcher::START));
        let watch = |token, text: &str| {
            classify(token, text).inspect(|&kind| watcher.update(|it| it.after(kind, text)))
        };
        while tokens.lex_until(watch, |kind| kind == LBrace && watcher.get().is_in_code()).is_some()
        {
            let start = text.len() - tokens.rest().len();
            match code_length(tokens.rest().as_bytes(), watcher.get().member_indentation) {
                Some(0) => {}
                Some(length) => tokens.push(UnparsedCode, start + length),
                None => tokens.push(Unknown, text.len()),
            }
        }
        tokens
    })
}

/// What the tokens since the last declaration are a part of.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Head,
    /// After a `record`, which may yet be a name.
    RecordWord,
    RecordName,
    ClassHead,
    EnumHead,
    /// An initializer, or an enum's constants.
    Values,
    Code,
}

/// Follows the tokens outside all code, to tell which `{` opens some.
#[derive(Clone, Copy)]
struct Watcher {
    part: Part,
    /// How many parentheses are open, and braces of values.
    enclosed: usize,
    previous: Kind,
    /// That of the current line, in bytes.
    indentation: usize,
    member_indentation: usize,
}

impl Watcher {
    const START: Self = Self {
        part: Part::Head,
        enclosed: 0,
        previous: Eof,
        indentation: 0,
        member_indentation: 0,
    };

    fn is_in_code(self) -> bool {
        self.part == Part::Code
    }

    fn after(self, kind: Kind, text: &str) -> Self {
        if kind.is_trivia() {
            let line = (kind == Whitespace).then(|| text.bytes().rev().position(|it| it == b'\n'));
            return Self { indentation: line.flatten().unwrap_or(self.indentation), ..self };
        }
        let starts_member = self.enclosed == 0 && matches!(self.previous, Semi | LBrace | RBrace);
        let member_indentation =
            if starts_member { self.indentation } else { self.member_indentation };
        let is_among_values =
            self.enclosed > 0 || self.part == Part::Values || self.previous == DefaultKw;
        let enclosed = match kind {
            LParen => self.enclosed + 1,
            LBrace if is_among_values => self.enclosed + 1,
            RParen | RBrace => self.enclosed.saturating_sub(1),
            _ => self.enclosed,
        };
        let part = if self.enclosed > 0 { self.part } else { self.next_part(kind, text) };
        Self { part, enclosed, previous: kind, member_indentation, ..self }
    }

    fn next_part(self, kind: Kind, text: &str) -> Part {
        match (self.part, kind) {
            (_, Semi | RBrace) | (Part::ClassHead, LBrace) => Part::Head,
            (Part::Values, _) | (_, Eq) | (Part::EnumHead, LBrace) => Part::Values,
            (Part::ClassHead | Part::EnumHead, _) => self.part,
            (_, LBrace) if self.previous != DefaultKw => Part::Code,
            _ if self.previous == Dot => Part::Head,
            (_, ClassKw | InterfaceKw) | (Part::RecordName, LParen | Lt) => Part::ClassHead,
            (_, EnumKw) => Part::EnumHead,
            (Part::RecordWord, Name) => Part::RecordName,
            (_, Name) if text == "record" => Part::RecordWord,
            _ => Part::Head,
        }
    }
}

/// How much of `rest` comes before the `}` that closes a block, unless that is in doubt.
fn code_length(rest: &[u8], member_indentation: usize) -> Option<usize> {
    let (mut at, mut open) = (0, 0_usize);
    loop {
        at += rest[at..].iter().position(|&byte| MATTERS[usize::from(byte)])?;
        match rest[at] {
            b'}' if open == 0 => return Some(at),
            b'}' => open -= 1,
            b'{' if looks_like_a_member(&rest[..at], member_indentation) => return None,
            b'{' => open += 1,
            _ => {}
        }
        at += match &rest[at..] {
            [b'/', b'/', after @ ..] => 2 + memchr::memchr2(b'\n', b'\r', after)?,
            [b'/', b'*', after @ ..] => 2 + comment_length(after)?,
            [b'"', b'"', b'"', after @ ..] => 3 + text_block_length(after)?,
            [quote @ (b'"' | b'\''), after @ ..] => 1 + literal_length(after, *quote)?,
            _ => 1,
        };
    }
}

/// Whether the last line of `code` starts with a word no further in than the member around it. If a
/// `}` is missing and there is one too many further on, that line is the next member's.
fn looks_like_a_member(code: &[u8], member_indentation: usize) -> bool {
    const LONGEST_LINE: usize = 200;
    let near = &code[code.len().saturating_sub(LONGEST_LINE)..];
    let line = memchr::memrchr(b'\n', near).map_or(&[][..], |end| &near[end + 1..]);
    let first = line.iter().take(member_indentation + 1).find(|it| !it.is_ascii_whitespace());
    first.is_some_and(u8::is_ascii_alphabetic)
}

/// The bytes that may be a brace, or start something in which a brace is none.
static MATTERS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b'{' | b'}' | b'/' | b'"' | b'\'');
        byte += 1;
    }
    table
};

/// The length of a literal's content and closing `quote`, which must be on the same line.
fn literal_length(rest: &[u8], quote: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        match rest.get(at..)? {
            [] | [b'\n' | b'\r', ..] | [b'\\', b'\n' | b'\r', ..] => return None,
            [b'\\', ..] => at += 2,
            [byte, ..] if *byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}
