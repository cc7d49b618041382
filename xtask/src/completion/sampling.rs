//! Which uses are cut back.

use std::{fs, path::Path};

use anyhow::ensure;

use crate::corpora::rows;

/// A use of a name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sample {
    pub(super) path: String,
    /// Counted from 0.
    pub(super) line: usize,
    /// In UTF-16, counted from 0.
    pub(super) character: usize,
    pub(super) name: String,
    /// What follows the name on its line.
    pub(super) rest: String,
}

/// Draws `count` of the `uses` that `scopewell refs` has printed in `root`, and sorts them by their places.
pub(super) fn draw(
    uses: &str,
    root: &Path,
    count: usize,
    seed: u64,
) -> anyhow::Result<Vec<Sample>> {
    let mut all = rows::<3>(uses).collect::<anyhow::Result<Vec<_>>>()?;
    // Nothing can offer a name that a missing header or library declares.
    all.retain(|[_, _, target]| *target != "?");
    fastrand::Rng::with_seed(seed).shuffle(&mut all);
    let mut drawn = Vec::from_iter(
        all.iter().filter_map(|[place, name, _]| sample(root, place, name)).take(count),
    );
    ensure!(!drawn.is_empty(), "there is no use to cut back");
    drawn.sort();
    Ok(drawn)
}

/// Gives nothing for a use whose name is not written there, as that of a constructor is not at `new`.
fn sample(root: &Path, place: &str, name: &str) -> Option<Sample> {
    let (rest, column) = place.rsplit_once(':')?;
    let (path, line) = rest.rsplit_once(':')?;
    let [line, column] = [line, column].map(|it| it.parse::<usize>().ok()?.checked_sub(1));
    let text = fs::read_to_string(root.join(path)).ok()?;
    let written = text.lines().nth(line?)?;
    let (before, from_name) = written.split_at(written.char_indices().nth(column?)?.0);
    Some(Sample {
        path: path.trim_start_matches("./").to_owned(),
        line: line?,
        character: before.encode_utf16().count(),
        name: name.to_owned(),
        rest: from_name.strip_prefix(name)?.to_owned(),
    })
}
