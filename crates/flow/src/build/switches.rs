//! Switches.
//!
//! One block, the *dispatch*, has an edge to each case. A guard that fails goes on to the later cases,
//! so those get a dispatch of their own.

use std::mem::take;

use scopewell_hir::{Case, Local, Node, NodeId, Switch};
use scopewell_types::{Constant, constant_of};

use super::{Builder, Goal, Jump, Loose, conditions::Outcomes};
use crate::{Action, Block, EdgeKind};

/// A switch whose body is being walked.
pub(super) struct OpenSwitch {
    node: NodeId,
    /// Whether it is a condition, so that each `yield` tells which way control goes after it.
    is_condition: bool,
    is_exhaustive: bool,
    dispatch: Block,
    failed_guards: Vec<Loose>,
    default: Option<(NodeId, Block)>,
    selector: Option<Constant>,
    /// Whether the constant selector has met its case.
    is_decided: bool,
}

impl Builder<'_> {
    pub(super) fn switch(&mut self, node: NodeId, switch: Switch) {
        let earlier = self.jumps.len();
        self.walk_switch(node, switch, false);
        self.arrive_from(earlier, Goal::After(node));
        if switch.is_expression {
            self.step(Action::Evaluate, node);
        }
    }

    pub(super) fn switch_as_condition(&mut self, node: NodeId, switch: Switch) -> Outcomes {
        let earlier = self.jumps.len();
        self.walk_switch(node, switch, true);
        self.arrive_from(earlier, Goal::After(node));
        // Only faulty code gets here without a value.
        let without_value = self.leave();
        let [mut when_true, mut when_false] =
            [true, false].map(|it| self.take_jumps(earlier, Goal::Outcome(node, it)));
        when_true.extend(&without_value);
        when_false.extend(without_value);
        Outcomes { when_true, when_false }
    }

    pub(super) fn yield_value(&mut self, node: NodeId, value: NodeId) {
        let target = self.hir.jump_target(node);
        let is_tested = |it: &&OpenSwitch| Some(it.node) == target && it.is_condition;
        let Some(switch) = self.switches.iter().find(is_tested).map(|it| it.node) else {
            self.evaluate(value);
            return self.jump_to_target(node, Goal::After);
        };
        let Outcomes { when_true, when_false } = self.condition(value);
        for (truth, edges) in [(true, when_true), (false, when_false)] {
            let goal = Goal::Outcome(switch, truth);
            self.jumps.extend(edges.into_iter().map(|edge| Jump { edge, goal }));
        }
    }

    fn walk_switch(&mut self, node: NodeId, switch: Switch, is_condition: bool) {
        self.evaluate(switch.selector);
        let dispatch = self.leave_by(EdgeKind::Next, node).from;
        let selector = self.constants.fold(switch.selector).and_then(|it| it.value);
        self.switches.push(OpenSwitch {
            node,
            is_condition,
            is_exhaustive: switch.is_exhaustive,
            dispatch,
            failed_guards: Vec::new(),
            default: None,
            selector,
            is_decided: false,
        });
        match self.hir[switch.body] {
            Node::Block { .. } => self.evaluate(switch.body),
            _ => self.statement(switch.body),
        }
        let end = self.leave();
        let (from, open) = (self.dispatch(), self.switches.pop());
        self.arrive(end);
        let (Some(from), Some(open)) = (from, open) else { return };
        let unmatched =
            Loose { from, kind: EdgeKind::NoCase, node: Some(node), is_ruled_out: open.is_decided };
        match open.default {
            Some((case, block)) => self.connect([Loose { node: Some(case), ..unmatched }], block),
            None if switch.is_exhaustive => {}
            None => self.arrive([unmatched]),
        }
    }

    /// Starts the block of a statement that has `labels`, which control enters from above or by a case.
    pub(super) fn enter_by_cases(&mut self, labels: &[NodeId]) -> Block {
        let (mut entering, mut default) = (self.leave(), None);
        for &label in labels {
            let Node::Case(case) = &self.hir[label] else { continue };
            if case.is_default {
                default = Some(label);
            }
            if !case.is_default || !case.values.is_empty() {
                entering.extend(self.test_case(label, case));
            }
        }
        self.arrive(entering);
        let block = self.block();
        if let (Some(label), Some(switch)) = (default, self.switches.last_mut()) {
            switch.default.get_or_insert((label, block));
        }
        block
    }

    /// Ends the code of the cases of `node`, and leaves the switch unless its `labels` let control fall
    /// through.
    pub(super) fn end_cases(&mut self, node: NodeId, labels: &[NodeId]) {
        let is_case = |&it: &NodeId| matches!(self.hir[it], Node::Case(_));
        if self.switches.last().is_some_and(|it| it.is_exhaustive)
            && labels.iter().any(is_case)
            && (self.current.is_some() || !self.loose.is_empty())
        {
            self.step(Action::End, node);
        }
        let stops = |&it: &NodeId| matches!(&self.hir[it], Node::Case(case) if !case.falls_through);
        if let (true, Some(switch)) = (labels.iter().any(stops), self.switches.last()) {
            let goal = Goal::After(switch.node);
            let ends = self.leave();
            self.jumps.extend(ends.into_iter().map(|edge| Jump { edge, goal }));
        }
    }

    /// Gives the edges by which `case` is chosen.
    fn test_case(&mut self, label: NodeId, case: &Case) -> Vec<Loose> {
        let Some(from) = self.dispatch() else {
            self.graph.has_guesses = true;
            return Vec::new();
        };
        let is_ruled_out = self.rule_out(case);
        self.arrive([Loose { from, kind: EdgeKind::Case, node: Some(label), is_ruled_out }]);
        for &value in &case.values {
            if !matches!(self.hir[value], Node::Literal(_)) {
                self.evaluate(value);
            }
        }
        let Some(guard) = case.guard else { return self.leave() };
        let outcomes = self.condition(guard);
        if let Some(switch) = self.switches.last_mut() {
            switch.failed_guards = outcomes.when_false;
        }
        outcomes.when_true
    }

    /// Whether a constant selector can never choose `case`.
    fn rule_out(&mut self, case: &Case) -> bool {
        let Some(selector) = self.switches.last().and_then(|it| it.selector.as_ref()) else {
            return false;
        };
        let is_equal = |&value: &NodeId| are_equal(selector, &self.label_value(value)?);
        let matches: Vec<_> = case.values.iter().map(is_equal).collect();
        if let Some(switch) = self.switches.last_mut() {
            switch.is_decided |= case.guard.is_none() && matches.contains(&Some(true));
        }
        matches.iter().all(|&it| it == Some(false))
    }

    /// The block that chooses among the cases still to come.
    fn dispatch(&mut self) -> Option<Block> {
        let switch = self.switches.last_mut()?;
        let (earlier, failed) = (switch.dispatch, take(&mut switch.failed_guards));
        if !failed.is_empty() {
            let unmatched = Loose::new(earlier, EdgeKind::NoCase, Some(switch.node));
            self.arrive([unmatched].into_iter().chain(failed));
            self.switches.last_mut()?.dispatch = self.block();
            self.current = None;
        }
        Some(self.switches.last()?.dispatch)
    }

    /// Types may have a say in what a label means.
    fn label_value(&self, id: NodeId) -> Option<Constant> {
        constant_of(self.db, Local { owner: self.owner, id }).cloned()
    }
}

/// A language may convert a case's number to the selector's type, so two that differ only in their high
/// bits may be equal or not.
fn are_equal(selector: &Constant, case: &Constant) -> Option<bool> {
    match selector.as_integer().zip(case.as_integer()) {
        Some((a, b)) if a != b && a as u16 == b as u16 => None,
        _ => Some(selector == case),
    }
}
