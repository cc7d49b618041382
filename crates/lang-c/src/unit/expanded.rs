//! What lowering is given: a tree, and the macros that were replaced to make it.

use scopewell_frontend::{
    hir::{Db, Expanded, Ident, Item, SymbolId, Unit, file_fragment, outline, outline_item},
    syntax::TextRange,
};

use super::{body::with_expansion, directive_name_range, macros, text::Expansion, unit_outline};
use crate::{
    built_ins::predefined_macro,
    preprocess::{Definition, DefinitionId, Home},
    vocabulary::{kind, lookup},
};

pub(super) fn expanded(db: &dyn Db, owner: Item) -> Option<Expanded> {
    if owner.home(db).is_some() {
        return with_expansion(db, owner, |it| for_lowering(db, owner, it, std::iter::empty()));
    }
    let outline = unit_outline(db, owner.unit(db));
    let uses = outline.directive_names.iter().enumerate().filter(|(_, it)| it.is_use);
    let in_directives = uses.map(|(index, it)| (directive_name_range(index), it.definition));
    Some(for_lowering(db, owner, &outline.expansion, in_directives))
}

fn for_lowering(
    db: &dyn Db,
    owner: Item,
    expansion: &Expansion,
    in_directives: impl Iterator<Item = (TextRange, DefinitionId)>,
) -> Expanded {
    let unit = owner.unit(db);
    let macros = macros(db, unit);
    let bind = |(range, id): (TextRange, DefinitionId)| {
        let name = macros[id].content.name;
        Some((Ident::new(name.as_str(), range), macro_symbol(db, unit, &macros[id])?))
    };
    let uses = in_directives.chain(expansion.macro_uses.iter().copied()).filter_map(bind);
    let is_faulty = !(expansion.faults.is_empty() && expansion.parse.errors().is_empty());
    Expanded::new(expansion.parse.tree().clone(), is_faulty, lookup::MACRO, uses.collect())
}

pub(super) fn macro_symbol(db: &dyn Db, unit: Unit, definition: &Definition) -> Option<SymbolId> {
    let name = definition.content.name;
    let (home, rank) = match definition.home {
        Home::Nowhere => return predefined_macro(db, unit, name),
        Home::Own(rank) => (outline(db, unit), rank),
        Home::Included(file, rank) => (outline_of_macros(db, file), rank),
    };
    outline_item(db, home, (kind::MACRO, name), rank).symbol(db)
}

/// The outline that declares the macros of an included file.
#[salsa::tracked(returns(copy))]
pub(super) fn outline_of_macros(db: &dyn Db, file: Unit) -> Item {
    outline(db, file_fragment(db, file))
}
