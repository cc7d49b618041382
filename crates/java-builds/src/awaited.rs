//! The classes that a build makes from files that are not Java.

use std::path::PathBuf;

use scopewell_base::{Awaited, Trail};

/// The classes that will be made from the files in and under `folders`.
pub(crate) fn in_folders(_folders: &[PathBuf], _trail: &Trail) -> Vec<Awaited> {
    Vec::new()
}
