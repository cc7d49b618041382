//! Macros as symbols. The preprocessor has already decided which definition each use means.

use scopewell_frontend::hir::{Builder, Ident};

use crate::{
    unit::{directive_name_range, macros, unit_outline},
    vocabulary::kind,
};

/// Declares every macro of the unit's own file in its file scope, whichever body its `#define` lies in.
pub(super) fn declare(b: &mut Builder<'_>) {
    let (db, unit) = (b.db(), b.owner().unit(b.db()));
    let macros = macros(db, unit);
    for (index, name) in
        unit_outline(db, unit).directive_names.iter().enumerate().filter(|(_, it)| !it.is_use)
    {
        b.declare(
            kind::MACRO,
            Ident::new(macros[name.definition].content.name.as_str(), directive_name_range(index)),
            None,
        );
    }
}
