//! Maven builds.
//!
//! A project is a pom of the checkout. A reactor is a project with all those that its `<modules>`
//! list. Each project has a source set for its main code, one for its tests, and one for each other
//! folder that it compiles apart. A source set becomes a module.

mod class_path;
mod compiler;
mod faults;
mod generators;
mod graph;
mod modules;
mod plugins;
mod processors;
mod reactor;
mod source_sets;

use std::path::PathBuf;

use scopewell_base::{Build, Trail};

use crate::Machine;

/// Adds the builds that `folders` are parts of.
pub(crate) fn read(folders: &[PathBuf], machine: &Machine, trail: &Trail, build: &mut Build) {
    let mut projects = reactor::discover(folders, machine, trail, build);
    faults::report(&mut projects, build);
    modules::add(&projects, trail, build);
}

/// Which half of a project something is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Main,
    Test,
}

impl Side {
    fn pick<T>(self, main: T, test: T) -> T {
        match self {
            Self::Main => main,
            Self::Test => test,
        }
    }
}
