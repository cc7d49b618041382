//! Operators (JLS 15.14 to 15.26) and numeric promotion (5.6).

use scopewell_frontend::hir::{BinaryOp, Code, HirId, NodeId, UnaryOp};

use super::{Typer, shape::Shape};
use crate::typing::{
    constants::is_representable,
    solver::Strictness,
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
            self.truth(operand);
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
            [left, right].into_iter().for_each(|it| self.truth(it));
            return Ty::BOOLEAN;
        }
        let operands = [left, right].map(|it| (it, self.value(it)));
        self.operation(node, op, &operands)
    }

    /// Unlike the condition of a statement, an operand has no target to infer its type from.
    fn truth(&mut self, operand: NodeId) {
        let shape = match self.shape(operand) {
            call @ Shape::Call(_) => Shape::Value(Some(operand), self.standalone(call)),
            other => other,
        };
        self.flow(shape, &Ty::BOOLEAN);
    }

    /// The result is cast to the type of the variable (JLS 15.26.2).
    pub(super) fn compound_assignment(
        &mut self,
        node: NodeId,
        op: BinaryOp,
        target: NodeId,
        value: NodeId,
    ) -> Ty {
        let operands = [target, value].map(|it| (it, self.value(it)));
        let conversions = self.out.conversions.len();
        let (found, wanted) = (self.operation(node, op, &operands), self.recorded(target));
        self.out.conversions.truncate(conversions);
        let erased =
            if found.is_primitive() { wanted.clone() } else { self.declarations.erasure(&wanted) };
        let is_cast = found.is_primitive() && wanted.is_primitive();
        if !is_cast && !self.solver.converts(&found, &erased, Strictness::Loose) {
            let (found, wanted) = (self.describe(&found), self.describe(&wanted));
            let message =
                format!("the result is of type `{found}`, which cannot be stored in `{wanted}`");
            self.error(Code::TYPE_MISMATCH, HirId::Operator(node), message);
        }
        wanted
    }

    fn operation(&mut self, node: NodeId, op: BinaryOp, operands: &[(NodeId, Ty); 2]) -> Ty {
        let string = &self.declarations.known.string;
        if op == BinaryOp::Add && operands.iter().any(|(_, ty)| ty == string) {
            for (operand, ty) in operands {
                self.unless_void(Some(*operand), ty.clone());
            }
            return string.clone();
        }
        if op.is_bitwise() {
            return self.promote(node, Domain::Bits, operands);
        }
        if op.is_shift() {
            return match self.common(node, Domain::WholeNumbers, operands) {
                Some(_) => self.promote(node, Domain::WholeNumbers, &operands[..1]),
                None => Ty::Unknown,
            };
        }
        if op.is_equality() {
            self.comparison(node, operands);
            return Ty::BOOLEAN;
        }
        let promoted = self.promote(node, Domain::Numbers, operands);
        if op.is_ordering() { Ty::BOOLEAN } else { promoted }
    }

    /// `==` or `!=`. Whether two references can ever be equal is left to a later pass.
    fn comparison(&mut self, node: NodeId, operands: &[(NodeId, Ty); 2]) {
        let has_primitive = operands.iter().any(|(_, ty)| ty.is_primitive() || *ty == Ty::Void);
        match operands.each_ref().map(|(_, ty)| self.solver.unboxed(ty)) {
            _ if !has_primitive => {}
            [Some(one), Some(other)] if one.is_number() && other.is_number() => {
                self.promote(node, Domain::Numbers, operands);
            }
            [Some(Prim::Boolean), Some(Prim::Boolean)] => {}
            _ => self.report_operands(node, operands),
        }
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
