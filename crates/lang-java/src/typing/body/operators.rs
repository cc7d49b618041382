//! Operators (JLS 15.14 to 15.26) and numeric promotion (5.6).

use scopewell_frontend::hir::{BinaryOp, NodeId, UnaryOp};

use super::Typer;
use crate::typing::{
    constants::is_representable,
    ty::{Prim, Ty},
};

/// What an operator takes.
#[derive(Clone, Copy, PartialEq)]
enum Domain {
    Numbers,
    WholeNumbers,
    Bits,
}

impl Typer<'_> {
    pub(super) fn unary(&mut self, node: NodeId, op: UnaryOp, operand: NodeId) -> Ty {
        if op == UnaryOp::Not {
            self.check(operand, &Ty::BOOLEAN);
            return Ty::BOOLEAN;
        }
        let operands = [(operand, self.value(operand))];
        if op.writes() {
            self.common(node, Domain::Numbers, &operands);
            return self.recorded(operand);
        }
        let domain = if op == UnaryOp::BitNot { Domain::WholeNumbers } else { Domain::Numbers };
        self.promote(node, domain, &operands)
    }

    pub(super) fn binary(&mut self, node: NodeId, op: BinaryOp, left: NodeId, right: NodeId) -> Ty {
        if op.is_logical() {
            [left, right].into_iter().for_each(|it| self.check(it, &Ty::BOOLEAN));
            return Ty::BOOLEAN;
        }
        let (operands, string) =
            ([left, right].map(|it| (it, self.value(it))), &self.declarations.known.string);
        if op == BinaryOp::Add
            && operands.iter().any(|(_, ty)| self.declarations.class_bounds(ty).contains(string))
        {
            return string.clone();
        }
        if op.is_bitwise() {
            return self.promote(node, Domain::Bits, &operands);
        }
        if op.is_shift() {
            return match self.common(node, Domain::WholeNumbers, &operands) {
                Some(_) => self.promote(node, Domain::WholeNumbers, &operands[..1]),
                None => Ty::Unknown,
            };
        }
        if op.is_equality() {
            let are_numbers =
                operands.iter().all(|(_, ty)| self.solver.unboxed(ty).is_some_and(Prim::is_number));
            if are_numbers && operands.iter().any(|(_, ty)| ty.is_primitive()) {
                self.promote(node, Domain::Numbers, &operands);
            }
            return Ty::BOOLEAN;
        }
        let promoted = self.promote(node, Domain::Numbers, &operands);
        if op.is_ordering() { Ty::BOOLEAN } else { promoted }
    }

    /// Whether `node` is a constant expression whose value `ty` has too. One with an unknown part may be.
    pub(super) fn is_constant_that_fits(&self, node: NodeId, ty: Prim) -> bool {
        let folded = self.constants.borrow_mut().fold(node);
        folded.is_some_and(|it| it.value.is_none_or(|value| is_representable(&value, ty)))
    }

    fn promote(&mut self, node: NodeId, domain: Domain, operands: &[(NodeId, Ty)]) -> Ty {
        let ty = self.common(node, domain, operands).map(Ty::Prim).unwrap_or_default();
        operands.iter().for_each(|(operand, _)| self.convert(*operand, &ty));
        ty
    }

    /// The type that the operands are promoted to. If they are known and have none, that is reported.
    fn common(&mut self, node: NodeId, domain: Domain, operands: &[(NodeId, Ty)]) -> Option<Prim> {
        let unboxed: Option<Vec<_>> =
            operands.iter().map(|(_, ty)| self.solver.unboxed(ty)).collect();
        let common = unboxed.and_then(|all| match domain {
            Domain::Bits if all.iter().all(|it| !it.is_number()) => Some(Prim::Boolean),
            Domain::Numbers if all.iter().all(|it| it.is_number()) => {
                all.into_iter().chain([Prim::Int]).max()
            }
            _ if all.iter().all(|it| it.is_whole_number()) => {
                all.into_iter().chain([Prim::Int]).max()
            }
            _ => None,
        });
        if common.is_none() {
            self.report_operands(node, operands);
        }
        common
    }
}
