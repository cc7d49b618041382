//! `dump-scopes --format html`. `.ci/explorer.mjs` opens the page in a browser.

use std::path::Path;

use scopewell_testing::samples;
use serde_json::{Value, json};

use crate::{folder_of, run, test_data};

fn dump(name: &str, text: &str) -> String {
    let done = run(folder_of(&[(name, text)]), &["dump-scopes", "--format", "html", name]);
    assert_eq!((done.status, done.err.as_str()), (0, ""));
    done.out
}

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Returns how many diagnostics there are.
fn assert_diagnostics_agree(folder: &Path, input: &str) -> usize {
    let checked = run(folder, &["check", "--format", "json", input]).out;
    let checked: Value = serde_json::from_str(&checked).unwrap();
    let as_on_page = |it: &Value| {
        let place = |span: &Value| json!([span["path"], span["line"], span["column"]]);
        let labels =
            list(&it["labels"]).iter().map(|it| json!([place(&it["span"]), it["message"]]));
        let span = &it["span"];
        json!({
            "severity": it["severity"], "code": it["code"], "message": it["message"],
            "start": place(span), "end": [span["path"], span["end_line"], span["end_column"]],
            "labels": Vec::from_iter(labels),
            "help": it["help"].as_str().or(it["fix"]["title"].as_str()),
        })
    };
    let expected = Vec::from_iter(list(&checked["diagnostics"]).iter().map(as_on_page));

    let mut shown = Vec::new();
    for file in list(&data_of(&run(folder, &["dump-scopes", "--format", "html", input]).out)) {
        let spell_out = |place: &mut Value| {
            place[0] = file["paths"][place[0].as_u64().unwrap() as usize].clone()
        };
        for mut diagnostic in list(&file["diagnostics"]).iter().cloned() {
            spell_out(&mut diagnostic["start"]);
            spell_out(&mut diagnostic["end"]);
            diagnostic["labels"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|it| spell_out(&mut it[0]));
            shown.push(diagnostic);
        }
    }
    assert_eq!(shown, expected, "{input}");
    shown.len()
}

#[test]
fn the_page_has_the_diagnostics_of_check_for_every_sample() {
    for sample in samples(test_data(), scopewell::front_ends) {
        let name = sample.path.file_name().unwrap().to_str().unwrap();
        assert_diagnostics_agree(sample.path.parent().unwrap(), name);
    }
    assert!(assert_diagnostics_agree(test_data(), ".") > 0);
}

#[test]
fn the_page_has_the_warnings_that_the_project_asks_for() {
    let folder = folder_of(&[
        ("scopewell.toml", "warn = [\"unused\"]"),
        ("a.c", "int main(void) { int idle; return 0; }"),
    ]);
    assert_eq!(assert_diagnostics_agree(folder.path(), "a.c"), 1);
}

#[test]
fn an_input_that_cannot_be_read_writes_no_page() {
    let folder =
        folder_of(&[("binary.c", "\0\0\0\0\0\0\0\0"), ("notes/a.txt", ""), ("a.c", "int n;")]);
    for input in ["missing.c", "binary.c", "notes", "notes/a.txt"] {
        let done = run(&folder, &["dump-scopes", "--format", "html", input]);
        assert_eq!((done.status, done.out.as_str()), (2, ""), "{input}");
        assert!(done.err.starts_with(&format!("error: {input}: ")), "{}", done.err);
    }
    let done = run(&folder, &["dump-scopes", "--format", "html", "missing.c", "a.c"]);
    assert_eq!((done.status, &data_of(&done.out)[0]["paths"]), (2, &json!(["a.c"])));
}

#[test]
fn the_page_has_each_lookup_with_what_it_hides() {
    let data = data_of(&dump("a.c", "int n[2];\nint f(int n) { return n; }\n"));
    let file = &data[0];
    let symbol = |index: &Value| &file["symbols"][index.as_u64().unwrap() as usize];
    assert_eq!(list(&file["names"]).last(), Some(&json!([32, 33, 0, "read"])));
    let steps =
        file["lookups"][0]["steps"].as_array().unwrap().iter().filter(|it| !it[2].is_null());
    let steps: Vec<_> = steps.map(|it| json!([it[1], symbol(&it[2])["kind"]])).collect();
    assert_eq!(steps, [json!(["found", "parameter"]), json!(["hidden", "variable"])]);
}

#[test]
fn a_directive_takes_nothing_out_of_view() {
    let data = data_of(&dump(
        "a.c",
        "int before;\n#define SIZE 1\n#if SIZE\n#define MORE\n#endif\nint after;\n",
    ));
    assert!(
        list(&data[0]["views"]).iter().all(|view| view[2] == json!([])),
        "{}",
        data[0]["views"]
    );
}

#[test]
fn source_text_cannot_end_the_pages_data() {
    let text = "// </script><script>alert(1)</script><!-- /*DATA*/ /*SCRIPT*/ \u{2028}\nint n;";
    let page = dump("a.c", text);
    assert_eq!(page.matches("</script>").count(), 2);
    assert_eq!(data_of(&page)[0]["text"], text);
}

#[test]
fn every_sample_has_a_page_that_loads_nothing_else() {
    let page = run(test_data(), &["dump-scopes", "--format", "html", "."]).out;
    let data = data_of(&page);
    let files = data.as_array().unwrap();
    let languages: std::collections::BTreeSet<_> =
        files.iter().map(|it| it["language"].as_str()).collect();
    assert_eq!(languages.len(), 7);
    assert!(files.iter().all(|it| it["views"][0][0] == 0));
    assert!(page.contains("default-src 'none'"));
}

#[test]
fn the_page_has_each_visible_name_in_a_scope_around_the_place() {
    let text =
        "class B { int b; } class A extends B { void f(Object o) { if (o instanceof A a) { } } }";
    let page = data_of(&dump("A.java", text));
    let names = |list: &str| {
        let scopes = page[0]["scopes"].as_array().unwrap().iter();
        let indexes = scopes.flat_map(|scope| scope[list].as_array().unwrap());
        Vec::from_iter(indexes.map(|it| &page[0]["symbols"][it.as_u64().unwrap() as usize]["name"]))
    };
    assert_eq!(names("revealed"), ["a"]);
    assert!(names("inherited").contains(&&Value::from("b")));
}
