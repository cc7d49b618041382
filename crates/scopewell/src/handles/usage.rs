//! What a language says of whether something is used, and of where it may be.

use scopewell_frontend::hir::outline;

use crate::{File, Finding, Site, Symbol, identity::stamped_site};

impl Symbol<'_> {
    /// Whether something else than the program's own code may use it, as Java's serialization uses a
    /// `serialVersionUID`. For a function, that something also dictates its parameters.
    pub fn is_used_implicitly(self) -> bool {
        self.file().front_end().is_used_implicitly(self.db, self.id)
    }

    /// Whether code may use this [deprecated](Self::is_deprecated) symbol without a warning, if it lies in
    /// the declarations `around`, innermost first.
    pub fn is_excused_in(self, around: &[Self]) -> bool {
        let around = Vec::from_iter(around.iter().map(|it| it.id));
        self.file().front_end().excuses_deprecated(self.db, self.id, &around)
    }
}

impl File<'_> {
    /// A warning for each import that no name needs, with the edit that removes it.
    pub fn unused_imports(self) -> Vec<Finding> {
        let owner = outline(self.db, self.id);
        let stamp = |site: &Site| Some(stamped_site(self.db, owner, site.part()?.id));
        self.front_end()
            .unused_imports(self.db, self.id)
            .iter()
            .filter_map(|it| it.relocate(stamp))
            .collect()
    }
}
