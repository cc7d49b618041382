//! One occurrence of a name.

use std::fmt;

use scopewell_frontend::{
    hir::{HirId, Local, Route, Use as HirUse, UseId, hir, unit_around},
    scopes::{Trace, bindings},
    types::{access_of, infer},
};

use crate::{
    Access, Body, Category, Explanation, Location, Lookup, Name, Node, Resolution, Scope, Site,
    Symbol, SymbolId,
    identity::stamped_site,
    queries::references::{definition_of, yields_to_types},
};

handle! {
    /// An occurrence of a name that is not its declaration.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let name = file.use_at(text.rfind('n').unwrap()).unwrap();
    /// assert_eq!(name.definition().unwrap().kind(), scopewell::SymbolKind::PARAMETER);
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    Use(Local<UseId>)
}

impl<'db> Use<'db> {
    /// Its spelling.
    pub fn name(self) -> &'db str {
        self.data().name.as_str()
    }

    /// What kind of thing it looks for.
    pub fn lookup(self) -> Lookup {
        self.data().lookup
    }

    /// Whether it names a member, which is found through a type or through what stands before it, and not through the scopes around.
    pub fn is_member(self) -> bool {
        !matches!(self.data().route, Route::Scope | Route::Settled)
            || (yields_to_types(self.db, self.id) && self.typed_container().is_some())
    }

    /// Whether its symbol's name is not written: a keyword such as `new`, or a declaration, stands
    /// for it.
    pub fn is_implied(self) -> bool {
        self.data().route == Route::Implied
    }

    /// Whether it reads, writes, calls or takes an address, or is not evaluated at all.
    ///
    /// A store into `a[i]` or `t.f.g` writes the array or the record, but only reads a pointer.
    pub fn access(self) -> Access {
        let is_container =
            |it: Symbol<'_>| matches!(it.kind().category(), Category::Type | Category::Package);
        if self.data().access == Access::Read && self.definition().is_some_and(is_container) {
            return Access::Mention;
        }
        access_of(self.db, self.id)
    }

    /// What it means, or why that is not known.
    pub fn resolution(self) -> Resolution<'db> {
        let unit = unit_around(self.db, self.id.owner);
        definition_of(self.db, self.id).map(|id| Symbol::new(self.db, id).reached_from(unit))
    }

    /// The symbol that it refers to, if it is resolved.
    pub fn definition(self) -> Option<Symbol<'db>> {
        self.resolution().symbol()
    }

    /// The alias that its lookup has found. An import that keeps a name is one too, although the use then
    /// means what is imported.
    pub fn alias(self) -> Option<Symbol<'db>> {
        bindings(self.db, self.id.owner).alias(self.id.id).map(|id| Symbol::new(self.db, id))
    }

    /// How it was looked up, scope by scope. If it has a [`definition`](Self::definition), one step has
    /// [found](crate::Outcome::Found) that, and otherwise none has found anything.
    ///
    /// ```
    /// use scopewell::{Database, Outcome};
    ///
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let mut db = Database::new();
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let global = file.symbol_at(4).unwrap();
    /// let steps = file.use_at(text.rfind('n').unwrap()).unwrap().explain().steps;
    /// assert!(steps.iter().any(|step| step.outcome == Outcome::Hidden(global)));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn explain(self) -> Explanation<'db> {
        let (db, owner, name) = (self.db, self.id.owner, self.data().into());
        let trace = match self.is_member() {
            true => self.container().map(|it| Trace::in_members(db, name, it, owner)),
            false => Some(Trace::in_scope(db, name, self.scope().id)),
        };
        let steps = trace.unwrap_or_default().ending_at(db, &definition_of(db, self.id), owner);
        Explanation::new(db, unit_around(db, owner), self.resolution(), steps)
    }

    /// The innermost scope around it.
    pub fn scope(self) -> Scope<'db> {
        Scope::of(self.db, self.id.owner, HirId::Use(self.id.id))
    }

    /// The node that it belongs to. A name in a type has none.
    pub fn node(self) -> Option<Node<'db>> {
        Some(Node::new(self.db, self.id.owner, self.data().node?))
    }

    /// The body that it lies in.
    pub fn body(self) -> Body<'db> {
        Body::of(self.db, self.id.owner)
    }

    /// Where it is written, or else where the macro is used whose definition spells it.
    pub fn location(self) -> Location<'db> {
        Location::of_part(self.db, self.id.owner, HirId::Use(self.id.id))
    }

    /// Whether syntax takes it for a call. Unlike its [`access`](Self::access), that needs no lookup.
    pub(crate) fn may_call(self) -> bool {
        self.data().access == Access::Call
    }

    /// Its site, for use before the next edit.
    pub(crate) fn site(self) -> Site {
        Site::new(self.id.owner, HirId::Use(self.id.id))
    }

    /// The symbol among whose members it is looked for.
    pub(crate) fn container(self) -> Option<SymbolId> {
        let qualifier = match self.data().route {
            Route::Qualified(qualifier) => bindings(self.db, self.id.owner)[qualifier].symbol(),
            _ => None,
        };
        let named = qualifier.filter(|it| !it.kind(self.db).category().is_value());
        named.or_else(|| self.typed_container())
    }

    fn typed_container(self) -> Option<SymbolId> {
        infer(self.db, self.id.owner).container_of(self.id.id)
    }

    fn data(self) -> &'db HirUse {
        &hir(self.db, self.id.owner)[self.id.id]
    }
}

/// The use's spelling and its own kind of lookup.
impl From<Use<'_>> for Name {
    fn from(name: Use<'_>) -> Self {
        Self(name.data().into())
    }
}

impl From<Use<'_>> for Site {
    fn from(name: Use<'_>) -> Self {
        stamped_site(name.db, name.id.owner, HirId::Use(name.id.id))
    }
}

impl fmt::Debug for Use<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Use({} at {})", self.name(), self.location())
    }
}
