//! Frees what requests have left in memory. An edit does that too, but reading code makes none.

use std::time::Duration;

use super::Server;

/// Requests that follow each other this closely are likely to need the same units.
const QUIET: Duration = Duration::from_secs(2);
/// After this many, the server does not wait for quiet.
const MOST_REQUESTS_BETWEEN_TRIMS: usize = 16;

impl Server {
    /// How long to wait for a message before the next trim, if one is due.
    pub(super) fn time_until_trim(&self) -> Option<Duration> {
        // A trim would cancel any work that is running.
        let is_idle =
            self.pending.is_empty() && self.projects.iter().all(|it| !it.checks.is_running());
        match self.untrimmed_requests {
            0 => None,
            _ if !is_idle => None,
            1..MOST_REQUESTS_BETWEEN_TRIMS => Some(QUIET),
            _ => Some(Duration::ZERO),
        }
    }

    pub(super) fn trim(&mut self) {
        self.untrimmed_requests = 0;
        self.projects.iter_mut().for_each(|it| it.db.trim());
    }
}
