//! Why a path cannot be used.

use std::path::{Path, PathBuf};

/// A path that gives nothing to analyse, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Problem {
    /// The path.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
    is_empty_folder: bool,
}

impl Problem {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string(), is_empty_folder: false }
    }

    pub(crate) fn empty_folder(path: &Path) -> Self {
        let cause = "no source file with a known extension is in this folder";
        Self { is_empty_folder: true, ..Self::new(path, cause) }
    }

    /// Whether it only says that a folder holds nothing to analyse.
    pub fn is_empty_folder(&self) -> bool {
        self.is_empty_folder
    }
}
