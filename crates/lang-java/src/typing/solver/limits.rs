//! Where the solver gives up. It notes each time that it does, and the body that asked reports that.

use std::fmt;

use super::Solver;
use crate::typing::ty::{MOST_PARTS, Ty};

/// Subtyping with wildcards is undecidable, so a question that runs past these is given up.
pub(super) const DEEPEST_QUESTION: usize = 1000;
pub(super) const MOST_STEPS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Subtyping,
    TypeSize,
}

impl Solver<'_> {
    /// `ty`, or an unknown type if it is too large.
    #[inline]
    pub(crate) fn within_limit(&self, ty: Ty) -> Ty {
        if ty.size() > MOST_PARTS { self.give_up(Limit::TypeSize) } else { ty }
    }

    /// The first limit that was met since this was last asked.
    #[inline]
    pub(crate) fn take_limit(&self) -> Option<Limit> {
        self.met_limit.take()
    }

    pub(super) fn give_up(&self, limit: Limit) -> Ty {
        self.met_limit.set(self.met_limit.get().or(Some(limit)));
        Ty::Unknown
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Subtyping => write!(
                f,
                "comparing the types here takes more than {DEEPEST_QUESTION} levels or \
                 {MOST_STEPS} steps, so they are not checked"
            ),
            Self::TypeSize => write!(
                f,
                "the type that is inferred here has more than {MOST_PARTS} parts, so it is unknown"
            ),
        }
    }
}
