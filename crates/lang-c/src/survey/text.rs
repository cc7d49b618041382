//! Reads C text only as far as is needed to tell comments, directives and words apart.

use std::hash::BuildHasher;

use memchr::{memchr2, memchr3, memmem};
use rustc_hash::FxBuildHasher;

use crate::lexer::join_lines;

/// Stands for a word in an index. Two words that share one only make an answer larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct WordHash(u32);

impl WordHash {
    pub(super) fn of(word: &str) -> Self {
        let hash = FxBuildHasher.hash_one(word);
        Self((hash ^ (hash >> 32)) as u32)
    }
}

/// `text` without its line splices, and with a blank in the place of each comment.
pub(super) fn without_comments(text: &str) -> String {
    let (text, _) = join_lines(text);
    let (bytes, comment_end) = (text.as_bytes(), memmem::Finder::new("*/"));
    let (mut code, mut copied, mut next) = (String::with_capacity(text.len()), 0, 0);
    while let Some(found) = memchr3(b'/', b'"', b'\'', &bytes[next..]) {
        let at = next + found;
        let comment_length = match &bytes[at..] {
            [b'/', b'*', rest @ ..] => comment_end.find(rest).map_or(rest.len(), |it| it + 2) + 2,
            [b'/', b'/', rest @ ..] => memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()) + 2,
            rest => {
                let is_alone = rest[0] == b'/' || separates_digits(bytes, at);
                next = at + if is_alone { 1 } else { literal_length(rest) };
                continue;
            }
        };
        code.extend([&text[copied..at], " "]);
        next = at + comment_length;
        copied = next;
    }
    code + &text[copied..]
}

/// `code` with a blank in the place of each string and each character.
pub(super) fn without_literals(code: &str) -> String {
    let (bytes, mut rest, mut copied, mut next) = (code.as_bytes(), String::new(), 0, 0);
    while let Some(found) = memchr2(b'"', b'\'', &bytes[next..]) {
        let at = next + found;
        next = at + 1;
        if !separates_digits(bytes, at) {
            rest.extend([&code[copied..at], " "]);
            next = at + literal_length(&bytes[at..]);
            copied = next;
        }
    }
    rest + &code[copied..]
}

/// Whether the byte at `at` is the apostrophe in a number such as `1'000`.
fn separates_digits(bytes: &[u8], at: usize) -> bool {
    let digits = bytes[..at].iter().rev().take_while(|it| it.is_ascii_hexdigit()).count();
    let before = bytes[..at - digits].last();
    let starts_a_number = matches!(before, Some(b'x' | b'X' | b'\''))
        || (bytes[at - digits].is_ascii_digit() && !before.is_some_and(|&it| is_in_word(it)));
    bytes[at] == b'\''
        && digits > 0
        && starts_a_number
        && bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric)
}

/// The length of the string or character that `text` starts with. One that is not closed ends its line.
fn literal_length(text: &[u8]) -> usize {
    let mut is_escaped = false;
    for (index, &byte) in text.iter().enumerate().skip(1) {
        if matches!(byte, b'\n' | b'\r') {
            return index;
        } else if byte == text[0] && !is_escaped {
            return index + 1;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}

pub(super) fn lines(code: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr2_iter(b'\n', b'\r', code.as_bytes()).chain([code.len()]);
    ends.map(move |end| &code[std::mem::replace(&mut start, end + 1)..end])
}

/// The name and the operands of the directive that `line` is, if it is one.
pub(super) fn directive(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(is_blank);
    let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("%:"))?;
    let (name, operands) = split_word(rest.trim_start_matches(is_blank));
    Some((name, operands.trim_matches(is_blank)))
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\x0b' | '\x0c' | '\x1a' | '\u{feff}')
}

/// The word that `text` starts with, which may be empty, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|it| !is_in_word(it)).unwrap_or(text.len()))
}

/// The runs of letters, digits and underscores in `code`, also in its strings. A name with any other
/// character in it counts as several words.
pub(super) fn words(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, code) = split_word(&code[code.bytes().position(is_in_word)?..]);
        Some(word)
    })
}

/// What stands for `name` in an index: its longest word, which is nearly always all of it.
pub(super) fn key_of(name: &str) -> WordHash {
    WordHash::of(words(name).max_by_key(|it| it.len()).unwrap_or_default())
}

/// The characters of a name as the lexer sees it, which are more than those of a word.
pub(super) fn is_in_name(character: char) -> bool {
    matches!(character, '$' | '\\' | '_') || character.is_alphanumeric() || !character.is_ascii()
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

#[test]
fn comments_are_told_from_what_only_looks_like_one() {
    for (text, code) in [
        ("a/* b\n */c // d\r\ne", "a c  \r\ne"),
        ("\"/*\" '\"' /* a */ \"\\\"//\"", "\"/*\" '\"'   \"\\\"//\""),
        ("1'000 /* it's */ 0xa'b /* ' */ u8'\"' // a", "1'000   0xa'b   u8'\"'  "),
        ("#error don't /*\n#inc\\\nlude", "#error don't /*\n#include"),
        ("a // b \\\r\n c\né /*/ d", "a  \né  "),
    ] {
        assert_eq!(without_comments(text), code);
    }
}
