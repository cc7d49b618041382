//! C's type rules. They refuse only what every version of gcc refuses.

mod calls;
mod choices;
mod conversions;
pub(crate) mod declarations;
mod extensions;
mod initializers;
pub(crate) mod marks;
pub(crate) mod members;
mod operators;
pub(crate) mod primitives;
mod selection;
pub(crate) mod target;

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Arm, BinaryOp, Extension, Literal, NodeId, SymbolId, SymbolKind, UnaryOp, UseId},
    types::{
        Arithmetic, Blame, Checker, Conversion, Db, Deprecation, Operand, Operation, Type,
        TypeRules,
    },
};

use self::{
    conversions::{Class, class_of, decayed},
    primitives::{BOOL, CHAR, DOUBLE, INT},
};
use crate::{C, sharing::tags::stand_in_for, vocabulary::kind};

impl TypeRules for C {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        match literal {
            Literal::String(_) => Type::Array(Arc::new((&CHAR).into()), None),
            Literal::Real(_) => (&DOUBLE).into(),
            Literal::Boolean(_) => (&BOOL).into(),
            _ => (&INT).into(),
        }
    }

    fn binary(
        &self,
        cx: &Checker<'_>,
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
    ) -> Result<Operation, Blame> {
        operators::binary(cx, op, &left.ty, &right.ty).ok_or(Blame::Operator)
    }

    fn unary(&self, cx: &Checker<'_>, op: UnaryOp, operand: &Operand) -> Result<Operation, Blame> {
        operators::unary(cx, op, operand).map(Operation::giving).ok_or(Blame::Operator)
    }

    fn convert(&self, cx: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        conversions::as_if_by_assignment(cx, value, target)
    }

    fn is_condition(&self, ty: &Type) -> bool {
        !matches!(class_of(ty), Class::Record | Class::Void)
    }

    fn functions_are_values(&self) -> bool {
        true
    }

    fn tolerates_odd_returns(&self) -> bool {
        true
    }

    fn parameter_type(&self, written: Type) -> Type {
        decayed(&written)
    }

    fn type_keyword(&self, symbol: SymbolKind) -> Option<&'static str> {
        kind::TAGS.contains(&symbol).then(|| symbol.as_str())
    }

    fn stand_in_for(&self, db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
        stand_in_for(db, symbol)
    }

    fn is_place(&self, cx: &Checker<'_>, node: NodeId) -> bool {
        operators::is_place(cx, node)
    }

    fn member(
        &self,
        cx: &mut Checker<'_>,
        _: NodeId,
        receiver: NodeId,
        name: UseId,
    ) -> Option<Type> {
        members::select(cx, receiver, name)
    }

    fn call(&self, cx: &mut Checker<'_>, callee: NodeId, arguments: &[NodeId]) -> Option<Type> {
        calls::call(cx, callee, arguments)
    }

    fn index(&self, cx: &mut Checker<'_>, base: NodeId, index: NodeId) -> Option<Type> {
        operators::index(cx, base, index)
    }

    fn initialize(&self, cx: &mut Checker<'_>, ty: &Type, value: NodeId) {
        initializers::initialize(cx, ty, value);
    }

    fn compound_assignment(
        &self,
        cx: &mut Checker<'_>,
        node: NodeId,
        op: BinaryOp,
        operands: [NodeId; 2],
    ) -> Option<Type> {
        operators::compound_assignment(cx, node, op, operands)
    }

    fn conditional(&self, cx: &mut Checker<'_>, arms: &[Arm], otherwise: NodeId) -> Option<Type> {
        choices::conditional(cx, arms, otherwise)
    }

    fn cast(&self, cx: &mut Checker<'_>, operand: NodeId, target: &Type) {
        operators::cast(cx, operand, target);
    }

    fn selector(&self, cx: &mut Checker<'_>, selector: NodeId) {
        choices::selector(cx, selector);
    }

    fn value_of(&self, ty: &Type) -> Type {
        decayed(ty)
    }

    fn extension(&self, cx: &mut Checker<'_>, node: NodeId, extension: &Extension) -> Option<Type> {
        extensions::check(cx, node, extension)
    }

    fn deprecation(&self, db: &dyn Db, symbol: SymbolId) -> Option<Deprecation> {
        crate::documentation::deprecation(db, symbol)
    }

    fn finish(&self, cx: &mut Checker<'_>) {
        declarations::check(cx);
        marks::report_deep_declarators(cx);
    }
}
