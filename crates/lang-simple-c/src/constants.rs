//! Simple C's constants. The language gives its numbers no width, so they are exact. As in C, a truth
//! is an `int`.

use scopewell_frontend::{
    hir::{BinaryOp, Local, NodeId, UnaryOp},
    types::{Arithmetic, Constant, Db, Folded},
};

use crate::SimpleC;

impl Arithmetic for SimpleC {
    fn unary(&self, _: &dyn Db, _: Local<NodeId>, op: UnaryOp, operand: &Folded) -> Option<Folded> {
        let operand = operand.value.as_ref()?;
        match op {
            UnaryOp::Not => truth_of(operand)?.exact_unary(op).map(as_number),
            _ => operand.exact_unary(op).map(as_number),
        }
    }

    fn binary(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        let (left, right) = (left.value.as_ref()?, right.value.as_ref()?);
        let mixes_types = left.as_integer().is_some() != right.as_integer().is_some();
        if op.is_logical() {
            truth_of(left)?.exact_binary(op, &truth_of(right)?).map(as_number)
        } else if left.as_number().is_none() || (op.is_equality() && mixes_types) {
            None
        } else {
            left.exact_binary(op, right).map(as_number)
        }
    }
}

/// The logical operators take only whole numbers.
fn truth_of(value: &Constant) -> Option<Constant> {
    Some(Constant::Boolean(value.as_integer()? != 0))
}

fn as_number(value: Constant) -> Folded {
    match value {
        Constant::Boolean(truth) => Constant::Integer(truth.into()).into(),
        number => number.into(),
    }
}
