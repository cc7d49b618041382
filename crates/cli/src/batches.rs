//! Work on all files, on all threads, in little memory.

mod large_files;

use std::cmp::Reverse;

use rayon::prelude::*;
use scopewell::{Database, File, FileId};

use crate::progress::Progress;

/// A file is large if a thread's part of the work is less than this many like it.
const SMALL_FILES_PER_THREAD: usize = 200;
/// How many files each thread gets between two trims, if they bring their headers along.
const UNITS_PER_THREAD: usize = 16;
/// For how many outlines a single check keeps the larger answers, if they hold all their headers.
const KEPT_UNITS: usize = 64;

/// What the work on a file leaves in the database until a trim.
#[derive(Clone, Copy)]
pub(crate) enum Kept {
    Outline,
    Bodies,
}

impl Kept {
    /// How many each thread gets between two trims.
    fn files_per_thread(self) -> usize {
        match self {
            Self::Outline => 2048,
            Self::Bodies => 128,
        }
    }
}

/// Does `work` for each of `files`. The results are in their order.
pub(crate) fn in_parallel<T: Send>(
    db: &Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    // The large ones go first, so that no thread is left alone with one at the end. The others keep
    // their order, since neighbours need much the same.
    let length = |id| db.file(id).text().len();
    let total: usize = files.iter().copied().map(length).sum();
    let large = total / (SMALL_FILES_PER_THREAD * rayon::current_num_threads());
    let mut queue: Vec<_> = files.iter().copied().enumerate().collect();
    queue.sort_by_cached_key(|&(_, id)| Reverse(length(id).max(large)));
    let results =
        queue.into_iter().par_bridge().map_with(db.snapshot(), |snapshot, (place, id)| {
            let result = snapshot.ask(|db| work(db.file(id)));
            (place, result.expect("nothing edits the database while it is borrowed"))
        });
    in_order(results.collect())
}

fn in_order<T>(mut results: Vec<(usize, T)>) -> Vec<T> {
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Like [`in_parallel`], and shows how far it has got.
pub(crate) fn with_progress(db: &Database, files: &[FileId], work: impl Fn(File<'_>) + Sync) {
    let progress = Progress::through(files);
    in_parallel(db, files, |file| progress.count(|| work(file)));
}

/// Like [`with_progress`], and frees what one batch of files needed before it starts on the next.
pub(crate) fn in_batches<T: Send>(
    db: &mut Database,
    files: &[FileId],
    kept: Kept,
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let (progress, mut results) = (Progress::through(files), Vec::new());
    let per_thread =
        if have_headers(db, files) { UNITS_PER_THREAD } else { kept.files_per_thread() };
    for batch in files.chunks(per_thread * rayon::current_num_threads()) {
        if !results.is_empty() {
            db.trim();
        }
        results.extend(in_parallel(db, batch, |file| progress.count(|| work(file))));
    }
    results
}

fn have_headers(db: &Database, files: &[FileId]) -> bool {
    files.iter().any(|&it| db.file(it).is_preprocessed())
}

/// Like [`in_batches`], for work that analyses each file whole.
pub(crate) fn analysing<T: Send>(
    db: &mut Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let large = large_files::among(db, files);
    large_files::in_shares(db, &large, |file, share, shares| file.analyse_share(share, shares));
    units_first(db, files, Kept::Bodies, work)
}

/// Like [`analysing`], in a sealed database, where `work` is all that is ever asked of each file.
pub(crate) fn checking_once<T: Send>(
    db: &mut Database,
    files: &[FileId],
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let large = large_files::among(db, files);
    large_files::in_shares(db, &large, |file, share, shares| {
        file.check_share(share, shares, |it| it.analyse_share(share, shares));
    });
    if have_headers(db, files) {
        db.set_memo_capacity(KEPT_UNITS);
    }
    units_first(db, files, Kept::Outline, |file| {
        match is_unit(file) && !large.contains(&file.id()) {
            true => file.check_share(0, 1, &work),
            false => work(file),
        }
    })
}

/// A header's answers come from all the units that include it, so those go first.
fn units_first<T: Send>(
    db: &mut Database,
    files: &[FileId],
    kept: Kept,
    work: impl Fn(File<'_>) -> T + Sync,
) -> Vec<T> {
    let mut order: Vec<_> = files.iter().copied().enumerate().collect();
    order.sort_by_cached_key(|&(_, id)| !is_unit(db.file(id)));
    let (places, ordered): (Vec<_>, Vec<_>) = order.into_iter().unzip();
    in_order(places.into_iter().zip(in_batches(db, &ordered, kept, work)).collect())
}

pub(crate) fn is_unit(file: File<'_>) -> bool {
    file.units()[0] == file
}
