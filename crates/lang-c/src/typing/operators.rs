//! The infix operators (6.5.5 to 6.5.17).

use scopewell_frontend::hir::{BinaryOp, HirId, Name, NodeId};

use super::{At, Expr, Typer, ty::Ty};

impl Typer<'_> {
    pub(super) fn binary(&self, node: NodeId, op: BinaryOp, operands: [NodeId; 2]) -> Ty {
        if op == BinaryOp::Sequence {
            self.value(operands[0]);
            return self.value(operands[1]);
        }
        self.operation(node, op, operands)
            .unwrap_or_else(|| self.refuse_operands(node, op.as_str(), operands))
    }

    pub(super) fn compound_assignment(
        &self,
        node: NodeId,
        op: BinaryOp,
        operands: [NodeId; 2],
    ) -> Expr {
        let Some(stored) = self.stored_type(operands[0]) else {
            self.value(operands[1]);
            return Expr::UNKNOWN;
        };
        match self.operation(node, op, operands) {
            Some(result) if !result.is_vector() || stored.ty.is_vector() => {
                self.warn_of_conversion(operands[1], &result, &stored.ty);
                stored
            }
            _ => self.refuse_operands(node, &format!("{op}="), operands).into(),
        }
    }

    fn refuse_operands(&self, node: NodeId, operator: &str, operands: [NodeId; 2]) -> Ty {
        let [left, right] = operands.map(|it| self.value(it).quoted());
        self.mismatch(
            HirId::Operator(node),
            format!("`{operator}` cannot be applied to {left} and {right}"),
        )
    }

    /// The type of the result, unless the operator does not take such operands.
    fn operation(&self, node: NodeId, op: BinaryOp, operands: [NodeId; 2]) -> Option<Ty> {
        use BinaryOp::{Add, Divide, Multiply, Subtract};
        let [left, right] = operands.map(|it| self.promote(it));
        let both = |test: fn(&Ty) -> bool| test(&left) && test(&right);
        if left.is_unknown() || right.is_unknown() {
            return Some(if op.is_logical() { self.int() } else { Ty::UNKNOWN });
        } else if left.is_vector() || right.is_vector() {
            return self.vector_operation(op, operands, [&left, &right]);
        }
        match op {
            _ if op.is_logical() => both(Ty::is_scalar).then(|| self.int()),
            _ if op.is_shift() => both(Ty::is_integer).then_some(left),
            _ if op.is_equality() || op.is_ordering() => {
                if both(if op.is_equality() { Ty::is_arithmetic } else { Ty::is_real }) {
                    self.balance(operands, [&left, &right]);
                } else {
                    self.compare_pointers(op, operands, [&left, &right])?;
                }
                Some(self.int())
            }
            Add | Subtract | Multiply | Divide if both(Ty::is_arithmetic) => {
                Some(self.balance(operands, [&left, &right]))
            }
            Add | Subtract if left.is_pointer() && right.is_integer() => {
                Some(self.stepped(node, left))
            }
            Add if left.is_integer() && right.is_pointer() => Some(self.stepped(node, right)),
            Subtract => {
                let (first, second) = (left.pointee()?, right.pointee()?);
                self.compatibility().holds_unqualified(first, second).then(|| {
                    self.stepped(node, left.clone());
                    Ty::from(self.target.difference).called(Name::new("ptrdiff_t"))
                })
            }
            _ => both(Ty::is_integer).then(|| self.balance(operands, [&left, &right])),
        }
    }

    /// `pointer`, which `node` moves by whole objects. Like gcc, this lets it point to `void`.
    pub(super) fn stepped(&self, node: NodeId, pointer: Ty) -> Ty {
        let cannot = "a pointer to it cannot be moved";
        match pointer.pointee().filter(|it| !it.is_void()) {
            Some(it)
                if !self.require_complete(it, At::Node(node), HirId::Operator(node), cannot) =>
            {
                Ty::UNKNOWN
            }
            _ => pointer,
        }
    }

    /// Compilers only warn of a pointer that is compared with an integer, or with a pointer of another type.
    fn compare_pointers(
        &self,
        op: BinaryOp,
        [first, second]: [NodeId; 2],
        [left, right]: [&Ty; 2],
    ) -> Option<()> {
        let is_allowed = |it: &Ty| {
            it.is_integer() || it.is_pointer() || (op.is_equality() && it.is_pointer_or_null())
        };
        if !is_allowed(left) || !is_allowed(right) {
            return None;
        }
        let is_null = |node| self.is_null_pointer_constant(node);
        let has_nullptr =
            [left, right].iter().any(|it| it.is_pointer_or_null() && !it.is_pointer());
        if has_nullptr
            && [(first, left), (second, right)].iter().any(|it| it.1.is_integer() && !is_null(it.0))
        {
            return None;
        }
        // Only passes ask which of the two is converted.
        if self.notes.is_some() {
            let first_gives_way =
                !left.is_pointer() || (right.is_pointer() && is_null(first) && !is_null(second));
            if first_gives_way { self.convert(first, right) } else { self.convert(second, left) }
        }
        Some(())
    }
}
