//! What this layer asks of a database.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use rustc_hash::FxHashMap;

use crate::{Footprint, LanguageId, Name, Unit, fragment::Fragments, transient::Transients};

/// A database that holds a project's files.
///
/// Only the library's `Database` implements it, so any release may add methods.
#[salsa::db]
pub trait Db: salsa::Database {
    /// Whether the files of `language` can include each other. The answer must never change.
    fn has_includes(&self, language: LanguageId) -> bool;

    /// The state that all snapshots of the database share.
    fn untracked(&self) -> &Untracked;
}

/// This layer's tables outside salsa. Queries add to them, in ways that change no answer.
#[derive(Debug, Default)]
pub struct Untracked {
    pub(crate) external_units: Mutex<FxHashMap<(LanguageId, u8, Name), Unit>>,
    pub(crate) configured_units: Mutex<FxHashMap<(Unit, LanguageId, u32), Unit>>,
    pub(crate) fragments: Mutex<Fragments>,
    pub(crate) transients: Transients,
    pub(crate) outside: Mutex<Outside>,
    pub(crate) is_sealed: AtomicBool,
}

impl Untracked {
    /// Whether the database is [sealed](crate::seal), so that no edit can follow.
    pub fn is_sealed(&self) -> bool {
        self.is_sealed.load(Ordering::Relaxed)
    }
}

/// The files outside the project.
#[derive(Debug, Default)]
pub(crate) struct Outside {
    /// Those that have been read, by their real paths.
    pub(crate) read: FxHashMap<(LanguageId, PathBuf), Unit>,
    /// What has been looked at since the disk was last read again.
    pub(crate) footprint: Arc<Footprint>,
}
