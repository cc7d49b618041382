//! What can be typed at the `|` of each case.

use scopewell::Database;

use crate::java::{NO_JDK, jdk};

fn names(path: &str, marked: &str, settings: &[(&str, &str)]) -> Vec<String> {
    let mut db = Database::new();
    settings.iter().for_each(|&(name, value)| db.set(name, value).unwrap());
    db.add_file(
        "q/Far.java",
        "package q; public class Far { public int open; int near; protected int kin; }",
    )
    .unwrap();
    let file = db.add_file(path, marked.replace('|', "")).unwrap();
    let symbols = db.file(file).completions_at(marked.find('|').unwrap()).symbols;
    symbols.iter().map(|it| it.name().to_owned()).collect()
}

#[track_caller]
fn check(path: &str, marked: &str, expected: &str) {
    assert_eq!(names(path, marked, &[NO_JDK]).join(" "), expected, "in `{marked}`");
}

fn in_method(code: &str) -> String {
    format!(
        "class Base {{ int size; void run() {{}} private int secret; static int ALL; }}
         class Box<T> extends Base {{ T held; void run() {{}} static class Lid {{}} }}
         class Test<B extends Base> {{ void test(Box<Base> box, B bounded, Base[] many, q.Far far) {{ {code} }} }}"
    )
}

#[test]
fn a_dot_offers_the_members_of_whatever_stands_before_it() {
    let (of_box, of_base) = ("held run size ALL", "size run secret ALL");
    for (code, expected) in [
        ("box.|", of_box),
        ("box.|;", of_box),
        ("box.he|", of_box),
        ("box.|held.run();", of_box),
        ("box /* a */ .\n |", of_box),
        ("box.|\n Base next = null;", of_box),
        ("box.held.|\n Base next = null;", ""),
        ("box.|\n if (true) {}", of_box),
        ("test(box.|", of_box),
        ("int n = 1 + box.| + 2;", of_box),
        ("if (box.|) {}", of_box),
        ("Runnable r = () -> box.|;", of_box),
        ("box.held.|", of_base),
        ("((Base) box).|", of_base),
        ("new Base().|", of_base),
        ("many[0].|", of_base),
        ("bounded.|", of_base),
        ("var v = box.held; v.r|();", of_base),
        ("this.|", "test"),
        ("many.|", "length clone"),
        ("Box.|", "Lid ALL"),
        ("Box::|", "run"),
        ("far.|", "open"),
        ("q.|", "Far"),
        ("nope.|", ""),
    ] {
        check("Test.java", &in_method(code), expected);
    }
}

#[test]
fn imports_and_heirs_see_other_packages() {
    check("Test.java", "import q.|\nclass Test {}", "Far");
    check("Test.java", "class Test extends q.Far { void f() { super.| } }", "open kin");
}

#[test]
fn the_jdk_has_members_too() {
    let Some(_) = jdk() else { return };
    let members = names("Test.java", &in_method("java.util.List.of(\"a\").get(0).|"), &[]);
    let count = |name| members.iter().filter(|it| *it == name).count();
    assert_eq!(["length", "toString", "getClass", "value", "finalize"].map(count), [1, 1, 1, 0, 0]);
}

#[test]
fn elsewhere_it_offers_what_is_visible() {
    check("a.yar", "program open def a integer; def b real; set | def c real; close", "a b");
    check("a.yar", "program open def a integer; def b| real; close", "a");
    check("a.micro", "PROGRAM p BEGIN INT g; FUNCTION VOID f(INT x) BEGIN g := | END END", "x g f");
    let after_arrow = names(
        "Test.java",
        &in_method("java.util.function.IntUnaryOperator f = n -> |;"),
        &[NO_JDK],
    );
    assert_eq!(after_arrow[..3], ["n", "f", "box"]);
}

#[test]
fn tuples_and_objects_of_the_teaching_languages_have_members() {
    check("a.wig", "service { schema P { int x; int y; } session S() { tuple P p; p.| } }", "x y");
    check(
        "a.wig",
        "service { schema P { int x; int y; } session S() { tuple P p; int n; n = p.x|; } }",
        "x y",
    );
}

#[test]
fn comments_strings_and_numbers_get_nothing() {
    for code in
        ["// box.|\n", "/* b| */", "String s = \"box.|\";", "double d = 1.|;", "int n = 1|;"]
    {
        check("Test.java", &in_method(code), "");
    }
}
