//! What the evaluator of constants leaves to each language.

use scopewell_hir::{
    BinaryOp, Item, Literal, Local, Modifiers, NodeId, Primitive, PrimitiveClass, SymbolId,
    UnaryOp, WrittenType, hir,
};

use super::Constant;
use crate::Db;

/// What is known of a constant expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Folded {
    /// Its value. That is unknown where, for one, a name in it belongs to a missing library.
    pub value: Option<Constant>,
    /// Its type, in a language whose arithmetic needs that.
    pub ty: Option<&'static Primitive>,
}

impl Folded {
    /// An expression that may be constant, and of which nothing more is known.
    pub const UNKNOWN: Self = Self { value: None, ty: None };

    /// A `value` of the type `ty`.
    pub fn typed(value: impl Into<Option<Constant>>, ty: &'static Primitive) -> Self {
        Self { value: value.into(), ty: Some(ty) }
    }
}

impl From<Constant> for Folded {
    fn from(value: Constant) -> Self {
        Self { value: Some(value), ty: None }
    }
}

/// How a symbol comes by its constant value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The expression that gives the value, if that is constant.
    pub initializer: Local<NodeId>,
    /// The type that the value is [assigned](Arithmetic::assign) to. With none, it stays as it is.
    pub ty: Option<&'static Primitive>,
}

impl Definition {
    /// A definition with these fields.
    pub fn new(initializer: Local<NodeId>, ty: Option<&'static Primitive>) -> Self {
        Self { initializer, ty }
    }
}

/// A language's rules for constants.
///
/// A method is asked only about operands that are all constant expressions. It gives `None` if the
/// whole is not one. `node` is the expression, for a rule that needs its unit or its written types.
///
/// The defaults are [exact](Constant::exact_binary), which suits a language that gives its numbers no
/// width.
pub trait Arithmetic {
    /// The value of a literal.
    fn literal(&self, _db: &dyn Db, _node: Local<NodeId>, literal: &Literal) -> Option<Folded> {
        Constant::of_literal(literal).map(Folded::from)
    }

    /// What a prefix operator gives.
    fn unary(
        &self,
        _db: &dyn Db,
        _node: Local<NodeId>,
        op: UnaryOp,
        operand: &Folded,
    ) -> Option<Folded> {
        operand.value.as_ref()?.exact_unary(op).map(Folded::from)
    }

    /// What an infix operator gives.
    fn binary(
        &self,
        _db: &dyn Db,
        _node: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        left.value.as_ref()?.exact_binary(op, right.value.as_ref()?).map(Folded::from)
    }

    /// What `condition ? then : otherwise` gives.
    fn conditional(
        &self,
        _db: &dyn Db,
        _node: Local<NodeId>,
        condition: &Folded,
        then: &Folded,
        otherwise: &Folded,
    ) -> Option<Folded> {
        Some(if condition.value.as_ref()?.truth()? { then } else { otherwise }.clone())
    }

    /// What the cast `node` makes of its operand. By default no cast is constant.
    fn cast(&self, _db: &dyn Db, _node: Local<NodeId>, _operand: &Folded) -> Option<Folded> {
        None
    }

    /// What one of the language's own nodes gives, whatever its children. By default none is constant.
    fn extension(&self, _db: &dyn Db, _node: Local<NodeId>) -> Option<Folded> {
        None
    }

    /// How a variable or a field comes by its value, if it can be a constant. By default those can that
    /// are [`CONST`](Modifiers::CONST) and have an initializer.
    fn definition(&self, db: &dyn Db, symbol: SymbolId) -> Option<Definition> {
        let Local { owner, id } = symbol.locate(db)?;
        let (hir, decl) = (hir(db, owner), &hir(db, owner)[id]);
        let id = decl.initializer.filter(|_| decl.modifiers.contains(Modifiers::CONST))?;
        let ty = match decl.ty.map(|it| &hir[it]) {
            Some(&WrittenType::Primitive(primitive)) => Some(primitive),
            Some(_) => return None,
            None => None,
        };
        Some(Definition::new(Local { owner, id }, ty))
    }

    /// What `symbol`, whose [`Definition`] has the type `ty`, holds once `value` is put into it. By default
    /// a whole number becomes a floating-point one where it must, and nothing else converts.
    fn assign(
        &self,
        _db: &dyn Db,
        _symbol: SymbolId,
        value: &Folded,
        ty: &'static Primitive,
    ) -> Option<Folded> {
        match (value.value.as_ref()?, ty.class()) {
            (number, PrimitiveClass::Real) => Some(Constant::Real(number.as_number()?).into()),
            (Constant::Integer(_), PrimitiveClass::Integer)
            | (Constant::Boolean(_), PrimitiveClass::Boolean)
            | (Constant::String(_), PrimitiveClass::String) => Some(value.clone()),
            _ => None,
        }
    }
}

pub(super) fn arithmetic_of(db: &dyn Db, item: Item) -> &dyn Arithmetic {
    db.type_rules(item.unit(db).language(db)).arithmetic().unwrap_or(&LiteralsOnly)
}

/// For a language that gives no arithmetic, whose operators may mean anything.
struct LiteralsOnly;

impl Arithmetic for LiteralsOnly {
    fn unary(&self, _: &dyn Db, _: Local<NodeId>, _: UnaryOp, _: &Folded) -> Option<Folded> {
        None
    }

    fn binary(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        _: BinaryOp,
        _: &Folded,
        _: &Folded,
    ) -> Option<Folded> {
        None
    }

    fn conditional(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        _: &Folded,
        _: &Folded,
        _: &Folded,
    ) -> Option<Folded> {
        None
    }

    fn definition(&self, _: &dyn Db, _: SymbolId) -> Option<Definition> {
        None
    }
}
