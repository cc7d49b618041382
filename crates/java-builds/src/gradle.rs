//! Gradle builds.
//!
//! [`run`] follows the scripts into a [`model::Model`], [`conventions`] adds what Gradle's own plugins
//! would, [`resolve`] works out each class path, and [`modules`] makes a module of each source set.

mod android;
mod cache;
mod catalog;
mod configurations;
mod conventions;
mod exclusions;
mod folders;
mod graph;
mod metadata;
mod model;
mod modules;
mod options;
mod plugins;
mod resolve;
mod run;
mod script;
#[cfg(test)]
mod tests;
mod versions;
mod walk;

use std::path::PathBuf;

use scopewell_base::{Build, Trail, plain_path};

use crate::Machine;

/// Adds the builds that `folders` are parts of.
pub(crate) fn read(folders: &[PathBuf], machine: &Machine, trail: &Trail, build: &mut Build) {
    if folders.is_empty() {
        return;
    }
    let named = machine.path_in("GRADLE_USER_HOME").map(plain_path);
    let user_home = named.or_else(|| Some(machine.home.as_ref()?.join(".gradle")));
    let mut model = run::read(folders, user_home.as_deref(), trail);
    conventions::apply(&mut model);
    modules::add(&model, user_home.as_deref(), machine, trail, build);
    build.faults.append(&mut model.faults);
}
