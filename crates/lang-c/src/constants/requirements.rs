//! The places that need a constant.

use scopewell_frontend::hir::{Node, NodeId};

use super::Value;
use crate::{code, tag, typing::Typer};

impl Typer<'_> {
    /// The value of `node`, if it is a whole number that is known.
    pub(crate) fn integer_value(&self, node: NodeId) -> Option<i128> {
        self.expr(node).ty.is_integer().then(|| self.fold(node))??.integer()
    }

    /// The same, where `what` must be a constant whole number. Anything else is reported.
    pub(crate) fn required_integer(&self, node: NodeId, what: &str) -> Option<i128> {
        let ty = &self.expr(node).ty;
        if !ty.is_integer() && !ty.is_unknown() {
            self.mismatch(
                node,
                format!("{what} must be a whole number, and this has the type {}", ty.quoted()),
            );
        } else if self.fold(node).is_none_or(|it| matches!(it.value, Value::Address(..))) {
            self.error(code::NOT_CONSTANT, node, format!("{what} must be a constant"));
        }
        self.integer_value(node)
    }

    /// The values of an initializer, in order and without its braces and designators.
    fn values_in(&self, initializer: NodeId) -> impl Iterator<Item = NodeId> {
        let mut pending = vec![initializer];
        std::iter::from_fn(move || {
            loop {
                let node = pending.pop()?;
                match &self.hir[node] {
                    Node::List(items) => pending.extend(items.iter().rev()),
                    Node::Extension(it) if it.tag == tag::DESIGNATED => {
                        pending.extend(it.children.last())
                    }
                    _ => return Some(node),
                }
            }
        })
    }

    /// The first value of an initializer that surely is no constant.
    pub(crate) fn first_variable_in(&self, initializer: NodeId) -> Option<NodeId> {
        self.values_in(initializer).find(|&it| !self.may_be_constant(it))
    }

    pub(crate) fn may_be_constant(&self, value: NodeId) -> bool {
        matches!(self.hir[value], Node::Literal(_)) || self.fold(value).is_some()
    }
}
