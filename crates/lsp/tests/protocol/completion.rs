//! Completion as the protocol has it. The library's own tests have the cases of each language.

use serde_json::{Value, json};

use crate::editor::{Editor, each};

const PROGRAM: &str = "class A { int size; A next() { int n = 1; return this; } }";

#[test]
fn items_replace_what_is_typed_and_keep_the_nearest_first() {
    let mut editor = Editor::with(&[("A.java", PROGRAM)]);
    editor.replace("A.java", "return this;", "next().si");
    let list = editor.ask("completion", "A.java", ".si|");
    let range =
        json!({ "start": { "line": 0, "character": 49 }, "end": { "line": 0, "character": 51 } });
    let edit = json!({ "range": range, "newText": "size" });
    let size = json!({ "label": "size", "kind": 5, "detail": "int", "sortText": "0000", "textEdit": edit });
    assert_eq!((&list["items"][0], &list["isIncomplete"]), (&size, &json!(false)));
    let list = editor.ask("completion", "A.java", "1; |next");
    assert!(
        each(&list["items"], |it| it["label"].as_str().unwrap().to_owned())
            .starts_with("n size next A")
    );
}

#[test]
fn a_comparison_triggers_nothing() {
    let mut editor = Editor::with(&[("A.java", &PROGRAM.replace("1;", "1 >"))]);
    let mut cursor = editor.cursor("A.java", "1 >|");
    cursor["context"] = json!({ "triggerKind": 2, "triggerCharacter": ">" });
    assert_eq!(editor.request("textDocument/completion", cursor).unwrap(), Value::Null);
}

#[test]
fn a_long_list_is_narrowed_by_what_is_typed() {
    let declarations: String = (0..1500).map(|it| format!("def v{it} integer;\n")).collect();
    let mut editor =
        Editor::with(&[("a.yar", &format!("program open {declarations} set v149 1; close"))]);
    let list = editor.ask("completion", "a.yar", "set v149|");
    assert_eq!(
        (&list["items"][10]["label"], &list["isIncomplete"]),
        (&json!("v1499"), &json!(true))
    );
}
