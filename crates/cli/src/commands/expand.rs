//! `expand`: a file after preprocessing.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use scopewell::{Code, Severity};

use crate::{
    session::{Session, Status},
    terminal::Plain,
};

pub(super) fn run(session: &mut Session, path: PathBuf) {
    let Some(file) = session.load_one(&path).map(|id| session.db.file(id)) else { return };
    let Some(mut text) = file.expanded() else {
        let cause = format!("{} has no preprocessor", file.language());
        return session.complain(Status::BadInput, &path, cause);
    };
    if io::stdout().is_terminal() {
        text = text.lines().map(|it| format!("{}\n", Plain(it.replace('\t', "    ")))).collect();
    }
    // The text alone would not show that a part of it is missing.
    let included = file.inclusions().into_iter().map(|it| it.file);
    let all = [file].into_iter().chain(included).flat_map(|it| it.diagnostics());
    let gaps = all.filter(|it| {
        it.code == Code::MISSING_DEPENDENCY
            || (it.code == Code::LIMIT && it.severity == Severity::Error)
    });
    let gaps: Vec<_> = gaps.map(|it| (PathBuf::from(it.at.to_string()), it.message)).collect();
    session.print(&text);
    gaps.into_iter().for_each(|(place, cause)| session.complain(Status::Done, &place, cause));
}
