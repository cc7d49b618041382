//! Programs on disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use scopewell::Database;

use crate::{Fixture, FrontEnds};

/// A program to test with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// Its path, whose extension tells its language.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
    /// The front ends, of which one knows that language.
    pub front_ends: FrontEnds,
    /// The names and values of the settings that it is analysed with.
    pub settings: &'static [(&'static str, &'static str)],
}

impl Sample {
    /// `text` as the file at `path`, in a language of `front_ends`.
    pub fn new(front_ends: FrontEnds, path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), front_ends, settings: &[] }
    }

    /// The same program, analysed with these settings.
    #[must_use]
    pub fn with_settings(self, settings: &'static [(&'static str, &'static str)]) -> Self {
        Self { settings, ..self }
    }

    /// A new database that holds just this program.
    pub fn load(&self) -> Fixture {
        self.load_text(&self.text)
    }

    /// A new database that holds `text` in place of this program's.
    pub fn load_text(&self, text: &str) -> Fixture {
        let mut fixture = Fixture::with(self.front_ends, &self.path, text);
        self.settings.iter().for_each(|&(name, value)| fixture.db.set(name, value).unwrap());
        fixture
    }
}

/// Every program under `folder`, at any depth, in the order of their paths.
///
/// # Panics
///
/// If there is none, or one cannot be read.
pub fn samples(folder: impl AsRef<Path>, front_ends: FrontEnds) -> Vec<Sample> {
    let db = Database::builder().front_ends(front_ends()).build();
    let (mut found, mut pending) = (Vec::new(), vec![folder.as_ref().to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if db.language_of(&path).is_some() {
            let text = fs::read_to_string(&path).unwrap();
            found.push(Sample { text, path, front_ends, settings: &[] });
        }
    }
    assert!(!found.is_empty(), "no program is in {}", folder.as_ref().display());
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}
