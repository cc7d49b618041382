//! A type holds the ids of symbols, and a user may keep a copy of it.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Unit, outline, preprocessor_of},
    scopes::UnitScope,
    types::{Type, representation},
};

use super::stamped;
use crate::database::Db;

/// `ty` as a user gets it from `unit`, with a stamp on each id in it.
pub(crate) fn stamped_type<'db>(db: &'db dyn Db, unit: Unit, ty: &'db Type) -> &'db Type {
    with_stamps(db, ty, preprocessor_of(db, unit).map(|_| unit))
}

/// Like [`stamped_type`], for a type that no memo holds.
pub(crate) fn kept_type(db: &dyn Db, unit: Unit, ty: Type) -> &Type {
    stamped_type(db, unit, keep(db, ty))
}

pub(crate) fn stamped_types<'db>(
    db: &'db dyn Db,
    unit: Unit,
    types: &'db [Type],
) -> Vec<&'db Type> {
    types.iter().map(|ty| stamped_type(db, unit, ty)).collect()
}

/// With a `unit`, its declarations take the place of their stand-ins, and give their layouts.
pub(crate) fn with_stamps<'db>(db: &'db dyn Db, ty: &'db Type, unit: Option<Unit>) -> &'db Type {
    let needs_nothing = db.untracked().is_sealed() && unit.is_none();
    if needs_nothing || matches!(ty, Type::Unknown | Type::Primitive(_)) {
        return ty;
    }
    let Some(unit) = unit else { return keep(db, ty.with_ids(&|symbol| stamped(db, symbol))) };
    let layout_of = |symbol| representation(db, outline(db, unit))?.layout_of(db, unit, symbol);
    let declared = |symbol| stamped(db, UnitScope::of(db, unit).in_place_of(symbol));
    keep(db, ty.with_layouts(&layout_of).with_ids(&declared))
}

fn keep(db: &dyn Db, ty: Type) -> &Type {
    let ty = Arc::new(ty);
    db.database().caches().types.insert(Arc::clone(&ty), ty)
}
