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
    let data = json!({ "uri": editor.uri("A.java"), "at": range["end"] });
    let size = json!({ "label": "size", "kind": 5, "detail": "int", "sortText": "0000", "textEdit": edit, "data": data });
    assert_eq!(list, json!({ "isIncomplete": true, "items": [size] }));
}

#[test]
fn a_class_brings_its_import_and_its_documentation_comes_when_asked_for() {
    let class = "package zoo;\n/** Has stripes. */ public class Zebra {}";
    let mut editor = Editor::with(&[("A.java", "class A { Zebr it; }"), ("zoo/Zebra.java", class)]);
    let item = editor.ask("completion", "A.java", "Zebr|")["items"][0].clone();
    assert_eq!((&item["detail"], &item["documentation"]), (&json!("zoo.Zebra"), &Value::Null));
    assert_eq!(item["additionalTextEdits"][0]["newText"], "import zoo.Zebra;\n\n");
    editor.replace("A.java", "Zebr", "Zebra");
    let resolved = editor.request("completionItem/resolve", item.clone()).unwrap();
    assert!(
        resolved["documentation"]["value"].as_str().unwrap().contains("Has stripes."),
        "{resolved}"
    );
    assert_eq!(resolved["textEdit"], item["textEdit"]);
    let foreign = json!({ "label": "other" });
    assert_eq!(editor.request("completionItem/resolve", foreign.clone()).unwrap(), foreign);
}

#[test]
fn an_inclusion_offers_the_headers_and_folders_on_the_disk() {
    let files = [
        ("lib/ring.h", ""),
        ("lib/ring.c", ""),
        ("lib/rope/knot.h", ""),
        ("a.c", "#include \"lib/\"\n"),
    ];
    let mut editor = Editor::with(&files);
    let mut cursor = editor.cursor("a.c", "lib/|");
    cursor["context"] = json!({ "triggerKind": 2, "triggerCharacter": "/" });
    let list = editor.request("textDocument/completion", cursor).unwrap();
    assert_eq!(each(&list["items"], |it| it["label"].as_str().unwrap().to_owned()), "ring.h rope/");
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
        (&list["items"][0]["label"], list["items"].as_array().unwrap().len()),
        (&json!("v149"), 11)
    );
}
