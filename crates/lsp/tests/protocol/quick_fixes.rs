//! Code actions. The library's own tests have the text of each fix.

use serde_json::{Value, json};

use crate::editor::{Editor, each, start};

const TEXT: &str = "interface Task { void run(); }\nclass Job implements Task { void run() {} }\n";

fn actions(marked: &str, only: Value) -> String {
    let mut editor = Editor::with(&[("Job.java", TEXT)]);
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
