//! A file is one file, whichever symbolic links lead to it.
#![cfg(unix)]

use std::fs;

use serde_json::json;

use crate::{
    editor::{Editor, each},
    rename::{refusal, rename},
};

const STOCK: (&str, &str) = ("core/Stock.java", "class Stock { int count; }");
const REPORT: (&str, &str) = ("shop/Report.java", "class Report { int n = new Stock().count; }");

fn renamed_files(editor: &mut Editor, name: &str, marked: &str, new_name: &str) -> String {
    let edit = rename(editor, name, marked, new_name).unwrap();
    each(&edit["documentChanges"], |it| match it.get("textDocument") {
        Some(file) => editor.name_of(&file["uri"]),
        None => format!("-> {}", editor.name_of(&it["newUri"])),
    })
}

#[test]
fn a_document_that_is_opened_through_a_link_is_the_projects_file() {
    let mut editor = Editor::with(&[REPORT, STOCK]);
    editor.link("current", "core");
    let linked = "current/Stock.java";
    assert_eq!(
        editor.places("references", linked, "|count"),
        "core/Stock.java:0:18 shop/Report.java:0:35"
    );
    editor.open(linked, STOCK.1);
    assert_eq!(
        renamed_files(&mut editor, linked, "|count", "sum"),
        "current/Stock.java shop/Report.java"
    );
    assert_eq!(
        renamed_files(&mut editor, linked, "|Stock", "Store"),
        "current/Stock.java shop/Report.java -> current/Store.java"
    );
    editor.replace(linked, "count", "sum");
    editor.expect_errors(REPORT.0, "no-member@0:35");
    editor.close(linked);
    editor.expect_errors(REPORT.0, "");
}

#[test]
fn a_link_from_outside_the_workspace_leads_into_it() {
    let (mut editor, other) = (Editor::with(&[REPORT, STOCK]), Editor::with(&[]));
    other.link("way", editor.path("core").to_str().unwrap());
    let (known, new) = (other.uri("way/Stock.java"), other.uri("way/New.java"));
    editor.open(&known, STOCK.1);
    assert!(editor.places("references", &known, "|count").contains("shop/Report.java:0:35"));

    // It is still one file once the search has found it by its other path.
    editor.open(&new, "class New { Report report; }");
    editor.write("core/New.java", "class New { Report report; }");
    let created = json!({ "changes": [{ "uri": editor.uri("core/New.java"), "type": 1 }] });
    editor.notify("workspace/didChangeWatchedFiles", created);
    let mut places: Vec<_> =
        editor.places("references", REPORT.0, "|Report").split(' ').map(String::from).collect();
    places.sort();
    assert_eq!(places, [format!("{new}:0:12"), "shop/Report.java:0:6".into()]);
}

#[test]
fn each_of_two_documents_of_one_file_keeps_its_own_text() {
    let mut editor = Editor::with(&[STOCK, REPORT]);
    editor.link("current", "core");
    let linked = "current/Stock.java";
    editor.open(linked, STOCK.1);
    editor.replace(linked, "int count", "\nint count");
    editor.replace(STOCK.0, "count", "count = nope");
    editor.expect_errors(STOCK.0, "undeclared@0:26");
    assert_eq!(editor.places("definition", linked, "|count"), "current/Stock.java:1:4");
    editor.close(linked);
    assert_eq!(editor.places("definition", REPORT.0, "|count"), "core/Stock.java:0:18");
    assert_eq!(editor.places("definition", STOCK.0, "|count"), "core/Stock.java:0:18");
}

#[test]
fn linked_files_and_folders_are_sources_and_are_followed() {
    for (link, target) in [("Stock.java", ".common/Stock.java"), ("shared", ".common")] {
        let mut editor = Editor::with(&[
            REPORT,
            (".common/Stock.java", STOCK.1),
            (".other/Stock.java", "\nclass Stock { int count; }"),
        ]);
        let line = |it: &mut Editor| {
            it.ask("definition", REPORT.0, "|count")[0]["range"]["start"]["line"].as_u64()
        };
        editor.link(link, target);
        editor.ask_until(|it| line(it) == Some(0));
        editor.write(".common/Stock.java", "class Stock {\n\n int count; }");
        editor.ask_until(|it| line(it) == Some(2));
        fs::remove_file(editor.path(link)).unwrap();
        editor.link(link, &target.replace("common", "other"));
        editor.ask_until(|it| line(it) == Some(1));
    }
}

#[test]
fn a_file_that_a_link_leads_to_is_not_moved() {
    let mut editor = Editor::with(&[STOCK, REPORT]);
    editor.link("shop/Stock.java", "../core/Stock.java");
    let refused = refusal(&mut editor, STOCK.0, "|Stock", "Store");
    assert!(refused.contains("\nshop/Stock.java: this links to "), "{refused}");
}

#[test]
fn two_documents_of_one_file_both_get_its_diagnostics() {
    let mut editor = Editor::with(&[REPORT, STOCK]);
    editor.link("current", "shop");
    editor.open("current/Report.java", REPORT.1);
    editor.write(STOCK.0, "class Stock {}");
    editor.expect_errors("current/Report.java", "no-member@0:35");
    editor.expect_errors(REPORT.0, "no-member@0:35");
}
