//! Expressions, from left to right.

use scopewell_hir::{Evaluation, Extension, Local, Node, NodeId, with_stack};
use scopewell_types::representation;

use super::{Builder, Goal, Jump, Loose};
use crate::{Action, EdgeKind};

impl Builder<'_> {
    /// Walks any node.
    pub(super) fn evaluate(&mut self, node: NodeId) {
        with_stack(|| match self.hir[node] {
            _ if self.execute(node) => {}
            Node::Previous(_) => {}
            Node::Chain(ref links) => self.chain(node, links),
            Node::Binary { op, left, right } if op.is_logical() => {
                self.logical_value(node, op, [left, right]);
            }
            Node::Conditional { ref arms, otherwise } => {
                self.choose(arms, Some(otherwise), Self::evaluate);
                self.step(Action::Evaluate, node);
            }
            Node::Switch(switch) => self.switch(node, switch),
            Node::Lambda(ref lambda) => self.lambda(node, lambda),
            Node::Extension(ref extension) => self.extension(node, extension),
            Node::Read(ref targets) => {
                for &target in targets {
                    self.evaluate(target);
                    self.store(node, target);
                }
            }
            ref other => {
                other.for_each_child(|child| self.evaluate(child));
                self.operate(node);
            }
        });
    }

    /// Adds the steps of `node` itself, whose operands have been evaluated.
    fn operate(&mut self, node: NodeId) {
        match self.hir[node] {
            Node::Name(name) | Node::Member { name, .. } => self.access(node, name),
            Node::Assign { target, .. } | Node::CompoundAssign { target, .. } => {
                self.store(node, target);
            }
            Node::Unary { op, operand } if op.writes() => self.store(node, operand),
            Node::Call { callee, .. } => self.call(node, callee),
            Node::New(ref new) => {
                self.add_step(Action::Call, node, new.uses.first().copied(), None)
            }
            ref other => {
                self.graph.has_guesses |= matches!(other, Node::Broken(_));
                self.step(Action::Evaluate, node);
            }
        }
    }

    /// In `a[i] = b[j] = c`, the links apply from the right, and yet `a[i]` is evaluated first.
    fn chain(&mut self, node: NodeId, links: &[NodeId]) {
        let is_logical =
            |&it: &NodeId| matches!(self.hir[it], Node::Binary { op, .. } if op.is_logical());
        if links.first().is_some_and(is_logical)
            && let Some(outcomes) = self.chain_as_condition(links)
        {
            return self.join(outcomes, self.hir.source_of(node));
        }
        let hir = self.hir;
        let left_of_previous = |link: NodeId| match hir[link] {
            Node::Binary { left, right, .. }
            | Node::Assign { target: left, value: right }
            | Node::CompoundAssign { target: left, value: right, .. } => {
                matches!(hir[right], Node::Previous(_)).then_some(left)
            }
            _ => None,
        };
        links.iter().rev().filter_map(|&it| left_of_previous(it)).for_each(|it| self.evaluate(it));
        for &link in links {
            match left_of_previous(link) {
                Some(_) => self.operate(link),
                None => self.evaluate(link),
            }
        }
    }

    fn extension(&mut self, node: NodeId, extension: &Extension) {
        let (evaluation, children) = (extension.tag.evaluation(), &extension.children[..]);
        match evaluation {
            Evaluation::Never | Evaluation::AtCompileTime => {
                return self.step(Action::Evaluate, node);
            }
            Evaluation::InOrder | Evaluation::MayJump | Evaluation::Ending => {
                children.iter().for_each(|&it| self.evaluate(it));
            }
            Evaluation::Binding => children.iter().for_each(|&it| self.bind(it)),
            Evaluation::ByConstant
                if let &[constant, yes, no] = children
                    && let Some(truth) = self.truth_of(constant) =>
            {
                let outcomes = self.branch_on(constant).always(truth);
                self.alternatives([(outcomes.when_true, yes), (outcomes.when_false, no)]);
            }
            Evaluation::OneOfRest
                if let Some(own) = representation(self.db, self.owner)
                    && let Some(chosen) =
                        own.choice_of(self.db, Local { owner: self.owner, id: node }) =>
            {
                self.evaluate(chosen);
            }
            Evaluation::OneOfRest | Evaluation::ByConstant => {
                self.one_of(node, children.get(1..).unwrap_or_default())
            }
            _ => children.iter().for_each(|&it| self.perhaps(node, it)),
        }
        self.own_steps(node, extension);
        if evaluation == Evaluation::Ending {
            self.leave();
        } else if evaluation == Evaluation::MayJump && !extension.uses.is_empty() {
            let edge = self.leave_by(EdgeKind::Jump, node);
            let labels = extension.uses.iter().filter_map(|&it| self.label_named(it));
            let jumps: Vec<_> = labels.map(|it| Jump { edge, goal: Goal::Label(it) }).collect();
            self.jumps.extend(jumps);
            self.arrive([Loose { kind: EdgeKind::Next, ..edge }]);
        }
    }

    /// Only one of the `choices` is ever taken, so the paths through the others are guesses. That is of no
    /// account if none does anything with a variable.
    fn one_of(&mut self, node: NodeId, choices: &[NodeId]) {
        if choices.is_empty() {
            return;
        }
        let (edge, earlier) = (self.leave_by(EdgeKind::Case, node), self.graph.steps.len());
        self.alternatives(choices.iter().map(|&it| (vec![Loose { node: Some(it), ..edge }], it)));
        self.graph.has_guesses |=
            self.graph.steps[earlier..].iter().any(|it| it.variable.is_some());
    }

    /// Walks each node from the edges that lead to it.
    fn alternatives(&mut self, all: impl IntoIterator<Item = (Vec<Loose>, NodeId)>) {
        let mut ends = Vec::new();
        for (edges, node) in all {
            self.arrive(edges);
            self.evaluate(node);
            ends.extend(self.leave());
        }
        self.arrive(ends);
    }

    fn perhaps(&mut self, node: NodeId, child: NodeId) {
        self.graph.has_guesses = true;
        let edge = self.leave_by(EdgeKind::Next, node);
        self.arrive([edge]);
        self.evaluate(child);
        self.arrive([edge]);
    }
}
