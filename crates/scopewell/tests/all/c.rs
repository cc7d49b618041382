//! C's rules, one by one. Most cases are a [project with marks](Setup::check).

mod back_end;
mod bad_input;
mod codes;
mod compilers;
mod constraints;
mod declarations;
mod directive_faults;
mod edits;
mod format;
mod hints;
mod linkage;
mod literals;
mod macros;
mod packing;
mod preprocessor;
mod reach;
mod restrictions;
mod scopes;
mod sharing;
mod syntax;
mod types;

use scopewell::{Database, File};
use scopewell_testing::Setup;

/// The setting that keeps a database from asking the machine's compiler.
pub(crate) const NO_COMPILER: (&str, &str) = ("cc", "none");

#[track_caller]
fn check(project: &str) {
    setup().check(project);
}

/// `text` must have no diagnostic, and no use in it may be unresolved.
#[track_caller]
fn check_valid(text: &str, settings: &[(&str, &str)]) {
    let db = load(text, settings);
    assert_eq!(faults(&db), "", "in `{text}`");
    let uses = db.files().into_iter().flat_map(File::uses);
    assert_eq!(uses.filter(|it| it.definition().is_none()).collect::<Vec<_>>(), []);
}

fn setup() -> Setup {
    Setup::new(scopewell::front_ends, "test.c").set(NO_COMPILER.0, NO_COMPILER.1)
}

fn load(project: &str, settings: &[(&str, &str)]) -> Database {
    settings.iter().fold(setup(), |it, (name, value)| it.set(name, value)).load(project).db
}

fn file<'db>(db: &'db Database, path: &str) -> File<'db> {
    db.files().into_iter().find(|it| it.path() == path).unwrap()
}

/// Each diagnostic of each file as its code and the text that it points at.
fn faults(db: &Database) -> String {
    let all = db.files().into_iter().flat_map(File::diagnostics);
    all.map(|it| format!("{}({})", it.code, it.at.text())).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_faults(cases: &[(&str, &str)]) {
    let got: Vec<_> = cases.iter().map(|&(text, _)| (text, faults(&load(text, &[])))).collect();
    let wrong: Vec<_> = got.iter().zip(cases).filter(|(got, case)| got.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
