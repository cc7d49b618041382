//! The entries of the lists, and what is kept of a scope or a symbol until all have their numbers.

use scopewell::{File, Scope, ScopeId, Symbol, SymbolId, Use};
use serde::Serialize;

use super::Indexes;
use crate::{
    commands::dump_scopes::marks::{Place, error_place_of_symbol, error_place_of_use},
    json::Span,
};

#[derive(Serialize)]
pub(super) struct FileEntry {
    path: String,
    language: &'static str,
}

impl FileEntry {
    pub(super) fn new(file: File<'_>) -> Self {
        Self { path: file.path().display().to_string(), language: file.language() }
    }
}

/// What a symbol's index is found by.
pub(super) struct Mention {
    pub(super) id: SymbolId,
    /// Its place and its name.
    pub(super) declaration: Option<(Place, Box<str>)>,
}

impl Mention {
    pub(super) fn of(symbol: Symbol<'_>) -> Self {
        let declaration = symbol.location().map(|at| (at.into(), symbol.name().into()));
        Self { id: symbol.id(), declaration }
    }
}

pub(super) struct ScopeSummary {
    pub(super) id: ScopeId,
    kind: &'static str,
    parent: Option<ScopeId>,
    owner: Option<Mention>,
    pub(super) symbols: Vec<SymbolSummary>,
    span: Span,
}

#[derive(Serialize)]
pub(super) struct ScopeEntry<'a> {
    id: usize,
    kind: &'static str,
    parent: Option<usize>,
    owner: Option<usize>,
    symbols: Vec<usize>,
    span: &'a Span,
}

impl ScopeSummary {
    pub(super) fn new<'db>(scope: Scope<'db>, symbols: impl Iterator<Item = Symbol<'db>>) -> Self {
        let mut symbols: Vec<_> = symbols.map(SymbolSummary::new).collect();
        symbols.shrink_to_fit();
        Self {
            id: scope.id(),
            kind: scope.kind().as_str(),
            parent: scope.parent().map(Scope::id),
            owner: scope.owner().map(Mention::of),
            symbols,
            span: scope.location().into(),
        }
    }

    pub(super) fn entry(&self, id: usize, indexes: &Indexes) -> ScopeEntry<'_> {
        ScopeEntry {
            id,
            kind: self.kind,
            parent: self.parent.and_then(|it| indexes.scope(it)),
            owner: self.owner.as_ref().and_then(|it| indexes.mentioned(it)),
            symbols: self.symbols.iter().filter_map(|it| indexes.mentioned(&it.mention)).collect(),
            span: &self.span,
        }
    }
}

pub(super) struct SymbolSummary {
    pub(super) mention: Mention,
    description: Description,
    scope: ScopeId,
    hides: Option<Box<Mention>>,
    redeclares: Option<Box<Mention>>,
    error_place: Option<Place>,
    span: Option<Span>,
}

/// The fields of a symbol that refer to nothing.
#[derive(Serialize)]
struct Description {
    key: Box<str>,
    name: Box<str>,
    kind: &'static str,
    r#type: Option<Box<str>>,
    modifiers: Box<[String]>,
    storage: Option<Box<str>>,
}

#[derive(Serialize)]
pub(super) struct SymbolEntry {
    id: usize,
    #[serde(flatten)]
    description: Description,
    scope: Option<usize>,
    hides: Option<usize>,
    redeclares: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<usize>,
    span: Option<Span>,
}

impl SymbolSummary {
    fn new(symbol: Symbol<'_>) -> Self {
        let description = Description {
            key: symbol.key().into(),
            name: symbol.name().into(),
            kind: symbol.kind().as_str(),
            r#type: symbol.ty().map(|it| it.to_string().into()),
            modifiers: symbol.modifiers().words().collect(),
            storage: symbol.storage().map(|storage| format!("{storage:?}").to_lowercase().into()),
        };
        Self {
            mention: Mention::of(symbol),
            description,
            scope: symbol.scope().id(),
            hides: symbol.hides().map(|it| Mention::of(it).into()),
            redeclares: symbol.redeclares().map(|it| Mention::of(it).into()),
            error_place: error_place_of_symbol(symbol).map(Place::from),
            span: symbol.location().map(Span::from),
        }
    }

    pub(super) fn entry(self, id: usize, indexes: &Indexes) -> SymbolEntry {
        SymbolEntry {
            id,
            description: self.description,
            scope: indexes.scope(self.scope),
            hides: self.hides.and_then(|it| indexes.mentioned(&it)),
            redeclares: self.redeclares.and_then(|it| indexes.mentioned(&it)),
            error: self.error_place.and_then(|it| indexes.marks.at(it)),
            span: self.span,
        }
    }
}

#[derive(Serialize)]
pub(super) struct UseEntry<'db> {
    name: &'db str,
    access: &'static str,
    scope: Option<usize>,
    resolution: &'static str,
    symbol: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    external: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<usize>,
    span: Span,
}

pub(super) fn use_entry<'db>(name: Use<'db>, indexes: &Indexes) -> UseEntry<'db> {
    let symbol = name.definition().and_then(|it| indexes.symbol(it));
    UseEntry {
        name: name.name(),
        access: name.access().as_str(),
        scope: indexes.scope(name.scope().id()),
        resolution: name.resolution().as_str(),
        symbol,
        external: name.definition().filter(|_| symbol.is_none()).map(Symbol::qualified_name),
        error: error_place_of_use(name).and_then(|at| indexes.marks.at(at.into())),
        span: name.location().into(),
    }
}
