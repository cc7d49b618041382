//! Each editor gets only what it says that it understands.

use scopewell::Database;
use serde_json::{Value, json};

use crate::editor::{Editor, each};

const UNIT: (&str, &str) = ("a.c", "struct box { int size; };\nenum { RED };\nint n = RED;");

/// The kinds of the enumerator in the outline, in a search and in a completion.
fn kinds_of_red(capabilities: Value) -> [String; 3] {
    let mut editor = Editor::start(&[UNIT], capabilities, Database::new());
    let outline = editor.request("textDocument/documentSymbol", editor.document(UNIT.0)).unwrap();
    let found = editor.request("workspace/symbol", json!({ "query": "" })).unwrap();
    let offered = editor.ask("completion", UNIT.0, "= |RED")["items"].take();
    [outline, found, offered].map(|list| {
        let all = list.as_array().unwrap().iter();
        let red: Value =
            all.filter(|it| it["name"] == "RED" || it["label"] == "RED").cloned().collect();
        each(&red, |it| it["kind"].to_string())
    })
}

#[test]
fn kinds_are_among_those_that_the_editor_lists() {
    let listing = |outline: &[u8], search: &[u8], completion: &[u8]| {
        json!({
            "textDocument": {
                "documentSymbol": { "symbolKind": { "valueSet": outline } },
                "completion": { "completionItemKind": { "valueSet": completion } },
            },
            "workspace": { "symbol": { "symbolKind": { "valueSet": search } } },
        })
    };
    assert_eq!(kinds_of_red(json!({})), ["14", "14", "12"]);
    assert_eq!(kinds_of_red(listing(&[22], &[13], &[20])), ["22", "13", "20"]);
    assert_eq!(kinds_of_red(listing(&[14], &[22], &[1])), ["14", "22", "null"]);
}

#[test]
fn renames_are_prepared_only_for_an_editor_that_can_ask() {
    let provider = |capabilities| {
        Editor::start(&[], capabilities, Database::new()).greeting["capabilities"]["renameProvider"]
            .take()
    };
    assert_eq!(provider(json!({})), json!(true));
    let able = json!({ "textDocument": { "rename": { "prepareSupport": true } } });
    assert_eq!(provider(able), json!({ "prepareProvider": true }));
}

#[test]
fn an_old_editor_names_its_folder_by_a_path() {
    let files = [("a/User.java", "class User { Tool tool; }"), ("b/Tool.java", "class Tool {}")];
    let hello =
        |it: &Editor| json!({ "rootUri": null, "rootPath": it.path(""), "capabilities": {} });
    let mut editor = Editor::greeting_with(&files, Database::new(), hello);
    assert_eq!(editor.places("definition", "a/User.java", "|Tool"), "b/Tool.java:0:6");
}
