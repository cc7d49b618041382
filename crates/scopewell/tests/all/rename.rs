//! Renaming. In each case, `|` is the cursor and `^` marks each place that must be in the answer:
//! those that are edited, or else those that a refusal names. A line `//- PATH` starts a file.

mod c;
mod citations;
mod configurations;
mod fallbacks;
mod java;
mod packages;
mod unread;

use scopewell::{
    Database, FileId, Location,
    editing::Obstacle::{self, *},
};

use crate::java::{NO_JDK, jdk};

type Place = (FileId, usize);

/// The project, its cursor and its marks.
fn load(settings: &[(&str, &str)], project: &str) -> (Database, Place, Vec<Place>) {
    let mut db = Database::new();
    settings.iter().for_each(|&(name, value)| db.set(name, value).unwrap());
    let (mut cursor, mut marks) = (None, Vec::new());
    for file in format!("Test.java\n{project}").split("//- ") {
        let (path, marked) = file.split_once('\n').unwrap();
        let id = db.add_file(path, marked.replace(['|', '^'], "")).unwrap();
        for (count, (at, mark)) in marked.match_indices(['|', '^']).enumerate() {
            if mark == "|" { cursor = Some((id, at - count)) } else { marks.push((id, at - count)) }
        }
    }
    (db, cursor.unwrap(), marks)
}

#[track_caller]
fn check_with(
    settings: &[(&str, &str)],
    project: &str,
    new_name: &str,
    obstacle: Option<Obstacle>,
) {
    let (db, (file, offset), marks) = load(settings, project);
    let outcome = db.file(file).mention_at(offset).unwrap().symbols[0].rename(new_name);
    let places: Vec<_> = match &outcome {
        Ok(rename) => rename.places.clone(),
        Err(refusal) => refusal.places.iter().map(|it| it.at).collect(),
    };
    let sorted = |places: &mut dyn Iterator<Item = Location<'_>>| {
        places.map(|it| it.to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    let expected = sorted(&mut marks.iter().map(|&(id, at)| db.file(id).location(at..at).unwrap()));
    assert_eq!(
        (outcome.as_ref().err().map(|it| it.obstacle), sorted(&mut places.into_iter())),
        (obstacle, expected),
        "{project}\n{outcome:#?}"
    );
}

#[track_caller]
fn renames(project: &str) {
    check_with(&[NO_JDK], project, "fresh", None);
}

#[track_caller]
fn refuses(obstacle: Obstacle, new_name: &str, project: &str) {
    check_with(&[NO_JDK], project, new_name, Some(obstacle));
}

#[test]
fn only_the_names_that_mean_the_symbol_change() {
    renames(
        "class A { int n; int f(int ^|n) { /* n */ String s = \"n\"; return ^n + this.n; } int n() { return n; } }",
    );
    renames("class A { int ^|é = 1;\r\n\tint b = ^\\u00e9; }");
    renames("class A { void ^|f(int n) {} void f(long n) {} { ^f(1); f(1L); } }");
    renames("class A { void f() { ^|out: for (;;) { int out; break ^out; } } }");
    renames("package size; class A { int ^|size; }");
    renames(
        "//- a.yar\nprogram open def ^|a integer; set ^a 1; close//- b.yar\nprogram open def a real; close",
    );
    renames("//- a.sc\nint ^|f(int n) { return ^f(n); } int main() { return ^f(1); }");
}

#[test]
fn a_class_is_renamed_in_a_module_info() {
    renames("package p; public class ^|A {}//- module-info.java\nmodule m { uses p.^A; }");
}

#[test]
fn a_name_inside_html_is_changed_there() {
    let service = "//- a.wig\nservice { const html H = <html> <[^who]> <input name=\"x\" type=\"text\"> </html>;
        session S() { string s; show plug H[^|who = s] receive [s = x]; } }";
    renames(service);
    renames(&service.replace(['^', '|'], "").replace("\"x", "\"^x").replace("= x", "= ^|x"));
}

#[test]
fn overriding_methods_change_together() {
    renames(
        "interface I<T> { void ^run(T t); } class Other { void run(Other s) {} }
         class A implements I<Other> { public void ^|run(Other s) {} void run(int n) {} }
         //- B.java
         class B implements I<B> { public void ^run(B b) { I<B> i = new I<B>() { public void ^run(B b) {} }; i = i::^run; } }",
    );
    renames(
        "class A { public void ^|f() {} } interface I { void ^f(); } class B extends A implements I {}",
    );
}

#[test]
fn a_type_takes_along_its_constructors_and_imports() {
    renames(
        "import p.^Tool; class A extends ^Tool { A() { super(1); } p.^Tool t = new ^Tool(); }
         //- p/Tool.java\npackage p; public class ^Tool { public ^|Tool() { this(1); } public ^Tool(int n) {} }",
    );
    renames("class ^|A { ^A a = new ^A(); }");
    renames("enum E { ^|ONE(1); E(int n) {} E e = ^ONE; }");
}

#[test]
fn only_a_file_that_is_named_after_a_top_level_type_moves() {
    let mut db = Database::new();
    let file = db.add_file("src/A.JAVA", "class A {} class B { class A {} }").unwrap();
    let moves = |offset| db.file(file).symbol_at(offset).unwrap().rename("C").unwrap().moves;
    assert_eq!(
        moves(6).into_iter().map(|it| it.to).collect::<Vec<_>>(),
        [std::path::Path::new("src/C.JAVA")]
    );
    assert_eq!(moves(17), []);
}

#[test]
fn a_records_component_takes_along_its_accessor_and_its_canonical_parameter() {
    renames("record P(int ^|x) { int twice(P p) { return ^x + p.^x(); } }");
    renames(
        "record P(int ^x) { P { ^x = 1; } public int ^|x() { return ^x; } int x(int n) { return n; } }",
    );
    renames("record P(int ^x) { P(int ^|x) { this.^x = ^x; } P(long x) { this((int) x); } }");
}

#[test]
fn the_new_name_must_be_one() {
    for name in ["", "1a", "a b", "a.b", "a;int b", "class", "int", "null", "a→"] {
        refuses(InvalidName, name, "class A { int f() { int |n = 0; return n; } }");
    }
    refuses(InvalidName, "é", "//- a.yar\nprogram open def |a integer; close");
}

#[test]
fn a_collision_is_refused() {
    refuses(Collision, "b", "class A { int |a; int ^b; }");
    refuses(Collision, "b", "//- a.yar\nprogram open def ^b real; def |a integer; close");
    refuses(Collision, "g", "class A { void |f(int a) {} void ^g(int b) {} }");
    refuses(Collision, "g", "class A { void |f() {} } class B extends A { void ^g() {} }");
    refuses(
        Collision,
        "g",
        "class A { void |f() {} } interface I { void ^g(); } abstract class B extends A implements I {}",
    );
    refuses(Collision, "g", "class L<T> { void |f(L<A> a) {} void ^g(L<L<A>> b) {} } class A {}");
    refuses(Collision, "B", "//- A.java\nclass |A {}//- B.java\n^class C {}");
}

#[test]
fn a_capture_is_refused() {
    refuses(Capture, "b", "class A { int b; int f(int |a) { return a + ^b; } }");
    refuses(Capture, "b", "class A { int |a; int f(int b) { return ^a + b; } }");
    refuses(
        Capture,
        "g",
        "class A { void |f(int n) {} void g(long n) {} }//- B.java\nclass B { { new A().^g(1); } }",
    );
    refuses(
        Capture,
        "B",
        "class A { A |a; static int n; int f() { return ^B.n; } } class B { static int n; }",
    );
    refuses(
        Capture,
        "b",
        "class A { int b; } class B extends A { private int |a; }//- C.java\nclass C { int n = new B().^b; }",
    );
    refuses(Capture, "typo", "//- a.yar\nprogram open def |a integer; set ^typo 1; close");
}

#[test]
fn hiding_is_refused() {
    refuses(Hiding, "b", "class A { int ^b; void f(int |a) {} }");
    refuses(Hiding, "b", "class A { int |a; void f(int ^b) {} }");
    refuses(Hiding, "b", "class A { int ^b; } class B extends A { int |a; }");
    refuses(Hiding, "B", "class |A {}//- Other.java\nclass ^B {}");
    check_with(
        &[NO_JDK],
        "class A { void f() { { int ^|a; } { int b; } } int b() { return 1; } }",
        "b",
        None,
    );
}

#[test]
fn a_use_that_is_out_of_sight_is_listed() {
    refuses(
        OutOfSight,
        "g",
        "import lib.L; class A { void |f() {} { L.get().^f(); L.get().f = 1; } }",
    );
    refuses(OutOfSight, "b", "class A { int |a; void f() { int n = 1 ^a; } }");
    refuses(
        OutOfSight,
        "h",
        "import static p.A.^f;//- A.java\npackage p; public class A { public static void |f() {} public static void f(int n) {} }",
    );
    refuses(
        OutOfSight,
        "size",
        "@interface Max { int |value(); } ^@Max(1) class A {} @Max(value = 1) class B {}",
    );
    refuses(
        OutOfSight,
        "b",
        "import lombok.Data; @Data class A { int ^|name; int f(A a) { return a.^getName(); } }",
    );
    refuses(OutOfSight, "start", "class A { public static void ^|main(String[] arguments) {} }");
    refuses(
        OutOfSight,
        "start",
        "//- a.micro\nPROGRAM p BEGIN FUNCTION VOID ^|main() BEGIN END END",
    );
    renames("import lib.L; class A { int f(int ^|n) { return ^n + L.get().n; } }");
}

#[test]
fn a_method_that_may_override_or_be_overridden_is_kept() {
    let (base, heir) = ("import lib.*; class A { void ", "f(L[] l) {} } class B extends A { void ");
    refuses(OutOfSight, "g", &format!("{base}|{heir}^f(lib.L[] l) {{}} }}"));
    refuses(OutOfSight, "g", &format!("{base}^{heir}|f(lib.L[] l) {{}} }}"));
    renames(&format!("{base}^|{heir}f(L[] l, int n) {{}} }}"));
    let Some(_) = jdk() else { return };
    check_with(&[], "class A extends lib.L { public void ^|f() {} }", "g", Some(OutOfSight));
    check_with(&[], "class A extends lib.L { void ^|f() {} }", "g", None);
}

#[test]
fn a_librarys_names_are_kept() {
    refuses(NoSource, "all", "enum E { A; E[] e = |values(); }");
    let Some(_) = jdk() else { return };
    check_with(&[], "class A implements Runnable { public void |run() {} }", "go", Some(NoSource));
    check_with(
        &[],
        "class A { public String ^|text() { return null; } }",
        "toString",
        Some(Collision),
    );
    check_with(&[], "class |A { ^String s; }", "String", Some(Capture));
}

#[test]
fn no_function_becomes_the_start_of_the_program() {
    refuses(Capture, "main", "//- a.micro\nPROGRAM p BEGIN FUNCTION VOID ^|go() BEGIN END END");
    refuses(Capture, "main", "//- a.j0\npublic class A { public static void ^|go() { } }");
}
