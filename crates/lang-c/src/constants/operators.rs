//! The operators on constant values (6.5).

use scopewell_frontend::{
    hir::{Arm, BinaryOp, Node, NodeId, UnaryOp},
    types::Constant,
};

use super::{
    Folded, Grade, Value,
    integers::{Computed, gives_truth},
};
use crate::typing::{Typer, ty::Ty};

/// Compilers give an overflow the value that wraps around, with a warning.
fn computed(result: Computed, grade: Grade) -> Folded {
    Folded::whole(Some(result.value)).at_best(if result.is_defined {
        grade
    } else {
        Grade::Extended
    })
}

/// gcc needs no value of the other operand in `0 * n` and its like.
fn is_decided_by_zero(op: BinaryOp, left: Option<Folded>, right: Option<Folded>) -> bool {
    let may_be_zero = |it: Option<Folded>| {
        it.is_some_and(|it| matches!(it.value, Value::Integer(0) | Value::Unknown))
    };
    match op {
        BinaryOp::Multiply | BinaryOp::BitAnd => may_be_zero(left) || may_be_zero(right),
        BinaryOp::Divide | BinaryOp::Remainder | BinaryOp::ShiftLeft | BinaryOp::ShiftRight => {
            may_be_zero(left)
        }
        _ => false,
    }
}

impl Typer<'_> {
    pub(super) fn fold_unary(&self, op: UnaryOp, operand: NodeId, ty: &Ty) -> Option<Folded> {
        if op.writes() {
            return None;
        } else if op == UnaryOp::Not {
            let folded = self.fold(operand)?;
            return Some(
                Folded::whole(folded.truth().map(|it| (!it).into())).at_best(folded.grade),
            );
        }
        let folded = self.fold_as(operand, ty)?;
        Some(match (folded.value, op) {
            (_, UnaryOp::Plus) | (Value::Unknown, _) => folded,
            (Value::Integer(value), _) => {
                computed(ty.integer()?.width().unary(op, value)?, folded.grade)
            }
            (Value::Real(value), _) => Folded { value: Value::Real(value.negated()), ..folded },
            (Value::Address(..), _) => return None,
        })
    }

    pub(super) fn fold_binary(
        &self,
        op: BinaryOp,
        [left, right]: [NodeId; 2],
        ty: &Ty,
    ) -> Option<Folded> {
        if op.is_logical() {
            return self.fold_logical(op, left, right);
        }
        let (a, b) = match (self.fold(left), self.fold(right)) {
            (Some(a), Some(b)) => (a, b),
            (a, b) => {
                let is_decided = is_decided_by_zero(op, a, b)
                    || (op == BinaryOp::Subtract && self.point_into_one_variable(left, right));
                return is_decided.then_some(Folded::UNKNOWN.at_best(Grade::Extended));
            }
        };
        let grade = a.grade.max(b.grade);
        let unknown = Folded::UNKNOWN.at_best(grade);
        match (a.value, b.value) {
            _ if op == BinaryOp::Sequence => return Some(b.at_best(Grade::Extended)),
            (Value::Unknown, _) | (_, Value::Unknown) => return Some(unknown),
            (Value::Address(..), _) | (_, Value::Address(..)) => {
                return self.fold_with_address(op, [left, right], ty);
            }
            _ => {}
        }
        let common = match gives_truth(op) {
            true => self.common(&self.promoted_type(left), &self.promoted_type(right)),
            false => ty.clone(),
        };
        let b = if op.is_shift() { b } else { self.fold_as(right, &common)? };
        Some(match (self.fold_as(left, &common)?.value, b.value) {
            (Value::Integer(a), Value::Integer(b)) => {
                let result = common.integer()?.width().binary(op, a, b);
                match result {
                    // Compilers differ in what a shift by too much gives.
                    Some(it) if op.is_shift() && !it.is_defined => unknown.at_best(Grade::Extended),
                    Some(it) => computed(it, grade),
                    None if b == 0 => return None,
                    None => unknown,
                }
            }
            (Value::Real(a), Value::Real(b)) if gives_truth(op) => Folded::whole(
                Constant::compared(op, a.compare(b)).and_then(|it| it.truth()).map(i128::from),
            )
            .at_best(grade),
            (Value::Real(a), Value::Real(b)) => {
                let result = self.format_of(&common).and_then(|it| it.binary(op, a, b));
                Folded { value: result.map_or(Value::Unknown, Value::Real), grade }
            }
            _ => unknown,
        })
    }

    fn fold_logical(&self, op: BinaryOp, left: NodeId, right: NodeId) -> Option<Folded> {
        let first = self.fold(left)?;
        let (truth, grade) = match first.truth() {
            Some(holds) if holds == (op == BinaryOp::Or) => {
                (Some(holds), self.grade_when_skipped(right))
            }
            Some(_) => self.fold(right).map(|it| (it.truth(), it.grade))?,
            None => (None, self.grade_when_skipped(right)),
        };
        Some(Folded::whole(truth.map(i128::from)).at_best(first.grade.max(grade)))
    }

    /// That of an operand that is not evaluated. It may be undefined, and by the standard it may name no
    /// variable.
    fn grade_when_skipped(&self, operand: NodeId) -> Grade {
        let (mut grade, mut pending) = (Grade::Integer, vec![operand]);
        while let Some(node) = pending.pop() {
            match (self.fold(node), &self.hir[node]) {
                (Some(folded), _) if folded.grade != Grade::Extended => {
                    grade = grade.max(folded.grade)
                }
                (_, Node::Previous(_)) => {}
                (_, Node::Unary { op, .. })
                    if op.writes() || matches!(op, UnaryOp::Dereference | UnaryOp::AddressOf) =>
                {
                    return Grade::Extended;
                }
                (
                    _,
                    it @ (Node::Unary { .. }
                    | Node::Binary { .. }
                    | Node::Cast { .. }
                    | Node::Conditional { .. }
                    | Node::Chain(_)),
                ) => {
                    it.for_each_child(|child| pending.push(child));
                }
                _ => return Grade::Extended,
            }
        }
        grade
    }

    pub(super) fn fold_conditional(&self, arms: &[Arm], last: NodeId, ty: &Ty) -> Option<Folded> {
        let (mut grade, mut taken) = (Grade::Integer, None);
        for (index, arm) in arms.iter().enumerate() {
            if taken.is_some() {
                grade = grade
                    .max(self.grade_when_skipped(arm.condition))
                    .max(self.grade_when_skipped(arm.body));
                continue;
            }
            let condition = self.fold(arm.condition)?;
            grade = grade.max(condition.grade);
            match condition.truth() {
                Some(true) => taken = Some(index),
                Some(false) => grade = grade.max(self.grade_when_skipped(arm.body)),
                None => return Some(Folded::UNKNOWN.at_best(grade)),
            }
        }
        let (value, passed) = match taken {
            Some(index) => {
                grade = grade.max(self.grade_when_skipped(last));
                (arms[index].body, index)
            }
            None => (last, arms.len() - 1),
        };
        // Each `?:` on the way out converts the value to its own type.
        let (mut folded, mut from) = (self.fold(value)?, self.expr(value).ty.clone());
        if ty.is_arithmetic() {
            let mut own = self.promoted_type(last);
            for (index, arm) in arms.iter().enumerate().rev() {
                own = self.common(&self.promoted_type(arm.body), &own);
                if index <= passed {
                    (folded, from) = (self.converted(folded, &from, &own)?, own.clone());
                }
            }
        }
        Some(self.converted(folded, &from, ty)?.at_best(grade))
    }
}
