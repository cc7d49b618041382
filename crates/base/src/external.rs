//! Units that have no source.

use std::sync::PoisonError;

use salsa::Durability;

use crate::{Db, File, LanguageId, Name, Unit};

/// A unit with no source, such as a package or a compiled class, which is lowered only when needed.
///
/// `name` is the qualified name of the one symbol at its top.
pub fn external_unit(db: &dyn Db, language: LanguageId, sort: u8, name: Name) -> Unit {
    let mut units = db.untracked().external_units.lock().unwrap_or_else(PoisonError::into_inner);
    *units.entry((language, sort, name)).or_insert_with(|| {
        let file = File::lasting(db, name.as_str().into(), String::new(), Durability::NEVER_CHANGE);
        Unit::builder(file, language)
            .external(Some(sort))
            .durability(Durability::NEVER_CHANGE)
            .new(db)
    })
}
