//! Java's types as the library's. A check needs few of them, so they are converted when asked for.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Category, DeclId, Item, NodeId, Primitive, PrimitiveClass, hir},
    types::{Db, Type, Wildcard},
};

use super::{
    body::{infer, local_type},
    declared::{class_shape, field_type, method},
    ty::{Bound, Ty},
};
use crate::vocabulary::primitive;

pub(crate) static NULL: Primitive = Primitive::new("null", PrimitiveClass::Other);

#[derive(PartialEq)]
pub(crate) struct BodyTypes {
    pub(crate) nodes: FxHashMap<NodeId, Type>,
    pub(crate) conversions: FxHashMap<NodeId, Type>,
    pub(crate) locals: FxHashMap<DeclId, Type>,
}

#[salsa::tracked]
pub(crate) fn body_types(db: &dyn Db, owner: Item) -> BodyTypes {
    let typed = infer(db, owner);
    let variables =
        hir(db, owner).decls().filter(|(_, it)| it.item.is_none() && it.kind.category().is_value());
    BodyTypes {
        nodes: typed.types.iter().map(|(id, ty)| (id, export(db, ty))).collect(),
        conversions: typed.conversions.iter().map(|(id, ty)| (*id, export(db, ty))).collect(),
        locals: variables.map(|(id, _)| (id, export(db, &local_type(db, owner, id)))).collect(),
    }
}

#[salsa::tracked]
pub(crate) fn member_type(db: &dyn Db, item: Item) -> Option<Type> {
    match item.symbol(db)?.kind(db).category() {
        Category::Field => Some(export(db, field_type(db, item))),
        Category::Function => {
            let method = method(db, item).as_ref()?;
            Some(Type::function(each(db, &method.parameters), export(db, &method.result)))
        }
        _ => None,
    }
}

/// An inner class shows only its own type arguments.
pub(crate) fn export(db: &dyn Db, ty: &Ty) -> Type {
    let named = |item: Item, arguments| {
        item.symbol(db).map_or(Type::Unknown, |it| Type::named(it, it.name(db), arguments))
    };
    let wildcard = |bound: &Bound| match bound {
        Bound::Any => Wildcard::Any,
        Bound::Extends(bound) => Wildcard::Extends(Arc::new(export(db, bound))),
        Bound::Super(bound) => Wildcard::Super(Arc::new(export(db, bound))),
    };
    match ty {
        Ty::Unknown | Ty::Missing(..) | Ty::Var(_) => Type::Unknown,
        Ty::Null => Type::Primitive(&NULL),
        Ty::Void => primitive::named("void").map_or(Type::Unknown, Type::Primitive),
        Ty::Prim(prim) => Type::Primitive(prim.primitive()),
        Ty::Class(class, arguments) => named(
            *class,
            each(db, arguments.get(class_shape(db, *class).outer_count..).unwrap_or_default()),
        ),
        Ty::Array(element) => Type::Array(export(db, element).into(), None),
        Ty::Param(parameter) => named(*parameter, Box::default()),
        Ty::Wildcard(bound) => Type::Wildcard(wildcard(bound)),
        Ty::Captured(capture) => Type::Captured(wildcard(capture.bound())),
        Ty::And(parts) => Type::Intersection(each(db, parts).into()),
    }
}

fn each(db: &dyn Db, types: &[Ty]) -> Box<[Type]> {
    types.iter().map(|it| export(db, it)).collect()
}
