//! The queries from text to trees.

use scopewell_syntax::Parse;

use crate::{Db, Unit};

/// The unit's lossless tree.
#[salsa::tracked(no_eq)]
pub fn parse(db: &dyn Db, unit: Unit) -> Parse {
    db.lowering(unit.language(db)).parse(unit.file(db).text(db))
}

/// What the outline of a unit without a preprocessor is lowered from.
pub(crate) fn outline_syntax(db: &dyn Db, unit: Unit) -> &Parse {
    skim(db, unit).as_ref().unwrap_or_else(|| parse(db, unit))
}

/// Like [`outline_syntax`], with no memo.
pub(crate) fn fresh_outline_syntax(db: &dyn Db, unit: Unit) -> Parse {
    let (lowering, text) = (db.lowering(unit.language(db)), unit.file(db).text(db));
    lowering.skim(text).unwrap_or_else(|| lowering.parse(text))
}

#[salsa::tracked(no_eq)]
fn skim(db: &dyn Db, unit: Unit) -> Option<Parse> {
    db.lowering(unit.language(db)).skim(unit.file(db).text(db))
}
