//! Notes what each node does with the names among its operands.

use super::Builder;
use crate::{Access, Evaluation, Lookup, Node, NodeId, UnaryOp, Use};

impl Builder<'_> {
    /// Says what an extension node does with one of its operands, if that is a name, a member or an
    /// element.
    pub fn mark(&mut self, operand: NodeId, access: Access) {
        if let Some(name) = self.use_behind(operand) {
            name.access = access;
            if access == Access::Call && name.lookup == Lookup::Value {
                name.lookup = Lookup::Function;
            }
        }
        if access == Access::Call {
            return;
        }
        let mut part = operand;
        while let Some(whole) = self.hir[self.hir.source_of(part)].selects_from() {
            if let Some(name) = self.use_behind(whole) {
                name.part_access = Some(access);
            }
            part = whole;
        }
    }

    /// [`mark`](Self::mark)s the first child of each extension node among the links of `chain`.
    pub fn mark_first_operands(&mut self, chain: NodeId, access: Access) {
        let links =
            if let Node::Chain(links) = &self.hir[chain] { links.to_vec() } else { vec![chain] };
        for link in links {
            if let Node::Extension(extension) = &self.hir[link]
                && let Some(&first) = extension.children.first()
            {
                self.mark(first, access);
            }
        }
    }

    /// Says that `operand` is never evaluated, as that of a type's `typeof` is not. The children of an
    /// extension need no such note, since its tag tells.
    pub fn never_evaluate(&mut self, operand: NodeId) {
        let mut pending = vec![operand];
        while let Some(node) = pending.pop() {
            let hir = &mut self.hir;
            hir.nodes[node].uses().iter().for_each(|&name| hir.uses[name].is_evaluated = false);
            hir.nodes[node].for_each_child(|child| pending.push(child));
        }
    }

    pub(super) fn mark_operands(&mut self, node: &Node) {
        match *node {
            Node::Assign { target, .. } => self.mark(target, Access::Write),
            Node::CompoundAssign { target, .. } => self.mark(target, Access::ReadWrite),
            Node::Read(ref targets) => targets.iter().for_each(|&it| self.mark(it, Access::Write)),
            Node::Call { callee, .. } => self.mark(callee, Access::Call),
            Node::Unary { op: UnaryOp::AddressOf, operand } => self.mark(operand, Access::Address),
            Node::Unary { op, operand } if op.writes() => self.mark(operand, Access::ReadWrite),
            Node::Extension(ref extension) => {
                let unevaluated = match extension.tag.evaluation() {
                    Evaluation::Never => &extension.children[..],
                    Evaluation::OneOfRest => extension.children.get(..1).unwrap_or_default(),
                    _ => &[],
                };
                unevaluated.iter().for_each(|&it| self.never_evaluate(it));
            }
            _ => {}
        }
    }

    fn use_behind(&mut self, node: NodeId) -> Option<&mut Use> {
        let name = self.hir.name_behind(node)?;
        Some(&mut self.hir.uses[name])
    }
}
