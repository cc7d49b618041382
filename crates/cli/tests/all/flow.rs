//! `flow`, and the warnings that come from its graphs.

use expect_test::expect;

use crate::{folder_of, run};

const TWO: &str =
    "int f(int n) {\n  while (1) if (n--) return \"a\\\"&\x1b\"[0];\n  n++;\n}\nvoid g(void) {}\n";

#[test]
fn the_picture_has_source_text_in_its_blocks_and_that_stays_text() {
    let done =
        run(folder_of(&[("a.c", TWO)]), &["flow", "a.c", "--function", "f", "--format", "dot"]);
    expect![[""]].assert_eq(&done.out);
}

#[test]
fn a_function_is_chosen_by_the_end_of_its_qualified_name() {
    let folder = folder_of(&[("A.java", "class A { void f() {} class BA { void f() {} } }")]);
    let count =
        |name| run(&folder, &["flow", "A.java", "--function", name]).out.matches("method").count();
    assert_eq!(["f", "A.f", "BA.f"].map(count), [2, 1, 1]);
    let done = run(&folder, &["flow", "A.java", "--function", "g"]);
    assert_eq!((done.status, &*done.err), (2, "error: A.java: no function here is called `g`\n"));
}

#[test]
fn the_warnings_are_given_only_if_asked_for_and_not_beside_a_syntax_error() {
    let text = "int f(void) { int a; return a; a++; }";
    let folder = folder_of(&[("a.c", text.to_owned()), ("b.c", format!("{text} int = ;"))]);
    let check = |more: &[&str]| run(&folder, &[&["check", "--format", "short"], more].concat()).out;
    assert_eq!(check(&["a.c"]), "");
    expect![[""]].assert_eq(&check(&["--warn", "unreachable,uninitialized", "."]));
}
