//! Jzero's constants are Java's, but nothing converts and no variable is one.

use scopewell_frontend::{
    hir::{BinaryOp, Literal, Local, NodeId, UnaryOp},
    types::{Arithmetic, Db, Folded},
};

use super::Jzero;
use crate::Java;

impl Arithmetic for Jzero {
    fn literal(&self, db: &dyn Db, node: Local<NodeId>, literal: &Literal) -> Option<Folded> {
        Java.literal(db, node, literal)
    }

    fn unary(
        &self,
        db: &dyn Db,
        node: Local<NodeId>,
        op: UnaryOp,
        operand: &Folded,
    ) -> Option<Folded> {
        Java.unary(db, node, op, operand)
    }

    fn binary(
        &self,
        db: &dyn Db,
        node: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        if left.ty == right.ty { Java.binary(db, node, op, left, right) } else { None }
    }
}
