//! `check --fix`: applies the fixes that have one certain form.
//!
//! One fix may touch the text of another, or bring a further fault to light. So the fixes are applied in
//! rounds, in memory, and each file is written once at the end.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use indexmap::IndexMap;
use scopewell::{File, FileId, passes::Warnings};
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
}

/// Fixes the files under `paths`, and then checks them.
pub(crate) fn run(session: &mut Session, paths: &[PathBuf], format: CheckFormat) {
    if paths.iter().any(|path| path == "-") {
        return session.complain(
            Status::BadInput,
            Path::new("-"),
            "standard input cannot be fixed",
        );
    }
    let start = Instant::now();
    if !session.load_for_watching(paths) {
        return;
    }
    let mut written = Vec::new();
    for (id, mending) in mend_in_memory(session) {
        written.extend(write(session, id, mending));
    }
    let (fixes, files) =
        (counted(written.iter().sum(), "fix", "fixes"), counted(written.len(), "file", "files"));
    _ = writeln!(io::stderr(), "Applied {fixes} to {files}.");
    super::run_once(session, format, start);
}

fn mend_in_memory(session: &mut Session) -> IndexMap<FileId, Mending> {
    let warnings = session.workspace.warnings(&session.db);
    let all = session.workspace.files(&session.db);
    let (mut mendings, mut pending) = (IndexMap::new(), all.clone());
    for _ in 0..MOST_ROUNDS {
        let results = session.db.map_files(&pending, |file| mended(file, &warnings));
        let changed =
            Vec::from_iter(pending.iter().zip(results).filter_map(|(&id, it)| Some((id, it?))));
        // What is fixed in a header may be all that the files which include it lack.
        let has_header = changed.iter().any(|(id, _)| !session.db.file(*id).is_unit());
        let next = if has_header { all.clone() } else { changed.iter().map(|it| it.0).collect() };
        for (id, (text, titles)) in changed {
            if has_header && session.db.file(id).is_unit() {
                continue;
            }
            let original =
                || Mending { original: session.db.file(id).text().to_owned(), titles: Vec::new() };
            mendings.entry(id).or_insert_with(original).titles.extend(titles);
            _ = session.db.editable().set_text(id, text);
        }
        pending = next;
        if pending.is_empty() {
            break;
        }
    }
    mendings
}

/// The text of `file` after one round, and the titles of the fixes in it, if there are any.
fn mended(file: File<'_>, warnings: &Warnings) -> Option<(String, Vec<String>)> {
    let fixes = file.certain_fixes(&file.diagnostics_with(warnings));
    let mut changes = Vec::from_iter(fixes.iter().flat_map(|it| &it.changes));
    changes.sort_by_key(|it| it.at.range().start);
    let mut text = changes.first().map(|_| file.text().to_owned())?;
    changes.iter().rev().for_each(|it| text.replace_range(it.at.range(), &it.text));
    Some((text, fixes.into_iter().map(|it| it.title).collect()))
}

/// Gives the number of the fixes that are written. A file that is left alone gets its old text back, so
/// that the check reports what is on the disk.
fn write(
    session: &mut Session,
    id: FileId,
    Mending { original, titles }: Mending,
) -> Option<usize> {
    let file = session.db.file(id);
    let path = file.path().to_owned();
    match session.workspace.rewrite(file, &original) {
        Ok(()) => {
            for title in &titles {
                _ = writeln!(io::stderr(), "fixed: {}: {}", Plain(path.display()), Plain(title));
            }
            return Some(titles.len());
        }
        Err(RewriteError::Io(error)) => session.complain(Status::BadInput, &path, error),
        Err(why) => {
            _ = writeln!(io::stderr(), "warning: {}: not fixed, since {why}", Plain(path.display()))
        }
    }
    _ = session.db.editable().set_text(id, original);
    None
}
