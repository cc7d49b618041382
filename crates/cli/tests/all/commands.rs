//! The formats and exit statuses that scripts depend on.

use expect_test::expect;
use serde_json::{Value, json};

use crate::{Run, command, folder_of, run, test_data};

const PROGRAM: &str = "program open
  def a integer;
  if (a < 1) open
    write b;
    def a real; set a a;
  close
  def b real;
close";

fn on_program(arguments: &[&str]) -> Run {
    run(folder_of(&[("p.yar", PROGRAM)]), arguments)
}

#[test]
fn refs_has_a_row_for_each_use() {
    let rows = "p.yar:3:7\ta\tp.yar:2:7\np.yar:4:11\tb\t?\np.yar:5:21\ta\tp.yar:5:9\np.yar:5:23\ta\tp.yar:5:9\n";
    assert_eq!(
        on_program(&["refs", "p.yar"]),
        Run { status: 0, out: rows.into(), err: String::new() }
    );
}

#[test]
fn the_table_has_a_row_for_each_symbol() {
    expect![[r#"
        tally.micro (micro)
        NAME   TYPE          SCOPE             LINES
        nl     STRING        global            3 25
        total  INT           global            4 25
        even   (INT) -> INT  global            6 15 23
        n      INT           function even     6 8 9
        odd    (INT) -> INT  global            9 12
        n      INT           function odd      12 14 15
        main   () -> VOID    global            18
        i      INT           function main     20 21 23
        total  FLOAT         block at line 22  22 23
    "#]]
    .assert_eq(
        &run(test_data().join("micro"), &["dump-scopes", "--format", "table", "tally.micro"]).out,
    );
}

#[test]
fn explain_shows_each_scope_and_what_is_hidden() {
    expect![[r#"
        p.yar:5:23: looking up `a` (read)
          1. block scope (lines 3-6): found the variable at 5:9
          2. block scope (lines 1-8): the variable at 2:7 is hidden
        It means variable a: real, declared at p.yar:5:9.
    "#]]
    .assert_eq(&on_program(&["explain", "p.yar:5:23"]).out);
    expect![[r#"
        p.yar:4:11: looking up `b` (read)
          1. block scope (lines 3-6): nothing
          2. block scope (lines 1-8): the variable at 7:7 comes too late to be visible
        It is not declared.
        note: 7:7: `b` is declared later, and is visible only from here on
    "#]]
    .assert_eq(&on_program(&["explain", "p.yar:4:11", "."]).out);
    expect![[r#"
        p.yar:5:9: this declares variable a: real
          in the block scope (lines 3-6)
          it hides the variable at 2:7
          it is used at 5:21, 5:23
    "#]]
    .assert_eq(&on_program(&["explain", "p.yar:5:9"]).out);
}

#[test]
fn explain_refuses_a_place_without_a_name() {
    for place in ["p.yar:1:1", "p.yar:99:1", "p.yar:0:1", "p.yar", "q.yar:1:1", ".:1:1"] {
        let done = on_program(&["explain", place]);
        assert_eq!((done.status, done.out.as_str()), (2, ""), "{place}");
        assert!(done.err.starts_with("error: "), "{place}");
    }
}

#[test]
fn only_check_fails_on_an_error_and_nothing_on_a_warning() {
    let short = on_program(&["check", "--format", "short", "p.yar"]);
    assert_eq!(
        (short.status, short.out.as_str()),
        (1, "p.yar:4:11: error[undeclared]: cannot find variable `b` in this scope\n")
    );
    for command in ["dump-scopes", "dump-syntax", "dump-hir", "refs"] {
        assert_eq!(run(test_data(), &[command, "micro/broken.micro"]).status, 0);
    }
    let warned = run(test_data(), &["check", "micro/tally.micro"]);
    assert_eq!((warned.status, warned.out.starts_with("warning[shadowed]")), (0, true));
}

#[test]
fn a_report_that_cannot_be_made_says_why() {
    let report = |file| run(test_data(), &["dump-scopes", "--format", "report", file]);
    let (undefined, broken) = (report("yarrgh/plunder.yar"), report("micro/broken.micro"));
    assert_eq!((undefined.status, broken.status), (2, 1));
    expect![[r#"
        error: yarrgh/plunder.yar: yarrgh has no course report; try --format table
        error: micro/broken.micro: there is no report for a program with a syntax error (at 5:3: expected `;`, found `FLOAT`)
    "#]].assert_eq(&(undefined.err + &broken.err));
}

fn span(line: u32, column: u32) -> Value {
    json!({"path": "p.yar", "line": line, "column": column, "end_line": line, "end_column": column + 1})
}

#[test]
fn scopes_as_json_follow_the_schema() {
    let graph: Value =
        serde_json::from_str(&on_program(&["dump-scopes", "--format", "json", "p.yar"]).out)
            .unwrap();
    assert_eq!(
        (&graph["version"], &graph["files"]),
        (&json!(1), &json!([{"path": "p.yar", "language": "yarrgh"}]))
    );
    let inner = json!({"path": "p.yar", "line": 3, "column": 14, "end_line": 6, "end_column": 8});
    assert_eq!(
        graph["scopes"][1],
        json!({"id": 1, "kind": "block", "parent": 0, "owner": null, "symbols": [2], "span": inner})
    );
    assert_eq!(
        graph["symbols"][2],
        json!({
            "id": 2, "key": "p.yar#body/variable a~1", "name": "a",
            "kind": "variable", "type": "real", "modifiers": [], "storage": "local",
            "scope": 1, "hides": 0, "redeclares": null, "span": span(5, 9),
        })
    );
    let name = |name, access, resolution, symbol: Value, span| json!({"name": name, "access": access, "scope": 1, "resolution": resolution, "symbol": symbol, "span": span});
    let mut undeclared = name("b", "read", "not-found", json!(null), span(4, 11));
    undeclared["error"] = json!(0);
    assert_eq!(graph["uses"][1], undeclared);
    let message = "cannot find variable `b` in this scope";
    assert_eq!(
        graph["errors"][0],
        json!({"code": "undeclared", "message": message, "span": span(4, 11)})
    );
    assert_eq!(graph["uses"][2], name("a", "write", "found", json!(2), span(5, 21)));
}

#[test]
fn diagnostics_as_json_follow_the_schema() {
    let document: Value =
        serde_json::from_str(&on_program(&["check", "--format", "json", "p.yar"]).out).unwrap();
    assert_eq!(
        document,
        json!({"version": 1, "diagnostics": [{
            "severity": "error", "code": "undeclared", "message": "cannot find variable `b` in this scope",
            "span": span(4, 11), "help": null, "fix": null,
            "labels": [{"message": "`b` is declared later, and is visible only from here on", "span": span(7, 7)}],
        }]})
    );
}

#[test]
fn output_does_not_depend_on_the_thread_count() {
    for arguments in [&["check"][..], &["refs"], &["dump-scopes", "--format", "json"]] {
        let with = |threads| run(test_data(), &[arguments, &[".", "--threads", threads]].concat());
        assert_eq!(with("1"), with("7"));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = folder_of(&[("p.yar", format!("program open {} close", "write 1;".repeat(5000)))]);
    let mut child = command(folder.path(), &["dump-syntax", "p.yar"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let folder = folder_of(&[(
        "p.micro",
        "PROGRAM p BEGIN STRING s := \"\x1b[2J\u{202e}\u{9b}\"; \x1b[2J END",
    )]);
    for arguments in [
        &["check"][..],
        &["check", "--format", "short"],
        &["dump-scopes"],
        &["dump-syntax"],
        &["dump-hir"],
    ] {
        let out = run(&folder, &[arguments, &["p.micro"]].concat()).out;
        assert!(
            !out.is_empty() && !out.contains(['\x1b', '\u{202e}', '\u{9b}']),
            "{arguments:?}: {out:?}"
        );
    }
}

#[test]
fn a_very_long_line_is_cut_and_keeps_its_column() {
    let folder = folder_of(&[(
        "p.yar",
        format!("program open def a real;{} def a real; close", " ".repeat(50_000)),
    )]);
    let out = run(folder, &["check", "p.yar"]).out;
    assert!(
        out.contains("p.yar:1:50030") && out.contains("p.yar:1:18") && out.len() < 2000,
        "{out}"
    );
}

const RECURSIVE: &str = "int n;\nprint(f(n));\nreturn;\nint f(int a) { return f(a); }";

#[test]
fn calls_as_json_follow_the_schema() {
    let out = run(folder_of(&[("p.sc", RECURSIVE)]), &["calls", "--format", "json", "p.sc"]).out;
    let graph: Value = serde_json::from_str(&out).unwrap();
    let span = |line: u32, column: u32| json!({"path": "p.sc", "line": line, "column": column, "end_line": line, "end_column": column + 1});
    assert_eq!((&graph["version"], &graph["groups"]), (&json!(1), &json!([[1]])));
    assert_eq!(
        (&graph["functions"][0]["name"], &graph["functions"][0]["callees"]),
        (&json!(null), &json!([2, 1]))
    );
    assert_eq!(
        graph["functions"][1],
        json!({"id": 1, "name": "f", "kind": "function", "span": span(4, 5), "callees": [1]})
    );
    assert_eq!(
        graph["functions"][2],
        json!({"id": 2, "name": "print", "kind": "function", "span": null, "callees": []})
    );
    assert_eq!(graph["calls"][2], json!({"caller": 1, "callee": 1, "span": span(4, 23)}));
}

#[test]
#[cfg(unix)]
fn calls_as_dot_keep_a_path_as_text() {
    let folder = folder_of(&[("a\"\\N&lt;.sc", RECURSIVE)]);
    expect![[r#"
        digraph calls {
          node [shape=box];
          f0 [label="(main program)\n./a\"\\N&amp;lt;.sc:2:1"];
          f1 [label="f\n./a\"\\N&amp;lt;.sc:4:5"];
          f2 [label="print\nbuilt in"];
          subgraph cluster_0 { label="recursive"; style=dashed; f1; }
          f0 -> f2;
          f0 -> f1;
          f1 -> f1;
        }
    "#]]
    .assert_eq(&run(folder, &["calls", "--format", "dot", "."]).out);
}

#[test]
fn warn_and_allow_take_the_codes_of_warnings() {
    let codes = |options: &[&str]| -> Vec<String> {
        let out = on_program(&[&["check", "--format", "short", "p.yar"], options].concat()).out;
        out.lines().map(|line| line.split(['[', ']']).nth(1).unwrap().to_owned()).collect()
    };
    assert_eq!(
        codes(&["--warn", "unused", "--warn", "shadowed"]),
        ["undeclared", "shadowed", "unused"]
    );
    assert_eq!(
        codes(&["--allow", "unused", "--warn", "unused,shadowed"]),
        ["undeclared", "shadowed"]
    );
    assert_eq!(on_program(&["check", "--allow", "redeclared", "p.yar"]).status, 2);
}

#[test]
fn help_has_examples_and_completions_know_the_languages() {
    assert!(on_program(&["--help"]).out.contains("Examples:\n  scopewell check ."));
    let script = on_program(&["completions", "bash"]).out;
    assert!(script.contains("dump-scopes") && script.contains("yarrgh"), "{script}");
}
