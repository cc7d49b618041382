//! Code actions. The library's own tests have the text of each fix.

use serde_json::{Value, json};

use crate::editor::{Editor, each, start};

const TEXT: &str = "interface Task { void run(); }\nclass Job implements Task { void run() {} }\n";

fn actions(marked: &str, only: Value) -> String {
    actions_in(TEXT, marked, only)
}

fn actions_in(text: &str, marked: &str, only: Value) -> String {
    let mut editor = Editor::with(&[
        ("Job.java", text),
        ("p/One.java", "package p; public class One {}"),
        ("p/Two.java", "package p; public class Two {}"),
    ]);
    let cursor = editor.cursor("Job.java", marked);
    let request = json!({
        "textDocument": cursor["textDocument"],
        "range": { "start": cursor["position"], "end": cursor["position"] },
        "context": { "diagnostics": [], "only": only },
    });
    each(&editor.request("textDocument/codeAction", request).unwrap(), |it| {
        let edit = &it["edit"]["documentChanges"][0]["edits"][0];
        format!("{} {} at {}", it["title"], edit["newText"], start(&edit["range"]))
    })
}

#[test]
fn a_diagnostic_under_the_cursor_offers_its_fix() {
    assert_eq!(actions("r|un() {}", Value::Null), r#""Make it `public`" "public " at 1:28"#);
    assert_eq!(actions("cl|ass", Value::Null), "");
    assert_eq!(actions("r|un() {}", json!(["refactor"])), "");
}

#[test]
fn organizing_imports_is_offered_unless_other_kinds_are_asked_for() {
    let text = "import p.Two;\nimport p.One;\nclass Job { One one; Two two; }";
    let sorted = r#""Organize imports" "import p.One;\nimport p.Two;\n" at 0:0"#;
    for only in [Value::Null, json!(["source.organizeImports"]), json!(["source"])] {
        assert_eq!(actions_in(text, "|class", only), sorted);
    }
    assert_eq!(actions_in(text, "|class", json!(["quickfix"])), "");
}

#[test]
fn the_certain_fixes_of_a_file_are_one_action() {
    assert_eq!(
        actions("cl|ass", json!(["source.fixAll"])),
        r#""Apply the certain fixes" "public " at 1:28"#
    );
}
