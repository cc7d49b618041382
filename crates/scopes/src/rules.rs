//! A language's scoping rules, as data.

mod edge;
mod faults;
mod lookup;
mod scope;
mod symbol;

use scopewell_hir::{Category, EdgeKind, Lookup, ScopeKind, SymbolKind};

pub(crate) use self::edge::{Side, Tie};
pub use self::{
    edge::EdgeRule,
    lookup::{LookupRule, Reach},
    scope::ScopeRule,
    symbol::{Shadowing, SymbolRule, Visibility},
};
use crate::{FileModules, ScopeProvider};

/// A set of names that can clash with and hide each other, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Namespace(u8);

impl Namespace {
    /// Where every symbol but a field lives, unless a rule says otherwise.
    pub const ORDINARY: Self = Self(0);
    /// Where fields live, unless a rule says otherwise.
    pub const MEMBERS: Self = Self(1);
    /// Where a file's own module lives, so that no name in its code finds it.
    const FILE_MODULES: Self = Self(2);

    /// A namespace of a language's own. Different numbers give different namespaces.
    ///
    /// # Panics
    ///
    /// If `number` is 128 or more.
    pub const fn other(number: u8) -> Self {
        assert!(number < 128, "a language has at most 128 namespaces of its own");
        Self(128 + number)
    }
}

/// A language's scoping rules. It lists only where it departs from the default.
///
/// By default there is one namespace, with fields apart. A name is visible in its whole scope and
/// hides others silently. A second declaration in a scope is an error, and the first stays in force.
///
/// ```
/// use scopewell_hir::{Lookup, SymbolKind};
/// use scopewell_scopes::{LookupRule, Namespace, ScopeRules, SymbolRule, Visibility};
///
/// // A variable is visible after its initializer, and functions have names of their own.
/// const FUNCTIONS: Namespace = Namespace::other(0);
/// let variable = SymbolRule::new(Namespace::ORDINARY).visibility(Visibility::AfterInitializer);
/// let rules = ScopeRules::new()
///     .symbols(&[SymbolKind::VARIABLE], variable)
///     .symbols(&[SymbolKind::FUNCTION], SymbolRule::new(FUNCTIONS))
///     .lookup(Lookup::Function, LookupRule::usual(Lookup::Function).namespace(FUNCTIONS));
/// ```
#[derive(Clone, Default)]
pub struct ScopeRules {
    symbols: Vec<(SymbolKind, SymbolRule)>,
    scoped_symbols: Vec<(ScopeKind, SymbolKind, SymbolRule)>,
    scopes: Vec<(ScopeKind, ScopeRule)>,
    lookups: Vec<(Lookup, LookupRule)>,
    edges: Vec<(EdgeKind, EdgeRule)>,
    pub(crate) provider: Option<&'static dyn ScopeProvider>,
    pub(crate) modules: Option<FileModules>,
}

impl ScopeRules {
    /// The default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the rule for symbols of each of `kinds`.
    #[must_use]
    pub fn symbols(mut self, kinds: &[SymbolKind], rule: SymbolRule) -> Self {
        self.symbols.extend(kinds.iter().map(|&kind| (kind, rule)));
        self
    }

    /// Like [`symbols`](Self::symbols), only for those that are written directly in a scope of this kind.
    /// [`ScopeKind::GLOBAL`] stands for [`ScopeKind::FILE`] too.
    #[must_use]
    pub fn symbols_in(mut self, scope: ScopeKind, kinds: &[SymbolKind], rule: SymbolRule) -> Self {
        self.scoped_symbols.extend(kinds.iter().map(|&kind| (scope, kind, rule)));
        self
    }

    /// Gives the rule for one kind of scope. [`ScopeKind::GLOBAL`] stands for [`ScopeKind::FILE`] too.
    #[must_use]
    pub fn scope(mut self, kind: ScopeKind, rule: ScopeRule) -> Self {
        self.scopes.push((kind, rule));
        self
    }

    /// Makes each file a module, which others can import.
    #[must_use]
    pub fn modules(self, modules: FileModules) -> Self {
        Self { modules: Some(modules), ..self }
    }

    /// Gives the rule for one kind of lookup.
    #[must_use]
    pub fn lookup(mut self, lookup: Lookup, rule: LookupRule) -> Self {
        self.lookups.push((lookup, rule));
        self
    }

    /// Gives the rule for one kind of edge.
    #[must_use]
    pub fn edge(mut self, kind: EdgeKind, rule: EdgeRule) -> Self {
        self.edges.push((kind, rule));
        self
    }

    /// Gives what supplies the scopes that span files, where [`modules`](Self::modules) are not enough. It
    /// then also decides what is accessible.
    #[must_use]
    pub fn provider(self, provider: &'static dyn ScopeProvider) -> Self {
        Self { provider: Some(provider), ..self }
    }

    /// Whether a name in one file can mean a symbol of another.
    pub fn spans_files(&self) -> bool {
        self.modules.is_some() || self.provider.is_some_and(|it| it.spans_files())
    }

    /// Whether symbols of this `kind` are [overloading](SymbolRule::overloading).
    pub fn overloads(&self, kind: SymbolKind) -> bool {
        self.for_symbol(kind).overloads
    }

    /// Whether declarations of this `kind` are [joining](SymbolRule::joining) or
    /// [repeating](SymbolRule::repeating), in any kind of scope.
    pub fn joins(&self, kind: SymbolKind) -> bool {
        let scoped = self.scoped_symbols.iter().filter(|it| it.1 == kind).map(|it| it.2);
        scoped.chain([self.for_symbol(kind)]).any(|it| it.joins || it.repeats)
    }

    /// Whether the first namespace that `lookup` searches is that of the symbols of this `kind`.
    pub fn may_find(&self, lookup: Lookup, kind: SymbolKind) -> bool {
        self.for_lookup(lookup).namespaces().next() == Some(self.for_symbol(kind).namespace)
    }

    /// Whether the language has a rule of its own for `lookup`.
    pub fn has_lookup(&self, lookup: Lookup) -> bool {
        self.lookups.iter().any(|(it, _)| *it == lookup)
    }

    /// Whether the engine itself decides which members a name reaches, since no [provider](Self::provider) does. It
    /// reaches all but the [`PRIVATE`](scopewell_hir::Modifiers::PRIVATE) ones of a scope that it lies outside.
    pub fn decides_access(&self) -> bool {
        self.provider.is_none()
    }

    /// Whether any symbol is [`initialized_before_use`](SymbolRule::initialized_before_use).
    pub(crate) fn orders_initialization(&self) -> bool {
        self.symbols.iter().any(|it| it.1.is_initialized_first)
            || self.scoped_symbols.iter().any(|it| it.2.is_initialized_first)
    }

    pub(crate) fn for_edge(&self, kind: EdgeKind) -> EdgeRule {
        let given = self.edges.iter().rfind(|(it, _)| *it == kind);
        given.map_or_else(|| EdgeRule::usual(kind), |&(_, rule)| rule)
    }

    pub(crate) fn for_scope(&self, kind: ScopeKind) -> Option<ScopeRule> {
        self.scopes.iter().rfind(|(it, _)| stands_for(*it, kind)).map(|&(_, rule)| rule)
    }

    /// The rule in force for `lookup`.
    pub fn for_lookup(&self, lookup: Lookup) -> LookupRule {
        let given = self.lookups.iter().rfind(|(it, _)| *it == lookup);
        given.map_or_else(|| LookupRule::usual(lookup), |&(_, rule)| rule)
    }

    /// The rule in force for a symbol of this `kind` that is written directly in such a `scope`.
    pub fn for_symbol_in(&self, scope: ScopeKind, kind: SymbolKind) -> SymbolRule {
        let given = self.scoped_symbols.iter().rfind(|it| it.1 == kind && stands_for(it.0, scope));
        given.map_or_else(|| self.for_symbol(kind), |it| it.2)
    }

    /// Only its namespace and its overloading are the same in every scope.
    pub(crate) fn for_symbol(&self, kind: SymbolKind) -> SymbolRule {
        if let Some(&(_, given)) = self.symbols.iter().rfind(|(it, _)| *it == kind) {
            return given;
        }
        SymbolRule::new(match kind.category() {
            Category::Field => Namespace::MEMBERS,
            Category::Package if kind == SymbolKind::FILE_MODULE => Namespace::FILE_MODULES,
            _ => Namespace::ORDINARY,
        })
    }

    /// Each namespace that a symbol can live in, once.
    pub(crate) fn namespaces(&self) -> Vec<Namespace> {
        let mut all = vec![Namespace::ORDINARY, Namespace::MEMBERS];
        for (_, rule) in &self.symbols {
            if !all.contains(&rule.namespace) {
                all.push(rule.namespace);
            }
        }
        all
    }

    /// Whether macros, and nothing else, live in `namespace`.
    pub(crate) fn holds_macros(&self, namespace: Namespace) -> bool {
        let mut kinds =
            self.symbols.iter().filter(|(_, rule)| rule.namespace == namespace).peekable();
        kinds.peek().is_some() && kinds.all(|(kind, _)| kind.category() == Category::Macro)
    }

    /// The kinds of lookup that go through the scopes around a use.
    pub(crate) fn lexical_lookups(&self) -> impl Iterator<Item = Lookup> {
        let own = self.lookups.iter().map(|&(lookup, _)| lookup);
        let all = [Lookup::Value, Lookup::Function, Lookup::Type].into_iter().chain(own);
        all.filter(|&lookup| self.for_lookup(lookup).reach != Reach::OwnScope)
    }

    /// Whether a name in `namespace` can hide another: members cannot.
    pub(crate) fn is_lexical(&self, namespace: Namespace) -> bool {
        self.lexical_lookups()
            .any(|lookup| self.for_lookup(lookup).namespaces().any(|it| it == namespace))
    }
}

/// A program's outermost scope is that of its file, unless built-ins or a module lie around it.
fn stands_for(ruled: ScopeKind, actual: ScopeKind) -> bool {
    ruled == actual || (ruled, actual) == (ScopeKind::GLOBAL, ScopeKind::FILE)
}

impl std::fmt::Debug for ScopeRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ScopeRules")
            .field("symbols", &self.symbols)
            .field("scoped_symbols", &self.scoped_symbols)
            .field("scopes", &self.scopes)
            .field("lookups", &self.lookups)
            .field("edges", &self.edges)
            .field("spans_files", &self.spans_files())
            .finish_non_exhaustive()
    }
}
