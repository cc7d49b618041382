//! Statements that never run.

use std::iter::successors;

use rustc_hash::FxHashSet;

use crate::{
    Body, Code, Evaluation, Finding, Modifiers, Node, NodeKind, Pass, Use,
    flow::{Action, Analysis, Direction, Edge, Flow, Reachability, Step},
};

/// Finds the first statement of each stretch of code that no path reaches.
///
/// A condition that is made constant by a named constant or a macro, as `if (DEBUG)` is, is a setting
/// that the program is meant to work with either way. So both its branches count, unless it is a loop's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unreachable;

impl Pass for Unreachable {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let flow = body.flow();
        let strictly = flow.solve(Reachability);
        if !flow.is_exact()
            || flow.blocks().all(|it| strictly.reaches(it) || flow.steps(it).is_empty())
        {
            return Vec::new();
        }
        let solution = flow.solve(WithAnySettings(flow));
        let originals = flow.blocks().filter(|&it| flow.original(it) == it);
        let steps = originals.flat_map(|block| flow.steps(block).iter().map(move |it| (block, it)));
        let steps: Vec<_> = steps.map(|(block, step)| (solution.reaches(block), step)).collect();

        let live = steps.iter().filter(|(is_reached, _)| *is_reached);
        let partly_live = with_ancestors(live.map(|(_, step)| flow.node(step.node)));
        let (mut findings, mut is_reported, mut last_live) = (Vec::new(), false, None);
        for (is_reached, step) in steps {
            let node = flow.node(step.node);
            if is_reached {
                (is_reported, last_live) = (false, Some(node));
            } else if !is_reported
                && step.action == Action::Begin
                && !partly_live.contains(&node)
                && does_something(node)
                && !last_live.is_some_and(|it| comes_from_the_same_macro(node, it))
            {
                is_reported = true;
                findings.push(Finding::warning(Code::UNREACHABLE, node, "this code never runs"));
            }
        }
        findings
    }
}

struct WithAnySettings<'db>(Flow<'db>);

impl Analysis for WithAnySettings<'_> {
    type State = ();

    const DIRECTION: Direction = Direction::Forward;

    fn transfer(&self, (): &mut (), _: &Step) {}

    fn follows(&self, edge: &Edge) -> bool {
        !edge.is_ruled_out || edge.node.is_some_and(|it| is_setting(self.0.node(it)))
    }
}

/// `decider` is a constant condition, or a switch with a constant selector, or a case of one. Nobody
/// writes such a switch but to choose by a setting.
fn is_setting(decider: Node<'_>) -> bool {
    if matches!(decider.kind(), NodeKind::Case { .. } | NodeKind::Switch { .. }) {
        return true;
    }
    let is_loops = |it: Node<'_>| matches!(it.kind(), NodeKind::Loop { .. });
    if decider.parent().is_some_and(is_loops) {
        return false;
    }
    let mut pending = vec![decider];
    while let Some(part) = pending.pop() {
        let children = part.children();
        let is_from_macro = || children.is_empty() && part.spelling() != Some(part.location());
        if part.uses().next().is_some() || is_from_macro() {
            return true;
        }
        pending.extend(children);
    }
    false
}

fn with_ancestors<'db>(nodes: impl Iterator<Item = Node<'db>>) -> FxHashSet<Node<'db>> {
    let mut all = FxHashSet::default();
    for node in nodes {
        for around in successors(Some(node), |it| it.parent()) {
            if !all.insert(around) {
                break;
            }
        }
    }
    all
}

/// A block is passed over for the statements in it, and what lowering has made up has no text.
fn does_something(statement: Node<'_>) -> bool {
    let is_code = match statement.kind() {
        NodeKind::Block { .. } => false,
        NodeKind::Declare { symbol, initializer, .. } => {
            initializer.is_some() && !symbol.modifiers().contains(Modifiers::STATIC)
        }
        // An assertion that is switched off leaves this behind.
        NodeKind::Cast { operand, .. } => operand.constant().is_none(),
        NodeKind::Extension(tag) => tag.evaluation() != Evaluation::AtCompileTime,
        // It is there to say that control never gets there.
        NodeKind::Call { callee, .. } => !callee
            .uses()
            .filter_map(Use::definition)
            .any(|it| it.modifiers().contains(Modifiers::BUILT_IN | Modifiers::NO_RETURN)),
        _ => true,
    };
    is_code && !statement.location().range().is_empty()
}

/// The user cannot take a dead statement out of a macro whose other statements run.
fn comes_from_the_same_macro(dead: Node<'_>, live: Node<'_>) -> bool {
    let (dead, live) = (dead.location(), live.location());
    dead.file() == live.file()
        && dead.range().start <= live.range().start
        && live.range().end <= dead.range().end
}
