//! Micro's type rules. The course checks no types, so these are the project's own.

use scopewell_frontend::{
    hir::{BinaryOp, Literal, Primitive, PrimitiveClass},
    types::{Arithmetic, Blame, Checker, Conversion, Operand, Operation, Type, TypeRules},
};

use crate::Micro;

pub(crate) static INT: Primitive = Primitive::new("INT", PrimitiveClass::Integer);
pub(crate) static FLOAT: Primitive = Primitive::new("FLOAT", PrimitiveClass::Real);
pub(crate) static STRING: Primitive = Primitive::new("STRING", PrimitiveClass::String);
pub(crate) static VOID: Primitive = Primitive::new("VOID", PrimitiveClass::Void);
static CONDITION: Primitive = Primitive::new("condition", PrimitiveClass::Boolean);

impl TypeRules for Micro {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        Type::Primitive(match literal {
            Literal::Real(_) => &FLOAT,
            Literal::String(_) => &STRING,
            Literal::Boolean(_) => &CONDITION,
            _ => &INT,
        })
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

    fn convert(&self, _: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        Conversion::numeric(&value.ty, target)
    }

    fn can_store(&self, ty: &Type) -> bool {
        ty.is_number()
    }
}
