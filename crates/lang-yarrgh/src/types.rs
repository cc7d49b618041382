//! yarrgh's type rules. Every value is a number, so none of them gives an error.

use scopewell_frontend::{
    hir::{BinaryOp, Literal, Primitive, PrimitiveClass},
    types::{Arithmetic, Blame, Checker, Operand, Operation, Type, TypeRules},
};

use crate::Yarrgh;

pub(crate) static INTEGER: Primitive = Primitive::new("integer", PrimitiveClass::Integer);
pub(crate) static REAL: Primitive = Primitive::new("real", PrimitiveClass::Real);
static CONDITION: Primitive = Primitive::new("condition", PrimitiveClass::Boolean);

/// The language gives its numbers no width, so the exact defaults serve.
impl Arithmetic for Yarrgh {}

impl TypeRules for Yarrgh {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        Type::Primitive(if matches!(literal, Literal::Real(_)) { &REAL } else { &INTEGER })
    }

    fn binary(
        &self,
        _: &Checker<'_>,
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
    ) -> Result<Operation, Blame> {
        Operation::numeric(op, left, right, Type::Primitive(&CONDITION))
    }
}
