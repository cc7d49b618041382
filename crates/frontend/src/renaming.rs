//! What a rename tells a front end of the names that are analysed, and what it learns of the others.

use crate::hir::{Label, Span, SymbolId};

/// A rename, as far as the analysis has worked it out.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Renaming<'a> {
    /// All that are renamed together, and at least one.
    pub symbols: &'a [SymbolId],
    /// The name that they are to get.
    pub new_name: &'a str,
    /// The declarations and the resolved uses of the old name, whatever they mean, in the files that are
    /// [searched](crate::RenameReach::searched).
    pub read: &'a [ReadName],
    /// Where the declarations and the uses of the new name are spelled in those files.
    pub read_with_new_name: &'a [Span],
}

impl<'a> Renaming<'a> {
    /// A rename with these fields.
    pub fn new(
        symbols: &'a [SymbolId],
        new_name: &'a str,
        read: &'a [ReadName],
        read_with_new_name: &'a [Span],
    ) -> Self {
        Self { symbols, new_name, read, read_with_new_name }
    }
}

/// A declaration or a resolved use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReadName {
    /// Where it is written, or else where the macro is used whose definition spells it.
    pub at: Span,
    /// Where its characters are.
    pub spelling: Span,
    /// What it declares or means.
    pub symbol: SymbolId,
    /// Whether that is one of the symbols that are renamed.
    pub is_renamed: bool,
}

impl ReadName {
    /// A name with these fields.
    pub fn new(at: Span, spelling: Span, symbol: SymbolId, is_renamed: bool) -> Self {
        Self { at, spelling, symbol, is_renamed }
    }
}

/// What a front end decides about the words that no analysis reads.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct UnreadNames {
    /// Those that get the new name too.
    pub renamed: Vec<Span>,
    /// Those of the old name that stop the rename, each with why.
    pub doubts: Vec<Label<Span>>,
    /// Those of the new name that stop it, each with why.
    pub clashes: Vec<Label<Span>>,
    /// Further symbols of the [read](Renaming::read) names that must be renamed with the others. If there
    /// are any, the front end is asked again.
    pub companions: Vec<SymbolId>,
}
