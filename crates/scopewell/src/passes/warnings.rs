//! Choosing which warnings a file gets.

use rustc_hash::FxHashSet;

use super::{Shadowed, Unused};
use crate::{Code, Diagnostic, File, Pass, Severity};

/// Which warnings to give besides a language's own, and which to leave out.
///
/// ```
/// use scopewell::{Code, Database, passes::Warnings};
///
/// let mut db = Database::new();
/// let id = db.add_file("p.yar", "program open def n real; close")?;
/// let all = db.file(id).diagnostics_with(&Warnings::new().warn(Code::UNUSED));
/// assert_eq!((all[0].code, all[0].at.text()), (Code::UNUSED, "n"));
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Warnings {
    warned: Vec<Code>,
    allowed: Vec<Code>,
}

impl Warnings {
    /// Just those that each language gives.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for [`Code::UNUSED`] or [`Code::SHADOWED`]. Other warnings are given without asking.
    #[must_use]
    pub fn warn(mut self, code: Code) -> Self {
        self.warned.push(code);
        self
    }

    /// Leaves out the warnings with this code, even if they are asked for. Errors are never left out.
    #[must_use]
    pub fn allow(mut self, code: Code) -> Self {
        self.allowed.push(code);
        self
    }
}

impl<'db> File<'db> {
    /// Like [`diagnostics`](Self::diagnostics), with warnings added and left out.
    ///
    /// A file with a syntax error gets no `unused` warning, since the broken code may hold the uses.
    pub fn diagnostics_with(self, warnings: &Warnings) -> Vec<Diagnostic<'db>> {
        let mut findings = Vec::new();
        if warnings.warned.contains(&Code::SHADOWED) {
            findings.extend(self.bodies().flat_map(Shadowed::of).flatten());
        }
        if warnings.warned.contains(&Code::UNUSED) && self.syntax_errors().next().is_none() {
            findings.extend(self.bodies().flat_map(Unused::of).flatten());
        }
        let mut all = self.diagnostics();
        let mut given: FxHashSet<_> = all.iter().map(|it| (it.code, it.at)).collect();
        let added = findings.into_iter().filter_map(|finding| self.database().diagnostic(finding));
        all.extend(added.filter(|it| it.at.file() == self && given.insert((it.code, it.at))));
        all.retain(|it| it.severity == Severity::Error || !warnings.allowed.contains(&it.code));
        all.sort_by_key(|it| it.at.range().start);
        all
    }
}
