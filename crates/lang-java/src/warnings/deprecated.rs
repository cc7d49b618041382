//! JLS 9.6.4.6: where the use of something deprecated gets no warning.

use scopewell_frontend::{
    hir::SymbolId,
    types::{Annotated, Constant, Db, Value, annotations_of, deprecation_of, is_deprecated},
};

use crate::{project::enclosing_classes, vocabulary::kind};

/// `around` are the declarations that the use lies in, innermost first. An import lies in none.
pub(crate) fn is_excused(db: &dyn Db, deprecated: SymbolId, around: &[SymbolId]) -> bool {
    let Some(outermost) = around.last() else { return true };
    let item = deprecated.nearest_item();
    let top_level = enclosing_classes(db, item).last().unwrap_or(item);
    if deprecated.kind(db) == kind::PACKAGE || outermost.item() == Some(top_level) {
        return true;
    }
    if deprecation_of(db, deprecated).as_ref().is_some_and(|it| it.is_for_removal) {
        return around.iter().any(|&it| suppresses(db, it, "removal"));
    }
    around.iter().any(|&it| *is_deprecated(db, it) || suppresses(db, it, "deprecation"))
}

/// Without a JDK the annotation means nothing, so it is known by its simple name.
fn suppresses(db: &dyn Db, symbol: SymbolId, warning: &str) -> bool {
    let annotations = annotations_of(db, Annotated::Symbol(symbol)).iter();
    let suppressions = annotations.filter(|it| it.name.as_str() == "SuppressWarnings");
    suppressions.flat_map(|it| &it.arguments).any(|(_, value)| lists(value, warning))
}

fn lists(value: &Value, warning: &str) -> bool {
    match value {
        Value::Constant(Constant::String(text)) => text.units().eq(warning.encode_utf16()),
        Value::List(values) => values.iter().any(|it| lists(it, warning)),
        _ => false,
    }
}
