//! Unicode escapes, which Java reads before it looks for tokens (JLS 3.3).
//!
//! `\u0022` opens a string and `\u000a` ends a comment, so no pattern for a token can cover them.

use scopewell_frontend::syntax::{TextRange, TextSize};

/// A text with its Unicode escapes replaced by what they stand for.
pub(super) struct Translation {
    pub(super) text: String,
    /// For each escape, where its character ends in `text` and where it ends in the original.
    ends: Vec<(TextSize, TextSize)>,
}

impl Translation {
    /// `None` if `original` has no escape.
    pub(super) fn of(original: &str) -> Option<Self> {
        let mut translation = Self { text: String::new(), ends: Vec::new() };
        let (mut copied, mut searched) = (0, 0);
        while let Some(distance) = memchr::memchr(b'\\', &original.as_bytes()[searched..]) {
            let start = searched + distance;
            let Some((character, rest)) = character(&original[start..]) else {
                // The second of two backslashes starts no escape.
                searched = start + if original[start..].starts_with(r"\\") { 2 } else { 1 };
                continue;
            };
            translation.text.reserve(if copied == 0 { original.len() } else { 0 });
            translation.text.push_str(&original[copied..start]);
            translation.text.push(character);
            copied = original.len() - rest.len();
            searched = copied;
            translation
                .ends
                .push((TextSize::of(&translation.text), TextSize::of(&original[..copied])));
        }
        if translation.ends.is_empty() {
            return None;
        }
        translation.text.push_str(&original[copied..]);
        Some(translation)
    }

    /// Maps rising offsets in the translated text to offsets in the original.
    pub(super) fn original_offsets(&self) -> impl FnMut(TextSize) -> TextSize {
        let mut ends = self.ends.iter().peekable();
        let mut shift = TextSize::new(0);
        move |offset| {
            while let Some(&(translated, original)) = ends.next_if(|end| end.0 <= offset) {
                shift = original - translated;
            }
            offset + shift
        }
    }
}

/// Each `\u` that would start an escape, but lacks its four digits.
pub(crate) fn incomplete_unicode_escapes(text: &str) -> impl Iterator<Item = TextRange> {
    let is_incomplete =
        |&at: &usize| text[at + 1..].starts_with('u') && code_unit(&text[at..]).is_none();
    escape_starts(text).filter(is_incomplete).map(|at| TextRange::at((at as u32).into(), 2.into()))
}

/// The backslashes in the text block `written` that start no escape sequence (JLS 3.10.7).
pub(crate) fn unknown_escapes(written: &str) -> Vec<TextRange> {
    let translation = Translation::of(written);
    let text = translation.as_ref().map_or(written, |it| &it.text);
    let mut original_offset = translation.as_ref().map(Translation::original_offsets);
    let is_unknown =
        |&at: &usize| !text[at + 1..].starts_with(|it| "bstnfr\"'\\01234567\r\n".contains(it));
    let mut original = |at: usize| {
        let at = TextSize::new(at as u32);
        original_offset.as_mut().map_or(at, |map| map(at))
    };
    escape_starts(text)
        .filter(is_unknown)
        .map(|at| TextRange::new(original(at), original(at + 1)))
        .collect()
}

/// The offsets of the backslashes that are not the second of a pair.
fn escape_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut escaped = None;
    memchr::memchr_iter(b'\\', text.as_bytes()).filter(move |&at| {
        let is_start = escaped != Some(at);
        escaped = is_start.then_some(at + 1);
        is_start
    })
}

/// The character of the escape or surrogate pair of escapes that starts `text`, and what follows.
fn character(text: &str) -> Option<(char, &str)> {
    let (first, rest) = code_unit(text)?;
    if let Some(character) = char::from_u32(first.into()) {
        return Some((character, rest));
    }
    let pair = code_unit(rest)
        .and_then(|(second, rest)| Some((char::decode_utf16([first, second]).next()?.ok()?, rest)));
    // Half a pair is legal in a literal, where any character will do in its place.
    pair.or(Some((char::REPLACEMENT_CHARACTER, rest)))
}

fn code_unit(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix(r"\u")?.trim_start_matches('u').split_at_checked(4)?;
    let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some((unit, rest))
}
