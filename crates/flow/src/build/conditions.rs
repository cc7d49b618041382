//! Expressions whose value decides where control goes.

use std::mem::take;

use scopewell_hir::{BinaryOp, Literal, Node, NodeId, UnaryOp, with_stack};

use super::{Builder, Loose};
use crate::{Action, EdgeKind};

/// The edges by which control leaves a condition.
#[derive(Default)]
pub(super) struct Outcomes {
    pub(super) when_true: Vec<Loose>,
    pub(super) when_false: Vec<Loose>,
}

impl Outcomes {
    pub(super) fn always(mut self, truth: bool) -> Self {
        let never = if truth { &mut self.when_false } else { &mut self.when_true };
        never.iter_mut().for_each(|edge| edge.is_ruled_out = true);
        self
    }
}

impl Builder<'_> {
    /// Walks a condition. A short circuit leads straight to where its answer does, with no value between.
    pub(super) fn condition(&mut self, node: NodeId) -> Outcomes {
        if let Some(truth) = self.truth_of(node) {
            self.evaluate(node);
            return self.branch_on(node).always(truth);
        }
        with_stack(|| match self.hir[node] {
            Node::Unary { op: UnaryOp::Not, operand } => {
                let Outcomes { when_true, when_false } = self.condition(operand);
                Outcomes { when_true: when_false, when_false: when_true }
            }
            Node::Binary { op: BinaryOp::Sequence, left, right } => {
                self.evaluate(left);
                self.condition(right)
            }
            Node::Binary { op, left, right } if op.is_logical() => {
                let first = self.condition(left);
                self.short_circuit(op, first, right)
            }
            Node::Chain(ref links) if let Some(outcomes) = self.chain_as_condition(links) => {
                outcomes
            }
            Node::Conditional { ref arms, otherwise } => {
                let mut all = Outcomes::default();
                self.choose(arms, Some(otherwise), |this, value| {
                    let outcomes = this.condition(value);
                    all.when_true.extend(outcomes.when_true);
                    all.when_false.extend(outcomes.when_false);
                });
                all
            }
            Node::Switch(switch) => self.switch_as_condition(node, switch),
            _ => {
                self.evaluate(node);
                self.branch_on(node)
            }
        })
    }

    /// Walks `&&` or `||` for its value.
    pub(super) fn logical_value(&mut self, node: NodeId, op: BinaryOp, operands: [NodeId; 2]) {
        let first = self.condition(operands[0]);
        let outcomes = self.short_circuit(op, first, operands[1]);
        self.join(outcomes, node);
    }

    pub(super) fn join(&mut self, outcomes: Outcomes, node: NodeId) {
        self.arrive(outcomes.when_true);
        self.arrive(outcomes.when_false);
        self.step(Action::Evaluate, node);
    }

    /// Walks a chain of nothing but `&&`, of nothing but `||` or of nothing but commas, and no other.
    pub(super) fn chain_as_condition(&mut self, links: &[NodeId]) -> Option<Outcomes> {
        let (op, operands) = self.operands_of_one_operator(links)?;
        let (&last, earlier) = operands.split_last()?;
        if op == BinaryOp::Sequence {
            earlier.iter().for_each(|&it| self.evaluate(it));
            return Some(self.condition(last));
        }
        let (&first, later) = operands.split_first().filter(|_| op.is_logical())?;
        let first = self.condition(first);
        Some(later.iter().fold(first, |so_far, &next| self.short_circuit(op, so_far, next)))
    }

    /// The operands in the order they are written, whichever way the operator associates.
    fn operands_of_one_operator(&self, links: &[NodeId]) -> Option<(BinaryOp, Vec<NodeId>)> {
        let Node::Binary { op, left, right } = self.hir[*links.first()?] else { return None };
        let (mut before, mut after) = (vec![left], vec![right]);
        for &link in &links[1..] {
            match self.hir[link] {
                Node::Binary { op: other, left, right } if other == op => match self.hir[left] {
                    Node::Previous(_) => after.push(right),
                    _ => before.push(left),
                },
                _ => return None,
            }
        }
        Some((op, before.into_iter().rev().chain(after).collect()))
    }

    fn short_circuit(&mut self, op: BinaryOp, mut first: Outcomes, second: NodeId) -> Outcomes {
        let is_and = op == BinaryOp::And;
        self.arrive(take(if is_and { &mut first.when_true } else { &mut first.when_false }));
        let second = self.condition(second);
        first.when_true.extend(second.when_true);
        first.when_false.extend(second.when_false);
        first
    }

    /// Where a string may be a condition at all, one that is not empty holds.
    pub(super) fn truth_of(&mut self, condition: NodeId) -> Option<bool> {
        match &self.hir[condition] {
            Node::Literal(Literal::String(text)) if !text.is_empty() => Some(true),
            _ => self.constants.fold(condition)?.value?.truth(),
        }
    }

    pub(super) fn branch_on(&mut self, condition: NodeId) -> Outcomes {
        let edge = self.leave_by(EdgeKind::True, condition);
        Outcomes {
            when_true: vec![edge],
            when_false: vec![Loose { kind: EdgeKind::False, ..edge }],
        }
    }
}
