//! What one owner may know of the declarations of another.
//!
//! Each answer about an item is a memo of its own. So when a struct, an enumerator or a prototype changes,
//! only the bodies that have asked about that one are typed again.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Hir, Item, Local, SymbolId, Unit, hir, is_fragment},
    scopes::{UnitScope, joined_declarations},
    syntax::with_stack,
    types::Db,
};

use super::{compatibility::composite, declared::Declared, tags::Definition, ty::Ty, typed};
use crate::{constants::Folded, sharing::tags::completion};

/// Defines a question about a symbol, which for an item is memoized.
macro_rules! about_a_symbol {
    ($(#[$doc:meta])* fn $name:ident($typed:ident, $decl:ident) -> $Answer:ty { $answer:expr }) => {
        $(#[$doc])*
        pub(crate) fn $name(db: &dyn Db, symbol: SymbolId) -> Option<&$Answer> {
            fn read(db: &dyn Db, symbol: SymbolId) -> Option<&$Answer> {
                let Local { owner, id: $decl } = symbol.locate(db)?;
                // Each header of a long chain may need the one before.
                let $typed = with_stack(|| typed(db, owner));
                $answer
            }

            #[salsa::tracked]
            fn $name(db: &dyn Db, item: Item) -> Option<$Answer> {
                read(db, item.symbol(db)?).cloned()
            }

            symbol.item().map_or_else(|| read(db, symbol), |item| $name(db, item).as_ref())
        }
    };
}

about_a_symbol! {
    /// What its own declaration says.
    fn declaration_of(typed, decl) -> Declared { typed.declared.get(decl.into_raw().into_u32() as usize) }
}

about_a_symbol! {
    /// What the definition of a struct, a union or an enum says.
    fn definition_of(typed, decl) -> Arc<Definition> { typed.definitions.get(&decl) }
}

about_a_symbol! {
    /// That of an enumerator, or of a variable that compilers take for a constant.
    fn value_of(typed, decl) -> Folded { typed.values.get(&decl) }
}

/// The declaration that defines `tag` in the unit of `owner`, and whether that comes before `owner`.
pub(super) fn definition_seen_from(db: &dyn Db, owner: Item, tag: Item) -> Option<(Item, bool)> {
    fn seek(db: &dyn Db, owner: Item, tag: Item) -> Option<(Item, bool)> {
        let definition = completion(db, owner.unit(db), tag.symbol(db)?)?;
        let is_earlier = definition.item() == Some(tag) || precedes(db, definition, owner);
        Some((definition.item()?, is_earlier))
    }

    #[salsa::tracked(returns(copy))]
    fn definition_seen_from(db: &dyn Db, owner: Item, tag: Item) -> Option<(Item, bool)> {
        seek(db, owner, tag)
    }

    // The memo only keeps edits away from the body.
    if db.untracked().is_sealed() {
        seek(db, owner, tag)
    } else {
        definition_seen_from(db, owner, tag)
    }
}

/// The composite of the types that the declarations of `first` have, in the file scope and before `body`.
#[salsa::tracked]
pub(super) fn type_seen_from(db: &dyn Db, body: Item, first: Item) -> Ty {
    let mut steps = refinements(db, body.unit(db), first).iter().rev();
    steps.find(|it| precedes(db, it.0, body)).map(|it| it.1.clone()).unwrap_or_default()
}

/// Each declaration of `first` that adds to its type, in order, with the composite so far.
#[salsa::tracked(returns(deref))]
fn refinements(db: &dyn Db, unit: Unit, first: Item) -> Vec<(SymbolId, Ty)> {
    let mut all =
        Vec::from_iter(first.symbol(db).into_iter().flat_map(|it| declarations_in(db, unit, it)));
    UnitScope::of(db, unit).sort(&mut all);
    let mut steps = Vec::<(SymbolId, Ty)>::new();
    for symbol in all {
        let Some(Declared { ty, .. }) = declaration_of(db, symbol) else { continue };
        let so_far = steps.last().map(|it| &it.1);
        let next = so_far.map_or_else(|| ty.clone(), |it| composite(it, ty));
        if so_far != Some(&next) {
            steps.push((symbol, next));
        }
    }
    steps
}

/// `first`, and the declarations that repeat it in the outlines of `unit`.
pub(crate) fn declarations_in(
    db: &dyn Db,
    unit: Unit,
    first: SymbolId,
) -> impl Iterator<Item = SymbolId> {
    firsts_in(db, unit, first).flat_map(move |it| joined_declarations(db, it))
}

/// `first`, and the first declaration that repeats it in each other outline of `unit`.
pub(crate) fn firsts_in(
    db: &dyn Db,
    unit: Unit,
    first: SymbolId,
) -> impl Iterator<Item = SymbolId> {
    let own = UnitScope::of(db, unit);
    // A fragment's own outline is not joined to those before it.
    let is_outside = is_fragment(db, unit) && first.home(db).unit(db) != unit;
    let repeated = is_outside.then(|| own.first_named(first.name(db), first.kind(db))).flatten();
    own.firsts_of_outlines(first).chain(repeated)
}

/// Whether the declaration of `symbol` comes before the code of `owner`. For an outline, those of all its
/// fragments do.
pub(crate) fn precedes(db: &dyn Db, symbol: SymbolId, owner: Item) -> bool {
    let (unit, Some(declared)) = (owner.unit(db), symbol.locate(db)) else { return true };
    let is_in_earlier_fragment = is_fragment(db, unit) && declared.owner.unit(db) != unit;
    if owner.home(db).is_none() || declared.owner.home(db).is_some() || is_in_earlier_fragment {
        return true;
    }
    let scope = UnitScope::of(db, unit);
    scope.position(declared.owner, hir(db, declared.owner)[declared.id].place)
        < scope.position(owner, hir(db, owner)[Hir::OUTERMOST].end)
}
