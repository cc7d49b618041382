//! Which variables have a value.

use crate::{Action, Analysis, Direction, Graph, Lattice, Step, Variable, VariableSet};

/// Finds, before each step, which variables are [`Assigned`]. A store into a part of a variable counts
/// as assigning it, and so does taking its address.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// A jump may pass a declaration by, so these have no value from the entry on.
    declared: VariableSet,
}

/// The state of [`Assignment`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assigned {
    on_some_path: VariableSet,
    missed_on_some_path: VariableSet,
}

impl Assignment {
    /// The analysis of `graph`.
    pub fn of(graph: &Graph) -> Self {
        let steps = graph.blocks().flat_map(|it| graph.steps(it));
        let declarations = steps.filter(|step| step.action == Action::Declare);
        Self { declared: declarations.filter_map(|step| step.variable).collect() }
    }
}

impl Assigned {
    /// Whether every path to here gives `variable` a value. A parameter always has one.
    pub fn is_always(&self, variable: Variable) -> bool {
        !self.missed_on_some_path.contains(variable)
    }

    /// Whether no path to here gives `variable` a value.
    pub fn is_never(&self, variable: Variable) -> bool {
        !self.is_always(variable) && !self.on_some_path.contains(variable)
    }
}

impl Lattice for Assigned {
    fn join(&mut self, other: &Self) -> bool {
        self.on_some_path.join(&other.on_some_path)
            | self.missed_on_some_path.join(&other.missed_on_some_path)
    }
}

impl Analysis for Assignment {
    type State = Assigned;

    const DIRECTION: Direction = Direction::Forward;

    fn start(&self) -> Assigned {
        Assigned { missed_on_some_path: self.declared.clone(), ..Assigned::default() }
    }

    fn transfer(&self, state: &mut Assigned, step: &Step) {
        let Some(variable) = step.variable else { return };
        match step.action {
            Action::Declare => {
                state.on_some_path.remove(variable);
                state.missed_on_some_path.insert(variable);
            }
            Action::Bind | Action::Write | Action::WritePart | Action::Address => {
                state.on_some_path.insert(variable);
                state.missed_on_some_path.remove(variable);
            }
            _ => {}
        }
    }
}
