//! A rename is refused where its edits would not fit a file, or a file that is not analysed needs
//! the old name.

use std::fs;

use expect_test::expect;
use serde_json::json;

use crate::{
    editor::Editor,
    rename::{refusal, rename},
};

const CLOCK: (&str, &str) = (
    "src/demo/Clock.java",
    "package demo;
     public class Clock {
         public static class Hand {}
         public int getURLPath() { int local = 0; return local; }
         public int get(int index) { return 0; }
         int shared;
         private int secret;
         public static class Watch extends Clock {}
         public record Time(int hour) {}
         public @interface Zone { String value(); }
     }",
);

/// The places that stand in the way of a new name, or nothing if there is an edit.
fn obstacles(editor: &mut Editor, file: &str, marked: &str) -> String {
    let Err(error) = rename(editor, file, marked, "other") else { return String::new() };
    let message = editor.relative(&error.message);
    let places = message.lines().skip(1).map(|it| it.split(": ").next().unwrap());
    assert!(message.contains("where renaming cannot follow"), "{message}");
    places.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_other_files_of_a_java_build_are_searched() {
    let service = "res/META-INF/services/demo.Clock";
    for (marked, file, text, expected) in [
        ("|Clock", "A.kt", "import demo.*\nval c = Clock()", "A.kt:2:9"),
        ("|Clock", "A.kt", "import time.Clock\nval c = Clock()", ""),
        ("|Clock", "A.kt", "package demo\n// Clock\n/*\n Clock */ val Clockwork = 1", ""),
        ("|getURLPath", "A.kt", "fun f() = \"${make().urlPath}\"", "A.kt:1:21"),
        ("|getURLPath", "A.GROOVY", "make().URLPath", "A.GROOVY:1:8"),
        ("|getURLPath", "A.scala", "make().getURLPath", "A.scala:1:8"),
        ("|getURLPath", "build.gradle.kts", "urlPath = 1", ""),
        ("|get(", "A.kt", "fun f(c: Clock) = c[0]", "A.kt:1:10"),
        ("|get(", "A.kt", "fun f(w: Watch) = w[0]", "A.kt:1:10"),
        ("|hour", "A.kt", "val n = 1 // an hour", ""),
        ("|hour", "A.kt", "val s = \" // \" + now().hour", "A.kt:1:24"),
        ("|hour", "A.kt", "val n = now().hour", "A.kt:1:15"),
        ("|value", "A.kt", "@Zone(\"x\") class A", "A.kt:1:1"),
        ("|getURLPath", "A.kt", "class A : Clock() { fun other() = 1 }", "A.kt:1:21"),
        ("|getURLPath", "b.xml", "<a><b>demo.Clock.Watch</b><c>URLPath</c></a>", "b.xml:1:29"),
        ("|Clock", "b.xml", "<keep>demo/Clock.class</keep>", "b.xml:1:7"),
        ("|Clock", "META-INF/services/demo.Clock$Hand", "", "META-INF/services/demo.Clock$Hand"),
        ("|local", "A.kt", "package demo; val local = Clock()", ""),
        ("|shared", "A.kt", "package demo; val n = make().shared", "A.kt:1:30"),
        ("|shared", "A.kt", "package elsewhere; val shared = 1", ""),
        ("|secret", "A.kt", "package demo; val secret = Clock()", ""),
        ("|secret", "A.groovy", "new Clock().secret", "A.groovy:1:13"),
        (
            "|Clock",
            "src/main/resources/b.xml",
            "<bean class=\"demo.Clock$Hand\"/>",
            "src/main/resources/b.xml:1:14",
        ),
        ("|Hand", "b.xml", "<bean class=\"demo.Clock$Hand\"/>", "b.xml:1:14"),
        ("|Clock", "b.xml", "<!-- demo.Clock -->\n<a b=\"demo.Clocks\">Clock</a>", ""),
        ("|secret", "b.xml", "<map type=\"demo.Clock\" property=\"secret\"/>", "b.xml:1:33"),
        ("|secret", "b.xml", "<map type=\"demo.Other\" property=\"secret\"/>", ""),
        ("|Clock", service, "", service),
        ("|Hand", "META-INF/services/x.Y", "demo.Clock$Hand", "META-INF/services/x.Y:1:1"),
        ("|Clock", "build.gradle", "mainClass = 'demo.Clock'", "build.gradle:1:14"),
        ("|Clock", "AndroidManifest.xml", "<a name=\".Clock\"/>", "AndroidManifest.xml:1:10"),
        ("|Clock", "target/classes/b.xml", "demo.Clock", ""),
        ("|getURLPath", "src/test/resources/Template.java", "${getURLPath}", ""),
        ("|Clock", "README.md", "demo.Clock", ""),
        ("|Clock", "B.java", "class B { String s = \"demo.Clock\"; }", "B.java:1:22"),
    ] {
        let mut editor = Editor::with(&[CLOCK, ("pom.xml", ""), (file, text)]);
        assert_eq!(obstacles(&mut editor, CLOCK.0, marked), expected, "{marked} beside {text}");
    }
}

#[test]
fn a_use_of_any_method_that_is_renamed_along_counts() {
    let base = ("Base.java", "interface Base { void run(); }");
    let job = ("Job.java", "class Job implements Base { public void run() {} }");
    let mut editor = Editor::with(&[base, job, ("jobs.xml", "<job class='Job' start='run'/>")]);
    expect![[r#"
        Cannot rename: `run` may be used where renaming cannot follow
        jobs.xml:1:24: this resource may name it"#]]
    .assert_eq(&refusal(&mut editor, base.0, "|run", "go"));
}

#[test]
fn the_other_files_of_a_c_build_are_searched() {
    let header = ("api.h", "#define WIDTH 1\nstruct box { int depth; };");
    let unit =
        ("api.c", "#include \"api.h\"\nstatic int own;\nint shared(int size) { return size; }");
    for ((name, marked), file, text, expected) in [
        ((header.0, "|WIDTH"), "a.cpp", "#include \"all.hpp\"\nint n = WIDTH;", "a.cpp:2:9"),
        ((header.0, "|WIDTH"), "a.cpp", "#include <vector>\nint WIDTH;", ""),
        ((header.0, "|depth"), "a.cpp", "#include \"api.h\"\nint depth;", ""),
        ((header.0, "|depth"), "a.y", "#include <api.h>\nb->depth", "a.y:2:2"),
        ((unit.0, "|shared"), "start.S", "call _shared", "start.S:1:6"),
        ((unit.0, "|shared"), "link.ld", "ENTRY(shared)", "link.ld:1:7"),
        ((unit.0, "|own"), "a.cpp", "int own;", ""),
        ((unit.0, "|own"), "a.cpp", "#include \"api.c\"\nint n = own;", "a.cpp:2:9"),
        ((unit.0, "|size"), "a.cpp", "#include \"api.c\"\nint size;", ""),
    ] {
        let mut editor = Editor::with(&[unit, header, (file, text)]);
        assert_eq!(obstacles(&mut editor, name, marked), expected, "{marked} beside {text}");
    }
}

#[test]
fn a_source_that_could_not_be_loaded_is_searched() {
    let utf_16: String = "class B { int n = A.count; }".chars().flat_map(|it| [it, '\0']).collect();
    let mut editor =
        Editor::with(&[("A.java", "class A { static int count; }"), ("B.java", &utf_16)]);
    assert_eq!(obstacles(&mut editor, "A.java", "|count"), "B.java:1:21");
}

#[test]
fn a_document_outside_the_workspace_has_the_rest_of_its_checkout_searched() {
    let stock = ("a/Stock.java", "package a; public class Stock { public int count; }");
    let report = ("b/Report.java", "package b; class Report { int n = new a.Stock().count; }");
    let mut editor = Editor::within("elsewhere", &[stock, report, ("pom.xml", "")]);
    assert_eq!(obstacles(&mut editor, stock.0, "|count"), "b/Report.java:1:49");
}

#[test]
fn a_class_in_no_package_is_not_taken_for_every_such_word() {
    for (text, expected) in [(r#"["Item of the day"]"#, ""), (r#"["Item"]"#, "a.json:1:2")] {
        let mut editor = Editor::with(&[("Item.java", "class Item {}"), ("a.json", text)]);
        assert_eq!(obstacles(&mut editor, "Item.java", "|Item"), expected);
    }
}

#[test]
fn the_project_around_an_inner_one_is_searched_and_its_other_inner_ones_are_not() {
    let (library, user) = ("class Lib { int size; }", "class User { int n = new Lib().size; }");
    let mut editor = Editor::with(&[
        ("lib/Lib.java", library),
        ("lib/scopewell.toml", ""),
        ("app/User.java", user),
        ("apart/Lib.java", library),
        ("apart/scopewell.toml", ""),
    ]);
    assert_eq!(obstacles(&mut editor, "lib/Lib.java", "|size"), "app/User.java:1:32");
}

fn beside_latin_1(configuration: &str, declared: &str, user: &[u8]) -> Editor {
    let mut editor = Editor::with(&[("Price.java", declared), ("scopewell.toml", configuration)]);
    fs::write(editor.path("Menu.java"), user).unwrap();
    let created = json!({ "changes": [{ "uri": editor.uri("Menu.java"), "type": 1 }] });
    editor.notify("workspace/didChangeWatchedFiles", created);
    editor.ask_until(|it| {
        it.request("workspace/symbol", json!({ "query": "Menu" })).unwrap() != json!([])
    });
    editor
}

#[test]
fn a_file_that_is_not_valid_in_its_encoding_is_never_edited() {
    let price = "class Price { static int cents; }";
    let menu = b"class Menu { String s = \"\xe9\xa0\"; int n = Price.cents; }";
    expect![[r#"
        Cannot rename: a file's encoding stands in the way; give the right one as `encoding` in scopewell.toml, or as --encoding
        Menu.java: this is not valid UTF-8"#]]
    .assert_eq(&refusal(&mut beside_latin_1("", price, menu), "Price.java", "|cents", "amount"));

    let mut editor = beside_latin_1("encoding = 'latin1'", price, menu);
    let edit = rename(&mut editor, "Price.java", "|cents", "amount").unwrap();
    assert_eq!(edit["documentChanges"][0]["edits"][0]["range"]["start"]["character"], 44);
    let refused = refusal(&mut editor, "Price.java", "|cents", "цена");
    assert!(refused.ends_with("Menu.java: `цена` cannot be written in windows-1252"), "{refused}");
}

#[test]
fn undecodable_bytes_stop_only_the_renames_that_they_can_touch() {
    let price = "class Price { static int cents, café; }";
    let mut editor = beside_latin_1("", price, b"class Menu { int n = Price.caf\xe9; }");
    assert!(rename(&mut editor, "Price.java", "|cents", "amount").is_ok());
    assert!(refusal(&mut editor, "Price.java", "|café", "tea").ends_with("not valid UTF-8"));
}
