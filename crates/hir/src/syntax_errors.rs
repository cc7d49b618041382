//! The errors of a unit's outline and of the bodies that are parsed by themselves.

use scopewell_syntax::SyntaxError;

use crate::{
    Db, Item, Unit, has_faulty_text, hir,
    lower::{lowered, unedited},
    outline,
    parsing::outline_syntax,
    source_map,
};

/// The syntax errors of a unit without a preprocessor.
pub fn syntax_errors(db: &dyn Db, unit: Unit) -> Vec<SyntaxError> {
    let bodies = hir(db, outline(db, unit)).bodies().iter().map(|it| it.item);
    syntax_errors_with(db, unit, &Vec::from_iter(bodies.filter(|&it| has_faulty_text(db, it))))
}

/// Like [`syntax_errors`], for one who knows which bodies are `faulty`. No other is lowered again.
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
