//! Where jumps go. The tree alone tells, so no name has to be resolved for it.

use std::iter::successors;

use crate::{BlockId, Hir, Name, Node, NodeId, Switch, UseId};

impl Hir {
    /// The innermost loop whose body contains `node`.
    pub fn enclosing_loop(&self, node: NodeId) -> Option<NodeId> {
        self.way_up(node).find(|&(child, it)| self.loop_body(it) == Some(child)).map(|(_, it)| it)
    }

    /// What a jump leaves, repeats or goes to.
    ///
    /// | for | it is |
    /// | --- | --- |
    /// | `break` | the loop or the switch that it leaves, or the statement after its label |
    /// | `continue` | the loop |
    /// | `yield` | the switch expression |
    /// | `goto` | the [`Labeled`](Node::Labeled) statement |
    /// | `return` | the lambda, if it lies in one |
    ///
    /// A computed `goto` has none, and neither has a jump that is at fault.
    pub fn jump_target(&self, jump: NodeId) -> Option<NodeId> {
        let is_lambda = |node: NodeId| matches!(self[node], Node::Lambda(_));
        let mut around = self.way_up(jump).take_while(|&(_, it)| !is_lambda(it));
        let is_loop = |&(child, it): &(NodeId, NodeId)| self.loop_body(it) == Some(child);
        let (_, target) = match self[jump] {
            Node::Break => {
                around
                    .find(|pair| is_loop(pair) || self.switch_over(*pair).is_some())
                    .filter(|&pair| !self.switch_over(pair).is_some_and(|it| it.is_expression))?
            }
            Node::Continue => around.find(is_loop)?,
            Node::Yield(_) => {
                around.find(|&pair| self.switch_over(pair).is_some_and(|it| it.is_expression))?
            }
            Node::BreakTo(label) | Node::ContinueTo(label) => {
                let (_, labeled) = around.find(|&(_, it)| self.has_label(it, self[label].name))?;
                let statement = self.without_labels(labeled);
                let may_be_any = matches!(self[jump], Node::BreakTo(_));
                return (may_be_any || self.loop_body(statement).is_some()).then_some(statement);
            }
            Node::Goto(label) => return self.labeled_as(label),
            Node::Return(_) => self.way_up(jump).find(|&(_, it)| is_lambda(it))?,
            _ => return None,
        };
        Some(target)
    }

    /// The [`Labeled`](Node::Labeled) statement of this HIR whose label `name` means.
    pub fn labeled_as(&self, name: UseId) -> Option<NodeId> {
        let outward = |&block: &BlockId| Some(self[self[block].opens_at?].block);
        let mut blocks = successors(Some(self[self[name].place].block), outward);
        self.parent(blocks.find_map(|block| self.label(block, self[name].name))?)
    }

    /// The statement that is left once all labels are taken from `statement`.
    pub fn without_labels(&self, mut statement: NodeId) -> NodeId {
        while let Node::Labeled { body, .. } = self[statement] {
            statement = body;
        }
        statement
    }

    /// The [`Case`](Node::Case)s at which `switch` may enter, in order.
    pub fn cases_of(&self, switch: &Switch) -> Vec<NodeId> {
        let (mut cases, mut pending) = (Vec::new(), vec![switch.body]);
        while let Some(node) = pending.pop() {
            match self[node] {
                Node::Case(_) => cases.push(node),
                Node::Switch(_) | Node::Lambda(_) => {}
                ref other => other.for_each_child(|child| pending.push(child)),
            }
        }
        cases.reverse();
        cases
    }

    /// Each node around `node`, from the inside out, after its child that leads there.
    fn way_up(&self, node: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
        let step = |child| Some((child, self.parent(child)?));
        successors(step(node), move |&(_, parent)| step(parent))
    }

    fn loop_body(&self, node: NodeId) -> Option<NodeId> {
        match self[node] {
            Node::Loop(ref parts) => Some(parts.body),
            Node::ForEach { body, .. } => Some(body),
            _ => None,
        }
    }

    fn switch_over(&self, (child, parent): (NodeId, NodeId)) -> Option<Switch> {
        match self[parent] {
            Node::Switch(switch) if switch.body == child => Some(switch),
            _ => None,
        }
    }

    fn has_label(&self, node: NodeId, name: Name) -> bool {
        let Node::Labeled { labels, .. } = &self[node] else { return false };
        labels.iter().any(|&it| matches!(self[it], Node::Label(decl) if self[decl].name == name))
    }
}
