//! The changes that concern all the imports of a file.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Local, UseId};

use super::QuickFix;
use crate::{Code, File, editing::Replacement};

impl<'db> File<'db> {
    /// One fix that imports the likeliest meaning of each of its undeclared names, if there are several.
    pub fn missing_imports(self) -> Option<QuickFix<'db>> {
        let edits =
            self.front_end().fix_rules().missing_imports(self.db, self.id, &self.undeclared());
        let changes = Replacement::of_spans(self, &edits);
        let title = "add all missing imports".to_owned();
        (!changes.is_empty()).then_some(QuickFix { title, changes, is_certain: false })
    }

    /// The changes that sort its imports, remove those that are unused or repeated, and import each
    /// undeclared name that has only one possible meaning. A file with a syntax error loses no unused
    /// import, since the broken code may need it.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// db.add_file("p/Old.java", "package p; public class Old {}")?;
    /// db.add_file("p/New.java", "package p; public class New {}")?;
    /// let id = db.add_file("A.java", "import p.Old;\n\nclass A extends New {}\n")?;
    /// let change = &db.file(id).organize_imports()[0];
    /// assert_eq!((change.at.text(), &*change.text), ("import p.Old;\n", "import p.New;\n"));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn organize_imports(self) -> Vec<Replacement<'db>> {
        let is_sound = self.syntax_errors().next().is_none();
        let findings = if is_sound { self.unused_imports() } else { Vec::new() };
        let places = findings.iter().filter_map(|it| self.database().location(it.at));
        let unused = Vec::from_iter(places.map(|it| it.range().start));
        let rules = self.front_end().fix_rules();
        Replacement::of_spans(
            self,
            &rules.organize_imports(self.db, self.id, &unused, &self.undeclared()),
        )
    }

    /// The first use of each name that is undeclared.
    fn undeclared(self) -> Vec<Local<UseId>> {
        let (diagnostics, mut seen) = (self.diagnostics(), FxHashSet::default());
        let errors = diagnostics.iter().filter(|it| it.code == Code::UNDECLARED);
        let names = errors.filter_map(|it| self.name_written_at(it.at));
        names.filter(|it| seen.insert((it.name(), it.lookup()))).map(|it| it.id).collect()
    }
}
