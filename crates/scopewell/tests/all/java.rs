//! Java's rules, one by one. Each case is a [project with marks](marks).

mod classes;
mod edits;
mod imports;
mod inference;
mod libraries;
mod locals;
mod members;
mod overloads;
mod patterns;
mod relations;
mod type_errors;

use std::path::PathBuf;

use scopewell::Database;
use scopewell_testing::or_skip;

use crate::marks;

/// The setting that keeps a database from finding the machine's JDK.
pub(crate) const NO_JDK: (&str, &str) = ("jdk", "no-such-jdk");

pub(crate) fn jdk() -> Option<PathBuf> {
    or_skip("a JDK", scopewell_class_files::find_jdk())
}

/// The marks must hold with no JDK, and with one if there is one.
#[track_caller]
fn check(project: &str) {
    marks::assert_hold(&load(project, &[NO_JDK]));
    if scopewell_class_files::find_jdk().is_some() {
        marks::assert_hold(&load(project, &[]));
    }
}

/// Without a JDK any type may be one of `java.lang`, so none is undeclared.
#[track_caller]
fn check_with_jdk(project: &str) {
    if jdk().is_some() {
        marks::assert_hold(&load(project, &[]));
    }
}

/// A line `//- PATH` starts a file. Text before the first such line is `Test.java`.
fn load(project: &str, settings: &[(&str, &str)]) -> Database {
    let mut db = Database::builder().front_ends(scopewell::front_ends()).log_queries().build();
    settings.iter().for_each(|&(name, value)| db.set(name, value).unwrap());
    for file in format!("Test.java\n{project}").split("//- ") {
        let (path, text) = file.split_once('\n').unwrap();
        if !text.trim().is_empty() {
            db.add_file(path, text).unwrap();
        }
    }
    db
}
