//! An `extern` declaration in a block declares the same thing as its namesakes at file scope and in
//! other blocks, even those that it cannot see.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Hir, Name, Point, SymbolId, Unit, hir, outline, owners_in},
    scopes::linked_symbols,
    types::Db,
};

use super::is_linked;

/// All the unit's declarations of what `first` declares, if any of them is in a block.
pub(super) fn declarations_with(db: &dyn Db, first: SymbolId) -> Option<&[SymbolId]> {
    // An ordinary local must not depend on the unit's other bodies.
    if first.item().is_none() && !is_linked(db, first) {
        return None;
    }
    let all = declared_in_blocks(db, first.home(db).unit(db)).get(&first.name(db))?;
    all.contains(&first).then_some(all)
}

/// Where a declaration is read. A body comes after the declarations at its own point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    point: Point,
    is_in_body: bool,
}

/// For each name that a block declares with linkage, all the unit's declarations of that thing.
#[salsa::tracked]
fn declared_in_blocks(db: &dyn Db, unit: Unit) -> FxHashMap<Name, Vec<SymbolId>> {
    let top = outline(db, unit);
    let (top_hir, mut found) = (hir(db, top), FxHashMap::<_, Vec<_>>::default());
    for body in top_hir.bodies() {
        let order = Order { point: top_hir[body.place].point, is_in_body: true };
        for &symbol in owners_in(db, body.item).iter().flat_map(|&it| linked_symbols(db, it)) {
            found.entry(symbol.name(db)).or_default().push((order, symbol));
        }
    }
    for (id, decl) in top_hir.decls() {
        let place = top_hir[decl.place];
        if let Some(all) = found.get_mut(&decl.name)
            && place.block == Hir::OUTERMOST
            && all[0].1.kind(db) == decl.kind
        {
            all.push((Order { point: place.point, is_in_body: false }, top_hir.symbol(top, id)));
        }
    }
    let in_order = |mut all: Vec<(Order, SymbolId)>| {
        all.sort_by_key(|&(order, _)| order);
        all.into_iter().map(|(_, symbol)| symbol).collect()
    };
    found.into_iter().map(|(name, all)| (name, in_order(all))).collect()
}
