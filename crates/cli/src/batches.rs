//! Work on all files, on all threads, in little memory.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use scopewell::{Database, File, FileId};

/// Work that takes less than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
/// How many files each thread gets between two trims of the database.
const FILES_PER_THREAD: usize = 96;
/// How many files one counts for that brings its headers along.
const WEIGHT_OF_A_UNIT: usize = 6;
/// The bodies of a file with more bytes than this are shared out among the threads.
const LARGE_FILE: usize = 500_000;

/// Does `work` for each of `files`. The results are in their order.
pub(crate) fn in_parallel<T: Send>(
    db: &Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let results = files.par_iter().with_max_len(1).map_with(db.snapshot(), |snapshot, &file| {
        snapshot
            .ask(|db| work(db.file(file)))
            .expect("nothing edits the database while it is borrowed")
    });
    results.collect()
}

/// Like [`in_parallel`], and frees what one batch of files needed before it starts on the next.
pub(crate) fn in_batches<T: Send>(
    db: &mut Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let progress =
        ProgressBar::with_draw_target(Some(files.len() as u64), ProgressDrawTarget::hidden());
    if let Ok(style) = ProgressStyle::with_template("{bar:30} {pos}/{len} files") {
        progress.set_style(style);
    }
    let weight =
        if files.iter().any(|&it| db.file(it).is_preprocessed()) { WEIGHT_OF_A_UNIT } else { 1 };
    let mut results = Vec::new();
    for batch in files.chunks(FILES_PER_THREAD * rayon::current_num_threads() / weight) {
        if !results.is_empty() {
            db.trim();
        }
        results.extend(in_parallel(db, batch, |file| {
            let result = work(file);
            if progress.is_hidden() && progress.elapsed() > PATIENCE {
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
            progress.inc(1);
            result
        }));
    }
    progress.finish_and_clear();
    results
}

/// Like [`in_batches`], for work that analyses each file whole.
pub(crate) fn analysing<T: Send>(
    db: &mut Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    share_large_files(db, files);
    // A header's answers come from all the units that include it, so those go first.
    let mut order: Vec<_> = files.iter().copied().enumerate().collect();
    order.sort_by_cached_key(|&(_, id)| db.file(id).units()[0].id() != id);
    let (places, ordered): (Vec<_>, Vec<_>) = order.into_iter().unzip();
    let mut results: Vec<_> = places.into_iter().zip(in_batches(db, &ordered, work)).collect();
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Among many files, the others keep the threads busy.
fn share_large_files(db: &Database, files: &[FileId]) {
    let threads = rayon::current_num_threads();
    let total: usize = files.iter().map(|&it| db.file(it).text().len()).sum();
    let large = files
        .iter()
        .filter(|&&it| db.file(it).text().len() > LARGE_FILE.max(total / (2 * threads)));
    let shares = 16 * threads;
    let tasks: Vec<_> =
        large.flat_map(|&file| (0..shares).map(move |share| (file, share))).collect();
    tasks.into_par_iter().for_each_with(db.snapshot(), |snapshot, (file, share)| {
        _ = snapshot.ask(|db| db.file(file).analyse_share(share, shares));
    });
}
