//! No answer goes stale: whatever one was made from is watched, with no word from the editor.

use std::fs;

use crate::editor::Editor;

const UNIT: (&str, &str) = ("src/a.c", "int level = LEVEL;");
const UNDEFINED: &str = "undeclared@0:12";

fn commands(flags: &str) -> String {
    format!(r#"[{{"directory": "..", "file": "src/a.c", "command": "cc {flags} -c src/a.c"}}]"#)
}

#[test]
fn compile_commands_come_change_and_go_in_an_ignored_folder() {
    let mut editor = Editor::with(&[UNIT, (".gitignore", "build/")]);
    editor.expect_errors(UNIT.0, UNDEFINED);
    for (flags, errors) in [("-DLEVEL", ""), ("-DOTHER", UNDEFINED), ("-DLEVEL", "")] {
        editor.write("build/compile_commands.json", &commands(flags));
        editor.expect_errors(UNIT.0, errors);
    }
    fs::remove_dir_all(editor.path("build")).unwrap();
    editor.expect_errors(UNIT.0, UNDEFINED);
}

#[cfg(unix)]
#[test]
fn compile_commands_are_followed_behind_a_link_even_while_it_dangles() {
    let mut editor = Editor::with(&[UNIT, (".gitignore", "/out")]);
    editor.link("compile_commands.json", "out/commands.json");
    editor.expect_errors(UNIT.0, UNDEFINED);
    for (flags, errors) in [("-DLEVEL", ""), ("-DOTHER", UNDEFINED)] {
        editor.write("out/commands.json", &commands(flags).replace("..", "."));
        editor.expect_errors(UNIT.0, errors);
    }
}

#[test]
fn a_header_that_only_a_request_has_read_is_followed() {
    let mut editor = Editor::with(&[
        ("notes.yar", "program open close"),
        ("b.c", "#include \".made/size.h\"\nint n = SIZE;"),
        (".made/size.h", "#define SIZE 1"),
    ]);
    assert_eq!(editor.places("definition", "b.c", "|SIZE"), ".made/size.h:0:8");
    editor.write(".made/size.h", "\n#define SIZE 1");
    editor.ask_until(|it| it.places("definition", "b.c", "|SIZE") == ".made/size.h:1:8");
}

#[test]
fn generated_sources_appear_and_are_cleaned() {
    let user = ("src/main/java/Till.java", "class Till { int n = new Order().size; }");
    let mut editor = Editor::with(&[user, ("pom.xml", ""), (".gitignore", "target/")]);
    let order = |it: &mut Editor| it.places("definition", user.0, "|Order");
    assert_eq!(order(&mut editor), "");
    fs::create_dir(editor.path("target")).unwrap();
    editor.write("target/generated-sources/a/Order.java", "class Order { int size; }");
    editor.ask_until(|it| order(it) == "target/generated-sources/a/Order.java:0:6");
    fs::remove_dir_all(editor.path("target")).unwrap();
    editor.ask_until(|it| order(it).is_empty());
}

#[test]
fn the_class_path_and_the_file_that_lists_it_are_followed() {
    let mut editor = Editor::with(&[
        ("A.java", "import kit.*; class A {}"),
        ("scopewell.toml", "[java]\nclasspath = ['@.build/path.txt']"),
        (".build/path.txt", ""),
    ]);
    let says = |part: &'static str| move |it: &Editor| it.has_published("A.java", part);
    editor.wait_until(says("package `kit`"));
    let entries = [".build/classes", ".build/jars/*"].map(|it| editor.path(it));
    editor.write(".build/path.txt", std::env::join_paths(entries).unwrap().to_str().unwrap());
    editor.wait_until(says("classes: no such file"));
    editor.write(".build/classes/kit/Kit.class", "");
    editor.wait_until(|it| !says("package `kit`")(it));
    editor.write(".build/jars/new.jar", "no archive");
    editor.wait_until(says("new.jar: damaged archive"));
    fs::remove_file(editor.path(".build/classes/kit/Kit.class")).unwrap();
    editor.wait_until(says("package `kit`"));
}

#[test]
fn a_configuration_that_comes_above_the_workspace_is_read() {
    let file = ("deep/down/a.yar", "program open def gold integer; close");
    let mut editor = Editor::within("deep/down", &[file]);
    editor.expect_errors(file.0, "");
    editor.write("scopewell.toml", "warn = ['unused']");
    editor.expect_errors(file.0, "unused@0:17");
}

#[test]
fn a_folder_above_the_workspace_is_swapped() {
    let unit = ("outer/inner/a.c", "#include \"size.h\"\nint n = SIZE;");
    let mut editor = Editor::within(
        "outer/inner",
        &[unit, ("outer/inner/size.h", "#define SIZE 1"), ("next/inner/size.h", "")],
    );
    editor.expect_errors(unit.0, "");
    fs::rename(editor.path("outer"), editor.path("old")).unwrap();
    fs::rename(editor.path("next"), editor.path("outer")).unwrap();
    editor.expect_errors(unit.0, "undeclared@1:8");
    editor.write("outer/inner/size.h", "#define SIZE 2");
    editor.expect_errors(unit.0, "");
}

#[test]
fn a_configuration_that_comes_beside_an_ignored_document_is_read() {
    let mut editor = Editor::with(&[UNIT, (".gitignore", "src/")]);
    editor.expect_errors(UNIT.0, UNDEFINED);
    editor.write("src/scopewell.toml", "[c]\ndefine = ['LEVEL']");
    editor.expect_errors(UNIT.0, "");
}
