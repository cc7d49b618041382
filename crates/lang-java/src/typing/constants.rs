//! Constant expressions (JLS 15.29) and constant variables (4.12.4).
//!
//! An expression that does not complete, as `1 / 0` does not, is no constant. One that is faulty in any
//! other way, or that has an unknown part, may be one, so that it causes no further error.

mod conversions;
pub(crate) mod operators;
mod printing;

use scopewell_frontend::{
    hir::{
        BinaryOp, Literal, Local, Modifiers, NodeId, Primitive, PrimitiveClass, SymbolId, TypeId,
        UnaryOp, WrittenType, hir,
    },
    scopes::bindings,
    types::{Arithmetic, Constant, Db, Definition, Folded},
};

pub(crate) use self::conversions::is_representable;
use self::conversions::{converted, primitive_of};
use super::ty::Prim;
use crate::{Java, lombok::marks::has_mark, project::Target, vocabulary::form};

/// The one class whose values can be constants. It needs no JDK.
static STRING: Primitive = Primitive::new("String", PrimitiveClass::String);

impl Arithmetic for Java {
    fn literal(&self, db: &dyn Db, node: Local<NodeId>, literal: &Literal) -> Option<Folded> {
        Some(of_literal(literal, written_in(db, node)))
    }

    fn unary(&self, _: &dyn Db, _: Local<NodeId>, op: UnaryOp, operand: &Folded) -> Option<Folded> {
        Some(operators::unary(op, operand).unwrap_or(Folded::UNKNOWN))
    }

    fn binary(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        if operators::divides_by_zero(op, left, right) {
            return None;
        }
        Some(operators::binary(op, left, right).unwrap_or(Folded::UNKNOWN))
    }

    /// A choice between a string and a primitive, or a number and a truth, has a class for its type.
    fn conditional(
        &self,
        _: &dyn Db,
        _: Local<NodeId>,
        condition: &Folded,
        then: &Folded,
        otherwise: &Folded,
    ) -> Option<Folded> {
        let (Some(Constant::Boolean(holds)), Some(first), Some(second)) =
            (&condition.value, &then.value, &otherwise.value)
        else {
            return Some(Folded::UNKNOWN);
        };
        let ty = operators::type_of_choice(then, otherwise)?;
        Some(converted(if *holds { first } else { second }, ty))
    }

    fn cast(&self, db: &dyn Db, node: Local<NodeId>, operand: &Folded) -> Option<Folded> {
        let ty = written_in(db, node)?;
        Some(operand.value.as_ref().map_or(Folded::UNKNOWN, |it| converted(it, ty)))
    }

    /// The initializer of a field is a body of its own, unless it comes from a class file.
    fn definition(&self, db: &dyn Db, symbol: SymbolId) -> Option<Definition> {
        let Local { owner, id } = symbol.locate(db)?;
        let decl = &hir(db, owner)[id];
        let is_moved = |mark| has_mark(hir(db, owner), id, mark);
        if !decl.modifiers.contains(Modifiers::CONST)
            || (decl.has_body
                && [form::LAZY_FIELD, form::DEFAULTED_FIELD].into_iter().any(is_moved))
        {
            return None;
        }
        let ty = match decl.ty {
            Some(id) => Some(constant_type(db, Local { owner, id })?),
            // It is declared with `var`, unless it is an enum's constant.
            None if decl.has_body => return None,
            None => None,
        };
        let initializer = match (decl.initializer, symbol.item()) {
            (Some(id), _) => Local { owner, id },
            (None, Some(owner)) if decl.has_body => {
                Local { owner, id: hir(db, owner).roots().next_back()? }
            }
            (None, _) => return None,
        };
        Some(Definition::new(initializer, ty))
    }

    fn assign(
        &self,
        _: &dyn Db,
        _: SymbolId,
        value: &Folded,
        ty: &'static Primitive,
    ) -> Option<Folded> {
        Some(conversions::assigned(value, ty).unwrap_or(Folded::UNKNOWN))
    }
}

/// An integer literal in hexadecimal, octal or binary may fill the sign's bit, and so may one after a minus.
pub(crate) fn of_literal(literal: &Literal, written: Option<&'static Primitive>) -> Folded {
    let Some(value) = Constant::of_literal(literal) else { return Folded::UNKNOWN };
    let ty = written.unwrap_or(match literal {
        Literal::Boolean(_) => Prim::Boolean.primitive(),
        Literal::Character(_) => Prim::Char.primitive(),
        Literal::Real(_) => Prim::Double.primitive(),
        Literal::String(_) | Literal::CodeUnits(_) => &STRING,
        _ => Prim::Int.primitive(),
    });
    let bits = if primitive_of(ty) == Some(Prim::Long) { 64 } else { 32 };
    if value.as_integer().is_some_and(|it| it >> bits != 0) {
        return Folded::UNKNOWN;
    }
    converted(&value, ty)
}

/// The one type that is written in `node`, if constants can have it.
fn written_in(db: &dyn Db, node: Local<NodeId>) -> Option<&'static Primitive> {
    let &[id] = hir(db, node.owner).types_in(node.id) else { return None };
    constant_type(db, Local { owner: node.owner, id })
}

/// A written type, if it is primitive or `String`.
fn constant_type(db: &dyn Db, Local { owner, id }: Local<TypeId>) -> Option<&'static Primitive> {
    let hir = hir(db, owner);
    let is_string = match hir[id] {
        WrittenType::Primitive(primitive) => return Some(primitive),
        WrittenType::Computed(key) => key == Target::Class("java.lang", "String").key(),
        WrittenType::Named { name, .. } if hir[name].name.as_str() == "String" => {
            let class = bindings(db, owner)[name].symbol();
            class.is_none_or(|it| it.qualified_name(db) == "java.lang.String")
        }
        _ => false,
    };
    is_string.then_some(&STRING)
}
