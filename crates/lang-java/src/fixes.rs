//! The fixes that are worked out only when they are asked for.

mod all_missing;
mod demands;
pub(crate) mod heading;
pub(crate) mod meanings;
mod organizing;
pub(crate) mod shortening;

use scopewell_frontend::{
    Fault, FixRules,
    hir::{Code, Fix, FixEdit, Local, Span, Unit, UseId},
    types::Db,
};

use self::{
    heading::{Heading, Imported},
    meanings::{classes_meant_by, meanings_of},
    shortening::Shortener,
};
use crate::{Java, checks, code};

/// How many imports are offered for one name.
const MOST_IMPORTS: usize = 8;

impl FixRules for Java {
    fn fixes(&self, db: &dyn Db, fault: &Fault) -> Vec<Fix<Span>> {
        match (fault.code, fault.name) {
            (Code::UNDECLARED, Some(name)) => imports_for(db, fault.file, name),
            (code::UNHANDLED_EXCEPTION, _) => {
                Vec::from_iter(checks::catching(db, fault).map(|it| self.tidy(db, fault.file, it)))
            }
            _ => Vec::new(),
        }
    }

    /// A check writes each class with its package, since it does not look at the imports.
    fn tidy(&self, db: &dyn Db, file: Unit, mut fix: Fix<Span>) -> Fix<Span> {
        let Some(first) = fix.edits.first() else { return fix };
        let mut shortener = Shortener::at(db, file, first.at.text_range().start());
        fix.title = shortener.shorten(&fix.title);
        fix.edits.iter_mut().for_each(|it| it.text = shortener.shorten(&it.text));
        fix.edits.extend(shortener.imports());
        fix
    }

    fn missing_imports(
        &self,
        db: &dyn Db,
        file: Unit,
        undeclared: &[Local<UseId>],
    ) -> Vec<FixEdit<Span>> {
        let imports = all_missing::likeliest_imports(db, file, undeclared);
        match imports.len() {
            0 | 1 => Vec::new(),
            _ => Heading::of_file(db, file).edits_adding(db, file, imports),
        }
    }

    fn organize_imports(
        &self,
        db: &dyn Db,
        file: Unit,
        unused: &[usize],
        undeclared: &[Local<UseId>],
    ) -> Vec<FixEdit<Span>> {
        let meanings = undeclared.iter().map(|&it| classes_meant_by(db, it));
        let missing = meanings.filter(|it| it.is_certain).flat_map(|it| it.imports).collect();
        Vec::from_iter(organizing::organize(db, file, unused, missing))
    }
}

fn imports_for(db: &dyn Db, file: Unit, name: Local<UseId>) -> Vec<Fix<Span>> {
    let (heading, meanings) = (Heading::of_file(db, file), meanings_of(db, name));
    let fix = |import: Imported| {
        let title = format!("import `{import}`");
        Fix::new(title, heading.edits_adding(db, file, vec![import]), meanings.is_certain)
    };
    meanings.imports.iter().take(MOST_IMPORTS).cloned().map(fix).collect()
}
