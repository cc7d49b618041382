//! Which functions take the place of which.

use rustc_hash::FxHashMap;
use scopewell_frontend::types::overrides;

use crate::{Category, Symbol, SymbolId, database::Db};

impl Symbol<'_> {
    /// The methods that this one overrides or implements, directly or not, nearest first.
    pub fn overrides(self) -> Vec<Self> {
        overrides(self.db, self.id).iter().map(|&id| Self { id, ..self }).collect()
    }

    /// The methods of the project's files that override or implement this one, directly or not.
    pub fn overridden_by(self) -> Vec<Self> {
        overriders(self.db)
            .get(&self.id)
            .into_iter()
            .flatten()
            .map(|&id| Self { id, ..self })
            .collect()
    }
}

#[salsa::tracked]
fn overriders(db: &dyn Db) -> FxHashMap<SymbolId, Vec<SymbolId>> {
    let bodies = db.database().files().into_iter().flat_map(|file| file.bodies());
    let symbols = bodies.flat_map(|body| body.symbols());
    let mut index = FxHashMap::<_, Vec<_>>::default();
    for function in symbols.filter(|it| it.kind().category() == Category::Function) {
        for &overridden in overrides(db, function.id) {
            index.entry(overridden).or_default().push(function.id);
        }
    }
    index
}
