//! Asks the engine all that the page may come to show of one file.
//!
//! It never asks for a symbol's references or declarations, because for a header's symbol each of those questions
//! searches every unit. Each file lists its own, and the page joins them by their anchors.

use std::{collections::BTreeMap, ops::Range};

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{
    Body, Diagnostic, File, Location, Modifiers, Outcome, Position, Scope, ScopeId, Step, Symbol,
    Use, passes::Warnings,
};

use super::{
    model::{
        DiagnosticModel, FileModel, LabelModel, LookupModel, NameModel, Place, ScopeModel,
        ScopeRef, StepModel, SymbolModel, ViewModel,
    },
    numbering::Numbering,
    views,
};
use crate::describe::{self, Occurrence};

/// The access that the page gives a citation.
pub(super) const CITED: &str = "cited";

struct Modeller<'db> {
    file: File<'db>,
    citations: Vec<Occurrence<'db>>,
    scopes: FxHashMap<ScopeId, usize>,
    files: Numbering<File<'db>>,
    symbols: Numbering<Symbol<'db>>,
    lookups: Numbering<LookupModel>,
    /// The symbols that the file declares or uses, and the first declarations of those.
    occurring: FxHashSet<Symbol<'db>>,
}

pub(super) fn model(file: File<'_>, warnings: &Warnings) -> FileModel {
    let scopes = file.scopes();
    let mut modeller = Modeller {
        file,
        citations: file.citations().iter().filter_map(Occurrence::of).collect(),
        scopes: scopes.iter().map(|it| it.id()).zip(0..).collect(),
        files: Numbering::new(),
        symbols: Numbering::new(),
        lookups: Numbering::new(),
        occurring: FxHashSet::default(),
    };
    modeller.files.of(file);
    let mut models: Vec<_> = scopes.iter().map(|&scope| modeller.scope(scope)).collect();
    let names = modeller.names();
    let views = modeller.views(&scopes);
    for (model, &scope) in models.iter_mut().zip(&scopes).filter(|(it, _)| it.parent.is_some()) {
        model.revealed = modeller.symbols.known(&scope.revealed_symbols());
        model.inherited = modeller.symbols.known(&scope.inherited_symbols());
    }
    let diagnostics = file.diagnostics_with(warnings).into_iter();
    FileModel {
        language: file.language(),
        text: file.text().to_owned(),
        scopes: models,
        names,
        views,
        diagnostics: diagnostics.map(|it| modeller.diagnostic(it)).collect(),
        omissions: file.skipped().into_iter().filter_map(|it| modeller.omission(it)).collect(),
        symbols: modeller.symbol_models(),
        lookups: modeller.lookups.into_values().collect(),
        paths: modeller.files.into_values().map(|it| it.path().display().to_string()).collect(),
    }
}

impl<'db> Modeller<'db> {
    fn scope(&mut self, scope: Scope<'db>) -> ScopeModel {
        // The outermost scope of a header lies in the file that includes it.
        let lines = match scope.location().file() == self.file {
            true => describe::line_span(scope),
            false => (1, self.file.text().lines().count().max(1) as u32),
        };
        ScopeModel {
            title: describe::scope(scope),
            lines,
            parent: scope.parent().and_then(|it| self.index_of(it)),
            symbols: self.symbols.all(scope.symbols()),
            revealed: Vec::new(),
            inherited: Vec::new(),
        }
    }

    fn index_of(&self, scope: Scope<'db>) -> Option<usize> {
        self.scopes.get(&scope.id()).copied()
    }

    fn names(&mut self) -> Vec<NameModel> {
        let file = self.file;
        let all = file.symbols().map(Occurrence::Declaration);
        let all = all.chain(file.uses().into_iter().map(Occurrence::Use));
        let all = all.chain(self.citations.clone());
        let mut by_start = BTreeMap::<_, Vec<_>>::new();
        for occurrence in all {
            if let Some(at) = occurrence.location().filter(|at| at.file() == file) {
                by_start.entry(at.range().start).or_default().push(occurrence);
            }
        }
        // Asking by position is slow, so it is done only where several names claim one place.
        let written = by_start.into_iter().filter_map(|(start, claims)| match claims[..] {
            [only] => Some(only),
            _ => Occurrence::at(file, start),
        });
        written.filter_map(|it| self.name(it)).collect()
    }

    fn name(&mut self, occurrence: Occurrence<'db>) -> Option<NameModel> {
        let Range { start, end } =
            occurrence.location().filter(|at| at.file() == self.file)?.range();
        Some(match occurrence {
            Occurrence::Declaration(symbol) => {
                NameModel::Declaration(start, end, self.symbols.of(symbol))
            }
            Occurrence::Use(name) => {
                NameModel::Use(start, end, self.lookup(name), name.access().as_str())
            }
            Occurrence::Citation(_, symbol) => {
                let symbols = vec![self.symbols.of(symbol)];
                let lookup =
                    LookupModel { verdict: "found", symbols, is_member: false, steps: Vec::new() };
                NameModel::Use(start, end, self.lookups.of(lookup), CITED)
            }
        })
    }

    fn lookup(&mut self, name: Use<'db>) -> usize {
        let explanation = name.explain();
        let candidates = explanation.resolution.candidates();
        let lookup = LookupModel {
            verdict: explanation.resolution.as_str(),
            symbols: self.symbols.all(candidates.iter().copied()),
            is_member: name.is_member(),
            steps: explanation.steps.iter().map(|step| self.step(step)).collect(),
        };
        self.lookups.of(lookup)
    }

    fn step(&mut self, step: &Step<'db>) -> StepModel {
        let (outcome, symbol) = match step.outcome {
            Outcome::Found(symbol) => ("found", Some(symbol)),
            Outcome::Hidden(symbol) => ("hidden", Some(symbol)),
            Outcome::DeclaredLater(symbol) => ("later", Some(symbol)),
            Outcome::Redeclared(symbol) => ("redeclared", Some(symbol)),
            Outcome::Undefined(symbol) => ("undefined", Some(symbol)),
            Outcome::PassedOver(symbol) => ("passed", Some(symbol)),
            Outcome::Skipped(symbol) => ("skipped", Some(symbol)),
            Outcome::Sent(_) => ("sent", None),
            Outcome::Several => ("several", None),
            Outcome::Unknown => ("unknown", None),
            _ => ("nothing", None),
        };
        let other = || ScopeRef::Other(describe::scope(step.scope));
        let scope = self.index_of(step.scope).map_or_else(other, ScopeRef::Own);
        let sequel = match step.outcome {
            Outcome::Sent(to) => describe::sending(to).to_owned(),
            _ => describe::way_to_symbol(step, self.file),
        };
        (scope, outcome, symbol.map(|it| self.symbols.of(it)), sequel)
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
        let (mut models, mut uses) = (Vec::new(), self.uses());
        for symbol in self.file.symbols().flat_map(|it| [it, it.first_declaration()]) {
            self.note_occurrence(symbol);
        }
        while let Some(&symbol) = self.symbols.get(models.len()) {
            let uses = uses.remove(&models.len()).unwrap_or_default();
            models.push(SymbolModel { uses, ..self.symbol(symbol) });
        }
        models
    }

    fn symbol(&mut self, symbol: Symbol<'db>) -> SymbolModel {
        let (scope, location) = (self.index_of(symbol.scope()), symbol.location());
        let is_declared_here = location.is_some_and(|at| at.file() == self.file);
        let own = (is_declared_here || scope.is_some()).then_some(symbol);
        let occurring = self.occurring.get(&symbol).copied();
        SymbolModel {
            name: symbol.name().to_owned(),
            kind: symbol.kind().as_str(),
            r#type: symbol.ty().map(ToString::to_string),
            home: scope.map_or_else(|| ScopeRef::Other(origin(symbol)), ScopeRef::Own),
            place: location.map(|at| self.place(at)),
            hides: own.and_then(Symbol::hides).map(|it| self.symbols.of(it)),
            overrides: own.is_some_and(describe::overrides_hidden),
            redeclares: own.and_then(Symbol::redeclares).map(|it| self.symbols.of(it)),
            anchors: occurring.into_iter().flat_map(anchors).map(|at| self.place(at)).collect(),
            uses: Vec::new(),
            definition: occurring.and_then(describe::separate_definition).map(|at| self.place(at)),
        }
    }

    fn note_occurrence(&mut self, symbol: Symbol<'db>) -> usize {
        self.occurring.insert(symbol);
        self.symbols.of(symbol)
    }

    /// By the index of their symbol.
    fn uses(&mut self) -> FxHashMap<usize, Vec<(Place, &'static str)>> {
        let all: IndexSet<_> =
            self.file.bodies().flat_map(Body::uses).chain(self.file.uses()).collect();
        let mut uses = FxHashMap::<_, Vec<_>>::default();
        for name in all {
            let at = name.location();
            if at.file() == self.file
                && let Some(symbol) = name.definition()
            {
                let entry = uses.entry(self.note_occurrence(symbol)).or_default();
                entry.push((self.place(at), name.access().as_str()));
            }
        }
        for citation in self.citations.clone() {
            if let Occurrence::Citation(at, symbol) = citation {
                uses.entry(self.note_occurrence(symbol)).or_default().push((self.place(at), CITED));
            }
        }
        uses
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic<'db>) -> DiagnosticModel {
        let labels = diagnostic.labels.into_iter();
        DiagnosticModel {
            severity: diagnostic.severity.to_string(),
            code: diagnostic.code.as_str(),
            message: diagnostic.message,
            start: self.place(diagnostic.at),
            end: self.place_in(diagnostic.at.file(), diagnostic.at.end()),
            labels: labels.map(|it| (self.place(it.at), it.message)).collect(),
            help: diagnostic.help.or(diagnostic.fix.map(|it| it.title)),
        }
    }

    fn omission(&mut self, skipped: Location<'db>) -> Option<(usize, usize, LabelModel)> {
        let range = skipped.range();
        let cause = self.file.omission_at(range.start)?;
        Some((range.start, range.end, (self.place(cause.at), cause.message)))
    }

    fn place(&mut self, at: Location<'db>) -> Place {
        self.place_in(at.file(), at.start())
    }

    fn place_in(&mut self, file: File<'db>, position: Position) -> Place {
        Place(self.files.of(file), position.line, position.column)
    }
}

/// One prototype may lead to a different definition in each program, so only the definition tells what a linked
/// symbol is. Any other may have a definition that some units do not see.
fn anchors(symbol: Symbol<'_>) -> IndexSet<Location<'_>> {
    let all = match symbol.modifiers().contains(Modifiers::LINKED) {
        true => vec![symbol.definition()],
        false => vec![symbol, symbol.first_declaration(), symbol.definition()],
    };
    all.into_iter().filter_map(Symbol::location).collect()
}

/// The package of a class, and the class of a method.
fn origin(symbol: Symbol<'_>) -> String {
    match (symbol.qualified_name().rsplit_once('.'), symbol.location()) {
        (Some((container, _)), _) => container.to_owned(),
        (None, Some(at)) => at.file().path().display().to_string(),
        (None, None) => "the language and its libraries".to_owned(),
    }
}
