//! The name errors that `check` gives, so that no view shows as sound what that rejects.

use rustc_hash::FxHashMap;
use scopewell::{Category, Code, Diagnostic, File, Location, Symbol, Use};

/// The name errors of some files, by their places.
pub(super) struct Marks<'db> {
    errors: Vec<Diagnostic<'db>>,
    first_at: FxHashMap<Location<'db>, usize>,
}

impl<'db> Marks<'db> {
    pub(super) fn of(files: &[File<'db>]) -> Self {
        let errors: Vec<_> = files.iter().flat_map(|file| file.name_errors()).collect();
        let first_at = errors.iter().enumerate().rev().map(|(index, it)| (it.at, index)).collect();
        Self { errors, first_at }
    }

    pub(super) fn errors(&self) -> &[Diagnostic<'db>] {
        &self.errors
    }

    /// The index of the error at the name of `symbol`. All that a macro produces has the place of that
    /// macro's use, so an error there is pinned on none of it.
    pub(super) fn on_symbol(&self, symbol: Symbol<'db>) -> Option<usize> {
        let at = symbol.location()?;
        self.first_at.get(&at).copied().filter(|_| symbol.spelling() == Some(at))
    }

    /// The index of the error at `name`, unless that is a macro's.
    pub(super) fn on_use(&self, name: Use<'db>) -> Option<usize> {
        let is_macro =
            || name.definition().is_some_and(|it| it.kind().category() == Category::Macro);
        self.first_at.get(&name.location()).copied().filter(|_| !is_macro())
    }

    /// `✗ REDECLARED`, if there is an error at `symbol`.
    pub(super) fn words_for(&self, symbol: Symbol<'db>) -> Option<&'static str> {
        let code = self.on_symbol(symbol).map(|index| self.errors[index].code);
        code.or(symbol.redeclares().map(|_| Code::REDECLARED)).map(words)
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
