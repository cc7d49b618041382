//! What a dataflow analysis consists of.

use std::collections::BTreeSet;

use crate::{Edge, Step};

/// The states of an [`Analysis`]. The default is the least: joining it to another changes nothing.
///
/// A state must be able to grow only so often, or solving never ends.
pub trait Lattice: Clone + Default {
    /// Makes this the state where its own path and that of `other` meet. Returns whether it changed.
    fn join(&mut self, other: &Self) -> bool;
}

/// The state of an analysis that only asks where control gets to.
impl Lattice for () {
    fn join(&mut self, (): &Self) -> bool {
        false
    }
}

/// Whether something holds on some path.
impl Lattice for bool {
    fn join(&mut self, other: &Self) -> bool {
        let has_changed = *other && !*self;
        *self |= other;
        has_changed
    }
}

/// What holds on some path.
impl<T: Clone + Ord> Lattice for BTreeSet<T> {
    fn join(&mut self, other: &Self) -> bool {
        let length = self.len();
        self.extend(other.iter().cloned());
        self.len() > length
    }
}

/// Which way states travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// With control, from the entry. A state tells what has happened.
    Forward,
    /// Against control, from every block. A state tells what will happen.
    Backward,
}

/// A question about all paths through a [`Graph`](crate::Graph), which [`solve`](crate::Graph::solve)
/// answers.
pub trait Analysis {
    /// What is known at one point.
    type State: Lattice;

    /// Which way states travel.
    const DIRECTION: Direction;

    /// Whether a state leaves a `finally` only for the place that its own path was going to. If not, all
    /// that enter are joined first, as some languages' rules demand.
    const TELLS_FINALLY_APART: bool = true;

    /// The state at the entry or, going backward, at the end of each block that nothing follows.
    fn start(&self) -> Self::State {
        Self::State::default()
    }

    /// Takes `state` across `step`, in the analysis's direction.
    fn transfer(&self, state: &mut Self::State, step: &Step);

    /// Takes `state` along `edge`, which may tell that a condition holds.
    fn transfer_along(&self, _state: &mut Self::State, _edge: &Edge) {}

    /// Whether `edge` counts. By default all do but those that a constant rules out.
    fn follows(&self, edge: &Edge) -> bool {
        !edge.is_ruled_out
    }
}
