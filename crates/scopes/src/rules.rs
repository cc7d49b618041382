//! A language's scoping rules, as data.

use scopewell_hir::{Category, Lookup, SymbolKind};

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
}

impl SymbolRule {
    /// The symbol lives in `namespace`, is visible in its whole scope, and hides others silently.
    pub const fn new(namespace: Namespace) -> Self {
        Self { namespace, visibility: Visibility::WholeScope, shadowing: Shadowing::Silent }
    }

    /// Sets where in its scope the symbol is visible.
    #[must_use]
    pub const fn visibility(self, visibility: Visibility) -> Self {
        Self { visibility, ..self }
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
    pub(crate) namespace: Namespace,
    pub(crate) reach: Reach,
}

impl LookupRule {
    /// A lookup that searches the ordinary namespace outward, for what messages call a `noun`.
    ///
    /// It finds a symbol of any category, but only those `wanted` are offered as suggestions.
    pub const fn new(noun: &'static str, wanted: &'static [Category]) -> Self {
        Self { noun, wanted, namespace: Namespace::ORDINARY, reach: Reach::Outward }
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
        Self { noun, wanted: &[Category::Field], namespace, reach: Reach::OwnScope }
    }

    /// Sets the namespace that is searched.
    #[must_use]
    pub const fn namespace(self, namespace: Namespace) -> Self {
        Self { namespace, ..self }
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

    /// Whether a symbol of `category` is what such a use intends.
    pub fn wants(&self, category: Category) -> bool {
        self.wanted.contains(&category)
    }
}

/// A language's scoping rules. It lists only where it departs from the default.
///
/// By default there is one namespace, with fields apart. A name is visible in its whole scope and
/// hides others silently. A second declaration in a scope is an error, and the first stays in force.
#[derive(Clone, Debug, Default)]
pub struct ScopeRules {
    symbols: Vec<(SymbolKind, SymbolRule)>,
    lookups: Vec<(Lookup, LookupRule)>,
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

    /// The rule in force for `lookup`.
    pub fn for_lookup(&self, lookup: Lookup) -> LookupRule {
        let given = self.lookups.iter().rfind(|(it, _)| *it == lookup);
        given.map_or(LookupRule::usual(lookup), |&(_, rule)| rule)
    }

    pub(crate) fn for_symbol(&self, kind: SymbolKind) -> SymbolRule {
        let is_field = kind.category() == Category::Field;
        let usual =
            SymbolRule::new(if is_field { Namespace::MEMBERS } else { Namespace::ORDINARY });
        self.symbols.iter().rfind(|(it, _)| *it == kind).map_or(usual, |&(_, rule)| rule)
    }

    /// The kinds of lookup that go through the scopes around a use.
    pub(crate) fn lexical_lookups(&self) -> impl Iterator<Item = Lookup> {
        let own = self.lookups.iter().map(|&(lookup, _)| lookup);
        let all = [Lookup::Value, Lookup::Function, Lookup::Type].into_iter().chain(own);
        all.filter(|&lookup| self.for_lookup(lookup).reach != Reach::OwnScope)
    }

    /// Whether a name in `namespace` can hide another: members cannot.
    pub(crate) fn is_lexical(&self, namespace: Namespace) -> bool {
        self.lexical_lookups().any(|lookup| self.for_lookup(lookup).namespace == namespace)
    }
}
