//! All that the page knows of one file. data.js has the same types.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use scopewell::{File, Location, Outcome, Scope, ScopeId, Symbol, Use};
use serde::Serialize;

use super::views;
use crate::{commands::dump_scopes::marks::Marks, describe};

/// Offsets count bytes of the text as UTF-8. Indexes are into this file's own lists.
#[derive(Serialize)]
pub(in crate::commands) struct FileModel {
    path: String,
    language: &'static str,
    text: String,
    scopes: Vec<ScopeModel>,
    symbols: Vec<SymbolModel>,
    lookups: Vec<LookupModel>,
    /// Start, end, access, and the index of its lookup.
    uses: Vec<(usize, usize, &'static str, usize)>,
    views: Vec<ViewModel>,
    errors: Vec<(usize, String)>,
    name_errors: Vec<(usize, String)>,
}

/// Start, scope, and the symbols that go out of view and come into it there.
type ViewModel = (usize, Option<usize>, Vec<usize>, Vec<usize>);

#[derive(Serialize)]
struct ScopeModel {
    title: String,
    lines: (u32, u32),
    parent: Option<usize>,
    symbols: Vec<usize>,
    /// Those of other scopes that control flow makes visible in this one.
    revealed: Vec<usize>,
    /// Those that it inherits. What the outermost scope imports is not listed.
    inherited: Vec<usize>,
}

#[derive(Serialize)]
struct SymbolModel {
    name: String,
    kind: &'static str,
    r#type: Option<String>,
    scope: Option<usize>,
    /// The title of its scope, if that is not one of this file's.
    origin: Option<String>,
    place: Option<Place>,
    hides: Option<usize>,
    redeclares: Option<usize>,
    /// The index of the name error at its declaration.
    error: Option<usize>,
}

#[derive(Serialize)]
struct Place {
    /// Left out for this file.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    line: u32,
    start: usize,
    end: usize,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct LookupModel {
    verdict: &'static str,
    symbols: Vec<usize>,
    is_member: bool,
    steps: Vec<StepModel>,
}

/// The scope's index or else its title, the outcome, its symbol, and the edge that led there.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct StepModel(ScopeRef, &'static str, Option<usize>, Option<&'static str>);

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum ScopeRef {
    Own(usize),
    Other(String),
}

/// Gives equal values one index.
struct Numbering<T> {
    values: Vec<T>,
    indexes: FxHashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self { values: Vec::new(), indexes: FxHashMap::default() }
    }

    fn of(&mut self, value: T) -> usize {
        *self.indexes.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }

    fn all(&mut self, values: impl IntoIterator<Item = T>) -> Vec<usize> {
        values.into_iter().map(|it| self.of(it)).collect()
    }
}

struct Modeller<'db> {
    file: File<'db>,
    scopes: FxHashMap<ScopeId, usize>,
    symbols: Numbering<Symbol<'db>>,
    lookups: Numbering<LookupModel>,
    marks: Marks<'db>,
}

pub(in crate::commands) fn model(file: File<'_>) -> FileModel {
    let scopes = file.scopes();
    let indexes = scopes.iter().map(|it| it.id()).zip(0..).collect();
    let (symbols, lookups, marks) = (Numbering::new(), Numbering::new(), Marks::of(file));
    let mut modeller = Modeller { file, scopes: indexes, symbols, lookups, marks };
    let mut models: Vec<_> = scopes.iter().map(|&scope| modeller.scope(scope)).collect();
    let uses = file.uses().into_iter().filter_map(|name| modeller.name_use(name)).collect();
    let views = modeller.views(&scopes);
    for (model, &scope) in models.iter_mut().zip(&scopes).filter(|(it, _)| it.parent.is_some()) {
        model.revealed = modeller.known(scope.revealed_symbols());
        model.inherited = modeller.known(scope.inherited_symbols());
    }
    let name_errors = modeller.marks.errors().iter();
    let name_errors = name_errors.map(|it| (it.at.range().start, it.message.clone())).collect();
    let errors = file.syntax_errors().filter(|it| it.at.file() == file);
    FileModel {
        path: file.path().display().to_string(),
        language: file.language(),
        text: file.text().to_owned(),
        scopes: models,
        uses,
        views,
        symbols: modeller.symbol_models(),
        lookups: modeller.lookups.values,
        errors: errors.map(|it| (it.at.range().start, it.message)).collect(),
        name_errors,
    }
}

impl<'db> Modeller<'db> {
    fn scope(&mut self, scope: Scope<'db>) -> ScopeModel {
        ScopeModel {
            title: describe::scope(scope),
            lines: describe::line_span(scope),
            parent: scope.parent().and_then(|it| self.index_of(it)),
            symbols: self.symbols.all(scope.symbols()),
            revealed: Vec::new(),
            inherited: Vec::new(),
        }
    }

    /// The indexes of those that the page has any cause to show.
    fn known(&self, symbols: Vec<Symbol<'db>>) -> Vec<usize> {
        symbols.iter().filter_map(|it| self.symbols.indexes.get(it).copied()).collect()
    }

    fn index_of(&self, scope: Scope<'db>) -> Option<usize> {
        self.scopes.get(&scope.id()).copied()
    }

    fn name_use(&mut self, name: Use<'db>) -> Option<(usize, usize, &'static str, usize)> {
        let range = Some(name.location()).filter(|at| at.file() == self.file)?.range();
        let explanation = name.explain();
        let lookup = LookupModel {
            verdict: explanation.resolution.as_str(),
            symbols: self.symbols.all(explanation.resolution.candidates().iter().copied()),
            is_member: name.is_member(),
            steps: explanation.steps.iter().map(|step| self.step(step)).collect(),
        };
        Some((range.start, range.end, name.access().as_str(), self.lookups.of(lookup)))
    }

    fn step(&mut self, step: &scopewell::Step<'db>) -> StepModel {
        let (outcome, symbol) = match step.outcome {
            Outcome::Found(symbol) => ("found", Some(symbol)),
            Outcome::Hidden(symbol) => ("hidden", Some(symbol)),
            Outcome::DeclaredLater(symbol) => ("later", Some(symbol)),
            Outcome::Redeclared(symbol) => ("redeclared", Some(symbol)),
            Outcome::Undefined(symbol) => ("undefined", Some(symbol)),
            Outcome::PassedOver(symbol) => ("passed", Some(symbol)),
            Outcome::Several => ("several", None),
            Outcome::Unknown => ("unknown", None),
            _ => ("nothing", None),
        };
        let other = || ScopeRef::Other(describe::scope(step.scope));
        let scope = self.index_of(step.scope).map_or_else(other, ScopeRef::Own);
        StepModel(scope, outcome, symbol.map(|it| self.symbols.of(it)), step.via)
    }

    fn views(&mut self, scopes: &[Scope<'db>]) -> Vec<ViewModel> {
        let (boundaries, mut previous) = (views::boundaries(self.file, scopes), None);
        let view = |(start, scope): (usize, Scope<'db>)| {
            let (gone, come) = match previous.replace(scope) {
                Some(previous) => previous.visibility_changes(scope),
                None => (Vec::new(), scope.visible_symbols()),
            };
            (start, self.index_of(scope), self.symbols.all(gone), self.symbols.all(come))
        };
        boundaries.into_iter().map(view).collect()
    }

    /// Describing one symbol may bring in another that it hides.
    fn symbol_models(&mut self) -> Vec<SymbolModel> {
        let mut models = Vec::new();
        while let Some(&symbol) = self.symbols.values.get(models.len()) {
            let scope = self.index_of(symbol.scope());
            let is_own = scope.is_some();
            models.push(SymbolModel {
                name: symbol.name().to_owned(),
                kind: symbol.kind().as_str(),
                r#type: symbol.ty().map(ToString::to_string),
                scope,
                origin: (!is_own).then(|| origin(symbol)),
                place: symbol.location().map(|at| self.place(at)),
                hides: is_own.then(|| symbol.hides()).flatten().map(|it| self.symbols.of(it)),
                redeclares: is_own
                    .then(|| symbol.redeclares())
                    .flatten()
                    .map(|it| self.symbols.of(it)),
                error: self.marks.on_symbol(symbol),
            });
        }
        models
    }

    fn place(&self, at: Location<'db>) -> Place {
        let path = (at.file() != self.file).then(|| at.file().path().display().to_string());
        Place { path, line: at.start().line, start: at.range().start, end: at.range().end }
    }
}

/// The package of a class, and the class of a method.
fn origin(symbol: Symbol<'_>) -> String {
    match (symbol.qualified_name().rsplit_once('.'), symbol.location()) {
        (Some((container, _)), _) => container.to_owned(),
        (None, Some(at)) => at.file().path().display().to_string(),
        (None, None) => "the language and its libraries".to_owned(),
    }
}
