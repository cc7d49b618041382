//! Choosing which warnings a file gets.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::Unit;

use super::{Deprecated, Lint, Shadowed, Uninitialized, Unreachable, Unused};
use crate::{
    Body, Code, Diagnostic, File, Finding, Pass, Severity,
    queries::{
        diagnostics::{diagnostics_in, syntax_errors_in},
        inclusion::units_with,
    },
};

type BodyPass = for<'db> fn(Body<'db>) -> Option<&'db Vec<Finding>>;

/// The passes that need only one body at a time, each with the code that asks for it.
const BODY_PASSES: &[(Code, BodyPass)] = &[
    (Code::DEPRECATED, |body| Deprecated::of(body).ok()),
    (Code::SHADOWED, |body| Shadowed::of(body).ok()),
    (Code::UNINITIALIZED, |body| Uninitialized::of(body).ok()),
    (Code::UNREACHABLE, |body| Unreachable::of(body).ok()),
];

/// The warnings that a body's language gives only if they are asked for.
struct OfLanguage;

impl Pass for OfLanguage {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        body.file().front_end().optional_warnings_in(body.db, body.id)
    }
}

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

    /// Asks for [`Code::UNUSED`], [`Code::SHADOWED`], [`Code::DEPRECATED`], [`Code::UNREACHABLE`],
    /// [`Code::UNINITIALIZED`], or one of a language's [optional warnings](crate::FrontEnd::optional_warning_codes),
    /// such as C's `format`, or an [opt-in](Lint::opt_in) lint. Other warnings are given without asking.
    #[must_use]
    pub fn warn(mut self, code: Code) -> Self {
        self.warned.push(code);
        self
    }

    /// Leaves out the warnings with this code, even if they are asked for. Errors are never left out,
    /// but a lint with this code does not run at all.
    #[must_use]
    pub fn allow(mut self, code: Code) -> Self {
        self.allowed.push(code);
        self
    }

    /// Runs the passes that need only one body at a time. A batch does this while it has those
    /// `bodies` of `file` in memory.
    pub(crate) fn prepare<'db>(&self, file: File<'db>, bodies: impl Iterator<Item = Body<'db>>) {
        let lints = Vec::from_iter(self.lints(file));
        if self.has_body_passes(file) || !lints.is_empty() {
            for body in bodies {
                self.findings_in(body);
                lints.iter().for_each(|it| it.prepare(body));
            }
        }
    }

    /// The lints that are to run on `file`.
    fn lints<'db>(&self, file: File<'db>) -> impl Iterator<Item = &'db Lint> {
        let is_on = |lint: &&Lint| {
            (!lint.is_opt_in() || self.warned.contains(&lint.code()))
                && !self.allowed.contains(&lint.code())
        };
        file.database().lints().iter().filter(is_on).filter(move |it| it.is_for(file))
    }

    fn has_body_passes(&self, file: File<'_>) -> bool {
        self.body_passes(file).next().is_some()
    }

    fn findings_in<'db>(&self, body: Body<'db>) -> Vec<&'db Finding> {
        let found = self.body_passes(body.file()).flat_map(|pass| pass(body)).flatten();
        found.filter(|it| self.warned.contains(&it.code)).collect()
    }

    fn body_passes(&self, file: File<'_>) -> impl Iterator<Item = BodyPass> {
        let shared = BODY_PASSES.iter().filter(|(code, _)| self.warned.contains(code));
        let optional = file.front_end().optional_warning_codes();
        let of_language: BodyPass = |body| OfLanguage::of(body).ok();
        let is_wanted = optional.iter().any(|it| self.warned.contains(it));
        shared.map(|&(_, pass)| pass).chain(is_wanted.then_some(of_language))
    }
}

impl<'db> File<'db> {
    /// Like [`diagnostics`](Self::diagnostics), with warnings added and left out, and with the findings
    /// of the database's [lints](Lint).
    ///
    /// A file with a syntax error gets no warning that something is unused, unreachable or uninitialized,
    /// and none of a lint, since the broken code may hold what is missed.
    pub fn diagnostics_with(self, warnings: &Warnings) -> Vec<Diagnostic<'db>> {
        self.diagnostics_from(units_with(self.db, &self.id), warnings)
    }

    /// Like [`diagnostics_with`](Self::diagnostics_with), for an editor in which the files `open` are
    /// open. A file that others include gets its diagnostics only from the open [units](Self::units)
    /// that do, or else from its first unit, so the rest of the project is not analysed.
    pub fn diagnostics_among(self, open: &[Self], warnings: &Warnings) -> Vec<Diagnostic<'db>> {
        self.diagnostics_from(&self.units_among(open), warnings)
    }

    fn diagnostics_from(self, units: &[Unit], warnings: &Warnings) -> Vec<Diagnostic<'db>> {
        let mut findings = Vec::new();
        if warnings.has_body_passes(self) {
            findings.extend(self.bodies().flat_map(|body| warnings.findings_in(body)));
        }
        if warnings.warned.contains(&Code::UNUSED) && syntax_errors_in(self, units).is_empty() {
            findings.extend(self.bodies().flat_map(Unused::of).flatten());
        }
        let mut all = diagnostics_in(self, units);
        let is_broken = all.iter().any(|it| it.code == Code::SYNTAX);
        if is_broken {
            findings.retain(|it| ![Code::UNREACHABLE, Code::UNINITIALIZED].contains(&it.code));
        }
        let mut given: FxHashSet<_> = all.iter().map(|it| (it.code, it.at)).collect();
        let added = findings.into_iter().filter_map(|finding| self.database().diagnostic(finding));
        all.extend(added.filter(|it| it.at.file() == self && given.insert((it.code, it.at))));
        if !is_broken {
            all.extend(self.linted(warnings));
        }
        all.retain(|it| it.severity == Severity::Error || !warnings.allowed.contains(&it.code));
        all.sort_by_key(|it| it.at.range().start);
        all
    }

    /// A unit's top level takes in its headers, and a macro may repeat its argument. So a lint's finding
    /// counts only in the file that it points into, and only once.
    fn linted(self, warnings: &Warnings) -> Vec<Diagnostic<'db>> {
        let mut found = Vec::from_iter(warnings.lints(self).flat_map(|it| it.diagnostics(self)));
        let mut given = FxHashSet::default();
        found.retain(|it| {
            it.at.file() == self && given.insert((it.code, it.at, it.message.clone()))
        });
        found
    }
}
