//! Edits, encodings, the disk, and scopewell.toml.

use std::fs;

use scopewell::Database;
use serde_json::json;

use crate::editor::Editor;

const USER: (&str, &str) = ("User.java", "class User { int n = Tool.SIZE; }");
const TOOL: (&str, &str) = ("Tool.java", "class Tool { static int SIZE; }");

#[test]
fn diagnostics_follow_each_edit() {
    let mut editor =
        Editor::with(&[("a.yar", "program open\r\ndef gold integer;\r\nset gold 1;\r\nclose")]);
    editor.expect_errors("a.yar", "");
    editor.replace("a.yar", "set gold", "set golf");
    editor.expect_errors("a.yar", "undeclared@2:4");
    let error = &editor.published("a.yar")[0];
    assert_eq!(
        error["message"],
        "cannot find variable `golf` in this scope\nhelp: did you mean `gold`?"
    );
    assert_eq!((&error["severity"], &error["source"]), (&json!(1), &json!("scopewell")));
    editor.replace("a.yar", "set golf 1", "def gold real");
    editor.expect_errors("a.yar", "redeclared@2:4");
    assert_eq!(
        editor.published("a.yar")[0]["relatedInformation"][0]["location"]["range"]["start"]["line"],
        1
    );
    editor.close("a.yar");
    editor.expect_errors("a.yar", "");
}

#[test]
fn the_changes_of_one_notification_apply_in_turn() {
    let mut editor = Editor::with(&[("A.java", "")]);
    let at = |line, character| json!({ "line": line, "character": character });
    let changes = json!([
        { "text": "class A { int b = a; }" },
        { "range": { "start": at(0, 9), "end": at(0, 9) }, "text": "\nint ax;\n" },
        { "range": { "start": at(1, 5), "end": at(1, 6) }, "text": "" },
    ]);
    editor.change("A.java", changes, "class A {\nint a;\n int b = a; }".into());
    assert_eq!(editor.places("definition", "A.java", "= |a"), "A.java:1:4");
}

#[test]
fn positions_count_the_units_that_were_agreed() {
    let file = ("A.java", "class A { /* é𐐀 */ int n = nope; }");
    for (offered, agreed, character) in [
        (json!(null), "utf-16", 28),
        (json!(["utf-8", "utf-16"]), "utf-8", 31),
        (json!(["ebcdic", "utf-32"]), "utf-32", 27),
    ] {
        let mut editor = Editor::start(
            &[file],
            json!({ "general": { "positionEncodings": offered } }),
            Database::new(),
        );
        assert_eq!(editor.greeting["capabilities"]["positionEncoding"], agreed);
        editor.expect_errors("A.java", &format!("undeclared@0:{character}"));
        let [start, end] = [0, 3].map(|it| json!({ "line": 0, "character": character + it }));
        let change = json!([{ "range": { "start": start, "end": end }, "text": "1 + e" }]);
        editor.change("A.java", change, String::new());
        editor.expect_errors("A.java", &format!("undeclared@0:{}", character + 4));
    }
}

#[test]
fn a_closed_file_with_a_byte_order_mark_has_the_positions_of_a_clean_one() {
    let mut editor =
        Editor::with(&[USER, ("Tool.java", "\u{feff}class Tool {\r\n\tstatic int SIZE; }")]);
    assert_eq!(editor.places("definition", "User.java", "|Tool"), "Tool.java:0:6");
    assert_eq!(editor.places("definition", "User.java", "|SIZE"), "Tool.java:1:12");
}

#[test]
fn an_edit_reaches_the_other_open_files_until_it_is_discarded() {
    let mut editor = Editor::with(&[USER, TOOL]);
    editor.open(TOOL.0, TOOL.1);
    editor.expect_errors("User.java", "");
    editor.replace("Tool.java", "SIZE", "WIDTH");
    editor.expect_errors("User.java", "no-member@0:26");
    editor.close("Tool.java");
    editor.expect_errors("User.java", "");
}

#[test]
fn files_come_change_and_go_on_the_disk() {
    let mut editor =
        Editor::with(&[("User.java", "class User extends Tool { int n = this.SIZE; }")]);
    editor.expect_errors("User.java", "");
    editor.write("new/folder/Tool.java", "class Tool { private int SIZE; }");
    editor.wait_until(|it| it.published("User.java").to_string().contains("SIZE"));
    editor.write("new/folder/Tool.java", "class Tool { int SIZE; }");
    editor.expect_errors("User.java", "");
    assert_eq!(editor.places("definition", "User.java", "|SIZE"), "new/folder/Tool.java:0:17");
    fs::remove_dir_all(editor.path("new")).unwrap();
    let deleted = json!({ "changes": [{ "uri": editor.uri("new"), "type": 3 }] });
    editor.notify("workspace/didChangeWatchedFiles", deleted);
    assert_eq!(editor.places("definition", "User.java", "|Tool"), "");
}

#[test]
fn the_editors_text_wins_over_the_disk() {
    let mut editor = Editor::with(&[TOOL, USER]);
    editor.write("Tool.java", "class Tool {}");
    let changed = json!({ "changes": [{ "uri": editor.uri("Tool.java"), "type": 2 }] });
    editor.notify("workspace/didChangeWatchedFiles", changed);
    assert_eq!(editor.places("definition", "User.java", "|SIZE"), "Tool.java:0:24");
}

#[test]
fn the_configuration_is_read_and_followed() {
    let file = ("work/a.txt", "program open def gold integer; close");
    let mut editor = Editor::with(&[file, ("scopewell.toml", "[languages]\n'*.txt' = 'yarrgh'")]);
    editor.expect_errors(file.0, "");
    editor.write("scopewell.toml", "warn = ['unused']\n[languages]\n'*.txt' = 'yarrgh'");
    editor.expect_errors(file.0, "unused@0:17");
    editor.write("scopewell.toml", "wran = ['unused']");
    editor.wait_until(|it| {
        it.messages.iter().any(|it| it.starts_with("scopewell.toml: unknown key `wran`"))
    });
    editor.expect_errors(file.0, "");
}

#[test]
fn a_folder_with_a_configuration_is_a_project_of_its_own() {
    let mut editor = Editor::with(&[("b/User.java", USER.1), ("b/scopewell.toml", ""), TOOL]);
    assert_eq!(editor.places("definition", "b/User.java", "|Tool"), "");
}

#[test]
fn documents_outside_the_workspace_and_unsaved_ones_are_served() {
    let (mut editor, other) = (Editor::with(&[]), Editor::with(&[USER, TOOL]));
    let loose = other.uri("User.java");
    editor.open(&loose, USER.1);
    assert_eq!(
        editor.places("definition", &loose, "|Tool"),
        format!("{}:0:6", other.uri("Tool.java"))
    );
    editor.open_as("untitled:Untitled-1", "yarrgh", "program open set gold 1; close");
    editor.expect_errors("untitled:Untitled-1", "undeclared@0:17");
}

#[test]
fn an_added_folder_joins_the_project() {
    let (mut editor, other) = (Editor::with(&[USER]), Editor::with(&[TOOL]));
    let event = json!({ "added": [{ "uri": other.uri(""), "name": "other" }], "removed": [] });
    editor.notify("workspace/didChangeWorkspaceFolders", json!({ "event": event }));
    assert_eq!(
        editor.places("definition", "User.java", "|Tool"),
        format!("{}:0:6", other.uri("Tool.java"))
    );
}

/// Enough members come and go for the server to recycle their items on the way.
#[test]
fn after_many_edits_the_answers_equal_a_fresh_servers() {
    let mut editor = Editor::with(&[
        ("Tool.java", "class Tool { static int SIZE; int m0() { return m0(); } }"),
        USER,
    ]);
    for round in 0..300 {
        let [old, new] = [round, round + 1].map(|it| format!("m{it}() {{ return m{it}"));
        editor.replace("Tool.java", &old, &new);
        editor.expect_errors("Tool.java", "");
    }
    let mut fresh = Editor::with(&[("Tool.java", &editor.text("Tool.java")), USER]);
    for marked in ["return |m300", "|SIZE"] {
        assert_eq!(
            editor.places("references", "Tool.java", marked),
            fresh.places("references", "Tool.java", marked)
        );
    }
    assert_eq!(editor.places("references", "Tool.java", "|SIZE"), "Tool.java:0:24 User.java:0:26");
}
