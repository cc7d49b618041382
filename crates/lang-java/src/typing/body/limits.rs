//! Reports the limits that typing meets, once for each fault.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Code, HirId, Node, NodeId};

use super::Typer;
use crate::typing::solver::Limit;

/// Where a body has had a limit reported.
#[derive(Default)]
pub(super) struct ReportedLimits {
    /// One question is asked several times while the expression around it is typed.
    expressions: FxHashSet<NodeId>,
    /// A type that grows from one statement to the next starts to grow again after the limit.
    type_size: bool,
}

impl Typer<'_> {
    /// Blames `node` for any limit that the solver has met since this was last called.
    #[inline]
    pub(super) fn report_solver_limit(&mut self, node: NodeId) {
        let Some(limit) = self.solver.take_limit() else { return };
        if limit != Limit::TypeSize || !std::mem::replace(&mut self.limits.type_size, true) {
            self.report_limit(node, limit.to_string());
        }
    }

    pub(super) fn report_limit(&mut self, node: NodeId, message: String) {
        let holds_statements = |it: NodeId| {
            matches!(self.hir[it], Node::Block { .. } | Node::If { .. } | Node::Loop(_))
                || matches!(self.hir[it], Node::Labeled { .. })
        };
        let around = |&it: &NodeId| self.hir.parent(it).filter(|&it| !holds_statements(it));
        let whole = std::iter::successors(Some(node), around).last().unwrap_or(node);
        if self.limits.expressions.insert(whole) {
            self.error(Code::LIMIT, HirId::Node(node), message);
        }
    }
}
