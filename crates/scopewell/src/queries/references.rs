//! From uses to symbols and back. This sits above types, because a member needs its receiver's.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Item, Local, Route, SymbolId, UseId, hir, owners_in},
    scopes::{Resolution, bindings},
    types::infer,
};

use crate::database::Db;

pub(crate) fn definition_of(db: &dyn Db, Local { owner, id }: Local<UseId>) -> Resolution {
    match hir(db, owner)[id].route {
        Route::Scope => bindings(db, owner)[id].clone(),
        _ => infer(db, owner).member(id),
    }
}

/// A symbol can be used only in the owner that declares it and in the bodies nested there, so the
/// answer for a local depends on no other function.
pub(crate) fn references_to(db: &dyn Db, symbol: SymbolId) -> &[Local<UseId>] {
    match symbol.item() {
        Some(item) => item_references(db, item),
        None => read_references(db, symbol),
    }
}

/// Stays equal through edits of bodies that do not mention the item.
#[salsa::tracked(returns(deref))]
fn item_references(db: &dyn Db, item: Item) -> Vec<Local<UseId>> {
    item.symbol(db).map(|symbol| read_references(db, symbol).to_vec()).unwrap_or_default()
}

fn read_references(db: &dyn Db, symbol: SymbolId) -> &[Local<UseId>] {
    references_within(db, symbol.home(db)).get(&symbol).map_or(&[], Vec::as_slice)
}

/// The uses of each symbol that `home` declares.
#[salsa::tracked]
fn references_within(db: &dyn Db, home: Item) -> FxHashMap<SymbolId, Vec<Local<UseId>>> {
    let mut references = FxHashMap::<_, Vec<_>>::default();
    for &owner in owners_in(db, home) {
        for name in hir(db, owner).uses().map(|(id, _)| Local { owner, id }) {
            if let Some(symbol) = definition_of(db, name).symbol().filter(|it| it.home(db) == home)
            {
                references.entry(symbol).or_default().push(name);
            }
        }
    }
    references
}
