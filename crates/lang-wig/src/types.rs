//! WIG's type rules. Nothing converts: a type must equal the one that is wanted.

mod pages;
mod tuples;

use scopewell_frontend::{
    hir::{BinaryOp, Extension, HirId, Literal, NodeId, Primitive, PrimitiveClass, UnaryOp},
    types::{Arithmetic, Blame, Checker, Conversion, Operand, Operation, Type, TypeRules},
};

use self::tuples::are_equal;
use crate::{Wig, tag};

pub(crate) static INT: Primitive = Primitive::new("int", PrimitiveClass::Integer);
pub(crate) static BOOL: Primitive = Primitive::new("bool", PrimitiveClass::Boolean);
pub(crate) static STRING: Primitive = Primitive::new("string", PrimitiveClass::String);
pub(crate) static VOID: Primitive = Primitive::new("void", PrimitiveClass::Void);

impl TypeRules for Wig {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        Type::Primitive(match literal {
            Literal::String(_) => &STRING,
            Literal::Boolean(_) => &BOOL,
            _ => &INT,
        })
    }

    fn binary(
        &self,
        cx: &Checker<'_>,
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
    ) -> Result<Operation, Blame> {
        let both = |primitive| [left, right].iter().all(|it| it.ty == Type::Primitive(primitive));
        let is_text =
            |it: &Operand| it.ty.is(PrimitiveClass::String) || it.ty.is(PrimitiveClass::Integer);
        let (is_allowed, operation) = match op {
            _ if op.is_equality() => (are_equal(cx, &left.ty, &right.ty), Operation::giving(&BOOL)),
            _ if op.is_ordering() => (both(&INT) || both(&STRING), Operation::giving(&BOOL)),
            _ if op.is_logical() => (both(&BOOL), Operation::giving(&BOOL)),
            BinaryOp::Add if !both(&INT) => {
                (is_text(left) && is_text(right), Operation::giving(&STRING).on(&STRING))
            }
            _ => (both(&INT), Operation::giving(&INT)),
        };
        is_allowed.then_some(operation).ok_or(Blame::Operator)
    }

    fn unary(&self, _: &Checker<'_>, op: UnaryOp, operand: &Operand) -> Result<Operation, Blame> {
        let wanted = Type::Primitive(if op == UnaryOp::Not { &BOOL } else { &INT });
        (operand.ty == wanted).then(|| Operation::giving(wanted)).ok_or(Blame::Operator)
    }

    fn convert(&self, cx: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        if are_equal(cx, &value.ty, target) { Conversion::Identity } else { Conversion::Impossible }
    }

    fn blames_returned_value(&self) -> bool {
        false
    }

    fn extension(&self, cx: &mut Checker<'_>, node: NodeId, extension: &Extension) -> Option<Type> {
        let ty = match (extension.tag, &*extension.children) {
            (tag::TUPLE, fields) => Some(tuples::literal(cx, fields)),
            (tag::MERGE, &[left, right]) => tuples::merge(cx, node, left, right),
            (tag::KEEP | tag::DISCARD, &[tuple]) => tuples::project(cx, node, tuple, extension),
            (tag::SHOW | tag::EXIT, _) => {
                pages::show(cx, extension);
                return None;
            }
            _ => return None,
        };
        Some(ty.unwrap_or_default())
    }
}

/// Reports `value` unless it is an `int`, a `bool`, a `string` or unknown, and returns which.
fn expect_scalar(cx: &mut Checker<'_>, value: NodeId) -> bool {
    let ty = cx.type_of(value);
    let is_scalar = matches!(ty, Type::Primitive(_) | Type::Unknown) && !ty.is_void();
    if !is_scalar {
        cx.mismatch(
            HirId::Node(value),
            format!("expected `int`, `bool` or `string`, found `{ty}`"),
        );
    }
    is_scalar
}
