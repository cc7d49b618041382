//! Keeps the open documents' diagnostics up to date.

use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use gen_lsp_types::{
    Diagnostic, Notification as _, PublishDiagnosticsNotification, PublishDiagnosticsParams, Uri,
};
use lsp_server::Notification;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use scopewell::File;

use super::{Event, Server, project::Root};
use crate::{features::diagnostics, outbox::Outbox, progress::Progress, view::View};

/// One project's state.
#[derive(Default)]
pub(super) struct Checks {
    /// The revision of the round that is running or, if `is_finished`, that is the latest needed.
    started_at: Option<u64>,
    is_finished: bool,
    /// The documents that have been open, the one that was last typed in first.
    recent: Vec<PathBuf>,
    published: FxHashMap<PathBuf, (i32, Vec<Diagnostic>)>,
    is_warm: bool,
}

/// A result of a round.
pub(super) struct Check {
    root: Root,
    revision: u64,
    finding: Finding,
}

enum Finding {
    Diagnostics(PathBuf, Vec<Diagnostic>),
    Finished,
    Interrupted,
}

impl Checks {
    pub(super) fn is_running(&self) -> bool {
        self.started_at.is_some() && !self.is_finished
    }

    pub(super) fn invalidate(&mut self) {
        (self.started_at, self.is_finished) = (None, false);
    }

    pub(super) fn invalidate_from(&mut self, path: &Path) {
        self.recent.retain(|it| it != path);
        self.recent.insert(0, path.into());
        self.invalidate();
    }

    pub(super) fn forget(&mut self, path: &Path) {
        self.published.remove(path);
        self.invalidate();
    }
}

impl Server {
    pub(super) fn start_checks(&mut self) {
        let progress = self.progress_channel();
        for project in self.projects.iter_mut().filter(|_| !self.is_shut_down) {
            let checks = &mut project.checks;
            if checks.is_finished
                || checks.started_at.is_some()
                || project.context.documents.is_empty()
            {
                continue;
            }
            checks.started_at = Some(self.revision);
            let (root, revision, events) =
                (project.root.clone(), self.revision, self.events.clone());
            let tell = move |finding| {
                _ = events.send(Event::Checked(Check { root: root.clone(), revision, finding }))
            };
            let round = Round {
                paths: checks.recent.clone(),
                progress: progress.clone(),
                warms_up: !std::mem::replace(&mut checks.is_warm, true),
            };
            let (snapshot, context) = (project.db.snapshot(), Arc::clone(&project.context));
            self.pool.run(move || {
                let outcome = snapshot.ask(|db| round.run(&View::new(db, &context, None), &tell));
                drop(snapshot);
                tell(outcome.map_or(Finding::Interrupted, |()| Finding::Finished));
            });
        }
    }

    pub(super) fn on_check(&mut self, Check { root, revision, finding }: Check) {
        let Some(project) = self.projects.iter_mut().find(|it| it.root == root) else { return };
        let checks = &mut project.checks;
        match finding {
            _ if checks.started_at != Some(revision) => {}
            Finding::Finished => checks.is_finished = true,
            Finding::Interrupted => checks.started_at = None,
            Finding::Diagnostics(path, diagnostics) => {
                let Some(document) = project.context.documents.get(&path) else { return };
                let (uri, news) = (document.uri.clone(), (document.version, diagnostics));
                if checks.published.insert(path.clone(), news.clone()).as_ref() != Some(&news) {
                    self.publish_to_parked(&path, &news.1);
                    self.publish(uri, Some(news.0), news.1);
                }
            }
        }
    }

    pub(super) fn publish(&self, uri: Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) {
        let parameters = PublishDiagnosticsParams { uri, version, diagnostics };
        self.editor
            .send(Notification::new(PublishDiagnosticsNotification::METHOD.into(), parameters));
    }
}

/// Fewer are read before anyone could see a bar.
const FILES_WORTH_PROGRESS: usize = 100;

struct Round {
    paths: Vec<PathBuf>,
    warms_up: bool,
    progress: Option<Outbox>,
}

impl Round {
    fn run(&self, view: &View<'_>, tell: &impl Fn(Finding)) {
        let files: Vec<_> = self.paths.iter().filter_map(|path| view.db.file_at(path)).collect();
        if self.warms_up
            && let Some(&first) = files.first()
        {
            warm_up(first, self.progress.clone());
        }
        for &file in files.iter().filter(|it| view.context.documents.contains_key(it.path())) {
            unless_it_fails(|| {
                tell(Finding::Diagnostics(file.path().into(), diagnostics::of(view, file)))
            });
        }
    }
}

/// The first question about a file may need something of all others, such as their outlines or their
/// `#include` lines, so that is found on all cores.
/// A request works through them from the front, and so this starts at the back.
fn warm_up(file: File<'_>, editor: Option<Outbox>) {
    let ids: Vec<_> = file.peers().into_iter().rev().map(File::id).collect();
    let editor = editor.filter(|_| ids.len() >= FILES_WORTH_PROGRESS);
    let (progress, done) =
        (editor.map(|it| Progress::begin(it, "Indexing", true)), AtomicUsize::new(0));
    unless_it_fails(|| {
        _ = ids.par_iter().try_for_each_with(file.database().snapshot(), |snapshot, &id| {
            snapshot.ask(|db| {
                db.file(id).prepare();
                progress
                    .iter()
                    .for_each(|it| it.report(done.fetch_add(1, Ordering::Relaxed) + 1, ids.len()));
            })
        });
    });
}

/// A panic is printed and goes no further. A cancellation unwinds in the same way, and must go on.
fn unless_it_fails(work: impl FnOnce()) {
    if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(work))
        && !(payload.is::<String>() || payload.is::<&str>())
    {
        panic::resume_unwind(payload);
    }
}
