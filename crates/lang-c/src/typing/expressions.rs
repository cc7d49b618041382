//! The type of each node, and of its value (6.3.2.1).

use scopewell_frontend::hir::{Node, NodeId};

use super::{
    At, Typer,
    compatibility::Likeness,
    numbers::Rank,
    ty::{Kind, Ty},
};
use crate::{code, tag};

/// What is known of an expression. A statement has an unknown one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Expr {
    pub(crate) ty: Ty,
    pub(crate) is_lvalue: bool,
    /// Whether it is a `register` variable, or a member of one.
    pub(crate) is_register: bool,
    /// That of a bit-field. It is zero where it is not known.
    pub(crate) width: Option<u16>,
}

impl Expr {
    pub(super) const UNKNOWN: Self =
        Self { ty: Ty::UNKNOWN, is_lvalue: false, is_register: false, width: None };

    /// The object, or else the function, that has the type `ty`.
    pub(super) fn place(ty: Ty) -> Self {
        Self { is_lvalue: ty.as_function().is_none(), ..ty.into() }
    }
}

impl From<Ty> for Expr {
    fn from(ty: Ty) -> Self {
        Self { ty, is_lvalue: false, is_register: false, width: None }
    }
}

impl Typer<'_> {
    pub(crate) fn expr(&self, node: NodeId) -> &Expr {
        self.expressions.get(node.into_raw().into_u32(), || self.type_node(node))
    }

    fn type_node(&self, id: NodeId) -> Expr {
        match self.hir[id] {
            Node::Literal(ref literal) => self.literal(id, literal),
            Node::Name(name) => self.name(id, name),
            Node::Unary { op, operand } => self.unary(id, op, operand),
            Node::Binary { op, left, right } => self.binary(id, op, [left, right]).into(),
            Node::Assign { target, value } => self.assignment(target, value),
            Node::CompoundAssign { op, target, value } => {
                self.compound_assignment(id, op, [target, value])
            }
            Node::Conditional { ref arms, otherwise } => self.conditional(arms, otherwise).into(),
            Node::Cast { operand } => self.cast(id, operand).into(),
            Node::Call { callee, ref arguments } => self.call(id, callee, arguments).into(),
            Node::Member { receiver, name } => self.member(id, receiver, name),
            Node::Index { base, index } => self.index(id, base, index),
            // Taking the links in order keeps a long chain from recursing.
            Node::Chain(ref links) => {
                links.iter().fold(None, |_, &it| Some(self.expr(it))).cloned().unwrap_or_default()
            }
            Node::Previous(link) => self.expr(link).clone(),
            Node::Extension(ref extension) => self.extension(id, extension),
            ref other => {
                self.statement(id, other);
                Expr::UNKNOWN
            }
        }
    }

    pub(crate) fn is_expression(&self, node: NodeId) -> bool {
        use Node::*;
        match &self.hir[node] {
            Extension(it) => ![
                tag::DESIGNATED,
                tag::MEMBER_DESIGNATOR,
                tag::INDEX_DESIGNATOR,
                tag::ARRAY_SIZES,
                tag::STATIC_ASSERTION,
                tag::CASE_RANGE,
                tag::ASM,
            ]
            .contains(&it.tag),
            other => matches!(
                other,
                Broken(_)
                    | Literal(_)
                    | Name(_)
                    | Unary { .. }
                    | Binary { .. }
                    | Assign { .. }
                    | CompoundAssign { .. }
                    | Conditional { .. }
                    | Cast { .. }
                    | Call { .. }
                    | Member { .. }
                    | Index { .. }
                    | Chain(_)
                    | Previous(_)
            ),
        }
    }

    /// The type of the value of `node`, which is used. An array or a function is converted to a pointer.
    pub(crate) fn value(&self, node: NodeId) -> Ty {
        let expr = self.expr(node);
        match &expr.ty.kind {
            Kind::Array(_) | Kind::Function(_) => {
                let is_indexed = || {
                    self.hir
                        .parent(node)
                        .is_some_and(|it| matches!(self.hir[it], Node::Index { .. }))
                };
                if expr.is_register && !is_indexed() {
                    self.error(
                        code::NO_ADDRESS,
                        node,
                        "a `register` array cannot be used as a pointer",
                    );
                }
                let pointer = expr.ty.decayed();
                self.convert(node, &pointer);
                pointer
            }
            Kind::Record(_) | Kind::Enum(_) if self.is_incomplete(&expr.ty, At::Node(node)) => {
                if !self.is_variable_without_size(node) {
                    self.require_complete(&expr.ty, At::Node(node), node, "it has no value");
                }
                Ty::UNKNOWN
            }
            Kind::Enum(_) => self.completed(expr.ty.unqualified(), At::Node(node)),
            _ => expr.ty.unqualified(),
        }
    }

    /// Notes that the value of `node` is converted to `ty` where it is used.
    pub(super) fn convert(&self, node: NodeId, ty: &Ty) {
        let Some(notes) = &self.notes else { return };
        let own = &self.expr(node).ty;
        if Likeness::Same.holds_unqualified(own, ty) {
            notes.borrow_mut().conversions.remove(&node);
        } else {
            notes.borrow_mut().conversions.insert(node, ty.unqualified());
        }
    }

    /// The type of the value of `node`, which is compared with zero.
    pub(super) fn condition(&self, node: NodeId) -> Ty {
        match self.value(node) {
            ty if ty.is_scalar() || ty.is_unknown() => ty,
            ty => self.mismatch(node, format!("expected a condition, found {}", ty.quoted())),
        }
    }

    /// The signed type of a rank.
    pub(crate) fn standard(&self, rank: Rank) -> Ty {
        self.target.integer(rank, true).into()
    }

    pub(crate) fn int(&self) -> Ty {
        self.target.int().into()
    }

    /// The first type that is written in `node` itself.
    pub(crate) fn type_operand(&self, node: NodeId) -> Option<&Ty> {
        self.hir.types_in(node).first().map(|&it| self.written(it))
    }
}
