//! A language's scoping rules, as data.

use scopewell_hir::{Category, EdgeKind, Lookup, SymbolKind};

use crate::ScopeProvider;

/// A set of names that can clash with and hide each other, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Namespace(u8);

impl Namespace {
    /// Where every symbol but a field lives, unless a rule says otherwise.
    pub const ORDINARY: Self = Self(0);
    /// Where fields live, unless a rule says otherwise.
    pub const MEMBERS: Self = Self(1);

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

/// In which part of its scope a symbol can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// All of it, even above the declaration.
    WholeScope,
    /// From the declared name on, its own initializer included.
    FromDeclaration,
    /// From the end of its initializer on.
    AfterInitializer,
}

/// What is said of a declaration that hides one in an enclosing scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shadowing {
    /// Nothing.
    Silent,
    /// It gets a `shadowed` warning.
    Warn,
    /// It is `redeclared` if it hides a symbol with this same rule in its own body.
    ForbidInBody,
}

/// Which scopes a lookup searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The one it starts in, then each one around that.
    Outward,
    /// Only the outermost one around it.
    Outermost,
    /// Only the one it starts in, as for members.
    OwnScope,
}

/// What declaring a symbol means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolRule {
    pub(crate) namespace: Namespace,
    pub(crate) visibility: Visibility,
    pub(crate) shadowing: Shadowing,
    pub(crate) overloads: bool,
    pub(crate) joins: bool,
    also_joins: Option<SymbolKind>,
}

impl SymbolRule {
    /// The symbol lives in `namespace`, is visible in its whole scope, and hides others silently.
    pub const fn new(namespace: Namespace) -> Self {
        Self {
            namespace,
            visibility: Visibility::WholeScope,
            shadowing: Shadowing::Silent,
            overloads: false,
            joins: false,
            also_joins: None,
        }
    }

    /// Sets where in its scope the symbol is visible.
    #[must_use]
    pub const fn visibility(self, visibility: Visibility) -> Self {
        Self { visibility, ..self }
    }

    /// A second declaration of its name in a scope joins an overload set, and is no error. So do
    /// those that the scope's edges lead to.
    #[must_use]
    pub const fn overloading(self) -> Self {
        Self { overloads: true, ..self }
    }

    /// Declarations of its name and kind in a scope are one symbol, as long as all but one are
    /// [`FORWARD`](scopewell_hir::Modifiers::FORWARD) or
    /// [`REPEATABLE`](scopewell_hir::Modifiers::REPEATABLE).
    #[must_use]
    pub const fn joining(self) -> Self {
        Self { joins: true, ..self }
    }

    /// Like [`joining`](Self::joining), and it may also repeat a declaration of the `other` kind. That is
    /// for a language in which only their types tell whether the two declare one thing.
    #[must_use]
    pub const fn also_joining(self, other: SymbolKind) -> Self {
        Self { joins: true, also_joins: Some(other), ..self }
    }

    /// Whether a declaration of its `own` kind may repeat one of the kind `first`.
    pub(crate) fn may_repeat(self, own: SymbolKind, first: SymbolKind) -> bool {
        self.joins && (own == first || self.also_joins == Some(first))
    }

    /// Sets what is said when the symbol hides another.
    #[must_use]
    pub const fn shadowing(self, shadowing: Shadowing) -> Self {
        Self { shadowing, ..self }
    }
}

/// What one kind of [`Lookup`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookupRule {
    pub(crate) noun: &'static str,
    pub(crate) wanted: &'static [Category],
    namespace: Namespace,
    fallbacks: &'static [Namespace],
    pub(crate) reach: Reach,
    pub(crate) is_lenient: bool,
    is_reviewed: bool,
    pub(crate) takes_all: bool,
    pub(crate) filter: Option<EdgeKind>,
}

impl LookupRule {
    /// A lookup that searches the ordinary namespace outward, for what messages call a `noun`.
    ///
    /// It finds a symbol of any category, but only those `wanted` are offered as suggestions.
    pub const fn new(noun: &'static str, wanted: &'static [Category]) -> Self {
        Self {
            noun,
            wanted,
            namespace: Namespace::ORDINARY,
            fallbacks: &[],
            reach: Reach::Outward,
            is_lenient: false,
            is_reviewed: false,
            takes_all: false,
            filter: None,
        }
    }

    /// The rule for `lookup` in a language that gives none.
    pub const fn usual(lookup: Lookup) -> Self {
        match lookup {
            Lookup::Value => Self::new("variable", &[Category::Variable, Category::Parameter]),
            Lookup::Function => Self::new("function", &[Category::Function]),
            Lookup::Type => Self::new("type", &[Category::Type]),
            Lookup::Member => Self::member("field", Namespace::MEMBERS),
            _ => Self::new("name", &[Category::Other]),
        }
    }

    /// A lookup among the members in `namespace`, for what messages call a `noun`.
    pub const fn member(noun: &'static str, namespace: Namespace) -> Self {
        Self::new(noun, &[Category::Field]).namespace(namespace).reach(Reach::OwnScope)
    }

    /// Sets the namespace that is searched.
    #[must_use]
    pub const fn namespace(self, namespace: Namespace) -> Self {
        Self { namespace, ..self }
    }

    /// Sets the namespaces that are searched, in order, if the first does not have the name.
    #[must_use]
    pub const fn then(self, fallbacks: &'static [Namespace]) -> Self {
        Self { fallbacks, ..self }
    }

    /// Types have the last word on such a name, so one that scopes do not settle is unknown.
    #[must_use]
    pub const fn or_unknown(self) -> Self {
        Self { is_lenient: true, ..self }
    }

    /// Types may overrule even the one symbol that scopes find, since a better one may be missing.
    #[must_use]
    pub const fn reviewed_by_types(self) -> Self {
        Self { is_reviewed: true, ..self }
    }

    /// The name stands for all the symbols that have an equal claim to it, and so is never ambiguous.
    #[must_use]
    pub const fn taking_all(self) -> Self {
        Self { takes_all: true, ..self }
    }

    /// After a dot, it finds only the members that an edge of this kind would let through.
    #[must_use]
    pub const fn admitted_by(self, edge: EdgeKind) -> Self {
        Self { filter: Some(edge), ..self }
    }

    pub(crate) fn namespaces(&self) -> impl Iterator<Item = Namespace> {
        [self.namespace].into_iter().chain(self.fallbacks.iter().copied())
    }

    /// Sets which scopes are searched.
    #[must_use]
    pub const fn reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// What messages call the thing looked for.
    pub fn noun(&self) -> &'static str {
        self.noun
    }

    /// Whether types have the last word. See [`or_unknown`](Self::or_unknown).
    pub fn yields_to_types(&self) -> bool {
        self.is_lenient || self.is_reviewed
    }

    /// Whether a symbol of `category` is what such a use intends.
    pub fn wants(&self, category: Category) -> bool {
        self.wanted.contains(&category)
    }
}

/// What one kind of edge means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeRule {
    pub(crate) rank: u8,
    pub(crate) namespaces: &'static [Namespace],
    pub(crate) passes_inherited: bool,
    pub(crate) hides_overloads: bool,
}

impl EdgeRule {
    /// An edge that lets through the names of `namespaces`.
    ///
    /// A scope's own names hide those of its edges, and an edge hides those with a higher `rank`.
    /// Different symbols from edges of one rank are ambiguous.
    pub const fn new(rank: u8, namespaces: &'static [Namespace]) -> Self {
        Self { rank, namespaces, passes_inherited: true, hides_overloads: false }
    }

    /// It lets through only what its target itself declares.
    #[must_use]
    pub const fn without_inherited(self) -> Self {
        Self { passes_inherited: false, ..self }
    }

    /// It hides the edges with a higher rank even for a name that [overloads](SymbolRule::overloading).
    #[must_use]
    pub const fn hiding_overloads(self) -> Self {
        Self { hides_overloads: true, ..self }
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
    lookups: Vec<(Lookup, LookupRule)>,
    edges: Vec<(EdgeKind, EdgeRule)>,
    pub(crate) provider: Option<&'static dyn ScopeProvider>,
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

    /// Gives what supplies the scopes that span files. A language with none has one program a file.
    #[must_use]
    pub fn provider(self, provider: &'static dyn ScopeProvider) -> Self {
        Self { provider: Some(provider), ..self }
    }

    /// Whether a name in one file can mean a symbol of another.
    pub fn spans_files(&self) -> bool {
        self.provider.is_some_and(|it| it.spans_files())
    }

    /// Whether symbols of this `kind` are [overloading](SymbolRule::overloading).
    pub fn overloads(&self, kind: SymbolKind) -> bool {
        self.for_symbol(kind).overloads
    }

    /// Whether declarations of this `kind` are [joining](SymbolRule::joining).
    pub fn joins(&self, kind: SymbolKind) -> bool {
        self.for_symbol(kind).joins
    }

    pub(crate) fn for_edge(&self, kind: EdgeKind) -> EdgeRule {
        let given = self.edges.iter().rfind(|(it, _)| *it == kind);
        given.map_or(EdgeRule::new(0, &[Namespace::ORDINARY]), |&(_, rule)| rule)
    }

    /// The rule in force for `lookup`.
    pub fn for_lookup(&self, lookup: Lookup) -> LookupRule {
        let given = self.lookups.iter().rfind(|(it, _)| *it == lookup);
        given.map_or_else(|| LookupRule::usual(lookup), |&(_, rule)| rule)
    }

    pub(crate) fn for_symbol(&self, kind: SymbolKind) -> SymbolRule {
        let is_field = kind.category() == Category::Field;
        let usual =
            SymbolRule::new(if is_field { Namespace::MEMBERS } else { Namespace::ORDINARY });
        self.symbols.iter().rfind(|(it, _)| *it == kind).map_or(usual, |&(_, rule)| rule)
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

impl std::fmt::Debug for ScopeRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ScopeRules")
            .field("symbols", &self.symbols)
            .field("lookups", &self.lookups)
            .field("edges", &self.edges)
            .field("spans_files", &self.spans_files())
            .finish_non_exhaustive()
    }
}
