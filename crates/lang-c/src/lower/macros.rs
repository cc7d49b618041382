//! Macros as symbols. The preprocessor has already decided which definition each use means.

use scopewell_frontend::{
    hir::{Builder, Ident, outline, outline_item},
    syntax::TextRange,
};

use crate::{
    built_ins::predefined_macro,
    preprocess::DefinitionId,
    unit::{directive_name_range, expansion, macros, unit_outline},
    vocabulary::{kind, lookup},
};

/// Declares every macro of the unit in its file scope, whichever body its `#define` lies in.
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

pub(super) fn add_uses(b: &mut Builder<'_>) {
    let (db, owner) = (b.db(), b.owner());
    let unit = owner.unit(db);
    let in_directives = owner
        .home(db)
        .is_none()
        .then(|| &unit_outline(db, unit).directive_names)
        .into_iter()
        .flatten();
    let in_directives = in_directives
        .enumerate()
        .filter(|(_, it)| it.is_use)
        .map(|(index, it)| (directive_name_range(index), it.definition));
    let in_code = expansion(db, owner).into_iter().flat_map(|it| &it.macro_uses).copied();
    let bind = |(range, id): (TextRange, DefinitionId)| {
        let definition = &macros(db, unit)[id];
        let name = definition.content.name;
        let symbol = match definition.rank {
            Some(rank) => outline_item(db, outline(db, unit), (kind::MACRO, name), rank).symbol(db),
            None => predefined_macro(db, unit, name),
        };
        Some((Ident::new(name.as_str(), range), symbol?))
    };
    b.settled_uses(lookup::MACRO, in_directives.chain(in_code).filter_map(bind));
}
