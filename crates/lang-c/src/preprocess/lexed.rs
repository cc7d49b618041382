//! From a text to its words. Nothing else can be done about a unit before that, so a large text is
//! cut in two, for two threads.

use std::{ops::Range, thread};

use scopewell_frontend::syntax::{SyntaxKind, TextRange, TextSize};

use super::Word;
use crate::{generated::Kind, lexer::lex};

const LARGE: usize = 1 << 20;
/// A comment that is never closed may be as long as the file, and spellings are kept.
pub(super) const UNCLOSED_COMMENT: &str = "/*";

#[derive(Debug, PartialEq)]
pub(super) struct Lexed {
    pub(super) words: Vec<Word>,
    pub(super) ranges: Vec<TextRange>,
}

impl Lexed {
    pub(super) fn of(text: &str) -> Self {
        // Only a caller who works on several threads gets another. That is none of the pool's, since
        // waiting for one of those would run other jobs in the middle of this query.
        let has_threads =
            || rayon::current_thread_index().is_some() && rayon::current_num_threads() > 1;
        let halves = (text.len() > LARGE && has_threads()).then(|| Self::in_halves(text));
        halves.flatten().unwrap_or_else(|| Self::part(text, 0..text.len()))
    }

    /// `None` if the line that it cuts before turns out to lie in a comment, or to go on another.
    fn in_halves(text: &str) -> Option<Self> {
        let middle = text.len() / 2;
        let cut = middle + memchr::memmem::find(&text.as_bytes()[middle..], b"\n}")? + 1;
        if text[..cut].trim_end().ends_with('\\') {
            return None;
        }
        let (mut first, second) = thread::scope(|scope| {
            let second =
                thread::Builder::new().spawn_scoped(scope, || Self::part(text, cut..text.len()));
            Some((Self::part(text, 0..cut), second.ok()?.join().ok()?))
        })?;
        first.words.last().is_none_or(|it| it.as_str() != UNCLOSED_COMMENT).then(|| {
            first.words.extend(second.words);
            first.ranges.extend(second.ranges);
            first
        })
    }

    /// `range` starts at the start of a line.
    fn part(text: &str, range: Range<usize>) -> Self {
        // Growing a large table copies it, while room that is never written takes no memory.
        let likely = (text.len() - range.start) / if text.len() > LARGE { 3 } else { 16 };
        let (mut words, mut ranges) = (Vec::with_capacity(likely), Vec::with_capacity(likely));
        let (start, mut follows_space, mut starts_line) = (range.start, range.start > 0, true);
        lex(&text[range], |kind, spelling, written| {
            if kind.is_trivia() {
                follows_space = true;
                starts_line |= kind == Kind::Whitespace
                    && spelling.bytes().any(|it| matches!(it, b'\n' | b'\r'));
                return;
            }
            let is_comment = kind == Kind::Unknown && spelling.starts_with(UNCLOSED_COMMENT);
            let word = Word::new(kind, if is_comment { UNCLOSED_COMMENT } else { spelling });
            words.push(Word { follows_space, starts_line, ..word });
            let [from, to] =
                [written.start, written.end].map(|it| TextSize::new((start + it) as u32));
            ranges.push(TextRange::new(from, to));
            (follows_space, starts_line) = (false, false);
        });
        Self { words, ranges }
    }
}

#[test]
fn halves_give_the_same_words_or_none() {
    let head = "void f(void) { /* this comment is long enough to hold the middle of the text */";
    for (rest, can_be_cut) in [
        ("\n} int n;", true),
        (" // a\r\n}\r\n#if A", true),
        (" \"a\n} b\"", true),
        (" /* a\n} */ }", false),
        (" // a \\ \r\n} b", false),
        (" }", false),
    ] {
        let text = [head, rest].concat();
        let whole = Lexed::part(&text, 0..text.len());
        assert_eq!(Lexed::in_halves(&text), can_be_cut.then_some(whole), "{rest}");
    }
}
