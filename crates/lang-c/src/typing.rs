//! C's type pass.
//!
//! Types, constants and layouts need each other, as in `char buffer[sizeof(struct s)]`. So one [`Typer`]
//! works out all three for an outline or a body, each part when it is first asked for. A name is declared
//! before it is used, so no question leads back to itself. Other owners are reached only through the
//! small queries of [`items`].

mod arithmetic;
mod assignment;
pub(crate) mod attributes;
mod calls;
mod casts;
mod choices;
pub(crate) mod compatibility;
pub(crate) mod declared;
mod details;
mod enums;
mod export;
mod expressions;
mod extensions;
mod generic_built_ins;
mod initializers;
pub(crate) mod items;
mod layout;
mod literals;
mod members;
mod names;
pub(crate) mod namesakes;
pub(crate) mod numbers;
mod operators;
pub(crate) mod primitives;
mod records;
mod spelling;
mod statements;
pub(crate) mod tags;
pub(crate) mod target;
pub(crate) mod ty;
mod typer;
mod unary;
mod vectors;
mod written;

use scopewell_frontend::{
    hir::{Item, Local, NodeId, SymbolId, TypeId},
    types::{Db, Deprecation, Inference, Representation, Type, TypePass, TypeRules},
};

use self::details::details;
pub(crate) use self::{
    expressions::Expr,
    typer::{At, Typer, typed},
};
use crate::C;

impl TypeRules for C {
    fn own_pass(&self) -> Option<&dyn TypePass> {
        Some(self)
    }

    fn deprecation(&self, db: &dyn Db, symbol: SymbolId) -> Option<Deprecation> {
        crate::documentation::deprecation(db, symbol)
    }
}

impl TypePass for C {
    fn infer<'db>(&self, db: &'db dyn Db, owner: Item) -> &'db Inference {
        &typed(db, owner).inference
    }

    fn type_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Type> {
        details(db, node.owner).type_of(node.id)
    }

    fn conversion_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Type> {
        details(db, node.owner).conversion_of(node.id)
    }

    fn symbol_type<'db>(&self, db: &'db dyn Db, symbol: SymbolId) -> Option<&'db Type> {
        details::symbol_type(db, symbol)
    }

    fn callee_type<'db>(&self, db: &'db dyn Db, call: Local<NodeId>) -> Option<&'db Type> {
        details::callee_type(db, call)
    }

    fn written_type(&self, db: &dyn Db, written: Local<TypeId>) -> Type {
        details(db, written.owner).written_type(written.id)
    }

    fn own_type(&self, db: &dyn Db, symbol: SymbolId) -> Option<Type> {
        details::own_type(db, symbol)
    }

    fn representation(&self) -> Option<&dyn Representation> {
        Some(self)
    }
}
