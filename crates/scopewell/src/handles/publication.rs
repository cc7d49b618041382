//! What it takes to name a symbol to other tools.

use scopewell_frontend::{
    hir::{HirId, Site, hir},
    presentation::Artifact,
    scopes::rules_of,
};

use crate::{File, Location, Lookup, Symbol};

impl Symbol<'_> {
    /// The symbol that it is a member of, whose name comes before its own in its
    /// [qualified name](Self::qualified_name). A package does not count.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "class A { void f(int n) {} }";
    /// let id = db.add_file("A.java", text)?;
    /// let [class, method, n] =
    ///     ["A", "f", "n)"].map(|it| db.file(id).symbol_at(text.find(it).unwrap()).unwrap());
    /// assert_eq!((method.container(), class.container()), (Some(class), None));
    /// assert!(n.lies_in_body() && !method.lies_in_body());
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn container(self) -> Option<Self> {
        let id = self.id.item()?.container(self.db)?.symbol(self.db)?;
        Some(Self { id, ..self })
    }

    /// Whether it is declared inside a body, as a local variable or a member of a local class is.
    pub fn lies_in_body(self) -> bool {
        self.id.item().is_none() || self.id.home(self.db).home(self.db).is_some()
    }

    /// The library or the program that it is published in, if its language has a package manager.
    pub fn artifact(self) -> Option<Artifact> {
        let file = self.file();
        file.front_end().presentation().artifact(self.db, file.id)
    }
}

impl<'db> File<'db> {
    /// Where each of the imports at its top level is written, and each name of a module or of what an alias is for.
    pub fn import_locations(self) -> Vec<Location<'db>> {
        let top = self.top_level().id;
        let edges = (0..).take(hir(self.db, top).edges().len());
        let written =
            edges.filter_map(|it| Location::of(self.db, Site::new(top, HirId::Import(it))));
        let bodies = rules_of(self.db, top).decides_access().then(|| self.bodies());
        let named = bodies.into_iter().flatten().flat_map(|body| {
            let (owner, hir) = (body.id, hir(self.db, body.id));
            let modules =
                hir.uses().filter(|(_, it)| it.lookup == Lookup::Module).map(|(id, _)| id);
            let all = modules.chain(hir.aliases().iter().map(|it| it.target));
            all.map(move |id| Location::of_part(self.db, owner, HirId::Use(id)))
        });
        written.chain(named).filter(|it| it.file() == self).collect()
    }
}
