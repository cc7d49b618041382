//! Which functions take the place of which.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    scopes::{bases_of, rules_of},
    types::overrides,
};

use crate::{Category, Symbol, SymbolId, database::Db};

impl Symbol<'_> {
    /// The methods that this one overrides or implements, directly or not, nearest first.
    pub fn overrides(self) -> Vec<Self> {
        let typed = overrides(self.db, self.id).iter().map(|&id| Self { id, ..self });
        typed.chain(self.namesakes_in_bases()).collect()
    }

    /// The classes that this one inherits from, directly or not, in a language whose bases only scopes know.
    /// Elsewhere, ask for the [`supertypes`](Self::supertypes).
    pub fn bases(self) -> Vec<Self> {
        let is_untyped_class = self.kind().category() == Category::Type && self.is_untyped();
        let all = if is_untyped_class { bases_of(self.db, self.id) } else { Vec::new() };
        all.into_iter().map(|id| Self { id, ..self }).collect()
    }

    /// Whether only scopes, and no types, say what the members are in its language.
    pub(crate) fn is_untyped(self) -> bool {
        rules_of(self.db, self.id.home(self.db)).decides_access()
    }

    fn namesakes_in_bases(self) -> Vec<Self> {
        if !self.is_untyped() || self.kind().category() != Category::Function {
            return Vec::new();
        }
        let scopes =
            self.container().into_iter().flat_map(Self::bases).filter_map(Self::owned_scope);
        scopes
            .flat_map(|it| it.symbols())
            .filter(|it| it.name() == self.name() && it.kind() == self.kind())
            .collect()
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
        for overridden in function.overrides() {
            index.entry(overridden.id).or_default().push(function.id);
        }
    }
    index
}
