//! Statements (JLS 14).

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Category, Code, Extension, Hir, HirId, Node, NodeId, with_stack};

use super::Typer;
use crate::{
    typing::{
        declared::{field_type, method},
        ty::Ty,
    },
    vocabulary::kind,
};

/// Java's own statements in which nothing but their parts needs a type.
const PLAIN: [&str; 10] = [
    "labeled",
    "synchronized",
    "throw",
    "break",
    "continue",
    "try",
    "catch",
    "finally",
    "abstract",
    "unnamed",
];

/// The `return`s of each lambda, and the `yield`s of each switch expression.
pub(super) fn results(hir: &Hir) -> FxHashMap<NodeId, Vec<NodeId>> {
    let mut results = FxHashMap::<_, Vec<_>>::default();
    let is_taker = |node: &Node| matches!(node, Node::Extension(it) if it.tag == "lambda" || it.tag == "switch-expression");
    let last_taker = hir.nodes().rfind(|(_, node)| is_taker(node)).map(|(id, _)| id);
    for (id, _) in hir.nodes().take_while(|&(id, _)| Some(id) < last_taker) {
        results_to(hir, id).inspect(|&taker| results.entry(taker).or_default().push(id));
    }
    results
}

/// The lambda that `node` returns from, or the switch expression that it yields to.
fn results_to(hir: &Hir, node: NodeId) -> Option<NodeId> {
    let tag = |node| if let Node::Extension(it) = &hir[node] { it.tag } else { "" };
    let taker = match hir[node] {
        Node::Return(_) => "lambda",
        _ if tag(node) == "yield" => "switch-expression",
        _ => return None,
    };
    std::iter::successors(Some(node), |&it| hir.parent(it)).find(|&it| tag(it) == taker)
}

impl Typer<'_> {
    /// The last root is the code. The others are annotations, which may name its variables.
    pub(super) fn roots(&mut self) {
        let mut roots = self.hir.roots().rev();
        let kind = self.owner.symbol(self.db).map(|it| it.kind(self.db));
        if kind.is_some_and(|it| it.category() == Category::Field && it != kind::ENUM_CONSTANT) {
            roots.next().inspect(|&value| self.initialize(value, field_type(self.db, self.owner)));
        }
        roots.for_each(|it| self.statement(it));
    }

    pub(super) fn statement(&mut self, node: NodeId) {
        with_stack(|| match &self.hir[node] {
            Node::Block { statements, .. } => statements.iter().for_each(|&it| self.statement(it)),
            &Node::Declare { decl, initializer: Some(value) } => match self.hir[decl].ty {
                Some(written) => self.initialize(value, &self.written.ty(written)),
                None => {
                    let ty = self.value(value);
                    self.infer_variable(node, self.solver.projected(&ty));
                }
            },
            Node::Declare { .. } => {}
            Node::If { arms, otherwise } => {
                for arm in arms {
                    self.check(arm.condition, &Ty::BOOLEAN);
                    self.statement(arm.body);
                }
                otherwise.inspect(|&it| self.statement(it));
            }
            whole @ Node::Loop(parts) => {
                whole.for_each_child(|part| match part == parts.condition {
                    true => self.check(part, &Ty::BOOLEAN),
                    false => self.statement(part),
                })
            }
            _ if results_to(self.hir, node).is_some() => {}
            &Node::Return(value) => self.leave(node, value),
            Node::Extension(own) => self.own_statement(node, own),
            _ => _ = self.value(node),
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

    fn own_statement(&mut self, node: NodeId, own: &Extension) {
        match (own.tag, &own.children[..]) {
            ("switch", parts) => self.switch(parts),
            ("for-each", &[ref variables @ .., iterable, body]) => {
                let element = self.element_of(iterable);
                variables.iter().for_each(|&it| self.infer_variable(it, element.clone()));
                self.statement(body);
            }
            ("assert" | "guard", &[condition, ref rest @ ..]) => {
                self.check(condition, &Ty::BOOLEAN);
                rest.iter().for_each(|&it| self.statement(it));
            }
            (tag, parts) if PLAIN.contains(&tag) || tag == "yield" => {
                parts.iter().for_each(|&it| self.statement(it))
            }
            _ => _ = self.value(node),
        }
    }

    fn element_of(&mut self, iterable: NodeId) -> Ty {
        let (ty, known) = (self.value(iterable), self.declarations.known);
        let element = self.array_element(&ty).or_else(|| {
            let iterable = self.solver.as_super(&ty, known.iterable?)?;
            Some(iterable.arguments().first().unwrap_or(&known.object).clone())
        });
        if element.is_none() && !self.solver.is_open(&ty) {
            self.report_expected(iterable, "an array or an `Iterable`", &ty);
        }
        self.solver.projected(&element.unwrap_or_default())
    }

    fn leave(&mut self, node: NodeId, value: Option<NodeId>) {
        let result = method(self.db, self.owner).as_ref().map_or(&Ty::Unknown, |it| &it.result);
        match (value, result) {
            (Some(value), Ty::Void) => {
                self.value(value);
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
