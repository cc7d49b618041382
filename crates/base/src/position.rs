//! Absolute positions, for showing to people.

use std::{fmt, ops::Range};

use line_index::{LineCol, LineIndex, WideEncoding, WideLineCol};
use scopewell_syntax::{BYTE_ORDER_MARK, TextRange, TextSize};

use crate::{Db, File};

/// A range of one file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    file: File,
    range: TextRange,
}

impl Span {
    /// The `range` of `file`.
    pub fn new(file: File, range: TextRange) -> Self {
        Self { file, range }
    }

    /// The file.
    pub fn file(self) -> File {
        self.file
    }

    /// The same as [`range`](Self::range), in the type that trees use.
    pub fn text_range(self) -> TextRange {
        self.range
    }

    /// The bytes of the file's text.
    pub fn range(self) -> Range<usize> {
        self.range.into()
    }
}

/// A line and a column, both from 1. Lines end at LF, and columns count Unicode characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The column. A tab counts as one.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

impl Position {
    /// The offset of this position, if its line exists and is long enough.
    pub fn offset(self, db: &dyn Db, file: File) -> Option<usize> {
        let (index, line) = (lines(db, file), self.line.checked_sub(1)?);
        let range = index.line(line).or((line == 0).then_some(TextRange::default()))?;
        let col = self.column.checked_sub(1).filter(|&col| col <= range.len().into())?;
        let LineCol { col, .. } = index.to_utf8(WideEncoding::Utf32, WideLineCol { line, col })?;
        let offset = range.start().checked_add(col.into())?;
        let is_on_line = index.try_line_col(offset)?.line == line;
        is_on_line.then(|| usize::from(offset) + bom_length(db, file))
    }
}

/// The position of the byte at `offset`, if a character or the end of the file is there.
pub fn position_of(db: &dyn Db, file: File, offset: usize) -> Option<Position> {
    let offset = TextSize::try_from(offset.saturating_sub(bom_length(db, file))).ok()?;
    let index = lines(db, file);
    let wide = index.to_wide(WideEncoding::Utf32, index.try_line_col(offset)?)?;
    Some(Position { line: wide.line + 1, column: wide.col + 1 })
}

#[salsa::tracked(no_eq)]
fn lines(db: &dyn Db, file: File) -> LineIndex {
    LineIndex::new(&file.text(db)[bom_length(db, file)..])
}

/// A byte order mark takes up no column.
fn bom_length(db: &dyn Db, file: File) -> usize {
    if file.text(db).starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }
}
