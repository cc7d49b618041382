//! The question and the answer of a lookup.

use scopewell_hir::{Lookup, Name, SymbolId, Use};

/// A spelling, and what kind of thing it should name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameRef {
    /// The spelling.
    pub name: Name,
    /// The kind of lookup.
    pub lookup: Lookup,
}

impl From<&Use> for NameRef {
    fn from(name: &Use) -> Self {
        Self { name: name.name, lookup: name.lookup }
    }
}

/// What a name means at some place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Resolution<Symbol = SymbolId> {
    /// It means this symbol.
    Found(Symbol),
    /// It means one of these functions, and only the arguments of a call can tell which.
    Overloaded(Box<[Symbol]>),
    /// These symbols have an equal claim to it, which is an error.
    Ambiguous(Box<[Symbol]>),
    /// That cannot be told, and no error is due here: broken code or a missing library may declare
    /// the name, or it is a member of something whose type is not known.
    Unknown,
    /// Nothing of that name is visible.
    NotFound,
}

impl<Symbol: Copy> Resolution<Symbol> {
    /// The symbol, if the name means exactly one.
    pub fn symbol(&self) -> Option<Symbol> {
        match *self {
            Self::Found(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// Every symbol that the name may mean.
    pub fn candidates(&self) -> &[Symbol] {
        match self {
            Self::Found(symbol) => std::slice::from_ref(symbol),
            Self::Overloaded(symbols) | Self::Ambiguous(symbols) => symbols,
            Self::Unknown | Self::NotFound => &[],
        }
    }

    /// The same answer, with each symbol converted.
    pub fn map<Other>(&self, convert: impl Fn(Symbol) -> Other) -> Resolution<Other> {
        let all = |symbols: &[Symbol]| symbols.iter().copied().map(&convert).collect();
        match self {
            Self::Found(symbol) => Resolution::Found(convert(*symbol)),
            Self::Overloaded(symbols) => Resolution::Overloaded(all(symbols)),
            Self::Ambiguous(symbols) => Resolution::Ambiguous(all(symbols)),
            Self::Unknown => Resolution::Unknown,
            Self::NotFound => Resolution::NotFound,
        }
    }

    /// Which answer it is: `found`, `overloaded`, `ambiguous`, `unknown` or `not-found`.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::Overloaded(_) => "overloaded",
            Self::Ambiguous(_) => "ambiguous",
            Self::Unknown => "unknown",
            Self::NotFound => "not-found",
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        !self.candidates().is_empty()
    }
}
