//! The little that is kept of each unit's directives, for the questions about a header. Those go to every
//! unit that includes it, and must not have each one preprocessed again.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{Db, Inclusion, Unit};

use crate::preprocess::{Scan, Spot, scan};

#[derive(Debug, PartialEq, Eq)]
struct Digest {
    inclusions: Vec<Inclusion>,
    /// The words of the branches that are never taken, in each of the user's files that has any.
    skipped: FxHashMap<Unit, Vec<Range<usize>>>,
}

#[salsa::tracked]
fn digest(db: &dyn Db, unit: Unit) -> Digest {
    let scan = scan(db, unit);
    let others = scan.inclusions.iter().filter(|it| it.file.file(db) != unit.file(db));
    let inclusions: Vec<_> =
        others.map(|it| Inclusion::new(it.file, it.system_entry.is_some())).collect();
    let of_system: FxHashSet<_> =
        inclusions.iter().filter(|it| it.is_system).map(|it| it.file).collect();
    Digest { skipped: never_taken(&scan, |file| !of_system.contains(&file)), inclusions }
}

/// It stays equal through the edits that add or remove no `#include`.
#[salsa::tracked(returns(deref))]
pub(crate) fn inclusions(db: &dyn Db, unit: Unit) -> Vec<Inclusion> {
    digest(db, unit).inclusions.clone()
}

/// The words of the branches in `file` that `unit` never takes.
pub(super) fn skipped_words(db: &dyn Db, unit: Unit, file: Unit) -> Vec<Range<usize>> {
    let digest = digest(db, unit);
    match digest.skipped.get(&file) {
        Some(words) => words.clone(),
        None if digest.inclusions.contains(&Inclusion::new(file, true)) => {
            never_taken(&scan(db, unit), |it| it == file).remove(&file).unwrap_or_default()
        }
        None => Vec::new(),
    }
}

/// A file that is included twice may take a branch only once.
fn never_taken(
    scan: &Scan,
    is_wanted: impl Fn(Unit) -> bool,
) -> FxHashMap<Unit, Vec<Range<usize>>> {
    let taken: FxHashSet<_> = scan.taken.iter().copied().filter(|it| is_wanted(it.file)).collect();
    let mut files = FxHashMap::<_, Vec<_>>::default();
    for skipped in scan.skipped.iter().filter(|it| !it.words.is_empty() && is_wanted(it.file)) {
        if !taken.contains(&Spot { file: skipped.file, word: skipped.words.start }) {
            files.entry(skipped.file).or_default().push(skipped.words.clone());
        }
    }
    files
}
