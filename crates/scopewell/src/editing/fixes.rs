//! The ways to mend what a diagnostic reports. Most are worked out only here, so a check pays for none.

mod certainty;
mod headers;
mod imports;
mod removal;

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{Fault, hir::Span};

use super::Replacement;
use crate::{Code, Diagnostic, File, Fix, FixEdit, Location, Placement, Use};

/// One way to mend a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuickFix<'db> {
    /// What it does, as a command such as "import `java.util.List`".
    pub title: String,
    /// Its changes, which do not overlap.
    pub changes: Vec<Replacement<'db>>,
    /// Whether the fault has this one remedy, so that a tool may apply it without asking.
    pub is_certain: bool,
}

impl<'db> QuickFix<'db> {
    fn of(file: File<'db>, fix: Fix<Span>) -> Self {
        let changes = Replacement::of_spans(file, &fix.edits);
        Self { title: fix.title, changes, is_certain: fix.is_certain }
    }

    /// One that puts each text in place of its range of `file`, and is not certain.
    fn replacing(file: File<'db>, title: String, edits: &[(Range<usize>, &str)]) -> Option<Self> {
        let change = |(range, text): &(Range<usize>, &str)| {
            Replacement::of(&FixEdit::new(file.location(range.clone())?, Placement::Instead, *text))
        };
        Some(Self {
            title,
            changes: edits.iter().map(change).collect::<Option<_>>()?,
            is_certain: false,
        })
    }
}

impl<'db> File<'db> {
    /// The ways to mend one of its diagnostics, likeliest first. The [fix](crate::Fix) that the diagnostic
    /// carries is among them.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("p.yar", "program open def gold real; set gild 1; close")?;
    /// let file = db.file(id);
    /// let fix = &file.fixes_for(&file.diagnostics()[0])[0];
    /// assert_eq!((&*fix.title, fix.changes[0].at.text()), ("change to `gold`", "gild"));
    /// assert!(!fix.is_certain);
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn fixes_for(self, diagnostic: &Diagnostic<'db>) -> Vec<QuickFix<'db>> {
        let (rules, at) = (self.front_end().fix_rules(), diagnostic.at);
        if at.file() != self {
            return Vec::new();
        }
        let name = self.name_written_at(at);
        let carried = diagnostic.relocate(|it| Some(it.id.1)).and_then(|it| it.fix);
        let is_users = self.database().has_lint(diagnostic.code);
        let carried =
            carried.map(|it| if is_users { *it } else { rules.tidy(self.db, self.id, *it) });
        let fault = Fault::new(self.id, diagnostic.code, at.id.1, name.map(|it| it.id));
        let all = carried.into_iter().chain(rules.fixes(self.db, &fault));
        let mut all = Vec::from_iter(all.map(|it| QuickFix::of(self, it)));
        match diagnostic.code {
            Code::UNDECLARED => self.add_inclusions(diagnostic, name, &mut all),
            Code::UNUSED if all.is_empty() => all.extend(self.removal(at)),
            _ => {}
        }
        if let Some(meant) = diagnostic.suggested_name.filter(|_| name.is_some()) {
            let title = format!("change to `{meant}`");
            all.extend(QuickFix::replacing(self, title, &[(at.range(), meant.as_str())]));
        }
        all.retain(|it| !it.changes.is_empty());
        all
    }

    /// The [certain](QuickFix::is_certain) fixes of some of its `diagnostics`, as far as they can be applied
    /// together. One that would touch another's text is left out, so ask again after applying them.
    pub fn certain_fixes(self, diagnostics: &[Diagnostic<'db>]) -> Vec<QuickFix<'db>> {
        let (mut chosen, mut names) = (Vec::<QuickFix<'_>>::new(), FxHashSet::default());
        for diagnostic in diagnostics {
            // The search for what declares a name is made once for all its uses.
            let is_repeat = diagnostic.code == Code::UNDECLARED
                && diagnostic.fix.is_none()
                && !names.insert(diagnostic.at.text());
            let fixes = if is_repeat { Vec::new() } else { self.fixes_for(diagnostic) };
            let is_free = |new: &Replacement<'_>| {
                let mut taken = chosen.iter().flat_map(|it| &it.changes);
                new.at.file() == self && !taken.any(|old| collide(old.at.range(), new.at.range()))
            };
            let fix = fixes.into_iter().find(|it| it.is_certain && it.changes.iter().all(is_free));
            chosen.extend(fix);
        }
        chosen
    }

    /// The use that is spelled at `at`. A name in the expansion of a macro is at the macro's name instead.
    fn name_written_at(self, at: Location<'db>) -> Option<Use<'db>> {
        self.use_at(at.range().start)
            .filter(|it| it.location() == at && it.name() == at.text() && it.definition().is_none())
    }
}

/// An insertion collides with whatever it touches, since it may rely on the text beside it.
fn collide(one: Range<usize>, other: Range<usize>) -> bool {
    match one.is_empty() || other.is_empty() {
        true => one.start <= other.end && other.start <= one.end,
        false => one.start < other.end && other.start < one.end,
    }
}
