//! `check`: diagnostics.

mod human;

use std::{
    fmt::{self, Write as _},
    io::{self, IsTerminal, Write as _},
};

use rustc_hash::FxHashSet;
use scopewell::{Code, Database, Diagnostic, FileId, Severity, passes::Warnings};
use serde::Serialize;

use crate::{
    arguments::CheckFormat,
    json,
    session::{Session, Status},
    terminal::{self, Plain},
};

pub(super) fn warnings(db: &Database, warn: &[String], allow: &[String]) -> Warnings {
    let named = |names: &[String]| -> Vec<Code> {
        db.warning_codes().filter(|code| names.iter().any(|name| name == code.as_str())).collect()
    };
    let warned = named(warn).into_iter().fold(Warnings::new(), Warnings::warn);
    named(allow).into_iter().fold(warned, Warnings::allow)
}

pub(super) fn run(session: &mut Session, format: CheckFormat, warnings: &Warnings) {
    let palette = session.palette;
    let mut faulty = FxHashSet::default();
    let text = match format {
        CheckFormat::Human => {
            check(session, warnings, &mut faulty, |it| human::render(it, palette)).concat()
        }
        CheckFormat::Short => {
            check(session, warnings, &mut faulty, |it| terminal::render(|out| short(out, it)))
                .concat()
        }
        CheckFormat::Json => {
            json::document(Entries { diagnostics: check(session, warnings, &mut faulty, entry) })
        }
    };
    session.print(&text);
    if !faulty.is_empty() {
        session.raise(Status::FaultyProgram);
        session.suggest_siblings(&faulty);
    }
    if format == CheckFormat::Human
        && text.is_empty()
        && !session.files.is_empty()
        && io::stderr().is_terminal()
    {
        _ = writeln!(io::stderr(), "No errors or warnings.");
    }
}

/// Every file's diagnostics, each as `present` gives it. The files with errors go into `faulty`.
fn check<T: Send>(
    session: &Session,
    warnings: &Warnings,
    faulty: &mut FxHashSet<FileId>,
    present: impl Fn(&Diagnostic<'_>) -> T + Sync,
) -> Vec<T> {
    let files = session.for_each_file(|file| {
        let diagnostics = file.diagnostics_with(warnings);
        let has_error = diagnostics.iter().any(|it| it.severity == Severity::Error);
        (has_error.then(|| file.id()), diagnostics.iter().map(&present).collect::<Vec<_>>())
    });
    faulty.extend(files.iter().filter_map(|(id, _)| *id));
    files.into_iter().flat_map(|(_, presented)| presented).collect()
}

fn short(out: &mut String, diagnostic: &Diagnostic<'_>) -> fmt::Result {
    let Diagnostic { at, severity, code, message, .. } = diagnostic;
    writeln!(out, "{}: {severity}[{code}]: {}", Plain(at), Plain(message))
}

#[derive(Serialize)]
struct Entries {
    diagnostics: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    severity: String,
    code: &'static str,
    message: String,
    span: json::Span,
    labels: Vec<Label>,
    help: Option<String>,
}

#[derive(Serialize)]
struct Label {
    message: String,
    span: json::Span,
}

fn entry(diagnostic: &Diagnostic<'_>) -> Entry {
    let labels = diagnostic.labels.iter();
    Entry {
        severity: diagnostic.severity.to_string(),
        code: diagnostic.code.as_str(),
        message: diagnostic.message.clone(),
        span: diagnostic.at.into(),
        labels: labels
            .map(|it| Label { message: it.message.clone(), span: it.at.into() })
            .collect(),
        help: diagnostic.help.clone(),
    }
}
