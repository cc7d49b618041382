//! The queries under their own names. Each is also a method of the handle that it is about.

mod captures;
pub(crate) mod configurations;
pub(crate) mod diagnostics;
mod encoding;
pub(crate) mod eras;
mod hierarchy;
pub(crate) mod inclusion;
pub(crate) mod linkage;
mod overriding;
mod readers;
pub(crate) mod references;
pub(crate) mod summary;

use scopewell_frontend::hir::LanguageId;

use crate::{
    Database, Diagnostic, Explanation, FileId, Finding, HasScope, Location, Name, Node, Resolution,
    Scope, Site, Symbol, SymbolId, Type, Use,
    identity::{is_current, is_current_site},
};

/// A language, as the key of a query about all its units.
#[salsa::interned(revisions = usize::MAX)]
struct LanguageKey<'db> {
    #[returns(copy)]
    language: LanguageId,
}

impl Database {
    /// The innermost scope at `node`: a HIR node, a use, a symbol, a piece of syntax or a location.
    ///
    /// For an offset, use [`File::scope_at`](crate::File::scope_at).
    pub fn scope_of<'db>(&'db self, node: impl HasScope<'db>) -> Scope<'db> {
        node.innermost_scope()
    }

    /// What `name` means in `scope`. A bare string is looked up as a value.
    pub fn resolve<'db>(&'db self, name: impl Into<Name>, scope: Scope<'db>) -> Resolution<'db> {
        scope.resolve(name)
    }

    /// The symbols declared directly in `scope`, in declaration order.
    pub fn symbols_in<'db>(&'db self, scope: Scope<'db>) -> Vec<Symbol<'db>> {
        scope.symbols()
    }

    /// The symbols that can be named in `scope`, innermost first.
    pub fn visible_symbols<'db>(&'db self, scope: Scope<'db>) -> Vec<Symbol<'db>> {
        scope.visible_symbols()
    }

    /// The symbol that `name` refers to, if it is resolved.
    pub fn definition_of<'db>(&'db self, name: Use<'db>) -> Option<Symbol<'db>> {
        name.definition()
    }

    /// Every use of `symbol`. Each tells whether it reads, writes or calls.
    pub fn references_to<'db>(&'db self, symbol: Symbol<'db>) -> Vec<Use<'db>> {
        symbol.references()
    }

    /// The type of an expression. A statement has none.
    pub fn type_of<'db>(&'db self, expression: Node<'db>) -> Option<&'db Type> {
        expression.ty()
    }

    /// How `name` was looked up, scope by scope.
    pub fn explain<'db>(&'db self, name: Use<'db>) -> Explanation<'db> {
        name.explain()
    }

    /// The errors and warnings that the file's language gives, in the order of their positions.
    /// A file that has been removed has none.
    pub fn diagnostics(&self, file: FileId) -> Vec<Diagnostic<'_>> {
        if self.has_file(file) { self.file(file).diagnostics() } else { Vec::new() }
    }

    /// A pass's finding at its position, or `None` if what it points at has no
    /// [`location`](Self::location).
    ///
    /// ```
    /// use scopewell::{Code, Database, Finding};
    ///
    /// let mut db = Database::new();
    /// let id = db.add_file("p.yar", "program open def n real; close")?;
    /// let n = db.file(id).symbols().next().unwrap();
    /// let finding = Finding::warning(Code::new("short-name"), n, "this name says little");
    /// let line = db.diagnostic(&finding).unwrap().to_string();
    /// assert_eq!(line, "p.yar:1:18: warning[short-name]: this name says little");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn diagnostic(&self, finding: &Finding) -> Option<Diagnostic<'_>> {
        finding.relocate(|&site| self.location(site))
    }

    /// Where a site is now, or `None` if it is a built-in.
    ///
    /// The site of a symbol or a body lasts as a [symbol's id](Self::symbol) does. That of a node, a
    /// use or a scope gives `None` once the code of its body has changed by more than layout.
    pub fn location(&self, site: Site) -> Option<Location<'_>> {
        if is_current_site(self, site) { Location::of(self, site) } else { None }
    }

    /// The symbol with an id from this database, and never another symbol.
    ///
    /// The answer is `None` once the symbol or one around it is renamed or removed, and after a
    /// [`renew`](Self::renew). It may be `None` too once a namesake has come, gone or changed, and for
    /// a local once its body is edited. A [`key`](Symbol::key) lasts longer.
    pub fn symbol(&self, id: SymbolId) -> Option<Symbol<'_>> {
        if is_current(self, id) { Symbol::existing(self, id.bare()) } else { None }
    }
}
