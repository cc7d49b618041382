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

/// The database is trimmed after each round of a large file's shares.
const ROUNDS: usize = 5;
const SHARES_PER_ROUND: usize = 32;
const FEW_BODIES: usize = 128;
const MANY_BODIES: usize = 8192;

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
    // A header's answers come from all the units that include it, so those go first.
    let mut order: Vec<_> = files.iter().copied().enumerate().collect();
    order.sort_by_cached_key(|&(_, id)| db.file(id).units()[0].id() != id);
    let (places, ordered): (Vec<_>, Vec<_>) = order.into_iter().unzip();
    let mut results: Vec<_> = places.into_iter().zip(in_batches(db, &ordered, work)).collect();
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Works out the diagnostics of each body of the largest files. Among many files there is no need,
/// since the others keep the threads busy. With `frees`, little else about those bodies is kept.
pub(crate) fn share_large_files(db: &mut Database, files: &[FileId], frees: bool) {
    let (threads, length) = (rayon::current_num_threads(), |file| db.file(file).text().len());
    let least = LARGE_FILE.max(files.iter().map(|&it| length(it)).sum::<usize>() / (2 * threads));
    let large: Vec<_> = files.iter().copied().filter(|&it| length(it) > least).collect();
    if large.is_empty() {
        return;
    }
    let shares = ROUNDS * SHARES_PER_ROUND * threads;
    // Any other file is lowered whole, so a trim would free little and cost its outline's tables.
    let frees = frees && large.iter().all(|&it| db.file(it).is_preprocessed());
    db.set_memo_capacity(if frees { FEW_BODIES } else { MANY_BODIES });
    for round in 0..ROUNDS {
        let tasks = large
            .iter()
            .flat_map(|&file| (round..shares).step_by(ROUNDS).map(move |it| (file, it)));
        Vec::from_iter(tasks).into_par_iter().with_max_len(1).for_each_with(
            db.snapshot(),
            |snapshot, (file, share)| {
                _ = snapshot.ask(|db| db.file(file).analyse_share(share, shares));
            },
        );
        if frees {
            db.trim();
        }
    }
    db.set_memo_capacity(MANY_BODIES);
}
