//! The sources that a build lists only if some of its options are switched on.
//!
//! Such a file is meant to be compiled with the flags that those options bring.

use std::path::{Path, PathBuf};

use scopewell_frontend::hir::Name;

use super::unknown::sources_in;

/// How many sets of options are tried for one file.
const MOST_TRIED: usize = 3;
/// How many distinct sets are kept for one build, which is read again for each that is tried.
const MOST_SETS: usize = 200;

/// A value for a variable, as if the user gave it on the tool's command line.
pub(super) type Switch = (Name, Name);

/// The variables with which a build file is read.
#[derive(Default)]
pub(super) struct Given {
    /// Its own assignments win over these.
    pub(super) environment: Vec<(Name, Name)>,
    /// These win over its own.
    pub(super) switches: Vec<Switch>,
}

/// Each set of switches, with the ends of the paths of sources or with whole folders.
#[derive(Default)]
pub(super) struct OptionalSources(Vec<(Vec<Switch>, Vec<PathBuf>)>);

impl OptionalSources {
    pub(super) fn note_text(&mut self, text: &str, switches: &[Switch]) {
        sources_in(text).for_each(|it| self.note(it, switches));
    }

    pub(super) fn note(&mut self, path: PathBuf, switches: &[Switch]) {
        if let Some((_, paths)) = self.0.iter_mut().find(|it| it.0 == switches) {
            paths.push(path);
        } else if !switches.is_empty() && self.0.len() < MOST_SETS {
            self.0.push((switches.to_vec(), vec![path]));
        }
    }

    pub(super) fn switches_for(&self, source: &Path) -> impl Iterator<Item = &[Switch]> {
        let fits = move |it: &PathBuf| source.ends_with(it) || source.starts_with(it);
        let fitting = self.0.iter().filter(move |(_, paths)| paths.iter().any(fits));
        fitting.map(|it| it.0.as_slice()).take(MOST_TRIED)
    }
}
