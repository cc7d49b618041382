//! `check --watch`: checks again after each save.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use scopewell_workspace::Watcher;

use super::summary;
use crate::{arguments::CheckFormat, session::Session};

/// An editor saves in several steps, and a checkout changes many files. This much quiet ends either.
const QUIET: Duration = Duration::from_millis(25);
const LONGEST_BURST: Duration = Duration::from_millis(500);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[3J\x1b[H";

/// Returns only if it cannot start, or nobody reads the output any more.
pub(crate) fn run(session: &mut Session, paths: &[PathBuf], format: CheckFormat) {
    if session.refuses_standard_input(paths, "watched") {
        return;
    }
    let (sender, changes) = mpsc::channel();
    let mut watcher = Watcher::new(move |path| _ = sender.send(path));
    let mut start = Instant::now();
    clear_screen();
    if !session.load_for_watching(paths) {
        return;
    }
    loop {
        let tally = super::run(session, format);
        let line = summary::line(session, tally, start.elapsed());
        _ = writeln!(io::stderr(), "{line} Watching for changes.");
        if session.is_output_closed {
            return;
        }
        loop {
            watcher.follow(session.db.workspace().footprints(&session.db));
            let Some(changed) = next_save(session, &changes) else { return };
            start = Instant::now();
            if session.refresh(&changed) {
                break;
            }
        }
        clear_screen();
        session.report_problems();
    }
}

fn next_save(session: &Session, changes: &Receiver<PathBuf>) -> Option<Vec<PathBuf>> {
    let matters = |path: &PathBuf| session.db.workspace().is_affected_by(&session.db, path);
    let (first, start) = (changes.iter().find(matters)?, Instant::now());
    let rest = std::iter::from_fn(|| {
        if start.elapsed() < LONGEST_BURST { changes.recv_timeout(QUIET).ok() } else { None }
    });
    Some([first].into_iter().chain(rest.filter(matters)).collect())
}

fn clear_screen() {
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        _ = write!(io::stderr(), "{CLEAR_SCREEN}");
    }
}
