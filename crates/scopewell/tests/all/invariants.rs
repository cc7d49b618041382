//! "What must hold" of docs/architecture.md, on every program in test_data/.

use std::{fs, path::Path};

use scopewell::{Database, front_ends};
use scopewell_testing::{Sample, invariants, samples};

use crate::{
    c::NO_COMPILER,
    java::{jdk, small_jdk},
};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The checks make thousands of databases, and opening a real JDK for each would take minutes.
fn test_data() -> Vec<Sample> {
    let all = samples(Path::new(ROOT).join("test_data"), front_ends);
    let settings = &*Vec::leak(vec![small_jdk(), NO_COMPILER]);
    all.into_iter().map(|sample| sample.with_settings(settings)).collect()
}

fn on_test_data(check: fn(&Sample)) {
    test_data().iter().for_each(check);
}

/// Each language's programs are one project.
fn on_each_folder(check: fn(&[Sample])) {
    test_data().chunk_by(|a, b| a.path.parent() == b.path.parent()).for_each(check);
}

#[test]
fn lossless() {
    on_test_data(invariants::lossless);
}

#[test]
fn no_visitor_context() {
    on_test_data(invariants::no_visitor_context);
}

#[test]
fn one_truth() {
    on_test_data(invariants::one_truth);
}

#[test]
fn explain_ends_at_the_definition() {
    on_test_data(invariants::explain_ends_at_the_definition);
}

#[test]
fn incremental_equals_fresh() {
    on_test_data(invariants::incremental_equals_fresh);
}

#[test]
fn typing_equals_fresh() {
    // The other languages parse the whole file after any edit.
    let reparsed =
        test_data().into_iter().filter(|it| ["c", "java"].contains(&it.load().file().language()));
    reparsed.for_each(|it| invariants::typing_equals_fresh(&it));
}

#[test]
fn kept_ids_never_lie() {
    on_test_data(invariants::kept_ids_never_lie);
}

#[test]
fn edits_are_local() {
    on_test_data(invariants::edits_are_local);
}

#[test]
fn no_false_errors() {
    let is_header = |it: &Sample| it.path.extension().is_some_and(|it| it == "h");
    let (headers, programs): (Vec<_>, Vec<_>) = test_data().into_iter().partition(is_header);
    programs.iter().for_each(invariants::no_false_errors);
    // In a header that nothing includes, any name may be the includer's to declare.
    for header in headers {
        let name = header.path.file_name().unwrap().to_str().unwrap();
        let includer = programs.iter().find(|it| it.text.contains(name));
        invariants::no_false_errors_among(&header, std::slice::from_ref(includer.unwrap()));
    }
}

#[test]
fn incremental_equals_fresh_across_files() {
    on_each_folder(invariants::incremental_equals_fresh_across_files);
}

#[test]
fn edits_stay_in_their_file() {
    on_each_folder(invariants::edits_stay_in_their_file);
}

#[test]
fn they_hold_with_a_jdk_too() {
    let Some(_) = jdk() else { return };
    let project = samples(Path::new(ROOT).join("test_data/java"), front_ends);
    project.iter().for_each(invariants::one_truth);
    project.iter().for_each(invariants::no_false_errors);
    invariants::edits_stay_in_their_file(&project);
}

#[test]
fn every_language_has_valid_and_broken_test_data() {
    let fixtures: Vec<_> = test_data().iter().map(Sample::load).collect();
    for language in Database::new().languages() {
        let faults =
            fixtures.iter().filter(|it| it.file().language() == language).map(|it| it.faults());
        let faults: Vec<_> = faults.collect();
        assert!(
            faults.iter().any(|it| !it.contains("undeclared") && !it.contains("syntax")),
            "{language}"
        );
        assert!(faults.iter().any(|it| it.contains("syntax")), "{language}");
    }
}

#[test]
fn the_core_names_no_language() {
    let core = ["syntax", "codegen", "base", "hir", "scopes", "types", "flow", "frontend", "cli"];
    let mut pending: Vec<_> = core.map(|it| Path::new(ROOT).join("crates").join(it)).into();
    let languages: Vec<_> = Database::new().languages().collect();
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|it| it == "tests") {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap().to_lowercase().replace(' ', "-");
        // A name of one letter is in most words, so only its use as a name counts.
        let is_named = |language: &str| match language.len() {
            1 => {
                text.contains(&format!("\"{language}\""))
                    || text.contains(&format!("lang_{language}"))
            }
            _ => text.contains(language),
        };
        let named = languages.iter().find(|language| is_named(language));
        assert_eq!(named, None, "in {}", path.display());
    }
}
