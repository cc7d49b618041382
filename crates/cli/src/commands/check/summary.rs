//! The line that ends a check.

use std::{fmt::Write, path::Path, time::Duration};

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use scopewell::Module;

use super::Tally;
use crate::{describe::counted, session::Session, terminal::Plain};

const MOST_NAMED_IN_FOLDER: usize = 3;
const MOST_NAMES: usize = 50;

pub(super) fn line(session: &Session, tally: Tally, time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1000.0;
    let decimals = usize::from(milliseconds < 10.0);
    let mut line = format!(
        "Checked {} in {milliseconds:.decimals$} ms: {}, {}.",
        counted(session.files.len(), "file", "files"),
        counted(tally.errors, "error", "errors"),
        counted(tally.warnings, "warning", "warnings"),
    );
    if tally.unknown_names > 0 {
        let names = counted(tally.unknown_names, "name is", "names are");
        _ = write!(line, " {names} unknown{}.", cause(session));
    }
    if let count @ 1.. = session.db.workspace().unbuilt().len() {
        let files = counted(count, "file is", "files are");
        _ = write!(
            line,
            " {files} not compiled by the build, and left out; see `{} project`.",
            session.identity.name
        );
    }
    let unlisted = session.db.workspace().unlisted(&session.db);
    if !unlisted.is_empty() {
        let files = counted(unlisted.len(), "file is", "files are");
        let names = Plain(names(session, &unlisted));
        _ = write!(line, " {files} not in the build's list, and left out: {names}.");
    }
    line
}

/// A folder in which nothing is checked stands for its files, if they are many.
fn names(session: &Session, files: &[&Path]) -> String {
    let checked = session.files.iter().flat_map(|&it| session.db.file(it).path().ancestors());
    let checked: FxHashSet<_> = checked.collect();
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for &file in files {
        let outermost = file.ancestors().take_while(|it| !checked.contains(it)).last();
        groups.entry(outermost.unwrap_or(file)).or_default().push(file);
    }
    let shown = |path: &Path| path.strip_prefix(".").unwrap_or(path).display().to_string();
    let mut names = Vec::new();
    for (folder, files) in groups {
        if files.len() > MOST_NAMED_IN_FOLDER {
            names.push(format!("{} in {}/", files.len(), shown(folder)));
        } else {
            names.extend(files.into_iter().map(shown));
        }
    }
    if names.len() > MOST_NAMES {
        return format!(
            "{} and more; see `{} project`",
            names[..MOST_NAMES].join(", "),
            session.identity.name
        );
    }
    names.join(", ")
}

fn cause(session: &Session) -> String {
    let mut modules: Vec<_> =
        session.files.iter().filter_map(|&it| session.db.file(it).module()).collect();
    modules.dedup_by(|a, b| a.name == b.name);
    let missing = modules.iter().copied().flat_map(Module::missing);
    let missing: FxHashSet<_> = missing.map(|it| &it.name).collect();
    let libraries = counted(missing.len(), "library is", "libraries are");
    let seen: FxHashSet<_> =
        modules.iter().flat_map(|it| it.modules_seen().chain([&*it.name])).collect();
    let mut awaiting = session.db.build().modules.iter().filter(|it| !it.awaited.is_empty());
    let is_unbuilt = awaiting.any(|it| seen.contains(it.name.as_str()));
    match (missing.is_empty(), is_unbuilt) {
        (false, false) => format!(" because {libraries} missing"),
        (false, true) => format!(" because {libraries} missing and some code is not built yet"),
        (true, true) => " because some code is not built yet".to_owned(),
        (true, false) => String::new(),
    }
}
