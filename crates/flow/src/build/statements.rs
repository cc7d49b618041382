//! Statements, loops and jumps.

use scopewell_hir::{Access, Arm, Category, Loop, LoopTest, Node, NodeId, UseId, with_stack};

use super::{Builder, Goal, Jump, Loose};
use crate::{Action, Block, EdgeKind};

impl Builder<'_> {
    pub(super) fn statement(&mut self, node: NodeId) {
        // A statement with labels starts where they lead.
        if !matches!(self.hir[node], Node::Labeled { .. }) {
            self.step(Action::Begin, node);
        }
        self.evaluate(node);
    }

    /// Walks `node` if it is of a kind that only statements are, and returns whether it is.
    pub(super) fn execute(&mut self, node: NodeId) -> bool {
        match self.hir[node] {
            Node::Block { ref statements, .. } => {
                self.db.unwind_if_revision_cancelled();
                statements.iter().for_each(|&it| self.statement(it));
            }
            Node::Declare { decl, initializer } => self.declaration(node, decl, initializer),
            Node::If { ref arms, otherwise } => self.choose(arms, otherwise, Self::statement),
            Node::Loop(ref parts) => self.repeat(node, parts),
            Node::ForEach { variable, iterable, body } => {
                self.evaluate(iterable);
                self.for_each(node, variable, body);
            }
            Node::Labeled { ref labels, body } => self.labeled(node, labels, body),
            Node::Try(ref parts) => self.attempt(parts),
            Node::Assert { condition, message } => self.assertion(node, condition, message),
            Node::Break | Node::BreakTo(_) => self.jump_to_target(node, Goal::After),
            Node::Continue | Node::ContinueTo(_) => self.jump_to_target(node, Goal::NextRound),
            Node::Goto(_) => self.jump_to_target(node, Goal::Label),
            Node::Yield(value) => self.yield_value(node, value),
            Node::ComputedGoto(address) => {
                self.evaluate(address);
                self.jump(node, Goal::AnyLabel);
            }
            Node::Return(value) => {
                value.into_iter().for_each(|it| self.evaluate(it));
                self.jump(node, Goal::Exit);
            }
            Node::Throw(exception) => {
                self.evaluate(exception);
                self.step(Action::Evaluate, node);
                self.leave();
            }
            _ => return false,
        }
        true
    }

    /// Walks an `if` or a `?:`, and each of its alternatives with `walk`.
    pub(super) fn choose(
        &mut self,
        arms: &[Arm],
        otherwise: Option<NodeId>,
        mut walk: impl FnMut(&mut Self, NodeId),
    ) {
        let mut ends = Vec::new();
        for arm in arms {
            let outcomes = self.condition(arm.condition);
            self.arrive(outcomes.when_true);
            walk(self, arm.body);
            ends.extend(self.leave());
            self.arrive(outcomes.when_false);
        }
        if let Some(otherwise) = otherwise {
            walk(self, otherwise);
        }
        self.arrive(ends);
    }

    fn repeat(&mut self, node: NodeId, parts: &Loop) {
        self.clause(parts.start);
        let (earlier, head) = (self.jumps.len(), self.fresh_block());
        let mut ends = Vec::new();
        if parts.test == LoopTest::While {
            let outcomes = self.condition(parts.condition);
            self.arrive(outcomes.when_true);
            ends = outcomes.when_false;
        }
        self.statement(parts.body);
        self.arrive_from(earlier, Goal::NextRound(node));
        self.clause(parts.step);
        let mut again = self.leave();
        if parts.test != LoopTest::While {
            self.arrive(again);
            let outcomes = self.condition(parts.condition);
            (again, ends) = match parts.test {
                LoopTest::Until => (outcomes.when_false, outcomes.when_true),
                _ => (outcomes.when_true, outcomes.when_false),
            };
        }
        self.connect(again, head);
        self.arrive(ends);
        self.arrive_from(earlier, Goal::After(node));
    }

    /// The start or the step of a loop, whose parts are no statements of their own.
    fn clause(&mut self, clause: Option<NodeId>) {
        let Some(clause) = clause else { return };
        match &self.hir[clause] {
            Node::Block { statements, .. } => statements.iter().for_each(|&it| self.evaluate(it)),
            _ => self.evaluate(clause),
        }
    }

    fn for_each(&mut self, node: NodeId, variable: Option<NodeId>, body: NodeId) {
        let (earlier, head) = (self.jumps.len(), self.fresh_block());
        self.step(Action::Evaluate, node);
        let another = self.leave_by(EdgeKind::True, node);
        self.arrive([another]);
        variable.into_iter().for_each(|it| self.bind(it));
        self.statement(body);
        self.arrive_from(earlier, Goal::NextRound(node));
        let again = self.leave();
        self.connect(again, head);
        self.arrive([Loose { kind: EdgeKind::False, ..another }]);
        self.arrive_from(earlier, Goal::After(node));
    }

    fn labeled(&mut self, node: NodeId, labels: &[NodeId], body: NodeId) {
        let (earlier, start) = (self.jumps.len(), self.enter_by_cases(labels));
        self.labels.insert(node, start);
        with_stack(|| self.statement(body));
        self.arrive_from(earlier, Goal::After(self.hir.without_labels(body)));
        self.end_cases(node, labels);
    }

    fn assertion(&mut self, node: NodeId, condition: NodeId, message: Option<NodeId>) {
        let switched_on = self.leave_by(EdgeKind::True, node);
        self.arrive([switched_on]);
        let outcomes = self.condition(condition);
        self.arrive(outcomes.when_false);
        message.into_iter().for_each(|it| self.evaluate(it));
        self.step(Action::Evaluate, node);
        self.leave();
        self.arrive(outcomes.when_true);
        self.arrive([Loose { kind: EdgeKind::False, ..switched_on }]);
    }

    pub(super) fn jump_to_target(&mut self, node: NodeId, goal: fn(NodeId) -> Goal) {
        match self.hir.jump_target(node) {
            Some(target) => self.jump(node, goal(target)),
            None => self.graph.has_guesses = true,
        }
    }

    pub(super) fn jump(&mut self, node: NodeId, goal: Goal) {
        self.step(Action::Evaluate, node);
        let kind = if goal == Goal::Exit { EdgeKind::Return } else { EdgeKind::Jump };
        let edge = self.leave_by(kind, node);
        self.jumps.push(Jump { edge, goal });
    }

    /// The labelled statement that `name` means, if it means a label.
    pub(super) fn label_named(&self, name: UseId) -> Option<NodeId> {
        let kind = self.bindings[name].symbol()?.kind_from(self.db, (self.owner, self.hir));
        self.hir.labeled_as(name).filter(|_| kind.category() == Category::Other)
    }

    /// Connects the `goto`s since there were `earlier` jumps, whose labels lie in `first` or later blocks.
    pub(super) fn resolve_gotos(&mut self, earlier: usize, first: Block) {
        for jump in self.jumps.split_off(earlier) {
            match jump.goal {
                Goal::Label(label) if self.labels.get(&label).is_some_and(|&it| it >= first) => {
                    self.connect([jump.edge], self.labels[&label]);
                }
                _ => self.jumps.push(jump),
            }
        }
    }

    /// All computed `goto`s pass through one block, so the edges do not grow with the square of an
    /// interpreter's instructions.
    pub(super) fn spread_computed_gotos(&mut self) {
        self.arrive_from(0, Goal::AnyLabel);
        if self.loose.is_empty() {
            return;
        }
        let edge = Loose::new(self.block(), EdgeKind::Jump, None);
        self.current = None;
        let addressed = self.hir.uses().filter(|(_, name)| name.access == Access::Address);
        let mut labels: Vec<_> = addressed.filter_map(|(id, _)| self.label_named(id)).collect();
        labels.sort_unstable();
        labels.dedup();
        self.jumps.extend(labels.into_iter().map(|it| Jump { edge, goal: Goal::Label(it) }));
    }
}
