//! `check`: diagnostics.

pub(super) mod fix;
mod github;
mod human;
mod lacks;
mod sarif;
mod summary;
pub(super) mod watch;

use std::{
    io::{self, Write as _},
    time::Instant,
};

use rustc_hash::FxHashSet;
use scopewell::{Diagnostic, File, FileId, Module, Resolution, Severity, editing::Replacement};
use serde::Serialize;

use self::lacks::{Lack, Lacks};
use crate::{
    arguments::CheckFormat,
    json,
    progress::Progress,
    session::{Session, Status},
    terminal::Plain,
};

/// How many diagnostics a check gave, and how many names it could not check.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    errors: usize,
    warnings: usize,
    /// They are counted only if some module may lack something.
    unknown_names: usize,
}

pub(super) fn run(session: &mut Session, format: CheckFormat) -> Tally {
    let palette = session.palette;
    let mut findings = Findings::default();
    let text = match format {
        CheckFormat::Human => findings.gather(session, |it| human::render(it, palette)).concat(),
        CheckFormat::Short => findings.gather(session, |it| format!("{}\n", Plain(it))).concat(),
        CheckFormat::Json => {
            json::document(Entries { diagnostics: findings.gather(session, entry) })
        }
        CheckFormat::Sarif => {
            let log = sarif::Log::new();
            let results = findings.gather(session, |it| log.outcome(it));
            log.document(session, results)
        }
        CheckFormat::Github => {
            let annotator = github::Annotator::new(&session.identity.name);
            findings.gather(session, |it| annotator.command(it)).concat()
        }
    };
    session.print(&text);
    if !findings.faulty.is_empty() {
        session.raise(Status::FaultyProgram);
        session.suggest_siblings(&findings.faulty);
    }
    findings.tally
}

/// Like [`run`], and sums up the work since `start`.
pub(super) fn run_once(session: &mut Session, format: CheckFormat, start: Instant) {
    let tally = run(session, format);
    if !session.files.is_empty() {
        _ = writeln!(io::stderr(), "{}", summary::line(session, tally, start.elapsed()));
    }
}

#[derive(Default)]
struct Findings {
    faulty: FxHashSet<FileId>,
    tally: Tally,
}

impl Findings {
    /// Every file's diagnostics, each as `present` gives it.
    fn gather<T: Send>(
        &mut self,
        session: &mut Session,
        present: impl Fn(&Diagnostic<'_>) -> T + Sync,
    ) -> Vec<T> {
        let is_incomplete = session.db.build().modules.iter().any(may_lack_something);
        let sum_up = |file: File<'_>, diagnostics: Vec<Diagnostic<'_>>| {
            let unknown = if is_incomplete { unknown_names(file) } else { 0 };
            let said = diagnostics.iter().map(|it| match Lack::of(it) {
                Some(lack) => Said::Lack(Box::new(lack)),
                None => Said::Presented(it.severity, present(it)),
            });
            let is_faulty = diagnostics.iter().any(|it| it.severity == Severity::Error);
            (is_faulty.then(|| file.id()), unknown, Vec::from_iter(said))
        };
        let progress = Progress::through(session.files.len());
        let files = session.db.map_diagnostics(|file, all| progress.count(|| sum_up(file, all)));
        session.files = session.db.file_ids().to_vec();
        let mut lacks = Lacks::default();
        for (faulty, unknown, said) in &files {
            self.tally.unknown_names += unknown;
            self.faulty.extend(*faulty);
            for said in said {
                if let Said::Lack(lack) = said {
                    lacks.add(lack);
                }
            }
        }
        let all = files.into_iter().flat_map(|(.., said)| said).filter_map(|said| {
            let (severity, presented) = match said {
                Said::Presented(severity, presented) => (severity, presented),
                Said::Lack(lack) => {
                    (Severity::Error, present(&lacks.say_once(&session.db, *lack)?))
                }
            };
            self.tally.errors += usize::from(severity == Severity::Error);
            self.tally.warnings += usize::from(severity != Severity::Error);
            Some(presented)
        });
        all.collect()
    }
}

/// A diagnostic, between the check of its file and the output.
enum Said<T> {
    Presented(Severity, T),
    Lack(Box<Lack>),
}

fn may_lack_something(module: &Module) -> bool {
    module.doubt.is_some() || !module.awaited.is_empty() || module.missing().next().is_some()
}

fn unknown_names(file: File<'_>) -> usize {
    let written = file.uses().into_iter().filter(|it| !it.is_implied());
    written.filter(|it| it.resolution() == Resolution::Unknown).count()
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
    fix: Option<Fix>,
}

#[derive(Serialize)]
struct Fix {
    title: String,
    edits: Vec<Edit>,
    is_certain: bool,
}

#[derive(Serialize)]
struct Edit {
    span: json::Span,
    text: String,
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
        fix: diagnostic.fix.as_deref().map(|fix| Fix {
            title: fix.title.clone(),
            is_certain: fix.is_certain,
            edits: Replacement::all_of(fix)
                .into_iter()
                .map(|it| Edit { span: it.at.into(), text: it.text })
                .collect(),
        }),
    }
}
