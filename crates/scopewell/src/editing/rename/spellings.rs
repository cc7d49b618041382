//! Where the characters of a name are. With macros, one place may spell several names, or none may.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{occurrences::Doubt, order};
use crate::{File, Location};

#[derive(Default)]
pub(super) struct Spellings<'db> {
    /// Those that mean the family.
    pub(super) own: Vec<Location<'db>>,
    /// Those that a macro shares with something else, each with a place where it does.
    others: FxHashMap<Location<'db>, Location<'db>>,
    pasted: Vec<Location<'db>>,
    starts: FxHashSet<(&'db Path, usize)>,
}

impl<'db> Spellings<'db> {
    /// Notes a name that stands `at` a place, and whether it means the family.
    pub(super) fn add(&mut self, at: Location<'db>, spelling: Option<Location<'db>>, is_own: bool) {
        self.starts.extend(spelling.map(order));
        match (spelling, is_own) {
            (Some(spelling), true) => self.own.push(spelling),
            (Some(spelling), false) if at.file().preprocessor().is_some() => {
                _ = self.others.insert(spelling, at)
            }
            (None, true) => self.pasted.push(at),
            _ => {}
        }
    }

    pub(super) fn has(&self, file: File<'db>, offset: usize) -> bool {
        self.starts.contains(&(file.path(), offset))
    }

    pub(super) fn doubts(&self) -> impl Iterator<Item = Doubt<'db>> {
        let pasted =
            self.pasted.iter().map(|&at| (at, "a macro pastes the name together here".to_owned()));
        let shared = self.own.iter().filter_map(|&at| {
            Some((
                at,
                format!(
                    "through a macro, this also names something else, at {}",
                    self.others.get(&at)?
                ),
            ))
        });
        let is_outside =
            |at: &&Location<'db>| at.file().database().file_at(at.file().path()).is_none();
        let outside = self
            .own
            .iter()
            .filter(is_outside)
            .map(|&at| (at, "this file is not the project's".to_owned()));
        pasted.chain(shared).chain(outside)
    }
}
