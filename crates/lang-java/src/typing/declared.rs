//! What declarations say of types. Nothing here reads a statement.

mod classes;
mod erasure;
mod members;
mod well_known;
mod written;

use scopewell_frontend::{hir::Item, types::Db};

pub(super) use self::{
    classes::{ancestors, class_shape, components, enclosing_classes, type_bounds},
    members::{
        Method, constructors, field_named, field_type, function_method, imports_unknown_members,
        method, methods_named, modifiers,
    },
    well_known::WellKnown,
    written::Written,
};

/// The way to declarations, for code in one language.
#[derive(Clone, Copy)]
pub(super) struct Declarations<'db> {
    pub(super) db: &'db dyn Db,
    pub(super) known: &'db WellKnown,
}

impl<'db> Declarations<'db> {
    pub(super) fn around(db: &'db dyn Db, item: Item) -> Self {
        Self { db, known: WellKnown::get(db, item) }
    }
}
