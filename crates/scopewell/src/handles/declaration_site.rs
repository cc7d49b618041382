//! All of a declaration, as something that a finding or a fix can point at.

use scopewell_frontend::hir::{HirId, Local};

use crate::{Site, Symbol, identity::stamped_site};

impl Symbol<'_> {
    /// The site of all of its declaration, from its first annotation or modifier on. The site of the symbol
    /// itself is just its name. Variables that share a declaration share this place too.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", "class A { void f() { int n = 1; } }")?;
    /// let n = db.file(id).symbols().last().unwrap();
    /// assert_eq!(db.location(n.declaration_site()).unwrap().text(), "int n = 1;");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn declaration_site(self) -> Site {
        match self.id.locate(self.db) {
            Some(Local { owner, id }) => stamped_site(self.db, owner, HirId::Declaration(id)),
            None => self.into(),
        }
    }
}
