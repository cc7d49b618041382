//! How a unit is compiled, for people and for other tools.

use std::path::PathBuf;

/// The flags with which a unit is analysed, and where they came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Compilation {
    /// The absolute path of the folder from which the relative paths among the flags count.
    pub working_folder: PathBuf,
    /// All the flags, in the order in which a compiler is to be given them.
    pub flags: Vec<FlagGroup>,
    /// The flags that the build has and that are not in force, each with the reason.
    pub dropped: Vec<(String, String)>,
    /// The names of the files that the unit includes and that are not found.
    pub missing: Vec<String>,
}

/// Flags that have one origin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FlagGroup {
    /// Where they came from.
    pub origin: FlagOrigin,
    /// Their words, as the language's usual compiler takes them. There may be none.
    pub arguments: Vec<String>,
}

impl FlagGroup {
    /// A group of these `arguments`.
    pub fn new(origin: FlagOrigin, arguments: Vec<String>) -> Self {
        Self { origin, arguments }
    }
}

/// Where some of a unit's flags came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FlagOrigin {
    /// The unit's own entry in the [list](crate::hir::SourceList) at this path.
    Entry(PathBuf),
    /// The entry of another file, since the list has none for the unit.
    Borrowed {
        /// The path of the list.
        list: PathBuf,
        /// The path of that other file.
        lender: PathBuf,
    },
    /// The build file at this path, which was read and not run.
    BuildFile(PathBuf),
    /// The user's [settings](crate::Setting).
    Settings,
    /// Nobody has said them. They name the folders in which included files were found.
    Guessed,
}
