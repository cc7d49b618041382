//! Inlay hints, folding, selection and progress.

use expect_test::{Expect, expect};
use scopewell::Database;
use serde_json::{Value, json};

use crate::editor::{Editor, each};

fn offset(text: &str, position: &Value) -> usize {
    let lines = text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize);
    lines.map(str::len).sum::<usize>() + position["character"].as_u64().unwrap() as usize
}

/// The text from its `first_line` on, with the hints in it.
fn check_hints(name: &str, text: &str, first_line: usize, expected: Expect) {
    let mut editor = Editor::with(&[(name, text)]);
    let mut request = editor.document(name);
    let start = json!({ "line": first_line, "character": 0 });
    request["range"] = json!({ "start": start, "end": { "line": 99, "character": 0 } });
    let (hints, mut shown) =
        (editor.request("textDocument/inlayHint", request).unwrap(), text.to_owned());
    for hint in hints.as_array().unwrap().iter().rev() {
        assert!(offset(text, &hint["position"]) >= offset(text, &start));
        shown.insert_str(
            offset(text, &hint["position"]),
            &format!("«{}»", hint["label"].as_str().unwrap()),
        );
    }
    expected.assert_eq(&shown[offset(text, &start)..]);
}

#[test]
fn java_hints_name_parameters_and_inferred_types() {
    let text = "class A { interface Step<T> { void take(T it); } A(int width, int... rest) { setTitle(0); }
void setTitle(int title) {} <T> T each(T first, Step<T> step) { return first; } int getWidth() { return 0; }
A(char mark) { this(((1 + 2) * 3), 4, 5); setTitle(1); new A(getWidth()); new A(/* width = */ 1); }
void f(A[] all) { var one = each(this, it -> {}); var made = new A(2); for (var a : all) {} }
}";
    check_hints(
        "A.java",
        text,
        2,
        expect![[r#"
        A(char mark) { this(«width:»((1 + 2) * 3), «rest:»4, 5); setTitle(1); new A(getWidth()); new A(/* width = */ 1); }
        void f(A[] all) { var one«: A» = each(«first:»this, it«: A» -> {}); var made = new A(«width:»2); for (var a«: A» : all) {} }
        }"#]],
    );
}

#[test]
fn c_hints_stay_out_of_macros() {
    let text = "int move(int __from, int to, ...); int anon(int);
#define TWICE(x) move(x, x)
#define SAME(x) ((x) + (x))
int f(int to) { __auto_type p = &to; return move(1, to, 3) + TWICE(1) + SAME(move(2, 3)) + anon(4); }";
    check_hints(
        "a.c",
        text,
        3,
        expect![
            "int f(int to) { __auto_type p«: int *» = &to; return move(«from:»1, to, 3) + TWICE(1) + SAME(move(«from:»2, «to:»3)) + anon(4); }"
        ],
    );
}

/// The first and the last line of each fold, counted from 1.
fn folds(name: &str, text: &str) -> String {
    let mut editor = Editor::with(&[(name, text)]);
    let folds = editor.request("textDocument/foldingRange", editor.document(name)).unwrap();
    let line = |it: &Value| it.as_u64().unwrap() + 1;
    let kind = |it: &Value| it["kind"].as_str().map(|it| format!(":{it}")).unwrap_or_default();
    each(&folds, |it| format!("{}-{}{}", line(&it["startLine"]), line(&it["endLine"]), kind(it)))
}

#[test]
fn a_fold_leaves_its_closing_line_in_view() {
    let java = "import a.B;\nimport a.C;\n// one\n// two\nclass A {\n/* a\n b */\nvoid f(int a,\nint b) {\n\
        if (a < b) { // no\n// run\nf(a, b);\n} else {\nf(b, a);\n}\n}\n}";
    assert_eq!(folds("A.java", java), "1-2:imports 3-4:comment 5-16 6-7:comment 9-15 10-12 13-14");
    assert_eq!(folds("A.java", &java.replace('\n', "\r\n")), folds("A.java", java));
    let c = "#include <a>\n#include <b>\n#if A\nint a;\n#else\n#define B \\\n 1\n#endif\nint t[] = {\n1,\n};\n)}";
    assert_eq!(folds("a.c", c), "1-2:imports 3-4 5-7 6-7 9-10");
    let micro =
        "PROGRAM p BEGIN\nFUNCTION VOID f() BEGIN\nINT a;\nIF (a < 1)\na := 1;\nENDIF\nEND\nEND";
    assert_eq!(folds("p.micro", micro), "1-7 2-6 4-5");
}

fn check_selections(name: &str, text: &str, marked: &str, expected: Expect) {
    let mut editor = Editor::with(&[(name, text)]);
    let mut request = editor.cursor(name, marked);
    request["positions"] = json!([request["position"]]);
    let answer = editor.request("textDocument/selectionRange", request).unwrap();
    let outward = std::iter::successors(answer.get(0), |it| it.get("parent"));
    let ends = outward.map(|it| ["start", "end"].map(|end| offset(text, &it["range"][end])));
    expected
        .assert_eq(&String::from_iter(ends.map(|[start, end]| format!("{}\n", &text[start..end]))));
}

#[test]
fn a_selection_grows_by_constructs() {
    check_selections(
        "A.java",
        "class A { int n = f(1, a * 2 + 3); }",
        "|a *",
        expect![[r#"
        a
        a * 2
        a * 2 + 3
        1, a * 2 + 3
        (1, a * 2 + 3)
        f(1, a * 2 + 3)
        n = f(1, a * 2 + 3)
        int n = f(1, a * 2 + 3);
        { int n = f(1, a * 2 + 3); }
        class A { int n = f(1, a * 2 + 3); }
    "#]],
    );
    check_selections(
        "a.c",
        "int a; int g(void) { return f(1, a * 2 + 3); }",
        "|a *",
        expect![[r#"
            a
            a * 2
            a * 2 + 3
            1, a * 2 + 3
            (1, a * 2 + 3)
            f(1, a * 2 + 3)
            return f(1, a * 2 + 3);
            { return f(1, a * 2 + 3); }
            int g(void) { return f(1, a * 2 + 3); }
            int a; int g(void) { return f(1, a * 2 + 3); }
        "#]],
    );
}

#[test]
fn a_large_project_reports_its_progress_to_an_editor_that_shows_it() {
    let texts =
        Vec::from_iter((0..120).map(|it| (format!("A{it}.java"), format!("class A{it} {{}}"))));
    let files = Vec::from_iter(texts.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    let mut editor =
        Editor::start(&files, json!({ "window": { "workDoneProgress": true } }), Database::new());
    editor.expect_errors("A0.java", "");
    let step = |it: &Value| it["value"]["kind"].as_str().unwrap_or("create").to_owned();
    let mut steps = Vec::from_iter(editor.progress.iter().map(step));
    steps.dedup();
    assert_eq!(steps.join(" "), "create begin end create begin report end");
    assert!(editor.progress.iter().any(|it| it["value"]["message"] == "120 of 120 files"));

    let mut silent = Editor::with(&files);
    silent.expect_errors("A0.java", "");
    assert!(silent.progress.is_empty());
}
