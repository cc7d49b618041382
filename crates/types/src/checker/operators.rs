//! Operators and indexing.

use scopewell_hir::{Arm, BinaryOp, HirId, Node, NodeId, PrimitiveClass, UnaryOp};

use super::Checker;
use crate::{Blame, Operand, Operation, Type};

impl Checker<'_> {
    pub(super) fn unary(&mut self, node: NodeId, op: UnaryOp, operand: NodeId) -> Option<Type> {
        if op.writes() {
            self.place_type(operand)?;
        }
        let operand = self.operand(operand)?;
        let outcome = self.rules.unary(self, op, &operand);
        self.operate(node, outcome, &[operand])
    }

    pub(super) fn binary(
        &mut self,
        node: NodeId,
        op: BinaryOp,
        left: NodeId,
        right: NodeId,
    ) -> Option<Type> {
        let (left, right) = (self.operand(left)?, self.operand(right)?);
        let outcome = self.rules.binary(self, op, &left, &right);
        self.operate(node, outcome, &[left, right])
    }

    /// What [`TypeRules::compound_assignment`](crate::TypeRules::compound_assignment) does by default.
    pub fn compound_assignment(
        &mut self,
        node: NodeId,
        op: BinaryOp,
        [target, value]: [NodeId; 2],
    ) -> Option<Type> {
        let stored = self.place_type(target)?;
        self.binary(node, op, target, value);
        Some(stored)
    }

    /// What [`TypeRules::conditional`](crate::TypeRules::conditional) does by default.
    pub fn conditional(&mut self, arms: &[Arm], otherwise: NodeId) -> Option<Type> {
        arms.iter().for_each(|arm| self.condition(arm.condition));
        let mut values = arms.iter().map(|arm| arm.body).chain([otherwise]);
        let ty = self.operand(values.next()?)?.ty;
        values.for_each(|it| self.flow(it, &ty));
        Some(ty)
    }

    /// What [`TypeRules::index`](crate::TypeRules::index) does by default.
    pub fn index(&mut self, base: NodeId, index: NodeId) -> Option<Type> {
        let base = self.operand(base)?;
        let Some(element) = base.ty.element().filter(|element| !element.is_void()) else {
            self.mismatch(
                HirId::Node(base.node),
                format!("a value of type `{}` cannot be indexed", base.ty),
            );
            return None;
        };
        let index = self.operand(index)?;
        if !index.ty.is(PrimitiveClass::Integer) {
            let message = format!("expected a whole number as the index, found `{}`", index.ty);
            self.mismatch(HirId::Node(index.node), message);
            return None;
        }
        Some(element.clone())
    }

    /// Records the conversions of an operation that succeeds, and gives its type; or reports it.
    pub fn operate(
        &mut self,
        node: NodeId,
        outcome: Result<Operation, Blame>,
        operands: &[Operand],
    ) -> Option<Type> {
        let blame = match outcome {
            Ok(Operation { result, operands: targets }) => {
                for (operand, target) in operands.iter().zip(targets.iter().flatten()) {
                    self.convert(operand.node, target);
                }
                return Some(result);
            }
            Err(Blame::Operator) => HirId::Operator(node),
            Err(Blame::Operand(operand)) => HirId::Node(operand),
        };
        // Where the error points at an operand, the language may spell the operator in its own way.
        let operator = match (&self.hir[node], blame) {
            (Node::Binary { op, .. }, HirId::Operator(_)) => format!("`{op}`"),
            (Node::CompoundAssign { op, .. }, HirId::Operator(_)) => format!("`{op}=`"),
            (Node::Unary { op, .. }, _) => format!("`{op}`"),
            _ => "the operator".to_owned(),
        };
        let types: Vec<_> = operands.iter().map(|operand| format!("`{}`", operand.ty)).collect();
        self.mismatch(blame, format!("{operator} cannot be applied to {}", types.join(" and ")));
        None
    }
}
