//! From an expression to its shape.

use scopewell_frontend::hir::{Code, Extension, HirId, Literal, Node, NodeId, with_stack};

use super::{Typer, shape::Shape};
use crate::{
    tag,
    typing::ty::{Prim, Ty},
};

impl<'db> Typer<'db> {
    /// Analyses an expression. Call it once for each.
    pub(super) fn shape(&mut self, node: NodeId) -> Shape<'db> {
        let shape = self.analyse(node);
        self.report_solver_limit(node);
        shape
    }

    fn analyse(&mut self, node: NodeId) -> Shape<'db> {
        with_stack(|| {
            let ty = match self.hir[node] {
                Node::Literal(ref literal) => Some(self.literal(node, literal)),
                Node::Name(name) => self.name(name),
                Node::Member { receiver, name } => self.member(receiver, name),
                Node::Unary { op, operand } => Some(self.unary(node, op, operand)),
                Node::Binary { op, left, right } => Some(self.binary(node, op, left, right)),
                Node::Assign { target, value } => Some(self.assignment(target, value)),
                Node::CompoundAssign { op, target, value } => {
                    Some(self.compound_assignment(node, op, target, value))
                }
                Node::Cast { operand } => Some(self.cast(node, operand)),
                Node::NewArray { ref lengths, values } => {
                    Some(self.new_array(node, lengths, values))
                }
                Node::Index { base, index } => Some(self.index(base, index)),
                Node::Call { callee, ref arguments } => return self.call(node, callee, arguments),
                Node::New(ref new) => return self.creation(node, new),
                Node::Lambda(_) => return self.lambda(node),
                Node::Switch(switch) => return self.switch_expression(node, switch),
                Node::Conditional { ref arms, otherwise } => {
                    return self.conditional(node, arms, otherwise);
                }
                Node::Chain(ref links) => return self.chain(node, links),
                Node::Previous(link) => {
                    return Shape::Value(Some(link), self.capture(&self.recorded(link), link));
                }
                Node::Extension(ref extension) => return self.own_expression(node, extension),
                Node::Broken(ref parts) | Node::List(ref parts) => return self.broken(node, parts),
                _ => None,
            };
            ty.map_or(Shape::Value(None, Ty::Unknown), |ty| self.settled(node, ty))
        })
    }

    /// Types the parts of something that has no type itself.
    pub(super) fn broken(&mut self, node: NodeId, parts: &[NodeId]) -> Shape<'db> {
        parts.iter().for_each(|&it| self.statement(it));
        self.settled(node, Ty::Unknown)
    }

    /// Like [`check`](Self::check), where the values of an array may stand too.
    pub(super) fn initialize(&mut self, node: NodeId, target: &Ty) {
        let Node::List(elements) = &self.hir[node] else { return self.check(node, target) };
        let element = if let Ty::Array(element) = target { element } else { &Ty::Unknown };
        if !matches!(target, Ty::Array(_)) && !target.is_unknown() {
            let message =
                format!("expected `{}`, found the values of an array", self.describe(target));
            self.error(Code::TYPE_MISMATCH, HirId::Node(node), message);
        }
        elements.iter().for_each(|&it| with_stack(|| self.initialize(it, element)));
        self.out.types.insert(node, target.clone());
    }

    pub(super) fn written_in(&self, node: NodeId) -> Ty {
        match self.hir.types_in(node) {
            [] => Ty::Unknown,
            types => Ty::all_of(self.written.types(types)),
        }
    }

    fn chain(&mut self, node: NodeId, links: &[NodeId]) -> Shape<'db> {
        let Some((&last, earlier)) = links.split_last() else { return self.broken(node, &[]) };
        earlier.iter().for_each(|&it| _ = self.value(it));
        self.shape(last)
    }

    fn own_expression(&mut self, node: NodeId, own: &'db Extension) -> Shape<'db> {
        let first = own.children.first().copied();
        let ty = match own.tag {
            tag::METHOD_REFERENCE => return self.reference(node, own),
            tag::THIS_CALL | tag::SUPER_CALL | tag::OUTER_SUPER_CALL => {
                return self.constructor_call(node, own);
            }
            tag::NULL => Ty::Null,
            tag::THIS => self.this(first),
            tag::SUPER => self.super_type(first),
            tag::CLASS => self.class_literal(first),
            tag::INSTANCEOF => self.type_test(&own.children),
            tag::ANNOTATION => self.annotation(&own.uses, &own.children),
            _ => return Shape::Value(None, Ty::Unknown),
        };
        self.settled(node, ty)
    }

    fn literal(&self, node: NodeId, literal: &Literal) -> Ty {
        match literal {
            _ if !self.hir.types_in(node).is_empty() => self.written_in(node),
            Literal::Boolean(_) => Ty::BOOLEAN,
            Literal::Character(_) => Ty::Prim(Prim::Char),
            Literal::Real(_) => Ty::Prim(Prim::Double),
            Literal::String(_) | Literal::CodeUnits(_) => self.declarations.known.string.clone(),
            _ => Ty::INT,
        }
    }

    fn assignment(&mut self, target: NodeId, value: NodeId) -> Ty {
        self.value(target);
        let ty = self.recorded(target);
        self.check(value, &ty);
        ty
    }

    fn index(&mut self, base: NodeId, index: NodeId) -> Ty {
        let ty = self.value(base);
        self.check(index, &Ty::INT);
        let element = self.array_element(&ty);
        if element.is_none() {
            self.report_expected(base, "an array", &ty);
        }
        element.unwrap_or_default()
    }

    pub(super) fn array_element(&self, ty: &Ty) -> Option<Ty> {
        self.declarations.class_bounds(ty).iter().find_map(|it| {
            if let Ty::Array(element) = it { Some(Ty::clone(element)) } else { None }
        })
    }

    fn class_literal(&mut self, ty: Option<NodeId>) -> Ty {
        let known = self.declarations.known;
        known.class_of(match ty.map(|it| self.receiver(it).ty).unwrap_or_default() {
            Ty::Void => known.void.clone(),
            other => self.declarations.erasure(&known.boxed(&other)),
        })
    }

    /// Only a lambda or a method reference takes a cast for its target (JLS 15.16).
    fn cast(&mut self, node: NodeId, operand: NodeId) -> Ty {
        let ty = self.written_in(node);
        match self.shape(operand) {
            shape if shape.is_functional() => _ = self.flow(shape, &ty),
            shape => _ = self.standalone(shape),
        }
        ty
    }

    fn new_array(&mut self, node: NodeId, lengths: &[NodeId], values: Option<NodeId>) -> Ty {
        let ty = self.written_in(node);
        lengths.iter().for_each(|&it| self.check(it, &Ty::INT));
        if let Some(values) = values {
            self.initialize(values, &ty);
        }
        ty
    }
}
