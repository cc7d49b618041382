//! Why something could not be read.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// A JDK, a class-path entry or a class that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Problem {
    /// The file or folder. For a class, it is its file or the archive that holds it.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with the path of a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Cause {
    /// Nothing is at the path.
    #[error("no such file or folder")]
    Missing,
    /// The folder holds no class library of a JDK.
    #[error("not a JDK: it has no lib/modules, jmods or rt.jar")]
    NotAJdk,
    /// The system refused to read it, for this reason.
    #[error("cannot be read: {0}")]
    Unreadable(String),
    /// A jar, a jmod or a JDK's image is malformed, in this way.
    #[error("damaged archive: {0}")]
    DamagedArchive(String),
    /// A class file is malformed.
    #[error("damaged class {binary_name}: {reason}")]
    DamagedClass {
        /// The name it was read by.
        binary_name: String,
        /// How it is malformed.
        reason: String,
    },
    /// A class file is too large, or has a type that is nested too deep.
    #[error("a class file is too large, or has a type that is nested too deep")]
    PastLimit,
}

impl Cause {
    pub(crate) fn at(self, path: &Path) -> Problem {
        Problem { path: path.to_owned(), cause: self }
    }

    pub(crate) fn from_io(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }

    pub(crate) fn damaged_archive(reason: impl Display) -> Self {
        Self::DamagedArchive(reason.to_string())
    }
}
