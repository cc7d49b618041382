//! The values that statements take (6.8).

use scopewell_frontend::hir::{Node, NodeId};

use super::{At, Typer, ty::Ty};
use crate::{code, tag};

impl Typer<'_> {
    pub(super) fn statement(&self, id: NodeId, node: &Node) {
        match *node {
            Node::Block { ref statements, .. } => {
                statements.iter().for_each(|&it| self.discard(it))
            }
            Node::Labeled { body, .. } => self.discard(body),
            Node::If { ref arms, otherwise } => {
                for arm in arms {
                    self.condition(arm.condition);
                    self.discard(arm.body);
                }
                otherwise.into_iter().for_each(|it| self.discard(it));
            }
            Node::Loop(ref parts) => {
                self.condition(parts.condition);
                [parts.start, parts.step, Some(parts.body)]
                    .into_iter()
                    .flatten()
                    .for_each(|it| self.discard(it));
            }
            Node::Switch(switch) => {
                let ty = self.promote(switch.selector);
                if !ty.is_integer() && !ty.is_unknown() {
                    self.mismatch(
                        switch.selector,
                        format!("expected a whole number to switch on, found {}", ty.quoted()),
                    );
                } else if self.notes.is_some() {
                    self.hir
                        .cases_of(&switch)
                        .into_iter()
                        .for_each(|it| self.convert_case(it, &ty));
                }
            }
            Node::ComputedGoto(address) => {
                let ty = self.value(address);
                if !ty.is_pointer() && !ty.is_integer() && !ty.is_unknown() {
                    self.mismatch(
                        address,
                        format!("expected the address of a label, found {}", ty.quoted()),
                    );
                }
            }
            Node::Return(value) => self.leave(id, value),
            _ => {}
        }
    }

    fn discard(&self, statement: NodeId) {
        if !self.expr(statement).ty.is_unknown() {
            self.value(statement);
        }
    }

    /// The one value of a `case`, or the two ends of its range.
    pub(crate) fn case_values(&self, case: NodeId) -> &[NodeId] {
        let Node::Case(case) = &self.hir[case] else { return &[] };
        match case.values.first().map(|&it| &self.hir[it]) {
            Some(Node::Extension(range)) if range.tag == tag::CASE_RANGE => &range.children,
            _ => &case.values,
        }
    }

    fn convert_case(&self, case: NodeId, selector: &Ty) {
        self.case_values(case).iter().for_each(|&it| self.convert(it, selector));
    }

    fn leave(&self, statement: NodeId, value: Option<NodeId>) {
        let own = self.own_function();
        let (Some(function), Some(symbol)) = (own.as_function(), self.owner.symbol(self.db)) else {
            return;
        };
        let (result, name) = (&function.result, symbol.name(self.db));
        match value {
            Some(value) if result.is_void() => {
                let given = self.value(value);
                if !given.is_void() && !given.is_unknown() {
                    self.warn(
                        code::RETURN_MISMATCH,
                        value,
                        format!("`{name}` gives no result, so it cannot return a value"),
                    );
                }
            }
            // A result without a size is the fault of the definition.
            Some(value) if !self.is_incomplete(result, At::End) => self.assign(value, result),
            None if !result.is_void() && !result.is_unknown() && !self.dialect.is_c89() => {
                self.warn(
                    code::RETURN_MISMATCH,
                    statement,
                    format!("`{name}` must return a value of type {}", result.quoted()),
                );
            }
            _ => {}
        }
    }
}
