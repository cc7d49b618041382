//! The three queries.
//!
//! Each keeps one memo per question, which suits single requests and passes: whoever asks is re-run
//! only if that answer changes. For every name of a body, [`bindings`](crate::bindings) is cheaper.
#![allow(missing_docs, reason = "salsa generates constructors and setters without docs")]

use scopewell_hir::{HirId, Local, SymbolId};

use crate::{Db, NameRef, Resolution, Scope, lookup::Resolver};

/// A part of the HIR, as the key of a query. It holds no position.
#[salsa::interned]
pub struct NodeKey<'db> {
    /// The part.
    #[returns(copy)]
    pub node: Local<HirId>,
}

/// A scope, as the key of a query.
#[salsa::interned]
pub struct ScopeKey<'db> {
    /// The scope.
    #[returns(copy)]
    pub scope: Scope,
}

/// The innermost scope at `node`, as seen from there.
#[salsa::tracked(returns(copy))]
pub fn scope_of<'db>(db: &'db dyn Db, node: NodeKey<'db>) -> Scope {
    Scope::at(db, node.node(db))
}

/// What `name` means in `scope`.
#[salsa::tracked(returns(clone))]
pub fn resolve(db: &dyn Db, name: NameRef, scope: Scope) -> Resolution {
    Resolver::at(db, scope).resolve(name, scope.place)
}

/// The symbols declared directly in `scope`, whatever its point, in declaration order.
///
/// Redeclarations are included. For the enclosing scopes' names too, use
/// [`visible_symbols`](crate::visible_symbols).
#[salsa::tracked(returns(deref))]
pub fn symbols_in<'db>(db: &'db dyn Db, scope: ScopeKey<'db>) -> Vec<SymbolId> {
    let scope = scope.scope(db);
    [scope.symbols_with_fragments(db), &scope.provided_symbols(db, &|_| true)].concat()
}
