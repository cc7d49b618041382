//! Frees what requests and edits have left in memory, while the server has nothing else to do.

use std::time::Duration;

use super::Server;

/// The requests that an editor sends with a keystroke have come by then.
const AFTER_EDIT: Duration = Duration::from_millis(5);
/// Requests that follow each other this closely are likely to need the same units.
const QUIET: Duration = Duration::from_secs(2);
/// After this many, the server does not wait for quiet.
const MOST_REQUESTS_BETWEEN_TRIMS: usize = 16;

/// What has happened since memory was last freed.
#[derive(Clone, Copy)]
pub(super) enum Leftovers {
    OfRequests(usize),
    OfEdit,
}

impl Leftovers {
    pub(super) const NONE: Self = Self::OfRequests(0);

    pub(super) fn note_request(&mut self) {
        if let Self::OfRequests(count) = self {
            *count += 1;
        }
    }
}

impl Server {
    /// How long to wait for a message before the next trim, if one is due.
    pub(super) fn time_until_trim(&self) -> Option<Duration> {
        // A trim would cancel any work that is running.
        let is_idle =
            self.pending.is_empty() && self.projects.iter().all(|it| !it.checks.is_running());
        match self.leftovers {
            _ if !is_idle => None,
            Leftovers::OfEdit => Some(AFTER_EDIT),
            Leftovers::OfRequests(0) => None,
            Leftovers::OfRequests(1..MOST_REQUESTS_BETWEEN_TRIMS) => Some(QUIET),
            Leftovers::OfRequests(_) => Some(Duration::ZERO),
        }
    }

    pub(super) fn trim(&mut self) {
        let leftovers = std::mem::replace(&mut self.leftovers, Leftovers::NONE);
        for project in &mut self.projects {
            match leftovers {
                Leftovers::OfEdit => project.db.prepare_for_edit(),
                Leftovers::OfRequests(_) => project.db.trim(),
            }
        }
    }
}
