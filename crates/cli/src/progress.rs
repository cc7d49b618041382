//! A bar on the terminal, for work that takes a while.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that takes less than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// The bar goes when this is dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn through(files: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
        if let Ok(style) = ProgressStyle::with_template("{bar:30} {pos}/{len} files") {
            bar.set_style(style);
        }
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Does the `work` for one more file.
    pub(crate) fn count<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = work();
        self.advance();
        result
    }

    /// Takes the bar off the terminal while `print` writes there.
    pub(crate) fn while_hidden(&self, print: impl FnOnce()) {
        self.0.suspend(print);
    }

    /// Counts one more file as done.
    pub(crate) fn advance(&self) {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(1);
        // Headers may come to light that were not counted.
        if self.0.length().is_some_and(|it| it < self.0.position()) {
            self.0.set_length(self.0.position());
        }
    }
}
