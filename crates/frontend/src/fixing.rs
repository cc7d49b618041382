//! A language's say in the fixes that are worked out only when someone asks for them.

use std::ops::Range;

use crate::{
    hir::{Code, Fix, FixEdit, Local, Placement, Span, Unit, UseId},
    syntax::{TextRange, TextSize},
    types::Db,
};

/// The fixes that would cost too much for each finding to carry. Every method's default offers none.
pub trait FixRules {
    /// The ways to mend `fault` besides the fix that it carries, likeliest first.
    fn fixes(&self, _db: &dyn Db, _fault: &Fault) -> Vec<Fix<Span>> {
        Vec::new()
    }

    /// A `fix` that a finding in `file` carries, as a person would write it.
    fn tidy(&self, _db: &dyn Db, _file: Unit, fix: Fix<Span>) -> Fix<Span> {
        fix
    }

    /// Whether `file` is meant to be included, whether or not any file does so yet.
    fn is_header(&self, _db: &dyn Db, _file: Unit) -> bool {
        false
    }

    /// The fix that makes `file` include `header`, which declares a name that it lacks.
    fn inclusion(&self, _db: &dyn Db, _file: Unit, _header: Unit) -> Option<Fix<Span>> {
        None
    }

    /// The edits that import the likeliest meaning of each of the `undeclared` names of `file`.
    fn missing_imports(
        &self,
        _db: &dyn Db,
        _file: Unit,
        _undeclared: &[Local<UseId>],
    ) -> Vec<FixEdit<Span>> {
        Vec::new()
    }

    /// The edits that put the imports of `file` in order, remove those that lie around one of the
    /// offsets `unused`, and import each of the `undeclared` names that has only one possible meaning.
    fn organize_imports(
        &self,
        _db: &dyn Db,
        _file: Unit,
        _unused: &[usize],
        _undeclared: &[Local<UseId>],
    ) -> Vec<FixEdit<Span>> {
        Vec::new()
    }
}

impl FixRules for crate::editing::UsualRules {}

/// What a diagnostic reports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The file that it lies in.
    pub file: Unit,
    /// Its code.
    pub code: Code,
    /// The text that it points at.
    pub at: Span,
    /// The use that is written there, if it points at one.
    pub name: Option<Local<UseId>>,
}

impl Fault {
    /// A fault with these fields.
    pub fn new(file: Unit, code: Code, at: Span, name: Option<Local<UseId>>) -> Self {
        Self { file, code, at, name }
    }
}

/// The edit that puts `text` in place of some bytes of `file`.
pub fn text_edit(
    db: &dyn Db,
    file: Unit,
    range: Range<usize>,
    text: impl Into<String>,
) -> FixEdit<Span> {
    let [start, end] = [range.start, range.end].map(|it| TextSize::new(it as u32));
    FixEdit::new(Span::new(file.file(db), TextRange::new(start, end)), Placement::Instead, text)
}
