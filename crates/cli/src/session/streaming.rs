//! Output that is printed a group of files at a time, so that it is never all in memory.

use std::fmt;

use scopewell::{File, FileId};

use super::Session;
use crate::{progress::Progress, terminal};

/// A group ends once each thread has this many files, or this many bytes of text.
const FILES_PER_THREAD: usize = 128;
const BYTES_PER_THREAD: usize = 1 << 20;

impl Session {
    /// Does `work` for every file, in parallel, and hands the results to `consume` in the files' order.
    /// It stops early if nobody reads the output any more.
    pub(crate) fn stream<T: Send>(
        &mut self,
        work: impl Fn(File<'_>) -> T + Sync,
        mut consume: impl FnMut(&mut Self, T),
    ) {
        let progress = Progress::through(self.files.len());
        for (number, group) in self.groups().into_iter().enumerate() {
            if self.is_output_closed {
                return;
            } else if number > 0 {
                self.db.trim();
            }
            let results = self.db.map_some(&group, |file| progress.count(|| work(file)));
            progress.while_hidden(|| results.into_iter().for_each(|it| consume(self, it)));
        }
    }

    /// Prints what `render` writes for each file, with `separator` between two that are not empty.
    pub(crate) fn print_each(
        &mut self,
        separator: &str,
        render: impl Fn(&mut String, File<'_>) -> fmt::Result + Sync,
    ) {
        let mut gap = "";
        let print = |session: &mut Self, text: String| {
            if !text.is_empty() {
                session.print(std::mem::replace(&mut gap, separator));
                session.print(&text);
            }
        };
        self.stream(|file| terminal::render(|out| render(out, file)), print);
    }

    /// Comes before a stream whose work asks for diagnostics. Those of a header come from all its units,
    /// which would otherwise be analysed on one thread, and be in memory all at once.
    pub(crate) fn check_for_headers(&mut self) {
        if self.files.iter().any(|&it| !self.db.file(it).is_unit()) {
            self.for_each_file(|file| _ = (file.diagnostics(), file.syntax_errors()));
        }
    }

    fn groups(&self) -> Vec<Vec<FileId>> {
        let threads = rayon::current_num_threads();
        let (mut groups, mut group, mut bytes) = (Vec::new(), Vec::new(), 0);
        for &file in &self.files {
            group.push(file);
            bytes += self.db.file(file).text().len();
            // One large file would otherwise leave the other threads idle.
            let is_large = bytes > BYTES_PER_THREAD * threads && group.len() >= 4 * threads;
            if is_large || group.len() == FILES_PER_THREAD * threads {
                groups.push(std::mem::take(&mut group));
                bytes = 0;
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
        groups
    }
}
