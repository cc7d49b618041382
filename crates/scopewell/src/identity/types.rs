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
    with_stamps(db, TypeKey::new(db, Arc::new(ty.clone())))
}

#[salsa::interned]
struct TypeKey<'db> {
    #[returns(deref)]
    ty: Arc<Type>,
}

#[salsa::tracked]
fn with_stamps<'db>(db: &'db dyn Db, key: TypeKey<'db>) -> Type {
    key.ty(db).with_ids(&|symbol| stamped(db, symbol))
}
