//! A tag of the file scope is one type in a unit, whichever of its declarations a header has seen.
//!
//! Which of those comes first goes by the order of the `#include`s, and the definition may come after all
//! the prototypes that use it. So a type holds no declaration of such a tag, but a *stand-in* that goes by
//! the tag's name alone, and each unit says what the members are.

use scopewell_frontend::{
    hir::{
        self, Hir, Item, Name, SymbolId, SymbolKind, Unit, external_unit, hir, is_fragment,
        outline, outline_item,
    },
    scopes::{UnitScope, defining_declaration},
    types::Db,
};

use super::Fragment;
use crate::{built_ins::STAND_INS, vocabulary::kind};

pub(super) fn stand_in(
    db: &dyn hir::Db,
    from: Unit,
    kind: SymbolKind,
    name: Name,
) -> Option<SymbolId> {
    let home = external_unit(db, from.language(db), STAND_INS, Name::default());
    outline_item(db, outline(db, home), (kind, name), 0).symbol(db)
}

pub(crate) fn is_stand_in(db: &dyn hir::Db, symbol: SymbolId) -> bool {
    symbol.item().is_some_and(|it| it.unit(db).external(db) == Some(STAND_INS))
}

/// The stand-in that a type holds in place of `symbol`, if that is a tag of the file scope which a
/// fragment declares too. No fragment names any other.
pub(crate) fn stand_in_for(db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
    let item = symbol.item().filter(|_| kind::TAGS.contains(&symbol.kind(db)))?;
    stand_in_for_item(db, item)
}

/// Keeps a body that names a tag from depending on the whole outline that declares it.
#[salsa::tracked(returns(copy))]
fn stand_in_for_item(db: &dyn Db, item: Item) -> Option<SymbolId> {
    let tag = item.symbol(db).filter(|&it| is_in_file_scope(db, it))?;
    let (unit, kind, name) = (item.unit(db), tag.kind(db), tag.name(db));
    let first = UnitScope::of(db, unit).first_named(name, kind)?;
    is_fragment(db, first.home(db).unit(db)).then(|| stand_in(db, unit, kind, name))?
}

pub(super) fn is_in_file_scope(db: &dyn Db, symbol: SymbolId) -> bool {
    let home = symbol.home(db);
    home.home(db).is_none()
        && symbol.decl(db).is_some_and(|it| hir(db, home)[it.place].block == Hir::OUTERMOST)
}

/// The declaration that defines `tag` for the code of `unit`.
pub(crate) fn completion(db: &dyn Db, unit: Unit, tag: SymbolId) -> Option<SymbolId> {
    if !is_stand_in(db, tag) {
        return defining_declaration(db, tag);
    }
    let (name, kind) = (tag.name(db), tag.kind(db));
    let earlier = || Fragment::of(db, unit)?.completions.get(name)?.symbol(db);
    let found = UnitScope::of(db, unit).completion_named(name, kind).or_else(earlier);
    found.filter(|it| it.kind(db) == kind)
}
