//! Files whose bodies are shared out among the threads.

use rayon::prelude::*;
use scopewell::{Database, File, FileId};

/// No file with fewer bytes than this counts as large.
const LEAST_LENGTH: usize = 500_000;
const SHARES_PER_THREAD: usize = 96;

/// Among many files none counts, since the others keep the threads busy.
pub(super) fn among(db: &Database, files: &[FileId]) -> Vec<FileId> {
    let length = |file: &FileId| db.file(*file).text().len();
    let least = files.iter().map(length).sum::<usize>() / (2 * rayon::current_num_threads());
    files.iter().copied().filter(|it| length(it) > least.max(LEAST_LENGTH)).collect()
}

/// Does `work` for each share of each of them. It is told which share that is, and of how many.
pub(super) fn in_shares(
    db: &Database,
    large: &[FileId],
    work: impl Fn(File<'_>, usize, usize) + Sync,
) {
    let shares = SHARES_PER_THREAD * rayon::current_num_threads();
    let own = |&file| (0..shares).map(move |share| (file, share));
    let tasks = Vec::from_iter(large.iter().flat_map(own)).into_par_iter().with_max_len(1);
    tasks.for_each_with(db.snapshot(), |snapshot, (file, share)| {
        _ = snapshot.ask(|db| work(db.file(file), share, shares));
    });
}
