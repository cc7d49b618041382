//! `dump-scopes --format dot`.

use expect_test::expect;

use crate::{folder_of, run};

const HIDING: &str = "int n[2];\nint f(int n) { return n; }\n";

fn dump(name: &str, text: &str) -> String {
    let done = run(folder_of(&[(name, text)]), &["dump-scopes", "--format", "dot", name]);
    assert_eq!((done.status, done.err.as_str()), (0, ""));
    done.out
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
    "##]].assert_eq(&dump("a.c", HIDING));
}

#[test]
fn markup_in_the_graph_stays_text() {
    let graph = dump("a&b.java", "class Box<T> { Box<Box<T>> inner; }");
    assert!(graph.contains("label=<a&#38;b.java>"), "{graph}");
    assert!(graph.contains("inner: Box&#60;Box&#60;T&#62;&#62;</td>"), "{graph}");
}

#[test]
fn a_long_box_is_cut_short() {
    let text: String = (0..250).map(|it| format!("int v{it};")).collect();
    let graph = dump("a.c", &text);
    assert!(graph.contains("v199") && !graph.contains("v200") && graph.contains("and 50 more"));
}
