//! The further units of a file that a build compiles in several ways.

use std::sync::PoisonError;

use salsa::Durability;

use crate::{Db, Unit, durability, unit_of};

/// The unit that compiles the file of the project's unit `own` in the way with this `number`. The
/// first way, 0, is that of `own` itself.
pub fn configured_unit(db: &dyn Db, own: Unit, number: u32) -> Unit {
    if number == 0 {
        return own;
    }
    let (file, language) = (own.file(db), own.language(db));
    let mut units = db.untracked().configured_units.lock().unwrap_or_else(PoisonError::into_inner);
    *units.entry((own, language, number)).or_insert_with(|| {
        let lasting = durability(db, Durability::HIGH);
        Unit::builder(file, language).configuration(number).durability(lasting).new(db)
    })
}

/// The unit that stands for the file of `unit`: itself, unless it is a further configuration.
pub fn own_unit(db: &dyn Db, unit: Unit) -> Unit {
    match unit.configuration(db) {
        0 => unit,
        _ => unit_of(db, unit.file(db)).unwrap_or(unit),
    }
}
