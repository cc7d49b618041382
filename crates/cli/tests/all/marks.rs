//! No view of the scopes contradicts `check`.

use std::path::Path;

use expect_test::expect;
use scopewell_testing::samples;
use serde_json::Value;

use crate::{folder_of, run, test_data};

const NAME_ERRORS: [&str; 5] = ["undeclared", "redeclared", "ambiguous", "no-member", "cyclic"];

const JAVA: &str = "class A {
    class Loop extends Loop {}
    interface I { int K = 1; } interface J { int K = 2; }
    interface Both extends I, J {}
    void f(int n) { { int n; } n = Both.K; }
}
";

const C: &str = "#define NEXT (count + 1)
int f(int);
long f(int);
int g(void) { struct open v; return NEXT; }
";

fn dump(folder: &Path, format: &str, name: &str) -> String {
    run(folder, &["dump-scopes", "--format", format, name]).out
}

/// Returns how many name errors the file has.
fn assert_marked(folder: &Path, name: &str) -> usize {
    let json = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    let checked = json(run(folder, &["check", "--format", "json", name]).out);
    let errors = checked["diagnostics"].as_array().unwrap().iter().filter(|it| {
        it["severity"] == "error"
            && it["span"]["path"] == name
            && NAME_ERRORS.iter().any(|&code| it["code"] == code)
    });
    let errors: Vec<_> = errors.collect();
    let (tree, graph) = (dump(folder, "tree", name), json(dump(folder, "json", name)));
    for span in errors.iter().map(|it| &it["span"]) {
        let margin = format!("{}:{} ", span["line"], span["column"]);
        let is_marked = |line: &str| line.trim_start().starts_with(&margin) && line.contains('✗');
        assert!(tree.lines().any(is_marked), "{span} in\n{tree}");
        assert!(graph["errors"].as_array().unwrap().iter().any(|it| it["span"] == *span), "{span}");
    }
    errors.len()
}

#[test]
fn each_name_error_of_check_is_marked_in_the_tree() {
    let all = samples(test_data(), scopewell::front_ends);
    let counts = all.iter().map(|sample| {
        let name = sample.path.file_name().unwrap().to_str().unwrap();
        assert_marked(sample.path.parent().unwrap(), name)
    });
    assert!(counts.sum::<usize>() > 0);
    let folder = folder_of(&[("A.java", JAVA), ("a.c", C)]);
    assert_eq!(["A.java", "a.c"].map(|name| assert_marked(folder.path(), name)), [3, 3]);
}

#[test]
fn each_view_marks_the_declarations_that_are_at_fault() {
    let folder = folder_of(&[("A.java", JAVA), ("a.c", C)]);
    let marked = |format| {
        let both = dump(folder.path(), format, "A.java") + &dump(folder.path(), format, "a.c");
        let lines = both.lines().filter(|it| it.contains('✗') || it.contains("redeclares"));
        lines.map(|line| format!("{}\n", line.trim())).collect::<String>()
    };
    expect![[r#"
        2:11  │ │ class Loop  ✗ CYCLIC: `Loop` inherits from itself
        5:27  │ │ │ │ │ variable n: int  ✗ REDECLARES the parameter at 5:16
        5:41  │ │ │ │   reads K  ✗ AMBIGUOUS
        3:6   │ function f: long (int)  ✗ REDECLARED: `f` is declared as `long (int)` here, and as `int (int)` before
        4:22  │ │ struct open  ✗ UNDECLARED: `struct open` has no definition, so the size of `v` is not known
        4:37  │ │   ✗ UNDECLARED: cannot find variable `count` in this scope
    "#]].assert_eq(&marked("tree"));
    expect![[r#"
        Loop  class          class A          2  ✗ CYCLIC
        n     int            block at line 5  5  ✗ REDECLARED
        f     long (int)   extern       2 3  ✗ REDECLARED
        open  struct       block local  4  ✗ UNDECLARED
    "#]]
    .assert_eq(&marked("table"));
    expect![[r##"
        <tr><td port="r1" align="left">class Loop <font color="#c01826">✗ CYCLIC</font></td></tr>
        <tr><td port="r0" align="left">variable n: int <font color="#c01826">✗ REDECLARED</font></td></tr>
        s8:r0:w -> s6:r0:e [label=redeclares, style=dashed, color="#c01826", fontcolor="#c01826", constraint=false];
        <tr><td port="r2" align="left">function f: long (int) <font color="#c01826">✗ REDECLARED</font></td></tr>
        <tr><td port="r0" align="left">struct open <font color="#c01826">✗ UNDECLARED</font></td></tr>
    "##]].assert_eq(&marked("dot"));

    let graph: Value = serde_json::from_str(&dump(folder.path(), "json", "A.java")).unwrap();
    let local = graph["symbols"].as_array().unwrap().last().unwrap();
    let at = |list: &str, index: &Value| &graph[list][index.as_u64().unwrap() as usize];
    assert_eq!(local["hides"], Value::Null);
    assert_eq!(at("symbols", &local["redeclares"])["kind"], "parameter");
    assert_eq!(at("errors", &local["error"])["code"], "redeclared");
}

#[test]
fn explain_tells_of_a_redeclaration() {
    let folder = folder_of(&[("A.java", "class A { void f(int n) { { int n; n++; } } }")]);
    let explain = |place| run(&folder, &["explain", place]).out;
    expect![[r#"
        A.java:1:33: this declares variable n: int
          in the block scope (line 1)
          the parameter at 1:22 came first, and may not be declared again here
          it is used at 1:36
        error: `n` is already declared in this scope
        A.java:1:36: looking up `n` (read-write)
          1. block scope (line 1): found the variable at 1:33
          2. block scope (line 1): nothing
          3. function scope of f (line 1): the parameter at 1:22 is redeclared, which is an error
          4. class scope of A (line 1): nothing
          5. file scope (line 1): nothing
        It means variable n: int, declared at A.java:1:33.
    "#]]
    .assert_eq(&(explain("A.java:1:33") + &explain("A.java:1:36")));
}
