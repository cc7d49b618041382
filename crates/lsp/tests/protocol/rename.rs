//! Renaming as the protocol has it. The library's own tests have the cases of each language.

use expect_test::expect;
use lsp_server::ErrorCode;
use scopewell::Database;
use serde_json::{Value, json};

use crate::editor::{Answer, Editor, each, start};

const FILES: [(&str, &str); 2] = [
    ("Tool.java", "public class Tool { int size; Tool(int n) { size = n; } }"),
    ("User.java", "class User { int n = new Tool(1).size; }"),
];

pub(crate) fn rename(editor: &mut Editor, name: &str, marked: &str, new_name: &str) -> Answer {
    let mut cursor = editor.cursor(name, marked);
    cursor["newName"] = new_name.into();
    editor.request("textDocument/rename", cursor)
}

pub(crate) fn refusal(editor: &mut Editor, name: &str, marked: &str, new_name: &str) -> String {
    let error = rename(editor, name, marked, new_name).unwrap_err();
    assert_eq!(error.code, ErrorCode::RequestFailed as i32);
    editor.relative(&error.message)
}

#[test]
fn a_class_takes_along_its_constructor_and_then_its_file() {
    let mut editor = Editor::with(&FILES);
    let edit = rename(&mut editor, "User.java", "|Tool", "Gadget").unwrap();
    let steps = each(&edit["documentChanges"], |it| match it.get("textDocument") {
        Some(file) => {
            let places = each(&it["edits"], |it| start(&it["range"]));
            format!("{} v{}: {places};", editor.name_of(&file["uri"]), file["version"])
        }
        None => format!("{} -> {}", editor.name_of(&it["oldUri"]), editor.name_of(&it["newUri"])),
    });
    assert_eq!(steps, "Tool.java v1: 0:13 0:30; User.java vnull: 0:25; Tool.java -> Gadget.java");
}

const SHOP: [(&str, &str); 4] = [
    ("src/main/java/org/shop/Till.java", "package org.shop; public class Till {}"),
    (
        "src/main/java/org/shop/tax/Rate.java",
        "package org.shop.tax; class Rate { org.shop.Till t; }",
    ),
    ("src/main/resources/org/shop/greeting.txt", "Welcome"),
    ("pom.xml", "<project><groupId>org.shop</groupId><artifactId>shop</artifactId></project>"),
];

#[test]
fn a_package_takes_along_its_folders_of_sources_and_of_resources() {
    let mut editor = Editor::with(&SHOP);
    let edit = rename(&mut editor, SHOP[0].0, "org.|shop", "store").unwrap();
    let steps = each(&edit["documentChanges"], |it| match it.get("textDocument") {
        Some(_) => format!("{};", each(&it["edits"], |it| start(&it["range"]))),
        None => format!("{} -> {};", editor.name_of(&it["oldUri"]), editor.name_of(&it["newUri"])),
    });
    let moved = |root| format!("src/main/{root}/org/shop -> src/main/{root}/org/store;");
    assert_eq!(steps, format!("0:12; 0:12 0:39; {} {}", moved("java"), moved("resources")));
}

#[test]
fn a_package_that_a_resource_names_is_kept() {
    for (path, text) in [
        ("src/main/resources/beans.xml", "<scan package=\"org.shop\"/>"),
        ("src/main/resources/META-INF/services/org.shop.Till", ""),
        ("src/main/java/Boot.java", "class Boot { String s = \"/org/shop/greeting.txt\"; }"),
    ] {
        let mut editor = Editor::with(&[SHOP[0], SHOP[3], (path, text)]);
        let message = refusal(&mut editor, SHOP[0].0, "org.|shop", "store");
        assert!(message.contains(path), "{message}");
    }
}

#[test]
fn a_macro_that_a_build_may_define_is_kept() {
    let unit = ("a.c", "#ifndef MOST\n#define MOST 3\n#endif\nint a[MOST];");
    let mut editor = Editor::with(&[unit, ("Makefile", "large:\n\t./build.sh -DMOST=9\n")]);
    let message = refusal(&mut editor, "a.c", "a[|MOST", "LAST");
    assert!(message.ends_with("Makefile:2:13: a build may define the macro here"), "{message}");
}

#[test]
fn a_plain_editor_gets_plain_edits_and_no_half_of_a_rename() {
    let mut editor = Editor::start(&FILES, json!({}), Database::new());
    let edit = rename(&mut editor, "Tool.java", "|size;", "width").unwrap();
    assert_eq!(edit["changes"][editor.uri("User.java")][0]["newText"], "width");
    assert_eq!(
        refusal(&mut editor, "Tool.java", "class |Tool", "Gadget"),
        "Cannot rename: this editor cannot rename files; first rename Tool.java to Gadget.java"
    );
}

#[test]
fn a_refusal_names_the_places() {
    let mut editor = Editor::with(&FILES);
    expect![[r#"
        Cannot rename: `n` would change what a name refers to
        Tool.java:1:45: this means the field at Tool.java:1:25, and would mean the parameter at Tool.java:1:40"#]].assert_eq(&refusal(&mut editor, "Tool.java", "|size;", "n"));
}

#[test]
fn generated_code_is_never_edited() {
    let generated =
        ("target/generated-sources/Made.java", "class Made { int n = new Tool(1).size; }");
    let mut editor = Editor::with(&[FILES[0], ("pom.xml", ""), generated]);
    expect![[r#"
        Cannot rename: the name is in generated code, where the next build would undo the change
        target/generated-sources/Made.java:1:34: a build writes this file"#]]
    .assert_eq(&refusal(&mut editor, "Tool.java", "|size;", "width"));
}

#[test]
fn only_a_declared_name_can_be_prepared() {
    let mut editor = Editor::with(&[FILES[1], FILES[0], ("B.java", "class B { int n = nope; }")]);
    let prepared = editor.ask("prepareRename", "User.java", ".si|ze");
    assert_eq!(
        (start(&prepared["range"]).as_str(), &prepared["placeholder"]),
        ("0:33", &json!("size"))
    );
    assert_eq!(editor.ask("prepareRename", "User.java", "n|ew"), Value::Null);
    assert_eq!(
        refusal(&mut editor, "B.java", "|nope", "x"),
        "Cannot rename: the declaration of `nope` is not known"
    );
}
