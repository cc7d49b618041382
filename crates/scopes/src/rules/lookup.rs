//! What looking a name up means.

use scopewell_hir::{Category, EdgeKind, Lookup};

use super::Namespace;

/// Which scopes a lookup searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The one it starts in, then each one around that.
    Outward,
    /// Only the program's outermost one, and then the built-ins.
    Outermost,
    /// Only the one it starts in, as for members.
    OwnScope,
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

    /// Like [`new`](Self::new), in a language in which any symbol may stand wherever a name may.
    pub const fn any(noun: &'static str) -> Self {
        use Category::{Alias, Function, Package, Parameter, Type, Variable};
        Self::new(noun, &[Variable, Parameter, Function, Type, Package, Alias])
    }

    /// The rule for `lookup` in a language that gives none.
    pub const fn usual(lookup: Lookup) -> Self {
        match lookup {
            Lookup::Value => Self::new("variable", &[Category::Variable, Category::Parameter]),
            Lookup::Function => Self::new("function", &[Category::Function]),
            Lookup::Type => Self::new("type", &[Category::Type]),
            Lookup::Member => Self::member("field", Namespace::MEMBERS),
            Lookup::Module => Self::new("module", &[Category::Package]).reach(Reach::OwnScope),
            Lookup::Parameter => {
                Self::new("parameter", &[Category::Parameter]).reach(Reach::OwnScope)
            }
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

    /// Types, or the running program, have the last word on such a name, so one that scopes do not settle is unknown.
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
