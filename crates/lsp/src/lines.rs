//! Between offsets and the protocol's positions, whose lines end at LF, CRLF or CR.

use std::ops::Range;

use gen_lsp_types::Position;

/// The unit that a position's `character` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub(crate) fn length(self, text: &str) -> u32 {
        let length = match self {
            _ if text.is_ascii() => text.len(),
            Self::Utf8 => text.len(),
            Self::Utf16 => text.encode_utf16().count(),
            Self::Utf32 => text.chars().count(),
        };
        length as u32
    }
}

/// Where each line of one text starts. Every method takes that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines(Vec<u32>);

impl Lines {
    pub(crate) fn of(text: &str) -> Self {
        Self([0].into_iter().chain(starts_after(text, 0..text.len())).collect())
    }

    /// Follows an edit that replaced `old` with `length` bytes, and so made `text`.
    pub(crate) fn edit(&mut self, text: &str, old: Range<usize>, length: usize) {
        // The edit may join or split a CRLF at its start, so the byte before it is read again.
        let from = old.start.saturating_sub(1);
        let [first, last] =
            [from, old.end].map(|at| self.0.partition_point(|&it| it as usize <= at));
        let shift = (length as u32).wrapping_sub(old.len() as u32);
        self.0[last..].iter_mut().for_each(|start| *start = start.wrapping_add(shift));
        self.0.splice(first..last, starts_after(text, from..old.start + length));
    }

    pub(crate) fn position(&self, text: &str, offset: usize, encoding: Encoding) -> Position {
        let line = self.0.partition_point(|&start| start as usize <= offset) - 1;
        let content = self.content(text, line);
        let before = &text[content.start..text.floor_char_boundary(offset.min(content.end))];
        Position { line: line as u32, character: encoding.length(before) }
    }

    /// As the protocol asks, a position past the end of its line or of the text means that end.
    pub(crate) fn offset(&self, text: &str, position: Position, encoding: Encoding) -> usize {
        if position.line as usize >= self.0.len() {
            return text.len();
        }
        let (content, mut column) = (self.content(text, position.line as usize), 0);
        let found = text[content.clone()].char_indices().find(|(_, character)| {
            column += encoding.length(character.encode_utf8(&mut [0; 4]));
            column > position.character
        });
        found.map_or(content.end, |(index, _)| content.start + index)
    }

    /// The parts of `range` on each of its lines, without the line ends.
    pub(crate) fn split(
        &self,
        text: &str,
        range: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let first = self.0.partition_point(|&start| start as usize <= range.start) - 1;
        let lines = (first..self.0.len()).map(move |line| self.content(text, line));
        let touched = lines.take_while(move |line| line.start < range.end);
        let parts = touched.map(move |it| it.start.max(range.start)..it.end.min(range.end));
        parts.filter(|part| !part.is_empty())
    }

    fn content(&self, text: &str, line: usize) -> Range<usize> {
        let start = self.0[line] as usize;
        let end = self.0.get(line + 1).map_or(text.len(), |&next| next as usize);
        start..start + text[start..end].trim_end_matches(['\r', '\n']).len()
    }
}

/// The start of the line after each line end that closes within `range`.
fn starts_after(text: &str, range: Range<usize>) -> impl Iterator<Item = u32> {
    let (bytes, start) = (text.as_bytes(), range.start);
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[range]).map(move |at| start + at);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at as u32 + 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_encoding_counts_its_own_units() {
        let text = "x\r\né𐐀b\ry";
        let (lines, b) = (Lines::of(text), text.find('b').unwrap());
        for (encoding, character) in
            [(Encoding::Utf8, 6), (Encoding::Utf16, 3), (Encoding::Utf32, 2)]
        {
            assert_eq!(lines.position(text, b, encoding), Position::new(1, character));
            assert_eq!(lines.offset(text, Position::new(1, character), encoding), b);
        }
        assert_eq!(lines.position(text, text.len(), Encoding::Utf16), Position::new(2, 1));
    }

    #[test]
    fn positions_that_do_not_exist_fall_back() {
        let (text, lines) = ("𐐀\r\nb", Lines::of("𐐀\r\nb"));
        let offset =
            |line, character| lines.offset(text, Position::new(line, character), Encoding::Utf16);
        assert_eq!([offset(0, 1), offset(0, 99), offset(7, 0)], [0, 4, 7]);
    }

    proptest! {
        #[test]
        fn an_edited_index_equals_a_fresh_one(parts in [(); 4].map(|()| "[a\r\n]{0,4}")) {
            let [before, old, new, after] = &parts;
            let mut lines = Lines::of(&format!("{before}{old}{after}"));
            let text = format!("{before}{new}{after}");
            lines.edit(&text, before.len()..before.len() + old.len(), new.len());
            prop_assert_eq!(lines, Lines::of(&text));
        }
    }
}
