//! C's own words for symbols, scopes and lookups.

use scopewell_frontend::hir::{Code, Modifiers, ScopeKind, SymbolKind};

/// An `#error` or a `#warning`.
pub(crate) const DIRECTIVE: Code = Code::new("directive");

/// What stands for the name of something that has none.
pub(crate) const NO_NAME: &str = "(unnamed)";

pub(crate) mod kind {
    use scopewell_frontend::hir::{Category::*, SymbolKind};

    pub(crate) const TYPEDEF: SymbolKind = SymbolKind::new(Type, "typedef");
    pub(crate) const STRUCT: SymbolKind = SymbolKind::new(Type, "struct");
    pub(crate) const UNION: SymbolKind = SymbolKind::new(Type, "union");
    pub(crate) const ENUM: SymbolKind = SymbolKind::new(Type, "enum");
    pub(crate) const TAGS: [SymbolKind; 3] = [STRUCT, UNION, ENUM];
    pub(crate) const UNTAGGED_STRUCT: SymbolKind = SymbolKind::new(Type, "untagged struct");
    pub(crate) const UNTAGGED_UNION: SymbolKind = SymbolKind::new(Type, "untagged union");
    pub(crate) const ENUMERATOR: SymbolKind = SymbolKind::new(Variable, "enumerator");
    pub(crate) const MEMBER: SymbolKind = SymbolKind::new(Field, "member");
    /// A struct or a union whose members count as those of the one around it.
    pub(crate) const ANONYMOUS_MEMBER: SymbolKind = SymbolKind::new(Field, "anonymous member");
    pub(crate) const LABEL: SymbolKind = SymbolKind::new(Other, "label");
    pub(crate) const MACRO: SymbolKind = SymbolKind::new(Macro, "macro");

    /// Whether a declaration of `kind` may have linkage.
    pub(crate) fn may_be_linked(kind: SymbolKind) -> bool {
        [SymbolKind::VARIABLE, SymbolKind::FUNCTION].contains(&kind)
    }
}

pub(crate) mod scope {
    use scopewell_frontend::hir::ScopeKind;

    pub(crate) const PROTOTYPE: ScopeKind = ScopeKind::new("prototype");
    pub(crate) const FOR: ScopeKind = ScopeKind::new("for-loop");
    /// An `if`, a `switch` or another loop that declares a tag or an enumerator outside its braces.
    pub(crate) const STATEMENT: ScopeKind = ScopeKind::new("statement");
    pub(crate) const MEMBERS: ScopeKind = ScopeKind::new("member");
}

pub(crate) mod lookup {
    use scopewell_frontend::hir::Lookup;

    pub(crate) const TAG: Lookup = Lookup::Other(0);
    pub(crate) const LABEL: Lookup = Lookup::Other(1);
    pub(crate) const MACRO: Lookup = Lookup::Other(2);
    /// A name that only a macro could make sense of, and that no macro has.
    pub(crate) const MISSING_MACRO: Lookup = Lookup::Other(3);
    /// The argument of an attribute. Compilers differ in what they take there, so it is never an error.
    pub(crate) const IN_ATTRIBUTE: Lookup = Lookup::Other(4);
}

pub(crate) mod namespace {
    use scopewell_frontend::scopes::Namespace;

    pub(crate) const TAGS: Namespace = Namespace::other(0);
    pub(crate) const LABELS: Namespace = Namespace::other(1);
    pub(crate) const MACROS: Namespace = Namespace::other(2);
    /// For what has no name, and so is never looked up.
    pub(crate) const UNNAMED: Namespace = Namespace::other(3);
}

pub(crate) mod edge {
    use scopewell_frontend::hir::EdgeKind;

    pub(crate) const BUILT_INS: EdgeKind = EdgeKind("the compiler's built-ins");
    pub(crate) const MISSING_HEADER: EdgeKind = EdgeKind("a missing header");
}

/// The textbook's words for where a symbol is declared.
pub(crate) fn scope_words(
    symbol: SymbolKind,
    modifiers: Modifiers,
    within: ScopeKind,
) -> Option<&'static str> {
    Some(match within {
        scope::MEMBERS => return None,
        _ if symbol == SymbolKind::PARAMETER => "function parameter",
        _ if symbol == kind::LABEL && within == ScopeKind::FUNCTION => "function",
        _ if modifiers.contains(Modifiers::EXTERN) => "extern",
        ScopeKind::FILE => "global",
        scope::FOR => "for-loop statement",
        scope::PROTOTYPE => "function prototype",
        _ => "block local",
    })
}
