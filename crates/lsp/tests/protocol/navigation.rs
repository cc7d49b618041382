//! The requests that only read.

use expect_test::expect;
use scopewell::Database;
use serde_json::{Value, json};

use crate::editor::{Editor, each, start};

const SHAPE: &str = "\
abstract class Shape {
    static final int SIDES = 4;
    int size;
    abstract int area();
    int grow(int size) {
        this.size += size;
        return area() + area();
    }
    enum Kind { FLAT(1); Kind(int n) {} }
}";
const SQUARE: &str = "\
class Square extends Shape {
    int area() { return size * size; }
    { grow(SIDES); }
}";

fn editor() -> Editor {
    Editor::with(&[("Shape.java", SHAPE), ("Square.java", SQUARE)])
}

#[test]
fn definitions_references_and_implementations_cross_files() {
    let mut editor = editor();
    assert_eq!(editor.places("definition", "Square.java", "size| *"), "Shape.java:2:8");
    assert_eq!(editor.places("definition", "Shape.java", "+= |size"), "Shape.java:4:17");
    assert_eq!(editor.places("definition", "Shape.java", "|FLAT"), "Shape.java:8:16");
    assert_eq!(editor.places("definition", "Shape.java", "|abstract"), "");
    assert_eq!(
        editor.places("references", "Shape.java", "int |size;"),
        "Shape.java:2:8 Shape.java:5:13 Square.java:1:24 Square.java:1:31"
    );
    assert_eq!(editor.places("implementation", "Shape.java", "|area();"), "Square.java:1:8");
}

#[test]
fn the_implementations_at_a_call_are_all_that_it_may_run() {
    let text = "interface I { void f(); }
class A implements I { public void f() {} }
class B extends A { public void f() {} void g(I i, A a, B b) { i.f(); a.f(); b.f(); } }";
    let mut editor = Editor::with(&[("A.java", text)]);
    let places = ["i.|f", "a.|f", "b.|f", "I { public void |f"];
    assert_eq!(
        places.map(|it| editor.places("implementation", "A.java", it)),
        ["A.java:1:35 A.java:2:32", "A.java:1:35 A.java:2:32", "A.java:2:32", "A.java:2:32"]
    );
}

#[test]
fn highlights_tell_reads_from_writes() {
    let program =
        "PROGRAM p BEGIN INT n;\nFUNCTION VOID main() BEGIN\nn := n + 1;\nREAD(n);\nEND END";
    let found = Editor::with(&[("p.micro", program)]).ask("documentHighlight", "p.micro", "|n + 1");
    assert_eq!(
        each(&found, |it| format!("{}={}", start(&it["range"]), it["kind"])),
        "0:20=1 2:0=3 2:5=2 3:5=3"
    );
}

#[test]
fn it_answers_in_half_typed_code() {
    let mut editor = editor();
    editor.replace("Shape.java", "this.size += size;", "if (grow(size, \n int x = SIDES +");
    assert_eq!(editor.places("definition", "Shape.java", "grow(|size,"), "Shape.java:4:17");
    assert_eq!(editor.places("definition", "Shape.java", "(|grow("), "Shape.java:4:8");
    assert_eq!(editor.places("definition", "Shape.java", "|SIDES +"), "Shape.java:1:21");
}

fn outline(symbols: &Value) -> String {
    each(symbols, |it| {
        let lines = (&it["range"]["start"]["line"], &it["range"]["end"]["line"]);
        let inner = it.get("children").map(|it| format!("[{}]", outline(it))).unwrap_or_default();
        format!("{}/{}@{}-{}{inner}", it["name"].as_str().unwrap(), it["kind"], lines.0, lines.1)
    })
}

#[test]
fn symbols_nest_only_for_an_editor_that_can_show_that() {
    let mut editor = editor();
    let nested =
        editor.request("textDocument/documentSymbol", editor.document("Shape.java")).unwrap();
    expect!["Shape/5@0-9[SIDES/8@1-1 size/8@2-2 area/6@3-3 grow/6@4-7 Kind/10@8-8[FLAT/22@8-8 Kind/9@8-8]]"].assert_eq(&outline(&nested));
    let mut plain = Editor::start(&[("Square.java", SQUARE)], json!({}), Database::new());
    let flat = plain.request("textDocument/documentSymbol", plain.document("Square.java")).unwrap();
    assert_eq!(
        each(&flat, |it| format!("{}<{}", it["name"], it["containerName"])),
        r#""Square"<null "area"<"Square""#
    );
}

#[test]
fn workspace_symbols_match_loosely_and_the_best_come_first() {
    let mut editor =
        Editor::with(&[("Shape.java", SHAPE), ("a.yar", "program open def seize integer; close")]);
    let mut search = |query| {
        let found = editor.request("workspace/symbol", json!({ "query": query })).unwrap();
        each(&found, |it| it["name"].as_str().unwrap().to_owned())
    };
    assert_eq!(
        [search("size"), search("SI"), search("Kind.F"), search("zzz")],
        ["size seize", "size SIDES seize", "FLAT", ""]
    );
}

pub(crate) fn decoded(editor: &Editor, name: &str, tokens: &Value) -> String {
    let legend = &editor.greeting["capabilities"]["semanticTokensProvider"]["legend"];
    let data: Vec<usize> = serde_json::from_value(tokens["data"].clone()).unwrap();
    let (text, mut line, mut column) = (editor.text(name), 0, 0);
    let describe = |token: &[usize]| {
        (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
        let set = (0..usize::BITS as usize).filter(|bit| token[4] >> bit & 1 == 1);
        let words = [&legend["tokenTypes"][token[3]]]
            .into_iter()
            .chain(set.map(|bit| &legend["tokenModifiers"][bit]));
        let words: Vec<_> = words.map(|it| it.as_str().unwrap()).collect();
        format!(
            "{} {}\n",
            &text.lines().nth(line).unwrap()[column..column + token[2]],
            words.join(".")
        )
    };
    data.chunks(5).map(describe).collect()
}

#[test]
fn semantic_tokens_say_what_each_name_is() {
    let mut editor = editor();
    let all =
        editor.request("textDocument/semanticTokens/full", editor.document("Shape.java")).unwrap();
    expect![[r#"
        Shape class.declaration.abstract
        SIDES property.declaration.readonly.static
        size property.declaration
        area method.declaration.abstract
        grow method.declaration
        size parameter.declaration
        size property.modification
        size parameter
        area method.abstract
        area method.abstract
        Kind enum.declaration.static
        FLAT enumMember.declaration.readonly.static
        Kind class.declaration
        n parameter.declaration
    "#]]
    .assert_eq(&decoded(&editor, "Shape.java", &all));
    let mut line = editor.document("Shape.java");
    line["range"] =
        json!({ "start": { "line": 5, "character": 0 }, "end": { "line": 6, "character": 0 } });
    let part = editor.request("textDocument/semanticTokens/range", line).unwrap();
    assert_eq!(
        decoded(&editor, "Shape.java", &part),
        "size property.modification\nsize parameter\n"
    );
}

#[test]
fn the_call_hierarchy_leads_both_ways() {
    let mut editor = editor();
    let grow = json!({ "item": editor.ask("prepareCallHierarchy", "Square.java", "|grow")[0] });
    let brief = |calls: &Value, end: &str| {
        each(calls, |it| format!("{} at {}", it[end]["name"], each(&it["fromRanges"], start)))
    };
    let outgoing = editor.request("callHierarchy/outgoingCalls", grow.clone()).unwrap();
    assert_eq!(brief(&outgoing, "to"), r#""area" at 6:15 6:24"#);
    let incoming = editor.request("callHierarchy/incomingCalls", grow).unwrap();
    assert_eq!(brief(&incoming, "from"), r#""(the code on line 3)" at 2:6"#);
    let back = editor
        .request("callHierarchy/outgoingCalls", json!({ "item": incoming[0]["from"] }))
        .unwrap();
    assert_eq!(brief(&back, "to"), r#""grow" at 2:6"#);
    assert_eq!(editor.ask("prepareCallHierarchy", "Square.java", "|SIDES"), Value::Null);
}

/// Each request, at each seventh character of each sample, broken ones included.
#[test]
fn no_place_in_any_language_makes_a_request_fail() {
    let samples = scopewell_testing::samples(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data"),
        scopewell::front_ends,
    );
    for sample in samples {
        let name = sample.path.file_name().unwrap().to_str().unwrap();
        let mut editor = Editor::with(&[(name, &sample.text)]);
        let places = sample
            .text
            .lines()
            .zip(0..)
            .flat_map(|(text, line)| (0..=text.len()).map(move |it| (line, it)));
        for (line, character) in places.step_by(7) {
            let mut cursor = editor.document(name);
            cursor["position"] = json!({ "line": line, "character": character });
            let methods = [
                "hover",
                "definition",
                "typeDefinition",
                "signatureHelp",
                "completion",
                "documentHighlight",
                "prepareCallHierarchy",
                "prepareTypeHierarchy",
            ];
            let ids = methods.map(|it| editor.begin(&format!("textDocument/{it}"), cursor.clone()));
            ids.into_iter().for_each(|id| _ = editor.answer(id).unwrap());
        }
        let [symbols, tokens] = ["documentSymbol", "semanticTokens/full"].map(|it| {
            editor.request(&format!("textDocument/{it}"), editor.document(name)).unwrap()
        });
        assert!(symbols.is_array() && tokens["data"].is_array(), "{name}");
    }
}
