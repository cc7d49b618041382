//! The two analyses of JLS 16, over a body's locals and the blank `final` fields that it initializes.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    flow::{Action, Analysis, Direction, Edge, EdgeKind, Graph, Step, Variable, VariableSet},
    hir::{Item, NodeId},
};

use super::blank_finals::{Effect, own_field_named};
use crate::checks::context::Context;

/// What is followed through one graph.
pub(super) struct Tracked<'a> {
    cx: &'a Context<'a>,
    graph: &'a Graph,
    pub(super) fields: Vec<(Item, Variable)>,
    by_field: FxHashMap<Item, Variable>,
    /// What other code does to the fields, and the constructor call at which it runs. With no call, it has
    /// run before the body starts.
    earlier: (Effect, Option<NodeId>),
}

impl<'a> Tracked<'a> {
    pub(super) fn new(
        cx: &'a Context<'a>,
        graph: &'a Graph,
        fields: &[Item],
        earlier: (Effect, Option<NodeId>),
    ) -> Self {
        let fields: Vec<_> = fields.iter().copied().zip(graph.spare_variables()).collect();
        Self { cx, graph, by_field: fields.iter().copied().collect(), fields, earlier }
    }

    /// The local or the field that `step` is about.
    pub(super) fn variable(&self, step: &Step) -> Option<Variable> {
        if step.variable.is_some() || self.fields.is_empty() {
            return step.variable;
        }
        self.variable_of(own_field_named(self.cx, step.name?)?)
    }

    pub(super) fn field(&self, variable: Variable) -> Option<Item> {
        let first = self.graph.variables().len();
        Some(self.fields.get(variable.index().checked_sub(first)?)?.0)
    }

    fn variable_of(&self, field: Item) -> Option<Variable> {
        self.by_field.get(&field).copied()
    }

    fn variables_of(&self, fields: &[Item]) -> impl Iterator<Item = Variable> {
        fields.iter().filter_map(|&it| self.variable_of(it))
    }

    fn is_constructor_call(&self, step: &Step) -> bool {
        step.action == Action::Call && Some(step.node) == self.earlier.1
    }
}

/// Code behind a constant condition is checked too, as if anything held at its start (JLS 16.1.1).
fn forget_if_ruled_out(state: &mut VariableSet, edge: &Edge) {
    if edge.is_ruled_out && matches!(edge.kind, EdgeKind::True | EdgeKind::False) {
        *state = VariableSet::default();
    }
}

/// Finds the variables that are not definitely assigned.
pub(super) struct MayLackValue<'a>(pub(super) &'a Tracked<'a>);

impl Analysis for MayLackValue<'_> {
    type State = VariableSet;

    const DIRECTION: Direction = Direction::Forward;

    /// A `switch` can jump past a declaration, so its variable lacks a value from the start.
    fn start(&self) -> VariableSet {
        let Tracked { graph, fields, earlier: (effect, call), .. } = self.0;
        let steps = graph.blocks().flat_map(|it| graph.steps(it));
        let declared = steps.filter(|it| it.action == Action::Declare).filter_map(|it| it.variable);
        let mut lacking: VariableSet = declared.chain(fields.iter().map(|it| it.1)).collect();
        if call.is_none() {
            self.0.variables_of(&effect.always).for_each(|it| lacking.remove(it));
        }
        lacking
    }

    fn transfer(&self, lacking: &mut VariableSet, step: &Step) {
        if self.0.is_constructor_call(step) {
            self.0.variables_of(&self.0.earlier.0.always).for_each(|it| lacking.remove(it));
        }
        match (step.action, self.0.variable(step)) {
            (Action::Declare, Some(variable)) => lacking.insert(variable),
            // A read that is reported is not reported again further along its path.
            (Action::Bind | Action::Write | Action::Read, Some(variable)) => {
                lacking.remove(variable)
            }
            _ => {}
        }
    }

    fn transfer_along(&self, lacking: &mut VariableSet, edge: &Edge) {
        forget_if_ruled_out(lacking, edge);
    }

    fn follows(&self, _: &Edge) -> bool {
        true
    }
}

/// Finds the variables that are not definitely unassigned.
pub(super) struct MayHaveValue<'a> {
    tracked: &'a Tracked<'a>,
    /// The variables of each `switch`, which are new each time that it runs, whichever case is chosen.
    of_switches: FxHashMap<NodeId, Vec<Variable>>,
}

impl<'a> MayHaveValue<'a> {
    pub(super) fn new(tracked: &'a Tracked<'a>) -> Self {
        let mut of_switches = FxHashMap::<_, Vec<_>>::default();
        for variable in tracked.graph.variables() {
            if let Some(switch) = tracked.cx.switch_declaring(tracked.graph.declaration(variable)) {
                of_switches.entry(switch).or_default().push(variable);
            }
        }
        Self { tracked, of_switches }
    }
}

impl Analysis for MayHaveValue<'_> {
    type State = VariableSet;

    const DIRECTION: Direction = Direction::Forward;
    /// JLS 16.2.15.
    const TELLS_FINALLY_APART: bool = false;

    fn start(&self) -> VariableSet {
        match &self.tracked.earlier {
            (effect, None) => self.tracked.variables_of(&effect.sometimes).collect(),
            _ => VariableSet::default(),
        }
    }

    fn transfer(&self, assigned: &mut VariableSet, step: &Step) {
        if self.tracked.is_constructor_call(step) {
            self.tracked
                .variables_of(&self.tracked.earlier.0.sometimes)
                .for_each(|it| assigned.insert(it));
        }
        self.of_switches.get(&step.node).into_iter().flatten().for_each(|&it| assigned.remove(it));
        match (step.action, self.tracked.variable(step)) {
            (Action::Declare, Some(variable)) => assigned.remove(variable),
            (Action::Bind | Action::Write, Some(variable)) => assigned.insert(variable),
            _ => {}
        }
    }

    fn transfer_along(&self, assigned: &mut VariableSet, edge: &Edge) {
        forget_if_ruled_out(assigned, edge);
    }

    fn follows(&self, _: &Edge) -> bool {
        true
    }
}
