//! What an import or a base means.

use scopewell_hir::EdgeKind;

use super::Namespace;

/// What one kind of edge means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeRule {
    pub(crate) rank: u8,
    /// `None` stands for all.
    namespaces: Option<&'static [Namespace]>,
    pub(crate) passes_inherited: bool,
    pub(crate) hides_overloads: bool,
    /// `None` stands for both.
    side: Option<Side>,
    pub(crate) tie: Tie,
    pub(crate) allows_cycles: bool,
}

/// From where a lookup comes to a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    /// From the code in it.
    Inside,
    /// From a name before a dot, or along an edge.
    Outside,
}

/// What a name means if edges of one rank lead to different symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Ambiguous,
    FirstWins,
    LastWins,
}

impl EdgeRule {
    const ALL_NAMES: Self = Self { namespaces: None, ..Self::new(0, &[]) };

    /// An edge that lets through the names of `namespaces`.
    ///
    /// A scope's own names hide those of its edges, and an edge hides those with a higher `rank`.
    /// Different symbols from edges of one rank are ambiguous.
    pub const fn new(rank: u8, namespaces: &'static [Namespace]) -> Self {
        Self {
            rank,
            namespaces: Some(namespaces),
            passes_inherited: true,
            hides_overloads: false,
            side: None,
            tie: Tie::Ambiguous,
            allows_cycles: false,
        }
    }

    /// The rule for `kind` in a language that gives none. The constants of [`EdgeKind`] let the names of all
    /// namespaces through, and any other kind the ordinary ones. A glob has the rank 1, and all others 0.
    pub fn usual(kind: EdgeKind) -> Self {
        const IMPORT: EdgeRule = EdgeRule::ALL_NAMES.allowing_cycles();
        match kind {
            EdgeKind::NAMED_IMPORT => IMPORT.only_inside(),
            EdgeKind::NAMED_EXPORT => IMPORT,
            EdgeKind::GLOB_IMPORT => Self { rank: 1, ..IMPORT.only_inside() },
            EdgeKind::GLOB_EXPORT => Self { rank: 1, ..IMPORT },
            EdgeKind::BASE => Self::ALL_NAMES,
            EdgeKind::UNLISTED => IMPORT.only_outside(),
            EdgeKind::REPETITION => IMPORT.only_outside().last_wins(),
            _ => Self::new(0, &[Namespace::ORDINARY]),
        }
    }

    /// It lets through only what its target itself declares.
    #[must_use]
    pub const fn without_inherited(self) -> Self {
        Self { passes_inherited: false, ..self }
    }

    /// It hides the edges with a higher rank even for a name that [overloads](super::SymbolRule::overloading).
    #[must_use]
    pub const fn hiding_overloads(self) -> Self {
        Self { hides_overloads: true, ..self }
    }

    /// Only the code in its scope sees its names. They are no members of that scope, and are not passed on.
    #[must_use]
    pub const fn only_inside(self) -> Self {
        Self { side: Some(Side::Inside), ..self }
    }

    /// Its names are members of its scope, but the code in that scope does not see them by themselves.
    #[must_use]
    pub const fn only_outside(self) -> Self {
        Self { side: Some(Side::Outside), ..self }
    }

    /// Of different symbols from edges of its rank, the name means the first in the C3 order of the bases. In
    /// that order a class comes before all that it inherits from, and bases keep the order that they are written in.
    #[must_use]
    pub const fn first_wins(self) -> Self {
        Self { tie: Tie::FirstWins, ..self }
    }

    /// Of different symbols from edges of its rank, the name means that of the edge which is written last.
    #[must_use]
    pub const fn last_wins(self) -> Self {
        Self { tie: Tie::LastWins, ..self }
    }

    /// It is no `cyclic` error if such edges lead a scope back to itself.
    #[must_use]
    pub const fn allowing_cycles(self) -> Self {
        Self { allows_cycles: true, ..self }
    }

    pub(crate) fn lets_through(self, namespace: Namespace) -> bool {
        self.namespaces.is_none_or(|it| it.contains(&namespace))
    }

    pub(crate) fn serves(self, side: Side) -> bool {
        self.side.is_none_or(|it| it == side)
    }
}
