//! Statements.

use scopewell_hir::{Code, Decl, DeclId, HirId, Node, NodeId};

use super::Checker;
use crate::{Type, declared::usable};

impl Checker<'_> {
    pub(super) fn statement(&mut self, id: NodeId, node: &Node) {
        match *node {
            Node::Declare { decl, initializer: Some(value) } => self.declaration(decl, value),
            Node::If { ref arms, .. } => arms.iter().for_each(|arm| self.condition(arm.condition)),
            Node::Loop(ref parts) => self.condition(parts.condition),
            Node::Assert { condition, .. } => self.condition(condition),
            Node::Case(ref case) => case.guard.into_iter().for_each(|it| self.condition(it)),
            // A lambda has no written result to check against.
            Node::Return(_) if self.hir.jump_target(id).is_some() => {}
            Node::Return(value) => self.check_return(id, value),
            Node::Break | Node::Continue if self.hir.jump_target(id).is_none() => {
                self.error(
                    Code::OUTSIDE_LOOP,
                    HirId::Node(id),
                    "this statement is not inside a loop",
                );
            }
            Node::Read(ref targets) => {
                for &target in targets {
                    if let Some(ty) = self.place_type(target) {
                        self.check_storable(target, &ty);
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn condition(&mut self, condition: NodeId) {
        if let Some(operand) = self.operand(condition).filter(|it| !self.rules.is_condition(&it.ty))
        {
            self.mismatch(
                HirId::Node(condition),
                format!("expected a condition, found `{}`", operand.ty),
            );
        }
    }

    fn declaration(&mut self, decl: DeclId, value: NodeId) {
        let Decl { ty: Some(ty), kind, .. } = self.hir[decl] else { return };
        let ty = self.written_type(ty);
        self.rules.initialize(self, usable(&ty, kind.category()), value);
    }

    /// What [`TypeRules::initialize`](crate::TypeRules::initialize) does by default.
    pub fn initialize(&mut self, ty: &Type, value: NodeId) {
        match (&self.hir[value], ty.element()) {
            (Node::List(values), Some(element)) => {
                values.iter().for_each(|&it| self.flow(it, element))
            }
            // A constant's type need not be one that can be assigned.
            _ if self.type_of(value) == ty => {}
            _ => self.flow(value, ty),
        }
    }
}
