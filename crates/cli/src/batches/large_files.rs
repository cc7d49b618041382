//! Files whose bodies are shared out among the threads.

use rayon::prelude::*;
use scopewell::{Database, FileId};

/// No file with fewer bytes than this counts as large.
const LEAST_LENGTH: usize = 500_000;
const ROUNDS: usize = 5;
/// For each thread.
const SHARES_PER_ROUND: usize = 24;
/// For how many bodies the larger answers are kept from one round of a check to the next.
const KEPT_BODIES: usize = 128;

/// Among many files none counts, since the others keep the threads busy.
pub(super) fn among(db: &Database, files: &[FileId]) -> Vec<FileId> {
    let length = |file: &FileId| db.file(*file).text().len();
    let least = files.iter().map(length).sum::<usize>() / (2 * rayon::current_num_threads());
    files.iter().copied().filter(|it| length(it) > least.max(LEAST_LENGTH)).collect()
}

/// Works out the diagnostics of each of their bodies, and keeps little else.
pub(super) fn check(db: &mut Database, large: &[FileId]) {
    // Without a preprocessor an outline may be in use until the end, and must not be pushed out.
    if large.iter().all(|&it| db.file(it).is_preprocessed()) {
        db.set_memo_capacity(KEPT_BODIES);
        analyse(db, large, super::trim);
    } else {
        analyse(db, large, |_| {});
    }
}

/// Works out the diagnostics of each of their bodies.
pub(super) fn analyse(db: &mut Database, large: &[FileId], between_rounds: fn(&mut Database)) {
    let shares = ROUNDS * SHARES_PER_ROUND * rayon::current_num_threads();
    for round in (0..ROUNDS).filter(|_| !large.is_empty()) {
        if round > 0 {
            between_rounds(db);
        }
        let own = |&file| (round..shares).step_by(ROUNDS).map(move |share| (file, share));
        let tasks = Vec::from_iter(large.iter().flat_map(own)).into_par_iter().with_max_len(1);
        tasks.for_each_with(db.snapshot(), |snapshot, (file, share)| {
            _ = snapshot.ask(|db| db.file(file).analyse_share(share, shares));
        });
    }
}
