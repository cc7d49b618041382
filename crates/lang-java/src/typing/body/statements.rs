//! Statements (JLS 14).

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Category, Code, Hir, HirId, Node, NodeId, with_stack};

use super::Typer;
use crate::{
    tag,
    typing::{
        declared::{field_type, method},
        ty::Ty,
    },
    vocabulary::kind,
};

/// The `return`s of each lambda, and the `yield`s of each switch expression.
pub(super) fn results(hir: &Hir) -> FxHashMap<NodeId, Vec<NodeId>> {
    let mut results = FxHashMap::<_, Vec<_>>::default();
    for (id, _) in hir.nodes() {
        if let Some(taker) = results_to(hir, id) {
            results.entry(taker).or_default().push(id);
        }
    }
    results
}

/// The lambda that `node` returns from, or the switch expression that it yields to.
fn results_to(hir: &Hir, node: NodeId) -> Option<NodeId> {
    match hir[node] {
        Node::Return(_) | Node::Yield(_) => hir.jump_target(node),
        _ => None,
    }
}

/// Whether `node` is a statement in which nothing but its parts needs a type.
fn is_plain(node: &Node) -> bool {
    match node {
        Node::Labeled { .. } | Node::Label(_) | Node::Try(_) | Node::Catch { .. } => true,
        Node::Break | Node::BreakTo(_) | Node::Continue | Node::ContinueTo(_) => true,
        Node::Yield(_) => true,
        other => other.tag() == Some(tag::ABSTRACT),
    }
}

impl Typer<'_> {
    /// The last root is the code. The others are annotations, which may name its variables.
    pub(super) fn roots(&mut self) {
        let mut roots = self.hir.roots().rev();
        let kind = self.owner.kind(self.db);
        if kind.is_some_and(|it| it.category() == Category::Field && it != kind::ENUM_CONSTANT)
            && let Some(value) = roots.next()
        {
            self.initialize(value, field_type(self.db, self.owner));
        }
        roots.for_each(|it| self.statement(it));
    }

    pub(super) fn statement(&mut self, node: NodeId) {
        with_stack(|| match &self.hir[node] {
            Node::Block { statements, .. } => statements.iter().for_each(|&it| self.statement(it)),
            &Node::Declare { decl, initializer } => self.declare(node, decl, initializer),
            Node::If { arms, otherwise } => {
                for arm in arms {
                    self.check(arm.condition, &Ty::BOOLEAN);
                    self.statement(arm.body);
                }
                if let Some(otherwise) = *otherwise {
                    self.statement(otherwise);
                }
            }
            whole @ Node::Loop(parts) => {
                whole.for_each_child(|part| match part == parts.condition {
                    true => self.check(part, &Ty::BOOLEAN),
                    false => self.statement(part),
                })
            }
            &Node::ForEach { variable, iterable, body } => {
                self.iterate(variable, iterable);
                self.statement(body);
            }
            &Node::Switch(switch) if !switch.is_expression => self.switch(switch),
            &Node::Assert { condition, message } => {
                self.check(condition, &Ty::BOOLEAN);
                if let Some(message) = message {
                    let ty = self.value(message);
                    self.unless_void(Some(message), ty);
                }
            }
            &Node::Throw(exception) => _ = self.value(exception),
            Node::Extension(it)
                if let (tag::SYNCHRONIZED, &[lock, body]) = (it.tag, &it.children[..]) =>
            {
                self.value(lock);
                self.statement(body);
            }
            Node::Extension(it) if it.tag == tag::UNNAMED => {
                it.children.iter().for_each(|&value| self.declare_unnamed(node, value));
            }
            _ if results_to(self.hir, node).is_some() => {}
            &Node::Return(value) => self.leave(node, value),
            other if is_plain(other) => other.for_each_child(|it| self.statement(it)),
            _ => {
                let shape = self.shape(node);
                self.discard(shape);
            }
        });
        self.report_solver_limit(node);
    }

    /// The values that a lambda returns or a switch expression yields.
    pub(super) fn returned(&self, taker: NodeId) -> Vec<NodeId> {
        let mut values = Vec::new();
        self.results
            .get(&taker)
            .into_iter()
            .flatten()
            .for_each(|&it| self.hir[it].for_each_child(|value| values.push(value)));
        values
    }

    fn leave(&mut self, node: NodeId, value: Option<NodeId>) {
        let result = method(self.db, self.owner).as_ref().map_or(&Ty::Unknown, |it| &it.result);
        match (value, result) {
            (Some(value), Ty::Void) => {
                self.statement(value);
                self.error(
                    Code::TYPE_MISMATCH,
                    HirId::Node(value),
                    "this method returns no value".into(),
                );
            }
            (Some(value), _) => self.check(value, result),
            (None, Ty::Void | Ty::Unknown) => {}
            (None, Ty::Missing(..)) => {
                let message = "this method must return a value".into();
                self.error(Code::TYPE_MISMATCH, HirId::Node(node), message);
            }
            (None, _) => {
                let message =
                    format!("this method must return a value of type `{}`", self.describe(result));
                self.error(Code::TYPE_MISMATCH, HirId::Node(node), message);
            }
        }
    }
}
