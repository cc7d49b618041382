//! Reads Maven and Gradle builds into modules. It runs nothing, and downloads nothing.
//!
//! This crate serves `scopewell-lang-java` alone. Its API is outside the promise of stability.

mod awaited;
mod gradle;
mod machine;
mod maven;
mod pom;
pub mod setting;

use std::{collections::BTreeSet, path::PathBuf};

use scopewell_base::{Build, Trail};

pub use crate::machine::Machine;

/// The files that make a folder a part of a build. The first that is there decides the tool.
pub const BUILD_FILES: [&str; 5] =
    ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

/// What ends the name of a missing dependency that is a parent or a BOM, and may say anything.
pub const MISSING_POM: &str = " (pom)";

/// What starts the name of the library that has Android's API.
pub const ANDROID_API: &str = "android:android.jar";

/// Reads the builds that `folders` are parts of. Each is an absolute path without `..`, and has one of
/// the [`BUILD_FILES`].
pub fn read(folders: &BTreeSet<PathBuf>, machine: &Machine, trail: &Trail) -> Build {
    let (of_maven, of_gradle): (Vec<_>, Vec<_>) =
        folders.iter().cloned().partition(|it| trail.is_file(&it.join("pom.xml")));
    let mut build = Build::default();
    maven::read(&of_maven, machine, trail, &mut build);
    gradle::read(&of_gradle, machine, trail, &mut build);
    // Both readers put the name of any other source set than the main one in parentheses.
    for module in build.modules.iter_mut().filter(|it| it.name.contains(" (")) {
        module.settings.insert(setting::AUXILIARY.into(), true.to_string());
    }
    build
}
