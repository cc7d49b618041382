//! Questions about a whole file that must stay cheap while someone types in it.

use scopewell_frontend::{
    hir::{hir, outline},
    scopes::rules_of,
};

use crate::{
    Body, File, Symbol, Use,
    queries::{linkage::home_unit, summary::summary},
};

impl<'db> File<'db> {
    /// The declarations outside all bodies. Unlike [`bodies`](Self::bodies), this reads no body.
    pub fn top_level(self) -> Body<'db> {
        Body { db: self.db, id: outline(self.db, home_unit(self.db, self.id)) }
    }

    /// The files whose declarations this one may see, itself included.
    pub fn peers(self) -> Vec<Self> {
        if !rules_of(self.db, outline(self.db, self.id)).spans_files() {
            return vec![self];
        }
        self.database().files().into_iter().filter(|it| it.language() == self.language()).collect()
    }

    /// Works out what its [`peers`](Self::peers) need to know of it. The first question about any of
    /// them does that for all, one after another, so it pays to do it beforehand on several threads.
    pub fn prepare(self) {
        match self.preprocessor() {
            Some(preprocessor) => _ = preprocessor.inclusions(self.db, self.id),
            None => _ = self.top_level().symbols().next(),
        }
    }

    /// Analyses one of so many `shares` of its bodies, counted from 0, so that several threads can
    /// work on one large file before its [`diagnostics`](Self::diagnostics) are asked for.
    pub fn analyse_share(self, share: usize, shares: usize) {
        let top = self.top_level().id;
        let owners = [top].into_iter().chain(hir(self.db, top).bodies().iter().map(|it| it.item));
        owners.skip(share).step_by(shares.max(1)).for_each(|it| _ = summary(self.db, it));
    }
}

impl<'db> Symbol<'db> {
    /// The uses in `file` that spell its name and mean it. Unlike [`references`](Self::references),
    /// this analyses only the bodies that have such a spelling.
    pub fn references_in(self, file: File<'db>) -> Vec<Use<'db>> {
        if self.id.item().is_none() {
            return self.references();
        }
        let named = file.bodies().flat_map(Body::uses).filter(|it| it.name() == self.name());
        let first = self.first_declaration().location();
        let is_meant = |it: Self| {
            it == self || (first.is_some() && it.first_declaration().location() == first)
        };
        named.filter(|it| it.definition().is_some_and(is_meant)).collect()
    }
}
