//! From the edits that a diagnostic carries to changes of text.

use std::ops::Range;

use scopewell_frontend::hir::Span;

use super::layout::{
    laid_out_at, lines_around, lines_before_bracket, with_emptied_line, with_line_ends_at,
};
use crate::{File, Fix, FixEdit, Location, Placement};

/// New text for a stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replacement<'db> {
    /// The text that it replaces, which may be empty.
    pub at: Location<'db>,
    /// The new text, with the indentation and the line ends of the file.
    pub text: String,
}

impl<'db> Replacement<'db> {
    /// The changes that carry `fix` out.
    ///
    /// ```
    /// use scopewell::{Code, Database, editing::Replacement, passes::Warnings};
    ///
    /// let mut db = Database::new();
    /// db.add_file("p/B.java", "package p; public class B {}")?;
    /// let id = db.add_file("A.java", "import p.B;\nclass A {}\n")?;
    /// let all = db.file(id).diagnostics_with(&Warnings::new().warn(Code::UNUSED));
    /// let fix = all.iter().find_map(|it| it.fix.as_deref()).unwrap();
    /// let changes = Replacement::all_of(fix);
    /// assert_eq!((changes[0].at.text(), &*changes[0].text), ("import p.B;\n", ""));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn all_of(fix: &Fix<Location<'db>>) -> Vec<Self> {
        fix.edits.iter().filter_map(Self::of).collect()
    }

    /// The changes for the `edits` that a front end has made for `file`.
    pub(super) fn of_spans(file: File<'db>, edits: &[FixEdit<Span>]) -> Vec<Self> {
        let placed = |it: &FixEdit<Span>| {
            FixEdit::new(Location::of_span(file.db, file.id, it.at), it.placement, &it.text)
        };
        edits.iter().filter_map(|it| Self::of(&placed(it))).collect()
    }

    pub(super) fn of(edit: &FixEdit<Location<'db>>) -> Option<Self> {
        let (file, Range { start, end }) = (edit.at.file(), edit.at.range());
        let old = file.text();
        let (range, text) = match edit.placement {
            Placement::Before => (start..start, edit.text.clone()),
            Placement::After => (end..end, laid_out_at(old, end, edit.text.clone())),
            Placement::Around => (start..end, lines_around(old, start..end, &edit.text)?),
            Placement::Inside => lines_before_bracket(old, start..end, &edit.text)?,
            _ if edit.text.is_empty() => (with_emptied_line(old, start..end), String::new()),
            _ => (start..end, edit.text.clone()),
        };
        let text = with_line_ends_at(old, range.start, &text);
        Some(Self { at: file.location(range)?, text })
    }
}
