//! The variables that nested code takes from the function around it.

use scopewell_frontend::hir::owners_in;

use crate::{Access, Body, Node, NodeKind, Scope, Storage, Symbol, Use, distinct::distinct};

impl<'db> Scope<'db> {
    /// The locals and parameters that code in this scope uses and that are declared outside it, each
    /// once. Code in nested functions and classes counts.
    pub fn captures(self) -> Vec<Symbol<'db>> {
        let db = self.db;
        let bodies = owners_in(db, self.body().id).iter().map(|&id| Body { db, id });
        let evaluated =
            bodies.flat_map(Body::uses).filter(|name| name.access() != Access::Unevaluated);
        let inside = evaluated.filter(|name| self.encloses(name.scope()));
        let is_local =
            |it: &Symbol<'_>| matches!(it.storage(), Some(Storage::Local | Storage::Parameter));
        let locals = inside.filter_map(Use::definition).filter(is_local);
        distinct(locals.filter(|local| !self.encloses(local.scope())))
    }

    fn encloses(self, inner: Self) -> bool {
        std::iter::successors(Some(inner), |it| it.parent())
            .any(|it| it.id.block() == self.id.block())
    }
}

impl Symbol<'_> {
    /// What a local class or a nested function [captures](Scope::captures).
    pub fn captures(self) -> Vec<Self> {
        self.owned_scope().map(Scope::captures).unwrap_or_default()
    }
}

impl<'db> Node<'db> {
    /// What a lambda [captures](Scope::captures), or the class or function that this node declares.
    pub fn captures(self) -> Vec<Symbol<'db>> {
        match self.kind() {
            NodeKind::Lambda { scope, .. } => scope.captures(),
            NodeKind::Declare { symbol, .. } | NodeKind::New { class: Some(symbol), .. } => {
                symbol.captures()
            }
            _ => Vec::new(),
        }
    }
}
