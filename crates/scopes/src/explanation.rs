//! A lookup, told scope by scope.

use std::ops::ControlFlow;

use scopewell_hir::{Destination, EdgeKind, Item, Local, Place, SymbolId, hir};

use crate::{
    Db, NameRef, Resolution, Scope,
    lookup::{Recorder, Resolver, Stop},
    rival_of,
    scope::place_of,
    tree::{rule_of, scope_tree},
};

/// What one scope had for a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome<Symbol = SymbolId> {
    /// It does not declare the name.
    Nothing,
    /// It has the symbol that the name means.
    Found(Symbol),
    /// It has this symbol, which one in an inner scope hides.
    Hidden(Symbol),
    /// It declares the name, but too far down to be visible.
    DeclaredLater(Symbol),
    /// Broken code in it, or something missing that it imports or inherits, may declare the name.
    Unknown,
    /// It has several symbols of the name, and none of them is singled out.
    Several,
    /// It has this symbol, which one in an inner scope declares again although it may not.
    Redeclared(Symbol),
    /// It has this macro, which has been undefined.
    Undefined(Symbol),
    /// It has this symbol, which types then rule out.
    PassedOver(Symbol),
    /// It has this symbol, which a lookup from where this one has started must pass by.
    Skipped(Symbol),
    /// It sends the name on to other scopes.
    Sent(Destination),
}

bitflags::bitflags! {
    /// Which of its language's rules have brought a scope to the symbol that it has for a name.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Remarks: u8 {
        /// The scope declares the symbol more than once.
        const REPEATED = 1;
        /// The symbol hides an earlier one of the same scope.
        const REBOUND = 1 << 1;
        /// The symbol is written in a block inside the scope.
        const HOISTED = 1 << 2;
        /// The symbol is declared further down, and is visible because the lookup comes from a function.
        const LATE = 1 << 3;
        /// Other edges have the name too, and their order has decided.
        const PREFERRED = 1 << 4;
    }
}

impl<Symbol> Outcome<Symbol> {
    /// The same outcome, with its symbol converted.
    pub fn map<Other>(self, convert: impl FnOnce(Symbol) -> Other) -> Outcome<Other> {
        match self {
            Self::Nothing => Outcome::Nothing,
            Self::Found(symbol) => Outcome::Found(convert(symbol)),
            Self::Hidden(symbol) => Outcome::Hidden(convert(symbol)),
            Self::DeclaredLater(symbol) => Outcome::DeclaredLater(convert(symbol)),
            Self::Unknown => Outcome::Unknown,
            Self::Several => Outcome::Several,
            Self::Redeclared(symbol) => Outcome::Redeclared(convert(symbol)),
            Self::Undefined(symbol) => Outcome::Undefined(convert(symbol)),
            Self::PassedOver(symbol) => Outcome::PassedOver(convert(symbol)),
            Self::Skipped(symbol) => Outcome::Skipped(convert(symbol)),
            Self::Sent(to) => Outcome::Sent(to),
        }
    }
}

/// One scope that a lookup searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The scope.
    pub scope: Scope,
    /// What it had.
    pub outcome: Outcome,
    /// The edge that led to the symbol, if it is not the scope's own.
    pub via: Option<EdgeKind>,
    /// The import by which it has the symbol, if it has that by one.
    pub alias: Option<SymbolId>,
    /// Which rules have had a say.
    pub remarks: Remarks,
}

/// The scopes that the lookup of `name` from `scope` searches, innermost first. It goes on past the
/// answer, to show what that hides.
pub fn explain(db: &dyn Db, name: NameRef, scope: Scope) -> Vec<Step> {
    Trace::in_scope(db, name, scope).steps
}

/// The steps of a lookup by scopes, which is not always the last word on a use.
#[derive(Debug, Default)]
pub struct Trace {
    steps: Vec<Step>,
    candidates: Vec<SymbolId>,
}

impl Trace {
    /// The lookup of `name` from `scope`.
    pub fn in_scope(db: &dyn Db, name: NameRef, scope: Scope) -> Self {
        let resolver = Resolver::at(db, scope);
        let mut trace = Self::of(&resolver, Some(scope.place), |record| {
            resolver.resolve_recording(name, scope.place, record)
        });
        let mut inner = None;
        for step in &mut trace.steps {
            let (Outcome::Found(symbol) | Outcome::Hidden(symbol)) = step.outcome else { continue };
            if inner.replace(symbol).and_then(|it| rival_of(db, it)) == Some(symbol) {
                step.outcome = Outcome::Redeclared(symbol);
            }
        }
        trace
    }

    /// The lookup of `name` among the members of `container`, by the code in `from`.
    pub fn in_members(db: &dyn Db, name: NameRef, container: SymbolId, from: Item) -> Self {
        let resolver = Resolver::new(db, from);
        let Some(container) = resolver.target_of(container) else { return Self::default() };
        Self::of(&resolver, None, |record| resolver.resolve_member(container, name, record))
    }

    /// The steps of a lookup, which goes outward if it starts `from` a place.
    fn of(
        resolver: &Resolver<'_>,
        from: Option<Place>,
        look_up: impl FnOnce(&mut Recorder<'_>) -> Resolution,
    ) -> Self {
        let mut steps = Vec::new();
        let answer = look_up(&mut |mut step| {
            step.complete(resolver, from);
            steps.push(step);
            ControlFlow::Continue(())
        });
        Self { steps, candidates: resolver.through_imports(answer).candidates().to_vec() }
    }

    /// The steps, once types or a preprocessor have decided what the use by the code in `from` means.
    /// Just if that is one symbol, one of the steps has found it.
    pub fn ending_at(mut self, db: &dyn Db, meant: &Resolution, from: Item) -> Vec<Step> {
        let has_hit = |step: &Step| matches!(step.outcome, Outcome::Found(_) | Outcome::Several);
        let hit = self.steps.iter().rposition(has_hit).zip(self.candidates.first().copied());
        match (hit, meant.symbol()) {
            (Some((hit, _)), Some(symbol)) if self.candidates.contains(&symbol) => {
                self.steps[hit].single_out(db, symbol, from);
            }
            (Some((hit, _)), None) if meant.is_hit() => self.steps[hit].outcome = Outcome::Several,
            (hit, symbol) => {
                if let Some((hit, first)) = hit {
                    self.steps[hit].outcome = Outcome::PassedOver(first);
                }
                if let Some(symbol) = symbol {
                    self.go_on_to(db, symbol);
                }
            }
        }
        self.steps
    }

    /// Adds the finding of a symbol that the lookup by name did not give, such as a constructor.
    fn go_on_to(&mut self, db: &dyn Db, symbol: SymbolId) {
        let Some(Local { owner, id }) = symbol.locate(db) else { return };
        let home = Local { owner, id: place_of(db, Local { owner, id }).block };
        let is_there = |step: &&mut Step| {
            step.scope.block() == home || step.outcome == Outcome::Hidden(symbol)
        };
        match self.steps.iter_mut().rfind(is_there) {
            Some(step) if step.scope.block() != home => step.outcome = Outcome::Found(symbol),
            Some(step) => (step.outcome, step.via) = (Outcome::Found(symbol), None),
            None => {
                let scope = Scope::of_block(db, home);
                self.steps.push(Step::new(scope, Outcome::Found(symbol)));
            }
        }
    }
}

impl Step {
    pub(crate) fn new(scope: Scope, outcome: Outcome) -> Self {
        Self { scope, outcome, via: None, alias: None, remarks: Remarks::empty() }
    }

    /// Adds what the lookup itself has no need to know.
    fn complete(&mut self, resolver: &Resolver<'_>, from: Option<Place>) {
        let Outcome::Found(symbol) = self.outcome else { return };
        let (db, home) = (resolver.db, scope_tree(resolver.db, symbol.home(resolver.db)));
        let namespace = resolver.rules.for_symbol(symbol.kind(db)).namespace;
        let key = (self.scope.place.block, symbol.name(db), namespace);
        let stop = Stop { scope: self.scope, tree: scope_tree(db, self.scope.owner) };
        let all = stop.tree.rebindings(key);
        let own = all.iter().chain(stop.tree.entries.get(&key)).find(|it| it.symbol == symbol);
        let is_later = own.is_some_and(|it| it.visible_from > self.scope.point());
        let is_repeating =
            || Some(rule_of(resolver.rules, hir(db, symbol.home(db)), symbol.decl(db)?).repeats);
        self.remarks.set(
            Remarks::REPEATED,
            home.repetitions.contains_key(&symbol) && is_repeating() == Some(true),
        );
        self.remarks.set(
            Remarks::REBOUND,
            own.is_some() && all.first().is_some_and(|it| it.symbol != symbol),
        );
        self.remarks.set(Remarks::HOISTED, home.hoisted_to(symbol).is_some());
        self.remarks.set(
            Remarks::LATE,
            is_later && from.is_some_and(|it| resolver.is_bound_late(it, stop, symbol)),
        );
        let target = resolver.through_import(symbol);
        if target != symbol {
            (self.outcome, self.alias) = (Outcome::Found(target), Some(symbol));
        }
    }

    /// One scope's overloads may have come to it by different ways.
    fn single_out(&mut self, db: &dyn Db, symbol: SymbolId, from: Item) {
        if std::mem::replace(&mut self.outcome, Outcome::Found(symbol)) == Outcome::Several {
            let stop = Stop { scope: self.scope, tree: scope_tree(db, self.scope.owner) };
            let is_own = self.scope.symbols(db).contains(&symbol);
            self.via = if is_own { None } else { Resolver::new(db, from).edge_to(stop, symbol) };
        }
    }
}
