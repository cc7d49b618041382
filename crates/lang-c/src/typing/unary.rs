//! The prefix and postfix operators, and subscripts (6.5.2 and 6.5.3).

use scopewell_frontend::hir::{HirId, NodeId, UnaryOp};

use super::{
    At, Expr, Typer,
    ty::{Kind, Ty},
};
use crate::code;

impl Typer<'_> {
    pub(super) fn unary(&self, node: NodeId, op: UnaryOp, operand: NodeId) -> Expr {
        let result = match op {
            UnaryOp::AddressOf => Some(self.address_of(operand).into()),
            UnaryOp::Dereference => self.dereference(node, operand),
            _ if op.writes() => self.step(node, operand),
            UnaryOp::Not => self.sign(op, self.value(operand)).map(Expr::from),
            _ => self.sign(op, self.promote(operand)).map(Expr::from),
        };
        result.unwrap_or_else(|| {
            let message = format!("`{op}` cannot be applied to {}", self.value(operand).quoted());
            self.mismatch(HirId::Operator(node), message).into()
        })
    }

    fn sign(&self, op: UnaryOp, ty: Ty) -> Option<Ty> {
        let is_allowed = match (op, &ty.kind) {
            (UnaryOp::Not, _) => return (ty.is_scalar() || ty.is_unknown()).then(|| self.int()),
            (_, Kind::Unknown) => true,
            (UnaryOp::BitNot, Kind::Vector(element, _)) => element.is_integer(),
            // Of a complex number, it is the conjugate.
            (UnaryOp::BitNot, _) => ty.is_integer() || ty.is_complex(),
            _ => ty.is_arithmetic() || ty.is_vector(),
        };
        is_allowed.then_some(ty)
    }

    fn address_of(&self, operand: NodeId) -> Ty {
        let expr = self.expr(operand);
        let fault = match expr {
            _ if expr.ty.is_unknown() || expr.ty.as_function().is_some() => None,
            Expr { is_lvalue: false, .. } => {
                Some("this is a value, not an object that has an address")
            }
            Expr { width: Some(_), .. } => Some("a bit-field has no address"),
            Expr { is_register: true, .. } => Some("a `register` variable has no address"),
            _ => None,
        };
        if let Some(message) = fault {
            self.error(code::NO_ADDRESS, operand, message);
        }
        expr.ty.clone().pointer()
    }

    fn dereference(&self, node: NodeId, operand: NodeId) -> Option<Expr> {
        let pointer = self.value(operand);
        match pointer.pointee() {
            Some(target) => Some(Expr::place(target.clone())),
            // Selecting the member then says what is wrong, in terms of `->`.
            None => (pointer.is_unknown() || self.is_arrow(node)).then_some(Expr::UNKNOWN),
        }
    }

    fn step(&self, node: NodeId, operand: NodeId) -> Option<Expr> {
        let Some(stored) = self.stored_type(operand) else { return Some(Expr::UNKNOWN) };
        match stored.ty.kind {
            Kind::Pointer(_) => Some(self.stepped(node, stored.ty).into()),
            _ => (stored.ty.is_arithmetic() || stored.ty.is_vector()).then_some(stored),
        }
    }

    pub(super) fn index(&self, node: NodeId, base: NodeId, index: NodeId) -> Expr {
        let (first, second) = (self.value(base), self.value(index));
        let element = match (&first.kind, &second.kind) {
            (Kind::Pointer(_) | Kind::Vector(..), _)
                if !second.is_integer() && !second.is_unknown() =>
            {
                let message =
                    format!("expected a whole number as the index, found {}", second.quoted());
                return self.mismatch(index, message).into();
            }
            (Kind::Vector(element, _), _) => {
                let whole = self.expr(base);
                return Expr { ty: Ty::clone(element).qualified(whole.ty.qualifiers), ..*whole };
            }
            (Kind::Pointer(element), _) => element,
            (_, Kind::Pointer(element)) if first.is_integer() => element,
            (Kind::Unknown, _) => return Expr::UNKNOWN,
            (_, Kind::Unknown) if first.is_integer() => return Expr::UNKNOWN,
            _ => {
                return self
                    .mismatch(base, format!("a value of type {} cannot be indexed", first.quoted()))
                    .into();
            }
        };
        if element.as_function().is_some() {
            return self.mismatch(base, "a pointer to a function cannot be indexed").into();
        }
        let cannot = "a pointer to it cannot be indexed";
        match element.is_void() || self.require_complete(element, At::Node(node), base, cannot) {
            true => Expr::place(Ty::clone(element)),
            false => Expr::UNKNOWN,
        }
    }
}
