//! Which variables hold a value that is still needed.

use crate::{Action, Analysis, Direction, Edge, Graph, Lattice, Step, VariableSet};

/// Finds, after each step, the variables that some path reads before it stores into them again. A
/// [shared](Graph::is_shared) variable is live everywhere.
#[derive(Clone, Debug)]
pub struct Liveness {
    shared: VariableSet,
}

impl Liveness {
    /// The analysis of `graph`.
    pub fn of(graph: &Graph) -> Self {
        Self { shared: graph.variables().filter(|&it| graph.is_shared(it)).collect() }
    }
}

impl Analysis for Liveness {
    type State = VariableSet;

    const DIRECTION: Direction = Direction::Backward;

    fn start(&self) -> VariableSet {
        self.shared.clone()
    }

    fn transfer(&self, live: &mut VariableSet, step: &Step) {
        let Some(variable) = step.variable.filter(|&it| !self.shared.contains(it)) else { return };
        match step.action {
            action if action.reads() => live.insert(variable),
            Action::Declare | Action::Bind | Action::Write => live.remove(variable),
            _ => {}
        }
    }

    /// An endless loop has no last block to get the shared variables from.
    fn transfer_along(&self, live: &mut VariableSet, _: &Edge) {
        live.join(&self.shared);
    }
}
