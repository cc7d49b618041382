//! A type holds the ids of symbols, and a user may keep a copy of it.

use std::sync::Arc;

use scopewell_frontend::types::Type;

use super::stamped;
use crate::database::Db;

/// `ty` as a user gets it, with a stamp on each id in it.
pub(crate) fn stamped_type<'db>(db: &'db dyn Db, ty: &'db Type) -> &'db Type {
    if db.untracked().is_sealed() || matches!(ty, Type::Unknown | Type::Primitive(_)) {
        return ty;
    }
    let stamped = Arc::new(ty.with_ids(&|symbol| stamped(db, symbol)));
    db.database().caches().types.insert(Arc::clone(&stamped), stamped)
}

pub(crate) fn stamped_types<'db>(db: &'db dyn Db, types: &'db [Type]) -> Vec<&'db Type> {
    types.iter().map(|ty| stamped_type(db, ty)).collect()
}
