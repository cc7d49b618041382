//! The ways from a scope to other scopes than its parent: imports and inheritance.

use crate::{BlockId, Name, UseId};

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
}
