//! Navigation to what a name does not simply mean: constructors, types, heirs and included files.

use serde_json::{Value, json};

use crate::editor::{Editor, each};

const SHAPES: &str = "interface Shape { int area(); }
class Square implements Shape { Square() {}
  Square(int side) {}
  public int area() { return 1; } }
class Tile extends Square { public int area() { return 2; } }
class Disc implements Shape { public int area() { return 3; } }
class User { Tile[] tiles() { return null; }
  void f(Shape shape, Square square, Disc disc) { shape.area();
    square.area();
    tiles()[0].area();
    disc.area(); new Square(1); new Tile(); new Square(1, 2, ); Shape odd = new Disc() {}; } }";

#[test]
fn a_creation_leads_to_its_constructor_or_to_each_candidate() {
    let mut editor = Editor::with(&[("A.java", SHAPES)]);
    assert_eq!(editor.places("definition", "A.java", "new |Square(1)"), "A.java:2:2");
    assert_eq!(editor.places("definition", "A.java", "|new Square(1)"), "A.java:2:2");
    assert_eq!(editor.places("definition", "A.java", "new |Tile"), "A.java:4:6");
    assert_eq!(editor.places("definition", "A.java", "new |Square(1, 2"), "A.java:1:32 A.java:2:2");
}

#[test]
fn a_type_leads_to_all_that_is_below_it() {
    let mut editor = Editor::with(&[("A.java", SHAPES)]);
    let found = editor.places("implementation", "A.java", "interface |Shape");
    assert_eq!(found, "A.java:1:6 A.java:4:6 A.java:5:6 A.java:10:87");
    assert_eq!(editor.places("typeDefinition", "A.java", "|tiles()[0]"), "A.java:4:6");
    assert_eq!(editor.places("typeDefinition", "A.java", "|shape.area"), "A.java:0:10");
}

#[test]
fn references_go_up_and_down_through_overriding_but_not_sideways() {
    let mut editor = Editor::with(&[("A.java", SHAPES)]);
    let found = editor.places("references", "A.java", "square.|area");
    assert_eq!(found, "A.java:3:13 A.java:7:56 A.java:8:11 A.java:9:15");
}

#[test]
fn the_type_hierarchy_goes_both_ways_and_through_anonymous_classes() {
    let mut editor = Editor::with(&[("A.java", SHAPES)]);
    let names = |items: &Value| each(items, |it| it["name"].as_str().unwrap().to_owned());
    let disc = editor.ask("prepareTypeHierarchy", "A.java", "|disc.area");
    let mut step = |way: &str, item: &Value| {
        editor.request(&format!("typeHierarchy/{way}"), json!({ "item": item })).unwrap()
    };
    let (above, below) = (step("supertypes", &disc[0]), step("subtypes", &disc[0]));
    assert_eq!([&disc, &above, &below].map(names), ["Disc", "Shape", "<anonymous>"]);
    assert_eq!(names(&step("subtypes", &above[0])), "Square Disc");
    assert_eq!(names(&step("supertypes", &below[0])), "Disc");
}

#[test]
fn c_leads_to_included_files_typedefs_and_definitions() {
    let text = "#define NAME \"b.h\"\n#include \"a.h\"\n#include NAME\nint f(link l, struct node **n) { return g(); }";
    let files = [
        ("a.c", text),
        ("a.h", "struct node;\ntypedef struct node *link;\nint g(void);"),
        ("b.h", "struct node { int n; };"),
        ("g.c", "int g(void) { return 0; }"),
    ];
    let mut editor = Editor::with(&files);
    assert_eq!(editor.places("definition", "a.c", "\"a|.h"), "a.h:0:0");
    assert_eq!(editor.places("definition", "a.c", "#|include NAME"), "b.h:0:0");
    assert_eq!(editor.places("typeDefinition", "a.c", "link |l"), "a.h:1:21");
    assert_eq!(editor.places("typeDefinition", "a.c", "**|n"), "b.h:0:7");
    assert_eq!(editor.places("implementation", "a.c", "|g()"), "g.c:0:4");
}

#[test]
fn a_header_of_the_system_is_read_as_its_includer_reads_it() {
    let header = "#ifndef WIDE\n#error not by itself\n#else\ntypedef long size;\nsize measure(void);\n#endif";
    let files = [
        ("app/a.c", "#define WIDE\n#include <sys.h>\nlong f(void) { return measure(); }"),
        ("app/scopewell.toml", "[c]\nisystem = [\"../system\"]"),
        ("system/sys.h", header),
    ];
    let mut editor = Editor::within("app", &files);
    assert_eq!(editor.places("definition", "app/a.c", "|measure"), "system/sys.h:4:5");
    editor.open("system/sys.h", header);
    assert_eq!(editor.places("definition", "system/sys.h", "|size measure"), "system/sys.h:3:13");
    assert_eq!(
        editor.places("references", "system/sys.h", "|measure"),
        "app/a.c:2:22 system/sys.h:4:5"
    );
    assert!(!editor.has_published("system/sys.h", "not by itself"));

    editor.replace("system/sys.h", "#ifndef", "\n#ifdef");
    assert_eq!(editor.places("definition", "system/sys.h", "|size measure"), "system/sys.h:4:13");
}
