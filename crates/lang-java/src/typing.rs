//! Java's types, as a pass over the same HIR and queries that any other pass has. It keeps no scopes.
//!
//! - [`declared`] has what declarations say: one memo for each class, member and overload set, so a
//!   changed signature reaches only the bodies that asked about it.
//! - [`solver`] relates types and infers type arguments (JLS 4, 5 and 18).
//! - [`body`] walks one body, with one memo for all of it (JLS 14 and 15).
//!
//! An unknown type fits everywhere, makes whatever depends on it unknown, and is never reported.
//! A type that is unknown because of a limit is reported where the limit is met.

pub(crate) mod body;
pub(crate) mod casting;
pub(crate) mod completion;
pub(crate) mod constants;
pub(crate) mod declared;
pub(crate) mod exceptions;
pub(crate) mod export;
mod hierarchy;
mod holders;
pub(crate) mod overriding;
pub(crate) mod permits;
pub(crate) mod solver;
mod targets;
pub(crate) mod ty;
mod unread;

use scopewell_frontend::{
    hir::{Category, Item, Local, NodeId, SymbolId, TypeId, Unit, hir},
    types::{Db, Inference, Type, TypePass},
};

pub(crate) use self::holders::{classes_bounding, has_unknown_ancestor};

use self::{declared::Written, ty::Ty};
use crate::project::{classes_named, package_info};

pub(crate) struct Typing;

impl TypePass for Typing {
    fn infer<'db>(&self, db: &'db dyn Db, owner: Item) -> &'db Inference {
        &body::infer(db, owner).names
    }

    fn type_of<'db>(
        &self,
        db: &'db dyn Db,
        Local { owner, id }: Local<NodeId>,
    ) -> Option<&'db Type> {
        export::body_types(db, owner).nodes.get(&hir(db, owner).source_of(id))
    }

    fn conversion_of<'db>(
        &self,
        db: &'db dyn Db,
        Local { owner, id }: Local<NodeId>,
    ) -> Option<&'db Type> {
        export::body_types(db, owner).conversions.get(&hir(db, owner).source_of(id))
    }

    fn symbol_type<'db>(&self, db: &'db dyn Db, symbol: SymbolId) -> Option<&'db Type> {
        match symbol.item() {
            Some(item) => export::member_type(db, item).as_ref(),
            None => {
                symbol.locate(db).and_then(|it| export::body_types(db, it.owner).locals.get(&it.id))
            }
        }
    }

    fn overrides<'db>(&self, db: &'db dyn Db, function: SymbolId) -> &'db [SymbolId] {
        function.item().map_or(&[], |item| overriding::overridden(db, item))
    }

    fn callee_type<'db>(&self, db: &'db dyn Db, call: Local<NodeId>) -> Option<&'db Type> {
        body::callee_types(db, call.owner).get(&call.id)
    }

    fn written_type(&self, db: &dyn Db, Local { owner, id }: Local<TypeId>) -> Type {
        export::export(db, &Written::new(db, owner).ty(id))
    }

    fn name_of_missing(&self, db: &dyn Db, Local { owner, id }: Local<TypeId>) -> Option<String> {
        let Ty::Missing(name, _) = Written::new(db, owner).ty(id) else { return None };
        Some(name.as_str().trim_start_matches('.').to_owned())
    }

    fn applies_to(&self, db: &dyn Db, definition: SymbolId, category: Category) -> bool {
        targets::applies_to(db, definition, category)
    }

    fn supertypes(&self, db: &dyn Db, ty: Item) -> Vec<Type> {
        hierarchy::supertypes(db, ty)
    }

    fn bounds(&self, db: &dyn Db, parameter: Item) -> Vec<Type> {
        hierarchy::bounds(db, parameter)
    }

    fn is_subtype(&self, db: &dyn Db, from: Unit, sub: &Type, sup: &Type) -> Option<bool> {
        hierarchy::is_subtype(db, from, sub, sup)
    }

    fn type_named(&self, db: &dyn Db, from: Unit, qualified_name: &str) -> Option<SymbolId> {
        classes_named(db, qualified_name, from).next()
    }

    fn unit_describing(&self, db: &dyn Db, package: SymbolId) -> Option<Unit> {
        Some(package_info(db, package))
    }
}
