//! Who calls whom.

use crate::{Access, Body, Category, Pass, Symbol, SymbolId, Use, distinct::distinct};

/// Stays equal through the edits that add or remove no callee, so passes built on it are not re-run.
struct Callees;

impl Pass for Callees {
    type Subject<'db> = Body<'db>;
    type Output = Vec<SymbolId>;

    fn run(body: Body<'_>) -> Vec<SymbolId> {
        distinct(body.calls().filter_map(Use::definition).map(|it| it.definition().id()))
    }
}

impl<'db> Body<'db> {
    /// The uses in it that call a function.
    pub fn calls(self) -> impl Iterator<Item = Use<'db>> {
        self.uses().filter(|&name| is_call(name))
    }

    /// The functions that it calls, each once, and each by its [`definition`](Symbol::definition).
    pub fn callees(self) -> Vec<Symbol<'db>> {
        let db = self.file().database();
        Callees::of(self).into_iter().flatten().filter_map(|&id| db.symbol(id)).collect()
    }
}

impl<'db> Symbol<'db> {
    /// The functions that this one calls, each once.
    pub fn callees(self) -> Vec<Self> {
        self.body().map(Body::callees).unwrap_or_default()
    }

    /// The code that calls this function, each body once. A main program is a body without a symbol.
    pub fn callers(self) -> Vec<Body<'db>> {
        distinct(self.references().into_iter().filter(|&name| is_call(name)).map(Use::body))
    }
}

fn is_call(name: Use<'_>) -> bool {
    name.may_call()
        && name.access() == Access::Call
        && name
            .definition()
            .is_some_and(|it| it.aliased().unwrap_or(it).kind().category() == Category::Function)
}
