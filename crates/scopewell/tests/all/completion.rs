//! What can be typed at the `|` of each case.

use scopewell::Database;

use crate::{
    c::NO_COMPILER,
    java::{NO_JDK, jdk},
};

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
    assert_eq!(names(path, marked, &[NO_JDK, NO_COMPILER]).join(" "), expected, "in `{marked}`");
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
        ("box.held.|\n Base next = null;", of_base),
        ("box.held.si|\n many = null;", of_base),
        ("box\n .held\n .|\n Base next = null;", of_base),
        ("box.|\n test(box, null, null, null);", of_box),
        ("box.he|\n test(box, null, null, null);", of_box),
        ("box.|\n int n = 1;", of_box),
        ("box.|\n new Base().run();", of_box),
        ("box.|\n this.test();", of_box),
        ("box.|\n return;", of_box),
        ("box.do|", of_box),
        ("box.int|\n Base next;", of_box),
        ("many[0].|\n Base next = null;", of_base),
        ("many[0].cl|\n Base next = null;", of_base),
        ("new Base().|\n Base next = null;", of_base),
        ("this.|\n Base next = null;", "test"),
        ("Box.|\n Base next = null;", "Lid ALL"),
        ("Runnable r = box::r|\n Base next = null;", "run"),
        ("switch (1) { case 1 -> box.|\n default -> {} }", of_box),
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

const JOBS: &str =
    "typedef struct job { int rank; struct job *next; struct when { int day; } due; } job;
    job *first(int), all[2]; void submit(job *); typedef int count;
    #define TWICE(x) ((x) + (x))
    #define DROP(x) (void)0
    #define STEP(x) do { x; } while (0)
    #define CURRENT first(0)
    ";

#[test]
fn an_arrow_or_a_dot_offers_members_whatever_is_typed_and_whatever_follows() {
    let (of_job, of_when) = ("rank next due", "day");
    let receivers = [
        ("j->", of_job),
        ("j /* a */ ->\n ", of_job),
        ("(*j).", of_job),
        ("all[1].", of_job),
        ("all->", of_job),
        ("j->next->next->", of_job),
        ("j->next->due.", of_when),
        ("first(1)->", of_job),
        ("first(j->rank)->next[0].due.", of_when),
        ("((job *)0)->", of_job),
        ("(j + 1)->", of_job),
        ("CURRENT->", of_job),
        ("j->rank->", ""),
    ];
    let surroundings = [
        "@ }",
        "@",
        "@; }",
        "@\n submit(j); }",
        "@\n j->rank = 1; }",
        "@\n count n = 1; }",
        "@\n int n; }",
        "@\n STEP(j); }",
        "@\n *j = all[0]; }",
        "@\n return; }",
        "@\n#if 1\n#endif\n}",
        "int n = 1 + @\n submit(j); }",
        "if (@) {} }",
        "if (@\n submit(j); }",
        "for (; @; ) {} }",
        "submit(@, 1); }",
        "TWICE(@); }",
        "STEP(@); }",
        "int a[] = { @ }; }",
    ];
    for (receiver, expected) in receivers {
        for (around, typed) in
            surroundings.iter().flat_map(|it| ["", "ra", "do"].map(|typed| (it, typed)))
        {
            let code = around.replace('@', &format!("{receiver}{typed}|"));
            check("a.c", &format!("{JOBS} void f(job *j) {{ {code}"), expected);
        }
    }
}

#[test]
fn members_are_offered_in_text_that_is_not_parsed() {
    for code in [
        "DROP(j->|); }",
        "DROP(j->next->ra| > 0); }",
        "DROP(first(1)->next[0].|); }",
        "TWICE(j->|\n submit(j); }",
        "\n#if 0\n j->next->|\n#endif\n }",
        "}\n#define RANK all[0].next->r|",
    ] {
        check("a.c", &format!("{JOBS} void f(job *j) {{ {code}"), "rank next due");
    }
    let visible = names("a.c", "void f(int n) { while (n-->|) ; }", &[NO_COMPILER]);
    assert_eq!(visible, ["n", "f"]);
}

#[test]
fn a_designator_offers_the_members_of_its_object() {
    for (code, expected) in [
        ("job j = { .| };", "rank next due"),
        ("job j = { .rank = 1, .ne| };", "rank next due"),
        ("job j = { .due.| };", "day"),
        ("job j = { .due = { .| } };", "day"),
        ("job js[] = { { .|\n .rank = 1 } };", "rank next due"),
        ("void f(void) { all[0] = (job){ .| }; }", "rank next due"),
        ("int n = __builtin_offsetof(job, due.|);", "day"),
    ] {
        check("a.c", &format!("{JOBS} {code}"), expected);
    }
}

#[test]
fn the_members_of_an_anonymous_member_are_offered_in_its_place() {
    let nested = "struct s { int tag; union { int whole; struct { int low; }; }; };";
    check("a.c", &format!("{nested} void f(struct s *p) {{ p->| }}"), "tag whole low");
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
    for typed in ["", "x", "if"] {
        for next in ["} }", "", "\n p.x = 1; } }", "\n n = 1; } }", "\n exit H; } }"] {
            let head = "service { schema P { int x; int y; } session S() { tuple P p; int n;";
            check("a.wig", &format!("{head} p.{typed}|{next}"), "x y");
            check("a.wig", &format!("{head} n = p.{typed}|{next}"), "x y");
        }
        for next in ["} }", "", "\n n = 1; } }", "\n P q; } }", "\n f(p); } }"] {
            let head = "public class P { int x; P y; public static void f(P p) { int n;";
            check("a.j0", &format!("{head} p.{typed}|{next}"), "x y f");
            check("a.j0", &format!("{head} n = p.y.{typed}|{next}"), "x y f");
        }
    }
}

#[test]
fn comments_strings_and_numbers_get_nothing() {
    for code in
        ["// box.|\n", "/* b| */", "String s = \"box.|\";", "double d = 1.|;", "int n = 1|;"]
    {
        check("Test.java", &in_method(code), "");
    }
}
