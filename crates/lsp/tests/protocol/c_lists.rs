//! The units that a compile_commands.json lists, those that it lists twice, and those that it lacks.

use serde_json::{Value, json};

use crate::{
    editor::{Editor, each, start},
    rename::{refusal, rename},
};

const TWO_WAYS: &str = "\
#include \"a.h\"
static int count;
int f(int n) {
#ifdef SHARED
    n += count + helper();
#else
    n -= count;
#endif
    return n;
}
#ifdef SHARED
int exported(void) { return f(count); }
#endif
";

fn list(entries: &[(&str, &str)]) -> String {
    let entry = |(file, flags): &(&str, &str)| {
        let command = format!("cc {flags} -c {file}");
        json!({"directory": "..", "file": file, "command": command})
    };
    Value::from_iter(entries.iter().map(entry)).to_string()
}

fn with_two_ways() -> Editor {
    Editor::with(&[
        ("a.c", TWO_WAYS),
        ("a.h", "int f(int), exported(void), helper(void);"),
        ("b.c", "#include \"a.h\"\nint helper(void) { return exported(); }"),
        ("build/compile_commands.json", &list(&[("a.c", ""), ("a.c", "-DSHARED"), ("b.c", "")])),
    ])
}

fn renamed(editor: &mut Editor, name: &str, marked: &str) -> String {
    let edit = rename(editor, name, marked, "other").unwrap();
    each(&edit["documentChanges"], |it| {
        let places = each(&it["edits"], |it| start(&it["range"]));
        format!("{} {places};", editor.name_of(&it["textDocument"]["uri"]))
    })
}

#[test]
fn an_edit_in_a_body_is_checked_both_ways() {
    let mut editor = with_two_ways();
    editor.expect_errors("a.c", "");
    editor.replace("a.c", "+= count", "+= cont");
    editor.expect_errors("a.c", "undeclared@4:9");
    editor.replace("a.c", "return n", "return m");
    editor.expect_errors("a.c", "undeclared@4:9 undeclared@8:11");
    editor.replace("a.c", "f(count)", "f(total)");
    editor.replace("a.c", "+= cont", "+= count");
    editor.expect_errors("a.c", "undeclared@8:11 undeclared@11:30");
}

#[test]
fn a_place_is_answered_in_a_way_that_compiles_it() {
    let mut editor = with_two_ways();
    assert_eq!(editor.places("definition", "a.c", "+= |count"), "a.c:1:11");
    assert_eq!(editor.places("definition", "a.c", "|helper"), "b.c:1:4");
    assert_eq!(editor.places("definition", "b.c", "|exported"), "a.c:11:4");
    assert_eq!(editor.places("definition", "a.h", "|f("), "a.c:2:4");
}

#[test]
fn references_and_renames_reach_both_ways() {
    let mut editor = with_two_ways();
    for marked in ["-= |count", "+= |count"] {
        let places = editor.places("references", "a.c", marked);
        assert_eq!(places, "a.c:1:11 a.c:4:9 a.c:6:9 a.c:11:30");
        assert_eq!(renamed(&mut editor, "a.c", marked), "a.c 1:11 4:9 6:9 11:30;");
    }
    assert_eq!(editor.places("references", "a.c", "|n +="), "a.c:2:10 a.c:4:4 a.c:6:4 a.c:8:11");
    assert_eq!(renamed(&mut editor, "a.c", "int |n"), "a.c 2:10 4:4 6:4 8:11;");
    assert_eq!(renamed(&mut editor, "b.c", "|exported"), "a.c 11:4; a.h 0:12; b.c 1:26;");
}

#[test]
fn an_unlisted_file_is_checked_in_full_and_renamed_along() {
    let fresh = "extern int level;\nint f(void) { return level + LEVEL + typo; }";
    let mut editor = Editor::with(&[
        ("a.c", "int level = LEVEL;"),
        ("fresh.c", fresh),
        ("build/compile_commands.json", &list(&[("a.c", "-DLEVEL")])),
    ]);
    assert_eq!(renamed(&mut editor, "a.c", "|level"), "a.c 0:4; fresh.c 0:11 1:21;");
    editor.open("fresh.c", fresh);
    editor.expect_errors("fresh.c", "undeclared@1:37");
}

#[test]
fn a_name_in_a_generated_unit_is_not_renamed() {
    let mut editor = Editor::with(&[
        ("a.c", "int level;"),
        (".gitignore", "build/"),
        ("build/made.c", "extern int level;"),
        ("build/compile_commands.json", &list(&[("a.c", ""), ("build/made.c", "")])),
    ]);
    let reason = refusal(&mut editor, "a.c", "|level", "other");
    assert!(reason.contains("build/made.c:1:12: a build writes this file"), "{reason}");
}

#[test]
fn a_response_file_is_followed() {
    let mut editor = Editor::with(&[
        ("a.c", "int level = LEVEL;"),
        (".gitignore", "build/"),
        ("build/flags", "-DOTHER"),
        ("build/compile_commands.json", &list(&[("a.c", "@build/flags")])),
    ]);
    editor.expect_errors("a.c", "undeclared@0:12");
    editor.write("build/flags", "-DLEVEL");
    editor.expect_errors("a.c", "");
}

#[test]
fn what_is_built_answers_before_what_is_not() {
    let port = "#include \"os.h\"\nint tick(void) { return 0; }";
    let mut editor = Editor::with(&[
        ("os.h", "int tick(void);"),
        ("aix.c", port),
        ("linux.c", port),
        ("main.c", "#include \"os.h\"\nint main(void) { return tick(); }"),
        ("build/compile_commands.json", &list(&[("linux.c", ""), ("main.c", "")])),
    ]);
    assert_eq!(editor.places("definition", "main.c", "|tick"), "linux.c:1:4");
    assert_eq!(editor.places("definition", "os.h", "|tick"), "linux.c:1:4");
}
