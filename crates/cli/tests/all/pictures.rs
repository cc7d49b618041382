//! `dump-scopes --format dot` and `--format html`. `.ci/run` also opens the page in a browser.

use expect_test::expect;
use serde_json::{Value, json};

use crate::{folder_of, run, test_data};

const HIDING: &str = "int n[2];\nint f(int n) { return n; }\n";

fn dump(format: &str, name: &str, text: &str) -> String {
    let done = run(folder_of(&[(name, text)]), &["dump-scopes", "--format", format, name]);
    assert_eq!((done.status, done.err.as_str()), (0, ""));
    done.out
}

pub(crate) fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_graph_has_a_box_for_each_scope_and_an_arrow_for_what_is_hidden() {
    expect![[r##"
        digraph scopes {
          rankdir=RL;
          fontname=Helvetica;
          node [shape=plain, fontname=Helvetica];
          edge [fontname=Helvetica];
          subgraph cluster_0 {
            label=<a.c>; color=gray;
            s0 [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">
              <tr><td port="top" bgcolor="#dbe9f6"><b>file scope</b> (lines 1-2)</td></tr>
              <tr><td port="r0" align="left">variable n: int&#91;2&#93;</td></tr>
              <tr><td port="r1" align="left">function f: int (int)</td></tr>
            </table>>];
            s1 [label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">
              <tr><td port="top" bgcolor="#dbe9f6"><b>function scope of f</b> (line 2)</td></tr>
              <tr><td port="r0" align="left">parameter n: int</td></tr>
            </table>>];
          }
          s1:top:w -> s0:top:e;
          s1:r0:w -> s0:r0:e [label=hides, style=dashed, color="#b45309", fontcolor="#b45309", constraint=false];
        }
    "##]].assert_eq(&dump("dot", "a.c", HIDING));
}

#[test]
fn markup_in_the_graph_stays_text() {
    let graph = dump("dot", "a&b.java", "class Box<T> { Box<Box<T>> inner; }");
    assert!(graph.contains("label=<a&#38;b.java>"), "{graph}");
    assert!(graph.contains("inner: Box&#60;Box&#60;T&#62;&#62;</td>"), "{graph}");
}

#[test]
fn a_long_box_is_cut_short() {
    let text: String = (0..250).map(|it| format!("int v{it};")).collect();
    let graph = dump("dot", "a.c", &text);
    assert!(graph.contains("v199") && !graph.contains("v200") && graph.contains("and 50 more"));
}

#[test]
fn the_page_has_each_lookup_with_what_it_hides() {
    let data = data_of(&dump("html", "a.c", HIDING));
    let file = &data[0];
    let symbol = |index: &Value| &file["symbols"][index.as_u64().unwrap() as usize];
    assert_eq!(file["uses"], json!([[32, 33, "read", 0]]));
    let steps =
        file["lookups"][0]["steps"].as_array().unwrap().iter().filter(|it| !it[2].is_null());
    let steps: Vec<_> = steps.map(|it| json!([it[1], symbol(&it[2])["kind"]])).collect();
    assert_eq!(steps, [json!(["found", "parameter"]), json!(["hidden", "variable"])]);
}

#[test]
fn source_text_cannot_end_the_pages_data() {
    let text = "// </script><script>alert(1)</script><!-- /*DATA*/ /*SCRIPT*/ \u{2028}\nint n;";
    let page = dump("html", "a.c", text);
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
