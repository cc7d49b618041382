//! Whether a value may be assigned to a variable, passed as an argument or returned.

use scopewell_hir::{Code, Finding, HirId, Node, NodeId, UnaryOp};

use super::Checker;
use crate::{Conversion, Type};

impl Checker<'_> {
    /// Checks that `value` may go where a `target` is wanted, and records any conversion.
    pub fn flow(&mut self, value: NodeId, target: &Type) {
        let Some(operand) = self.operand(value).filter(|_| !target.is_unknown()) else { return };
        let (at, found) = (HirId::Node(value), &operand.ty);
        match self.rules.convert(self, &operand, target) {
            Conversion::Identity => {}
            // An array can be a target only as a parameter, which is passed as a pointer.
            Conversion::Implicit => self.convert(value, &target.decayed()),
            Conversion::Narrowing => {
                self.convert(value, target);
                let message = format!("converting `{found}` to `{target}` drops any fraction");
                self.report(Finding::warning(Code::NARROWING, self.site(at), message));
            }
            Conversion::Impossible => {
                self.mismatch(at, format!("expected `{target}`, found `{found}`"))
            }
        }
    }

    /// The type of `target` if it is known and something can be stored there. If nothing can, that
    /// is reported.
    pub fn place_type(&mut self, target: NodeId) -> Option<Type> {
        let at = HirId::Node(target);
        if matches!(self.hir[self.hir.source_of(target)], Node::Broken(_)) {
            return None;
        } else if !self.rules.is_place(self, target) {
            self.error(
                Code::NOT_ASSIGNABLE,
                at,
                "this is a value, not a variable that can be assigned",
            );
            return None;
        }
        let ty = self.operand(target)?.ty;
        if matches!(ty, Type::Array(..)) {
            self.error(Code::NOT_ASSIGNABLE, at, "a whole array cannot be assigned");
            return None;
        }
        Some(ty)
    }

    /// What [`TypeRules::is_place`](crate::TypeRules::is_place) does by default.
    pub fn is_place(&self, node: NodeId) -> bool {
        let is_shaped = match self.hir[self.hir.source_of(node)] {
            Node::Name(_) | Node::Member { .. } | Node::Index { .. } => true,
            Node::Unary { op, .. } => op == UnaryOp::Dereference,
            _ => false,
        };
        is_shaped && !self.hir.is_parenthesized(node)
    }

    /// What [`TypeRules::assignment`](crate::TypeRules::assignment) does by default.
    pub fn assign(&mut self, target: NodeId, value: NodeId) -> Option<Type> {
        let ty = self.place_type(target)?;
        if self.type_of(value).is_unknown() || self.check_storable(target, &ty) {
            self.flow(value, &ty);
        }
        Some(ty)
    }

    pub(super) fn check_storable(&mut self, target: NodeId, ty: &Type) -> bool {
        let can_store = self.rules.can_store(ty);
        if !can_store {
            self.mismatch(
                HirId::Node(target),
                format!("nothing can be stored in a variable of type `{ty}`"),
            );
        }
        can_store
    }

    pub(super) fn convert(&mut self, value: NodeId, target: &Type) {
        if self.type_of(value) != target {
            self.result.conversions.insert(value, target.clone());
        }
    }
}
