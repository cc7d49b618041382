//! Questions about a whole file that must stay cheap while someone types in it.

use scopewell_frontend::{hir::outline, scopes::rules_of};

use crate::{Body, File, Symbol, Use};

impl<'db> File<'db> {
    /// The declarations outside all bodies. Unlike [`bodies`](Self::bodies), this reads no body.
    pub fn top_level(self) -> Body<'db> {
        Body { db: self.db, id: outline(self.db, self.id) }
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
        _ = self.top_level().symbols().next();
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
        named.filter(|it| it.definition() == Some(self)).collect()
    }
}
