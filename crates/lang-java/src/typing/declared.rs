//! What declarations say of types. Nothing here reads a statement.

mod bounds;
mod classes;
mod erasure;
mod functional;
mod members;
mod newer;
mod parameters;
mod well_known;
mod written;

use scopewell_frontend::{
    hir::{Item, Unit},
    types::Db,
};

pub(crate) use crate::project::enclosing_classes;
use crate::project::{Edition, edition_of, lacks_api};

pub(crate) use self::{
    bounds::{cyclic_bounds, type_bounds},
    classes::{ancestors, class_shape, component_symbols, components, huge_ancestors},
    functional::{FunctionMethod, abstract_methods, function_method, function_method_of_all},
    members::{
        Method, constructors, field_named, field_type, has_unlisted_members, imported_named,
        imports_of_unknown_members, may_hide_members, method, methods_named, modifiers,
        modifiers_by_kind, overloads_when_raw, static_imports, thrown,
    },
    newer::{may_gain_member, may_grow},
    parameters::parameter_names,
    well_known::WellKnown,
    written::Written,
};

/// The way to declarations, for the code of one module.
#[derive(Clone, Copy)]
pub(crate) struct Declarations<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) known: &'db WellKnown,
    /// Which members of compiled classes that code has.
    pub(crate) edition: Edition,
    unit: Unit,
}

impl<'db> Declarations<'db> {
    pub(crate) fn around(db: &'db dyn Db, item: Item) -> Self {
        Self::in_edition(db, item, edition_of(db, item.unit(db)))
    }

    fn in_edition(db: &'db dyn Db, item: Item, edition: Edition) -> Self {
        Self { db, known: WellKnown::get(db, item), edition, unit: item.unit(db) }
    }

    /// Whether that code is built for a newer JDK than the user's, or may be.
    pub(crate) fn lacks_api(self) -> bool {
        lacks_api(self.db, self.unit)
    }
}
