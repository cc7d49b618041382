//! `check --fix`: applies the fixes that have one certain form.
//!
//! One fix may touch the text of another, or bring a further fault to light. So the fixes are applied in
//! rounds, in memory, and each file is written once at the end.

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use indexmap::IndexMap;
use scopewell::{Code, Diagnostic, File, FileId, passes::Warnings};
use scopewell_workspace::RewriteError;

use crate::{
    arguments::CheckFormat,
    describe::counted,
    session::{Session, Status},
    terminal::Plain,
};

/// Imports that go to one place take a round each.
const MOST_ROUNDS: usize = 200;

/// What has been done to one file.
struct Mending {
    original: String,
    titles: Vec<String>,
    /// What the original had.
    faults: Faults,
}

/// How a text fares in a check.
#[derive(Clone, Copy)]
struct Faults {
    count: usize,
    has_syntax_error: bool,
}

/// One round of fixes in one file.
struct Round {
    faults: Faults,
    /// The text after the fixes, and their titles, if there are any.
    fixed: Option<(String, Vec<String>)>,
}

impl Mending {
    /// Why the fixes are not to be trusted, if their result is this `last` round's text. A lint's fix can be
    /// anything. Fixes that have not ended within the rounds are kept only if each has removed a fault.
    fn objection(&self, last: &Round) -> Option<&'static str> {
        if last.faults.has_syntax_error && !self.faults.has_syntax_error {
            Some("its fixes would cause a syntax error")
        } else if last.fixed.is_some() && last.faults.count + self.titles.len() > self.faults.count
        {
            Some("its fixes do not come to an end")
        } else {
            None
        }
    }
}

/// Fixes the files under `paths`, and then checks them.
pub(crate) fn run(session: &mut Session, paths: &[PathBuf], format: CheckFormat) {
    if session.refuses_standard_input(paths, "fixed") {
        return;
    }
    let start = Instant::now();
    if !session.load_for_watching(paths) {
        return;
    }
    let mut written = Vec::new();
    let (mendings, warnings) = (mend_in_memory(session), session.db.warnings());
    let mended = Vec::from_iter(mendings.keys().copied());
    let results = session.db.map_some(&mended, |file| round(file, &warnings));
    for ((id, mending), last) in mendings.into_iter().zip(results) {
        written.extend(write(session, id, mending, &last));
    }
    let (fixes, files) =
        (counted(written.iter().sum(), "fix", "fixes"), counted(written.len(), "file", "files"));
    _ = writeln!(io::stderr(), "Applied {fixes} to {files}.");
    super::run_once(session, format, start);
}

fn mend_in_memory(session: &mut Session) -> IndexMap<FileId, Mending> {
    let warnings = session.db.warnings();
    let all = session.db.workspace().files(&session.db);
    let (mut mendings, mut pending) = (IndexMap::new(), all.clone());
    for _ in 0..MOST_ROUNDS {
        let results = session.db.map_some(&pending, |file| round(file, &warnings));
        let changed = Vec::from_iter(
            pending.iter().zip(results).filter_map(|(&id, it)| Some((id, (it.faults, it.fixed?)))),
        );
        // What is fixed in a header may be all that the files which include it lack.
        let has_header = changed.iter().any(|(id, _)| !session.db.file(*id).is_unit());
        let next = if has_header { all.clone() } else { changed.iter().map(|it| it.0).collect() };
        for (id, (faults, (text, titles))) in changed {
            if has_header && session.db.file(id).is_unit() {
                continue;
            }
            let original = || Mending {
                original: session.db.file(id).text().to_owned(),
                titles: Vec::new(),
                faults,
            };
            mendings.entry(id).or_insert_with(original).titles.extend(titles);
            _ = session.db.set_text(id, text);
        }
        pending = next;
        if pending.is_empty() {
            break;
        }
    }
    mendings
}

fn round(file: File<'_>, warnings: &Warnings) -> Round {
    let all = file.diagnostics_with(warnings);
    let has_syntax_error = all.iter().any(|it| it.code == Code::SYNTAX);
    Round { faults: Faults { count: all.len(), has_syntax_error }, fixed: fixed(file, &all) }
}

fn fixed<'db>(file: File<'db>, all: &[Diagnostic<'db>]) -> Option<(String, Vec<String>)> {
    let fixes = file.certain_fixes(all);
    let mut changes = Vec::from_iter(fixes.iter().flat_map(|it| &it.changes));
    changes.sort_by_key(|it| it.at.range().start);
    let mut text = changes.first().map(|_| file.text().to_owned())?;
    changes.iter().rev().for_each(|it| text.replace_range(it.at.range(), &it.text));
    Some((text, fixes.into_iter().map(|it| it.title).collect()))
}

/// Gives the number of the fixes that are written. A file that is left alone gets its old text back, so
/// that the check reports what is on the disk.
fn write(session: &mut Session, id: FileId, mending: Mending, last: &Round) -> Option<usize> {
    let file = session.db.file(id);
    let path = file.path().to_owned();
    let leave = |why: &dyn Display| {
        _ = writeln!(io::stderr(), "warning: {}: not fixed, since {why}", Plain(path.display()));
    };
    if let Some(why) = mending.objection(last) {
        leave(&why);
    } else {
        match session.db.workspace().rewrite(file, &mending.original) {
            Ok(()) => {
                for title in &mending.titles {
                    _ = writeln!(
                        io::stderr(),
                        "fixed: {}: {}",
                        Plain(path.display()),
                        Plain(title)
                    );
                }
                return Some(mending.titles.len());
            }
            Err(RewriteError::Io(error)) => session.complain(Status::BadInput, &path, error),
            Err(why) => leave(&why),
        }
    }
    _ = session.db.set_text(id, mending.original);
    None
}
