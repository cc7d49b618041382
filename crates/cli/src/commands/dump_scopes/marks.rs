//! The name errors that `check` gives, so that no view shows as sound what that rejects.

use rustc_hash::FxHashMap;
use scopewell::{Category, Code, Diagnostic, File, FileId, Location, Symbol, Use};
use serde::Serialize;

use crate::json::Span;

/// The name errors of one file, by their places.
pub(super) struct Marks<'db> {
    errors: Vec<Diagnostic<'db>>,
    first_at: FxHashMap<Location<'db>, usize>,
}

impl<'db> Marks<'db> {
    pub(super) fn of(file: File<'db>) -> Self {
        let errors = file.name_errors();
        let first_at = errors.iter().enumerate().rev().map(|(index, it)| (it.at, index)).collect();
        Self { errors, first_at }
    }

    pub(super) fn errors(&self) -> &[Diagnostic<'db>] {
        &self.errors
    }

    /// The index of the error at the name of `symbol`.
    pub(super) fn on_symbol(&self, symbol: Symbol<'db>) -> Option<usize> {
        self.first_at.get(&error_place_of_symbol(symbol)?).copied()
    }

    /// The index of the error at `name`.
    pub(super) fn on_use(&self, name: Use<'db>) -> Option<usize> {
        self.first_at.get(&error_place_of_use(name)?).copied()
    }

    /// `✗ REDECLARED`, if there is an error at `symbol`.
    pub(super) fn words_for(&self, symbol: Symbol<'db>) -> Option<&'static str> {
        let code = self.on_symbol(symbol).map(|index| self.errors[index].code);
        code.or(symbol.redeclares().map(|_| Code::REDECLARED)).map(words)
    }
}

/// Where an error is about `symbol`. All that a macro produces has the place of that macro's use, so an
/// error there is pinned on none of it.
pub(super) fn error_place_of_symbol(symbol: Symbol<'_>) -> Option<Location<'_>> {
    symbol.location().filter(|&at| symbol.spelling() == Some(at))
}

/// Where an error is about `name`. None is about the use of a macro.
pub(super) fn error_place_of_use(name: Use<'_>) -> Option<Location<'_>> {
    let is_macro = name.definition().is_some_and(|it| it.kind().category() == Category::Macro);
    (!is_macro).then(|| name.location())
}

/// A location that borrows no database.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    file: FileId,
    start: u32,
    end: u32,
}

impl From<Location<'_>> for Place {
    fn from(at: Location<'_>) -> Self {
        Self { file: at.file().id(), start: at.range().start as u32, end: at.range().end as u32 }
    }
}

/// A name error that borrows no database.
#[derive(Serialize)]
pub(super) struct NameError {
    #[serde(serialize_with = "as_text")]
    pub(super) code: Code,
    message: String,
    span: Span,
    #[serde(skip)]
    place: Place,
}

impl NameError {
    pub(super) fn all_of(file: File<'_>) -> Vec<Self> {
        let own = |it: Diagnostic<'_>| Self {
            code: it.code,
            message: it.message,
            span: it.at.into(),
            place: it.at.into(),
        };
        file.name_errors().into_iter().map(own).collect()
    }
}

fn as_text<S: serde::Serializer>(code: &Code, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(code.as_str())
}

/// The name errors of all files, for the views that put them in one document.
#[derive(Default)]
pub(super) struct AllMarks {
    errors: Vec<NameError>,
    first_at: FxHashMap<Place, usize>,
}

impl AllMarks {
    pub(super) fn new(errors: Vec<NameError>) -> Self {
        let places = errors.iter().enumerate().rev().map(|(index, it)| (it.place, index));
        Self { first_at: places.collect(), errors }
    }

    pub(super) fn errors(&self) -> &[NameError] {
        &self.errors
    }

    /// The index of the first error at `place`.
    pub(super) fn at(&self, place: Place) -> Option<usize> {
        self.first_at.get(&place).copied()
    }
}

pub(super) fn words(code: Code) -> &'static str {
    match code {
        Code::REDECLARED => "✗ REDECLARED",
        Code::AMBIGUOUS => "✗ AMBIGUOUS",
        Code::NO_MEMBER => "✗ NO SUCH MEMBER",
        Code::CYCLIC => "✗ CYCLIC",
        _ => "✗ UNDECLARED",
    }
}
