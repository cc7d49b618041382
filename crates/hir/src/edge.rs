//! The ways from a name to other scopes than those around it: imports, inheritance and aliases.

use crate::{BlockId, DeclId, Name, UseId};

/// Makes the members of something else visible in a block. The language's rule for its kind says
/// which of them, and how they rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// The block that sees the members.
    pub from: BlockId,
    /// What sort of edge it is.
    pub kind: EdgeKind,
    /// Whose members they are.
    pub target: EdgeTarget,
    /// The one name that it lets through, if it does not let through all.
    pub only: Option<Name>,
}

/// A sort of edge, by the words that explain it, such as `inheritance`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EdgeKind(pub &'static str);

impl Edge {
    /// An edge that lets all names through.
    pub fn new(from: BlockId, kind: EdgeKind, target: EdgeTarget) -> Self {
        Self { from, kind, target, only: None }
    }
}

impl EdgeKind {
    /// Makes the members of a module that have one name visible to the code in a scope, in all namespaces.
    pub const NAMED_IMPORT: Self = Self("an import");
    /// Like [`NAMED_IMPORT`](Self::NAMED_IMPORT), and those who use the scope's members get them too.
    pub const NAMED_EXPORT: Self = Self("a re-export");
    /// Makes all the members of a module visible to the code in a scope.
    pub const GLOB_IMPORT: Self = Self("a glob import");
    /// Like [`GLOB_IMPORT`](Self::GLOB_IMPORT), and those who use the scope's members get them too.
    pub const GLOB_EXPORT: Self = Self("a glob re-export");
    /// Leads from a class to one that it inherits from.
    pub const BASE: Self = Self("a base");
    /// Gives a scope members that the code in it does not see, and that are usually [unknown](EdgeTarget::Unknown).
    pub const UNLISTED: Self = Self("members that are not listed");
    /// Leads from the first declaration of a repeating symbol to a later one. The engine adds these.
    pub const REPETITION: Self = Self("a later declaration");
}

/// Where an edge leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeTarget {
    /// To whatever this name means.
    Use(UseId),
    /// To whatever the front end answers for this key, when it is first needed.
    Computed(Name),
    /// To whatever the front end, most often its type checker, finds for this name of a member. The names
    /// in the edge's own outline or body cannot wait for that, so to them it is
    /// [`Unknown`](Self::Unknown).
    Member(UseId),
    /// To the symbol that the edge's body is a member of.
    Container,
    /// To members that cannot be known.
    Unknown,
    /// To a declaration of the edge's own outline or body.
    Declared(DeclId),
}

/// A declaration that is another name for what a use means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Alias {
    /// The declaration.
    pub decl: DeclId,
    /// The use.
    pub target: UseId,
    /// Whether one word is both, as in an import that keeps the name.
    pub is_one_word: bool,
}

/// Says that in a block, a name means the symbol of a scope further out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sending {
    /// The block.
    pub from: BlockId,
    /// The name.
    pub name: Name,
    /// Where the lookup goes on.
    pub to: Destination,
}

/// Where a scope [sends](crate::Builder::send) the lookup of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Destination {
    /// To the program's outermost scope, and then to the built-ins.
    Global,
    /// To the scopes around, short of the outermost.
    Enclosing,
}
