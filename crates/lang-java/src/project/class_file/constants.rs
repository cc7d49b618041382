//! A class file's constants, as the expressions that source would have for them.

use scopewell_class_files::Constant;
use scopewell_frontend::hir::{BinaryOp, Builder, Literal, Node, NodeId, UnaryOp};

use super::NOWHERE;
use crate::vocabulary::primitive;

pub(super) fn expression(b: &mut Builder<'_>, constant: &Constant) -> NodeId {
    match *constant {
        Constant::Boolean(value) => literal(b, Literal::Boolean(value), None),
        Constant::Char(unit) => match char::from_u32(unit.into()) {
            Some(character) => literal(b, Literal::Character(character), None),
            // No literal holds half of a surrogate pair, but an `int` may be assigned to a `char`.
            None => integer(b, unit.into(), None),
        },
        Constant::Int(value) => integer(b, value.into(), None),
        Constant::Long(value) => integer(b, value, Some("long")),
        Constant::Float(value) => real(b, value.into(), Some("float")),
        Constant::Double(value) => real(b, value, None),
        Constant::CodeUnits(ref units) => literal(b, Literal::utf16(units), None),
        Constant::String(ref text) => literal(b, Literal::String(text.as_str().into()), None),
    }
}

fn integer(b: &mut Builder<'_>, value: i64, keyword: Option<&str>) -> NodeId {
    let magnitude = literal(b, Literal::Integer(value.unsigned_abs()), keyword);
    if value < 0 { negated(b, magnitude) } else { magnitude }
}

/// NaN is `0.0 / 0.0`, since a HIR that held it would not be equal to itself.
fn real(b: &mut Builder<'_>, value: f64, keyword: Option<&str>) -> NodeId {
    if value.is_nan() {
        let [left, right] = [0.0; 2].map(|zero| literal(b, Literal::Real(zero), keyword));
        return b.node(Node::Binary { op: BinaryOp::Divide, left, right }, NOWHERE);
    }
    let magnitude = literal(b, Literal::Real(value.abs()), keyword);
    if value.is_sign_negative() { negated(b, magnitude) } else { magnitude }
}

fn negated(b: &mut Builder<'_>, operand: NodeId) -> NodeId {
    b.node(Node::Unary { op: UnaryOp::Negate, operand }, NOWHERE)
}

/// As in source, a `long` or a `float` says so by a type written in its node.
fn literal(b: &mut Builder<'_>, value: Literal, keyword: Option<&str>) -> NodeId {
    let ty = keyword.map(|it| b.primitive(primitive::named(it), NOWHERE));
    let node = b.literal(value, NOWHERE);
    b.with_types(node, ty.as_slice())
}
