//! Java's rules, one by one. Each case is a [project with marks](Setup::check).

mod checks;
mod classes;
mod codes;
mod compiler;
mod declarations;
mod edits;
mod fixes;
mod imports;
mod inference;
mod libraries;
mod limits;
mod lint;
mod locals;
mod lombok;
mod members;
mod modules;
mod named_modules;
mod obscuring;
mod overloads;
mod patterns;
mod relations;
mod releases;
mod small_jdk;
mod type_errors;
mod unknown;
mod warnings;

use std::path::PathBuf;

use scopewell::Database;
use scopewell_testing::{Setup, or_skip};

pub(crate) use self::small_jdk::{compile_with_small_jdk, small_jdk};

/// The setting that keeps a database from finding the machine's JDK.
pub(crate) const NO_JDK: (&str, &str) = ("jdk", "no-such-jdk");

pub(crate) fn jdk() -> Option<PathBuf> {
    or_skip("a JDK", scopewell_class_files::find_jdk())
}

/// The marks must hold with no JDK, with the small one, and with a real one if there is one.
#[track_caller]
fn check(project: &str) {
    setup(&[NO_JDK]).check(project);
    check_with_small_jdk(project);
}

/// The marks must hold with the small JDK, and with a real one if there is one.
#[track_caller]
fn check_with_small_jdk(project: &str) {
    setup(&[small_jdk()]).check(project);
    if scopewell_class_files::find_jdk().is_some() {
        setup(&[]).check(project);
    }
}

/// For a project that needs more of a JDK than the small one has.
#[track_caller]
fn check_with_jdk(project: &str) {
    if jdk().is_some() {
        setup(&[]).check(project);
    }
}

fn setup(settings: &[(&str, &str)]) -> Setup {
    settings.iter().fold(Setup::new(scopewell::front_ends, "Test.java"), |it, (name, value)| {
        it.set(name, value)
    })
}

fn load(project: &str, settings: &[(&str, &str)]) -> Database {
    setup(settings).load(project).db
}
