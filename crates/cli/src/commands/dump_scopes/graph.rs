//! The view for programs: flat lists that refer to each other by index.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Diagnostic, File, Location, Scope, ScopeId, Symbol, Use};
use serde::Serialize;

use super::marks::Marks;
use crate::json::{self, Span};

#[derive(Serialize)]
struct Graph<'db> {
    files: Vec<FileEntry>,
    scopes: Vec<ScopeEntry>,
    symbols: Vec<SymbolEntry<'db>>,
    uses: Vec<UseEntry<'db>>,
    errors: Vec<ErrorEntry>,
}

#[derive(Serialize)]
struct ErrorEntry {
    code: &'static str,
    message: String,
    span: Span,
}

#[derive(Serialize)]
struct FileEntry {
    path: String,
    language: &'static str,
}

#[derive(Serialize)]
struct ScopeEntry {
    id: usize,
    kind: &'static str,
    parent: Option<usize>,
    owner: Option<usize>,
    symbols: Vec<usize>,
    span: Span,
}

#[derive(Serialize)]
struct SymbolEntry<'db> {
    id: usize,
    key: String,
    name: &'db str,
    kind: &'static str,
    r#type: Option<String>,
    modifiers: Vec<String>,
    storage: Option<String>,
    scope: Option<usize>,
    hides: Option<usize>,
    redeclares: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<usize>,
    span: Option<Span>,
}

#[derive(Serialize)]
struct UseEntry<'db> {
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

struct Indexes<'db> {
    scopes: FxHashMap<ScopeId, usize>,
    symbols: FxHashMap<Symbol<'db>, usize>,
    by_place: FxHashMap<(Location<'db>, &'db str), usize>,
    marks: Marks<'db>,
}

pub(super) fn document(files: &[File<'_>]) -> String {
    let (listed, mut seen) =
        (files.iter().copied().collect::<FxHashSet<_>>(), FxHashSet::default());
    let scopes: Vec<_> =
        files.iter().flat_map(|file| file.scopes()).filter(|it| seen.insert(it.id())).collect();
    // Each unit has its own symbols for an included file. Those of the one that answers for it stand for all.
    let is_listed = |it: &Symbol<'_>| {
        it.location()
            .is_none_or(|at| listed.contains(&at.file()) && at.file().units()[0] == it.file())
    };
    let symbols: Vec<_> =
        scopes.iter().flat_map(|scope| scope.symbols()).filter(is_listed).collect();
    let indexes = Indexes {
        marks: Marks::of(files),
        scopes: scopes.iter().map(|scope| scope.id()).zip(0..).collect(),
        symbols: symbols.iter().copied().zip(0..).collect(),
        by_place: symbols
            .iter()
            .zip(0..)
            .filter_map(|(it, index)| Some(((it.location()?, it.name()), index)))
            .collect(),
    };
    let file_entry = |file: &File<'_>| FileEntry {
        path: file.path().display().to_string(),
        language: file.language(),
    };
    let error_entry = |error: &Diagnostic<'_>| ErrorEntry {
        code: error.code.as_str(),
        message: error.message.clone(),
        span: error.at.into(),
    };
    json::document(Graph {
        files: files.iter().map(file_entry).collect(),
        scopes: (0..).zip(scopes).map(|(id, scope)| indexes.scope_entry(id, scope)).collect(),
        symbols: (0..).zip(symbols).map(|(id, symbol)| indexes.symbol_entry(id, symbol)).collect(),
        uses: files
            .iter()
            .flat_map(|file| file.uses())
            .map(|name| indexes.use_entry(name))
            .collect(),
        errors: indexes.marks.errors().iter().map(error_entry).collect(),
    })
}

impl<'db> Indexes<'db> {
    fn scope(&self, scope: Scope<'db>) -> Option<usize> {
        self.scopes.get(&scope.id()).copied()
    }

    fn symbol(&self, symbol: Symbol<'db>) -> Option<usize> {
        self.symbols
            .get(&symbol)
            .or_else(|| self.by_place.get(&(symbol.location()?, symbol.name())))
            .copied()
    }

    fn scope_entry(&self, id: usize, scope: Scope<'db>) -> ScopeEntry {
        ScopeEntry {
            id,
            kind: scope.kind().as_str(),
            parent: scope.parent().and_then(|it| self.scope(it)),
            owner: scope.owner().and_then(|it| self.symbol(it)),
            symbols: scope
                .symbols()
                .iter()
                .filter_map(|it| self.symbols.get(it).copied())
                .collect(),
            span: scope.location().into(),
        }
    }

    fn symbol_entry(&self, id: usize, symbol: Symbol<'db>) -> SymbolEntry<'db> {
        SymbolEntry {
            id,
            key: symbol.key(),
            name: symbol.name(),
            kind: symbol.kind().as_str(),
            r#type: symbol.ty().map(ToString::to_string),
            modifiers: symbol.modifiers().words().collect(),
            storage: symbol.storage().map(|storage| format!("{storage:?}").to_lowercase()),
            scope: self.scope(symbol.scope()),
            hides: symbol.hides().and_then(|it| self.symbol(it)),
            redeclares: symbol.redeclares().and_then(|it| self.symbol(it)),
            error: self.marks.on_symbol(symbol),
            span: symbol.location().map(Span::from),
        }
    }

    fn use_entry(&self, name: Use<'db>) -> UseEntry<'db> {
        UseEntry {
            name: name.name(),
            access: name.access().as_str(),
            scope: self.scope(name.scope()),
            resolution: name.resolution().as_str(),
            symbol: name.definition().and_then(|it| self.symbol(it)),
            external: name
                .definition()
                .filter(|&it| self.symbol(it).is_none())
                .map(Symbol::qualified_name),
            error: self.marks.on_use(name),
            span: name.location().into(),
        }
    }
}
