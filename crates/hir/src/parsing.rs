//! The queries from text to trees, and the errors on the way.

use scopewell_syntax::{Parse, SyntaxError};

use crate::{
    Db, Item, Unit, has_faulty_text, hir,
    lower::{lowered, unedited},
    outline, source_map,
};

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

/// The syntax errors of a unit without a preprocessor.
pub fn syntax_errors(db: &dyn Db, unit: Unit) -> Vec<SyntaxError> {
    let bodies = hir(db, outline(db, unit)).bodies().iter().map(|it| it.item);
    syntax_errors_with(db, unit, &Vec::from_iter(bodies.filter(|&it| has_faulty_text(db, it))))
}

/// Like [`syntax_errors`], for one who knows which bodies are `faulty`. No other is lowered again.
#[doc(hidden)]
pub fn syntax_errors_with(db: &dyn Db, unit: Unit, faulty: &[Item]) -> Vec<SyntaxError> {
    let outside =
        unedited(db, unit).map_or_else(|| outline_syntax(db, unit).errors(), |it| &it.errors);
    let mut errors = outside.to_vec();
    for &body in faulty {
        let start = source_map(db, outline(db, unit)).body_range(body).unwrap_or_default().start();
        let moved = |it: &SyntaxError| SyntaxError::new(it.kind, it.range + start, &*it.message);
        errors.extend(lowered(db, body).errors.iter().map(moved));
    }
    errors
}
