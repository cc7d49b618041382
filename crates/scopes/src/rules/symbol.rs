//! What declaring a symbol means.

use scopewell_hir::{ScopeKind, SymbolKind};

use super::Namespace;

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

/// What declaring a symbol means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolRule {
    pub(crate) namespace: Namespace,
    pub(crate) visibility: Visibility,
    pub(crate) shadowing: Shadowing,
    pub(crate) overloads: bool,
    pub(crate) joins: bool,
    also_joins: Option<SymbolKind>,
    pub(crate) repeats: bool,
    pub(crate) rebinds: bool,
    pub(crate) is_hoisted: bool,
    pub(crate) is_initialized_first: bool,
    pub(crate) is_late_bound: bool,
    pub(crate) skipped_from: &'static [ScopeKind],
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
            repeats: false,
            rebinds: false,
            is_hoisted: false,
            is_initialized_first: false,
            is_late_bound: false,
            skipped_from: &[],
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

    /// Any number of declarations of its name in a scope are one symbol, even of other kinds, as long as
    /// they all have this rule. Uses mean the first.
    #[must_use]
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// A declaration is a new symbol, which hides an earlier one of the same scope from where it becomes
    /// [visible](Self::visibility). As a member of the scope, the name means the last one.
    #[must_use]
    pub const fn rebinding(self) -> Self {
        Self { rebinds: true, ..self }
    }

    /// The symbol belongs to the nearest function, class or module around its declaration, or else to the
    /// whole program. A namesake in a block on the way there is an error, unless the two may be one symbol.
    #[must_use]
    pub const fn hoisted(self) -> Self {
        Self { is_hoisted: true, ..self }
    }

    /// A use that comes before the end of the initializer means the symbol, and is a `premature-use`. One
    /// inside a nested function is no error, since that may run later.
    #[must_use]
    pub const fn initialized_before_use(self) -> Self {
        Self { is_initialized_first: true, ..self }
    }

    /// Inside a nested function, the symbol is visible even above its declaration.
    #[must_use]
    pub const fn late_bound(self) -> Self {
        Self { is_late_bound: true, ..self }
    }

    /// A lookup does not see the symbol once it has left a scope of one of these `kinds`.
    #[must_use]
    pub const fn skipped_from(self, kinds: &'static [ScopeKind]) -> Self {
        Self { skipped_from: kinds, ..self }
    }

    /// Whether it matters where the initializer of such a symbol ends.
    pub fn needs_initializer(self) -> bool {
        self.is_initialized_first || self.visibility == Visibility::AfterInitializer
    }

    /// Whether it is [`joining`](Self::joining).
    pub fn is_joining(self) -> bool {
        self.joins
    }

    /// Whether it is [`hoisted`](Self::hoisted).
    pub fn is_hoisted(self) -> bool {
        self.is_hoisted
    }

    /// Whether the symbol is not the same to all the code in its scope.
    pub(crate) fn depends_on_order(self) -> bool {
        self.visibility != Visibility::WholeScope || self.is_initialized_first
    }

    /// Whether it matters which scopes a lookup has left on its way to the symbol.
    pub(crate) fn depends_on_way(self) -> bool {
        self.is_late_bound || !self.skipped_from.is_empty()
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
