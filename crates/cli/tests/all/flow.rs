//! `flow`, and the warnings that come from its graphs.

use expect_test::expect;

use crate::{folder_of, run};

const TWO: &str =
    "int f(int n) {\n  while (1) if (n--) return \"a\\\"&\x1b\"[0];\n  n++;\n}\nvoid g(void) {}\n";

#[test]
fn the_picture_has_source_text_in_its_blocks_and_that_stays_text() {
    let done =
        run(folder_of(&[("a.c", TWO)]), &["flow", "a.c", "--function", "f", "--format", "dot"]);
    expect![[r##"
        digraph flow {
          fontname=Helvetica;
          node [shape=box, fontname=Courier, fontsize=11];
          edge [fontname=Helvetica, fontsize=10];
          subgraph cluster_0 {
            label="function f\na.c:1:5"; color=gray;
            g0b0 [label="entry\n", style=rounded];
            g0b0 -> g0b1 [label=""];
            g0b1 [label="2: 1\l"];
            g0b1 -> g0b2 [label="true"];
            g0b1 -> g0b4 [label="false (never)", style=dotted, color=gray, fontcolor=gray];
            g0b2 [label="2: n--\l"];
            g0b2 -> g0b3 [label="true"];
            g0b2 -> g0b1 [label="false"];
            g0b3 [label="2: return \"a\\\"&amp;\\u{1b}\"[0];\l"];
            g0b3 -> g0b5 [label=""];
            g0b4 [label="unreachable\n3: n++\l", style=filled, fillcolor="#eeeeee", color=gray, fontcolor="#666666"];
            g0b4 -> g0b5 [label=""];
            g0b5 [label="exit\n", style=rounded];
          }
        }
    "##]].assert_eq(&done.out);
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
    expect![[r#"
        ./a.c:1:29: warning[uninitialized]: `a` is read before it is assigned
        ./a.c:1:32: warning[unreachable]: this code never runs
        ./b.c:1:43: error[syntax]: expected a name, found `=`
    "#]]
    .assert_eq(&check(&["--warn", "unreachable,uninitialized", "."]));
}
