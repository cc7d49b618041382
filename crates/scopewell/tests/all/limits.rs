//! Deep and long input, on a 2 MB stack.

use std::thread;

use scopewell::{Code, frontend::syntax::NESTING_LIMIT};
use scopewell_testing::Fixture;

use crate::{c::NO_COMPILER, java::NO_JDK};

/// A construct that repeats: `prefix`, then `open` many times, `core`, `close` as often, `suffix`.
struct Shape {
    extension: &'static str,
    parts: [&'static str; 5],
}

const fn shape(extension: &'static str, parts: [&'static str; 5]) -> Shape {
    Shape { extension, parts }
}

const MICRO: &str = "PROGRAM p BEGIN INT a; FUNCTION INT f(INT n) BEGIN ";
const MICRO_SUM: &str = "PROGRAM p BEGIN INT a; FUNCTION INT f(INT n) BEGIN a := ";
const YARRGH: &str = "program open def a integer; ";
const YARRGH_SUM: &str = "program open def a integer; set a ";
const WIG: &str = "service { const html H = <html></html>; schema S { int x; } \
    bool f(bool b) { return b; } session Main() { bool b; int i; tuple S t; ";
const SIMPLE_C: &str = "int i, a[1]; ";
const SIMPLE_C_SUM: &str = "int i, a[1]; i = ";
const C: &str = "struct s { struct s *p; } s; int i, a[1]; int f(int n) { ";
const C_SUM: &str = "int i, a[1]; int f(int n) { i = ";

const JAVA: &str = "class A<T> { int i; A<T> a; int[] n; A<T> g() { return a; } void f(int k) { ";
const JAVA_SUM: &str = "class A { int i; int[] n; int f(int k) { return ";

const NESTED: &[Shape] = &[
    shape("micro", [MICRO_SUM, "1 + 2 * (", "a", ")", "; END END"]),
    shape("micro", [MICRO_SUM, "1 + 2 * f(", "a", ")", "; END END"]),
    shape("micro", [MICRO, "IF (a < (1)) ", "a := 1;", " ELSE FI", " END END"]),
    shape("micro", [MICRO, "DO FOR (; TRUE; ) ROF ", "BREAK;", " WHILE (a < 1);", " END END"]),
    shape("yar", [YARRGH_SUM, "1 + 2 * 3 ^ (", "a", ")", "; close"]),
    shape(
        "yar",
        [YARRGH, "repeat open def a real; ", "write a;", " close until (a < 1);", " close"],
    ),
    shape("wig", [WIG, "b = b || b && b == f(", "b", ")", "; } }"]),
    shape("wig", [WIG, "t << (", "t", r") \+ x", "; } }"]),
    shape("wig", [WIG, "tuple {} != tuple { x = ", "1", r" } \- x", "; } }"]),
    shape("wig", [WIG, "!", "b", "", "; } }"]),
    shape("wig", [WIG, "if (b) { int i; ", "i = 1;", "} else i = 2;", " } }"]),
    shape("wig", [WIG, "while (b) ", "i = 1;", "", " } }"]),
    shape("sc", [SIMPLE_C_SUM, "i || i && i == i < i + i * a[", "i", "]", "; return;"]),
    shape("sc", [SIMPLE_C_SUM, "!", "i", "", "; return;"]),
    shape("sc", [SIMPLE_C, "while (i) { ", "break;", " }", " return;"]),
    shape(
        "c",
        [C_SUM, "i = i ? i : i || i && i | i ^ i & i == i < i << i + i * f(", "i", ")", "; }"],
    ),
    shape("c", [C_SUM, "(int)", "i", "", "; }"]),
    shape("c", [C_SUM, "- ", "i", "", "; }"]),
    shape("c", [C_SUM, "i ? ", "i", " : i", "; }"]),
    shape("c", [C, "while (i) { int i; ", "break;", " }", " }"]),
    shape("c", [C, "if (i) ", "i++;", "", " }"]),
    shape("c", ["int i; int ", "(*", "p", ")", ";"]),
    shape("c", ["int a = ", "{", "1", "}", ";"]),
    shape("java", [JAVA_SUM, "i + i * f(", "i", ")", "; } }"]),
    shape("java", [JAVA_SUM, "- ", "i", "", "; } }"]),
    shape("java", [JAVA, "while (i > 0) { ", "break;", " }", " } }"]),
    shape("java", [JAVA, "A<", "T", ">", " b; } }"]),
    shape("c", ["int i; ", "struct { ", "int n;", " } n;", ""]),
];

const FLAT: &[Shape] = &[
    shape("micro", [MICRO_SUM, "a+", "a", "", "; END END"]),
    shape("micro", [MICRO, "", "IF (a = 0)", " ELSIF (a = 1) a := 2;", " FI END END"]),
    shape("yar", [YARRGH_SUM, "a^", "a", "*a", "; close"]),
    shape("wig", [WIG, "i = ", "i", "-i", "; } }"]),
    shape("wig", [WIG, "t<<", "t", r"\+x", "; } }"]),
    shape("wig", [WIG, "if (b) i = 1; else ", "i = 2;", "", " } }"]),
    shape("sc", [SIMPLE_C, "if (i) { i = 1; } else ", "{ i = 2; }", "", " return;"]),
    shape("java", [JAVA_SUM, "i+", "i", "", "; } }"]),
    shape("java", [JAVA, "", "g()", ".g()", "; } }"]),
    shape("java", [JAVA, "if (i > 0) i = 1; else ", "i = 2;", "", " } }"]),
    shape("c", [C_SUM, "i+", "i", "", "; }"]),
    shape("c", [C_SUM, "i ? 1 : ", "i", "", "; }"]),
    shape("c", [C, "", "s.p", "->p", "; }"]),
    shape("c", [C, "if (i) i = 1; else ", "i = 2;", "", " }"]),
    shape("c", ["void f(int i) { switch (i) { ", "case __COUNTER__: ", "i++;", "", " } }"]),
    shape("c", ["#define M(x) x,\nint a[] = { ", "M(1) ", "2", "", " };"]),
];

/// Works out every kind of answer, edits the file, does so again, and drops everything.
fn codes(shape: &Shape, count: usize) -> Vec<Code> {
    let (extension, [prefix, open, core, close, suffix]) = (shape.extension, shape.parts);
    let text = [prefix, &open.repeat(count), core, &close.repeat(count), suffix].concat();
    let middle = prefix.len() + open.len() * count;
    let work = move || {
        let mut fixture = Fixture::new(extension, &text);
        fixture.db.set(NO_COMPILER.0, NO_COMPILER.1).unwrap();
        fixture.db.set(NO_JDK.0, NO_JDK.1).unwrap();
        let ask = |file: scopewell::File<'_>| {
            assert!(!file.scope_at(middle).visible_symbols().is_empty());
            assert!(!file.scopes().is_empty() && !file.dump_hir().is_empty());
            _ = file.report();
            let codes = file.diagnostics().into_iter().map(|it| it.code);
            codes.filter(|&it| it != Code::MISSING_DEPENDENCY).collect::<Vec<_>>()
        };
        let before = ask(fixture.file());
        fixture.db.set_text(fixture.id, text + "\n").unwrap();
        assert_eq!(ask(fixture.file()), before);
        before
    };
    thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap()
}

#[test]
fn nesting_within_the_limit_is_analysed() {
    const { assert!(NESTING_LIMIT - 3 >= 256) };
    for shape in NESTED {
        assert_eq!(codes(shape, NESTING_LIMIT - 3), [], "{:?}", shape.parts);
    }
}

#[test]
fn nesting_past_the_limit_is_one_error() {
    for shape in NESTED {
        for count in [NESTING_LIMIT + 1, 5000] {
            assert_eq!(codes(shape, count), [Code::LIMIT], "{count} of {:?}", shape.parts);
        }
    }
}

#[test]
fn code_after_a_construct_that_is_too_deep_is_still_analysed() {
    let deep = format!("{}1{}", "(".repeat(400), ")".repeat(400));
    let fixture = Fixture::new("yar", &format!("{YARRGH_SUM}{deep}; write b; close"));
    assert_eq!(fixture.faults(), "limit((), undeclared(b)");
}

#[test]
fn chains_do_not_count_as_nesting() {
    for shape in FLAT {
        assert_eq!(codes(shape, 5_000), [], "{:?}", shape.parts);
    }
}

#[test]
fn many_misspelt_names_in_a_large_scope_are_all_reported() {
    let each = |statement: fn(usize) -> String| (0..5000).map(statement).collect::<String>();
    let (declared, used) =
        (each(|n| format!("def name{n} real;")), each(|n| format!("read nome{n};")));
    let fixture = Fixture::new("yar", &format!("program open {declared} {used} close"));
    let diagnostics = fixture.file().diagnostics();
    assert_eq!(diagnostics.len(), 5000);
    assert_eq!(diagnostics[0].help.as_deref(), Some("did you mean `name0`?"));
    assert_eq!(diagnostics[4999].help, None, "suggestions stop, or they would take quadratic time");
}
