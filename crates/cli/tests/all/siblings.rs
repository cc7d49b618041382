//! Files that are saved with the extension of a language that theirs resembles.

use crate::{folder_of, run};

/// Java has no `bool`, and no local is visible above its declaration.
const JZERO: &str = "public class A { public static void f() { b = true; bool b; } }";

#[test]
fn a_file_that_is_valid_only_in_a_sibling_gets_a_hint() {
    let folder = folder_of(&[("A.java", JZERO)]);
    let done = run(&folder, &["check", "A.java"]);
    assert_eq!(
        (done.status, &*done.err),
        (1, "hint: A.java: this is valid jzero; try --lang jzero\n")
    );
    assert_eq!(run(&folder, &["check", "--lang", "jzero", "A.java"]).status, 0);
}

#[test]
fn there_is_no_hint_if_it_would_not_help_or_the_language_was_chosen() {
    let faulty = "public class B { public static void f() { b = true; } }";
    let folder =
        folder_of(&[("A.java", JZERO), ("B.java", faulty), ("C.java", "public class C {}")]);
    for (arguments, status) in [
        (&["check", "--lang", "java", "A.java"][..], 1),
        (&["check", "B.java"], 1),
        (&["check", "C.java"], 0),
    ] {
        let done = run(&folder, arguments);
        assert_eq!((done.status, &*done.err), (status, ""), "{arguments:?}");
    }
}

#[test]
fn a_refused_report_names_the_sibling() {
    let done =
        run(folder_of(&[("A.java", JZERO)]), &["dump-scopes", "--format", "report", "A.java"]);
    assert_eq!(done.status, 2);
    assert_eq!(
        done.err,
        "error: A.java: java has no course report; try --lang jzero or --format table\n"
    );
}

#[test]
fn simple_c_that_is_saved_as_c_is_pointed_out() {
    let done = run(folder_of(&[("a.c", "int i; i = 1; return;")]), &["check", "a.c"]);
    assert_ne!(done.status, 0);
    assert!(done.err.contains("try --lang simple-c"), "{}", done.err);
}
