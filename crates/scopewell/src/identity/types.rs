//! A type holds the ids of symbols, and a user may keep a copy of it.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Unit, preprocessor_of},
    scopes::UnitScope,
    types::Type,
};

use super::stamped;
use crate::database::Db;

/// `ty` as a user gets it from `unit`, with a stamp on each id in it.
pub(crate) fn stamped_type<'db>(db: &'db dyn Db, unit: Unit, ty: &'db Type) -> &'db Type {
    with_stamps(db, ty, preprocessor_of(db, unit).map(|_| UnitScope::of(db, unit)))
}

pub(crate) fn stamped_types<'db>(
    db: &'db dyn Db,
    unit: Unit,
    types: &'db [Type],
) -> Vec<&'db Type> {
    types.iter().map(|ty| stamped_type(db, unit, ty)).collect()
}

/// With a unit's `scope`, the declarations there take the place of their stand-ins.
pub(crate) fn with_stamps<'db>(
    db: &'db dyn Db,
    ty: &'db Type,
    scope: Option<UnitScope<'_>>,
) -> &'db Type {
    let needs_nothing = db.untracked().is_sealed() && scope.is_none();
    if needs_nothing || matches!(ty, Type::Unknown | Type::Primitive(_)) {
        return ty;
    }
    let declared = |symbol| scope.map_or(symbol, |it| it.in_place_of(symbol));
    let stamped = Arc::new(ty.with_ids(&|symbol| stamped(db, declared(symbol))));
    db.database().caches().types.insert(Arc::clone(&stamped), stamped)
}
