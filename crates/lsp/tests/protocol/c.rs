//! What a preprocessor and several units ask of the server.

use serde_json::Value;

use crate::editor::{Editor, each};

const MAIN: &str = "\
#include \"shape.h\"
int twice(struct shape *s) {
#ifdef DEBUG
    trace(s);
#endif
    return 2 * area(s) + SIDES;
}";

fn editor() -> Editor {
    Editor::with(&[
        ("main.c", MAIN),
        ("shape.h", "#define SIDES 4\nstruct shape { int size; };\nint area(struct shape *s);"),
        ("shape.c", "#include \"shape.h\"\nint area(struct shape *s) { return s->size; }"),
    ])
}

#[test]
fn a_function_has_a_declaration_and_a_definition() {
    let mut editor = editor();
    assert_eq!(editor.places("declaration", "main.c", "|area"), "shape.h:2:4");
    assert_eq!(editor.places("definition", "main.c", "|area"), "shape.c:1:4");
    assert_eq!(editor.places("definition", "main.c", "|SIDES"), "shape.h:0:8");
    assert_eq!(
        editor.places("references", "main.c", "|area"),
        "main.c:5:15 shape.c:1:4 shape.h:2:4"
    );
}

#[test]
fn a_half_typed_member_is_completed_and_an_edit_of_a_header_reaches_its_units() {
    let mut editor = editor();
    editor.replace("main.c", "SIDES", "s->");
    let list = editor.ask("completion", "main.c", "s->|");
    assert_eq!(each(&list["items"], |it| it["label"].as_str().unwrap().into()), "size");
    editor.replace("main.c", "s->", "s->size");
    editor.expect_errors("main.c", "");
    editor.open("shape.h", "struct shape { int side; };\nint area(struct shape *s);");
    editor.expect_errors("main.c", "no-member@5:28");
}

#[test]
fn a_skipped_branch_is_dimmed() {
    let mut editor = editor();
    let legend =
        editor.greeting["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"].clone();
    let tokens =
        editor.request("textDocument/semanticTokens/full", editor.document("main.c")).unwrap();
    let numbers: Vec<_> =
        tokens["data"].as_array().unwrap().iter().filter_map(Value::as_u64).collect();
    let dimmed: Vec<_> =
        numbers.chunks(5).filter(|it| legend[it[3] as usize] == "comment").collect();
    assert!(matches!(dimmed[..], [[2, 4, 9, ..]]), "{dimmed:?}");
}

#[test]
fn an_included_file_that_is_none_of_the_projects_is_followed_on_the_disk() {
    let text = "#include \"list.inc\"\nint n = listed;";
    let mut editor = Editor::with(&[("main.c", text), ("list.inc", "")]);
    editor.expect_errors("main.c", "undeclared@1:8");
    editor.write("list.inc", "enum { listed };");
    editor.expect_errors("main.c", "");
}

#[test]
fn a_header_has_the_faults_that_the_open_units_find_in_it() {
    let mut editor = Editor::with(&[
        ("both.h", "#ifdef WIDE\nint wide = typo;\n#endif"),
        ("a.c", "#include \"both.h\""),
    ]);
    editor.expect_errors("both.h", "");
    editor.open("b.c", "#define WIDE\n#include \"both.h\"");
    editor.expect_errors("both.h", "undeclared@1:11");
    editor.close("b.c");
    editor.expect_errors("both.h", "");
}

#[test]
fn answers_stay_the_same_through_the_trims_between_requests() {
    let mut editor = editor();
    for _ in 0..40 {
        assert_eq!(editor.places("definition", "main.c", "|area"), "shape.c:1:4");
    }
}
