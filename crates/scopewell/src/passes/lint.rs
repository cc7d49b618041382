//! A user's pass, as a part of a file's diagnostics.

use std::{
    fmt,
    panic::{self, AssertUnwindSafe},
};

use salsa::Database as _;

use crate::{
    Body, Code, Database, Diagnostic, File, Finding, Fix, Location, Pass, PassError, Site,
    editing::Replacement,
    pass::{AnySubject, Listed},
};

/// A [`Pass`] that reports faults, with the code by which users turn it on and off.
///
/// Give it to a [`Builder`](crate::Builder::lint), and its findings are among those of
/// [`diagnostics_with`](File::diagnostics_with). The pass is run on each of a file's bodies, symbols or
/// scopes, or on the file itself, according to its subject. It is not run on a file with a syntax error.
///
/// ```
/// use scopewell::{Code, Database, Finding, Pass, Symbol, passes::{Lint, Warnings}};
///
/// const SHORT_NAME: Code = Code::new("short-name");
///
/// struct ShortName;
///
/// impl Pass for ShortName {
///     type Subject<'db> = Symbol<'db>;
///     type Output = Vec<Finding>;
///
///     fn run(symbol: Symbol<'_>) -> Vec<Finding> {
///         let warning = || Finding::warning(SHORT_NAME, symbol, "this name says little");
///         Vec::from_iter((symbol.name().len() == 1).then(warning))
///     }
/// }
///
/// let lint = Lint::new::<ShortName>(SHORT_NAME, "A name of one letter");
/// let mut db = Database::builder().front_ends(scopewell::front_ends()).lint(lint).build();
/// let id = db.add_file("p.yar", "program open def n real; close")?;
/// assert_eq!(db.file(id).diagnostics_with(&Warnings::new())[0].at.text(), "n");
/// assert!(db.file(id).diagnostics_with(&Warnings::new().allow(SHORT_NAME)).is_empty());
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Lint {
    code: Code,
    summary: &'static str,
    is_opt_in: bool,
    /// With none, it is for all.
    languages: Vec<&'static str>,
    subjects: for<'db> fn(File<'db>) -> Vec<AnySubject<'db>>,
    /// It finds nothing about a subject of another kind than its own.
    pass: for<'db> fn(AnySubject<'db>) -> Result<&'db [Finding], PassError>,
}

impl Lint {
    /// The code of the error that a file gets where a lint's pass panics or has no result.
    pub const FAILURE: Code = Code::new("lint-failure");

    /// A lint for every language that runs unless its `code` is allowed. The `summary` says in one line
    /// what it reports.
    ///
    /// Each finding of `P` is reported under `code`, unless it has the code of another lint. So a pass
    /// that finds several kinds of fault can be the pass of several lints.
    pub fn new<P: Pass<Output = Vec<Finding>>>(code: Code, summary: &'static str) -> Self {
        Self {
            code,
            summary,
            is_opt_in: false,
            languages: Vec::new(),
            subjects: |file| P::Subject::all_in(file),
            pass: |subject| match Listed::from_any(subject) {
                Some(subject) => P::of(subject).map(Vec::as_slice),
                None => Ok(&[]),
            },
        }
    }

    /// The same lint, which runs only if it is asked for, as with `--warn`.
    pub fn opt_in(self) -> Self {
        Self { is_opt_in: true, ..self }
    }

    /// The same lint, for the files of this language alone. Call it again to add another language.
    pub fn only_for(mut self, language: &'static str) -> Self {
        self.languages.push(language);
        self
    }

    /// The code that turns it on and off.
    pub fn code(&self) -> Code {
        self.code
    }

    /// What it reports, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether it runs only if it is asked for.
    pub fn is_opt_in(&self) -> bool {
        self.is_opt_in
    }

    /// Either mistake would otherwise go unnoticed until a user met it.
    pub(crate) fn assert_valid(&self, languages: &[&str]) {
        let code = self.code.as_str();
        let is_plain = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_' | '.' | '/');
        assert!(
            code.starts_with(|it: char| it.is_ascii_alphanumeric()) && code.chars().all(is_plain),
            "`{code}` cannot be the code of a lint; use lower-case words with hyphens between"
        );
        if let Some(unknown) = self.languages.iter().find(|it| !languages.contains(it)) {
            let known = languages.join(", ");
            panic!("the lint `{code}` is for `{unknown}`, which is none of the languages: {known}");
        }
    }

    pub(super) fn is_for(&self, file: File<'_>) -> bool {
        self.languages.is_empty() || self.languages.contains(&file.language())
    }

    /// Leaves the pass's output for `body` in memory, if bodies are its subjects.
    pub(super) fn prepare(&self, body: Body<'_>) {
        _ = self.findings(body.file().database(), AnySubject::Body(body));
    }

    /// What it finds about the subjects in `file`, up to the first for which it fails.
    pub(super) fn diagnostics<'db>(&self, file: File<'db>) -> Vec<Diagnostic<'db>> {
        let (db, mut all) = (file.database(), Vec::new());
        for subject in (self.subjects)(file) {
            match self.findings(db, subject) {
                Ok(findings) => {
                    all.extend(findings.iter().filter_map(|it| self.placed(db, it, subject)))
                }
                Err(why) => {
                    let at = subject.location().filter(|it| it.file() == file);
                    let message = format!("the lint `{}` failed here: {why}", self.code);
                    let at = at.or_else(|| file.location(0..0));
                    all.extend(at.map(|at| Diagnostic::error(Self::FAILURE, at, message)));
                    break;
                }
            }
        }
        all
    }

    /// A faulty lint must not take the other diagnostics with it, nor end an editor's session.
    fn findings<'db>(
        &self,
        db: &Database,
        subject: AnySubject<'db>,
    ) -> Result<&'db [Finding], String> {
        match panic::catch_unwind(AssertUnwindSafe(|| (self.pass)(subject))) {
            Ok(output) => output.map_err(|error| error.to_string()),
            Err(payload) => {
                // A cancellation unwinds in the same way, and must go on.
                if let Some(salsa::Cancelled::Local | salsa::Cancelled::PendingWrite) =
                    payload.downcast_ref()
                {
                    panic::resume_unwind(payload);
                }
                db.unwind_if_revision_cancelled();
                Err("the pass panicked".to_owned())
            }
        }
    }

    fn placed<'db>(
        &self,
        db: &'db Database,
        finding: &Finding,
        subject: AnySubject<'db>,
    ) -> Option<Diagnostic<'db>> {
        if finding.code != self.code && db.has_lint(finding.code) {
            return None;
        }
        // The top level of a header is that of a unit which includes it, and starts in another file.
        let place = |&site: &Site| match subject {
            AnySubject::File(file) if site == file.top_level().into() => file.location(0..0),
            _ => db.location(site),
        };
        let mut diagnostic = finding.relocate(place)?;
        diagnostic.code = self.code;
        let is_written = finding.fix.as_deref().is_some_and(|it| edits_written_text(db, it));
        diagnostic.fix = diagnostic.fix.filter(|it| is_written && has_no_overlap(it));
        Some(diagnostic)
    }
}

/// The place of what a macro produces is the macro's use, so an edit there would hit other code.
fn edits_written_text(db: &Database, fix: &Fix<Site>) -> bool {
    fix.edits.iter().all(|edit| edit.at.origin(db).is_some_and(|it| it.is_written()))
}

fn has_no_overlap(fix: &Fix<Location<'_>>) -> bool {
    let mut places = Vec::from_iter(Replacement::all_of(fix).into_iter().map(|it| it.at));
    places.sort_by_key(|it| (it.file().path(), it.range().start));
    places.is_sorted_by(|a, b| a.file() != b.file() || a.range().end <= b.range().start)
}

impl fmt::Debug for Lint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lint").field("code", &self.code).finish_non_exhaustive()
    }
}
