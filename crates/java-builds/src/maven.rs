//! Maven builds.

use std::path::PathBuf;

use scopewell_base::{Build, Trail};

use crate::Machine;

/// Adds the builds that `folders` are parts of.
pub(crate) fn read(_folders: &[PathBuf], _machine: &Machine, _trail: &Trail, _build: &mut Build) {}
