//! The call graph, the optional warnings and the facts for back ends, in every language.

use scopewell::{
    Code, Literal, NodeKind, Storage, Type,
    passes::{CallGraph, Warnings},
};
use scopewell_testing::Fixture;

/// A program with an even/odd pair and a third function that calls neither.
struct Parity {
    extension: &'static str,
    frame: &'static str,
    even: &'static str,
    odd: &'static str,
    new_signature: [&'static str; 2],
}

const PARITY: [Parity; 3] = [
    Parity {
        extension: "micro",
        frame: "PROGRAM p BEGIN $ FUNCTION INT third(INT n) BEGIN RETURN n; END END",
        even: "FUNCTION INT even(INT n) BEGIN IF (n = 0) RETURN 1; FI RETURN odd(n - 1); END",
        odd: "FUNCTION INT odd(INT n) BEGIN IF (n = 0) RETURN 0; FI RETURN even(n - 1); END",
        new_signature: ["odd(INT n)", "odd(FLOAT n, INT extra)"],
    },
    Parity {
        extension: "wig",
        frame: "service { const html H = <html></html>; schema S { int x; } $
            int third(tuple S s) { return s.x; } session Main() { exit H; } }",
        even: "bool even(int n) { return n == 0 || odd(n - 1); }",
        odd: "bool odd(int n) { return n != 0 && even(n - 1); }",
        new_signature: ["odd(int n)", "odd(tuple S s, int n)"],
    },
    Parity {
        extension: "sc",
        frame: "int n; print(third(n)); return; $ int third(int n) { return n; }",
        even: "int even(int n) { return n == 0 || odd(n - 1); }",
        odd: "int odd(int n) { return n != 0 && even(n - 1); }",
        new_signature: ["odd(int n)", "odd(char *p, int n)"],
    },
];

fn groups(fixture: &Fixture) -> Vec<Vec<&str>> {
    let groups = CallGraph::of([fixture.file()]).recursive_groups();
    groups.iter().map(|group| group.iter().map(|function| function.name()).collect()).collect()
}

#[test]
fn an_even_odd_pair_type_checks_in_either_order_and_is_one_group() {
    for Parity { extension, frame, even, odd, .. } in PARITY {
        for (pair, names) in [([even, odd], ["even", "odd"]), ([odd, even], ["odd", "even"])] {
            let fixture = Fixture::new(extension, &frame.replace('$', &pair.join(" ")));
            assert_eq!(
                (fixture.faults().as_str(), groups(&fixture)),
                ("", vec![names.to_vec()]),
                "{extension}"
            );
        }
    }
}

#[test]
fn a_new_signature_rechecks_the_function_and_its_callers_and_no_third() {
    for Parity { extension, frame, even, odd, new_signature: [old, new] } in PARITY {
        let mut fixture = Fixture::new(extension, &frame.replace('$', &[even, odd].join(" ")));
        fixture.file().diagnostics();
        fixture.replace(old, new);
        let runs = fixture.queries_run(|file| assert_eq!(file.diagnostics()[0].code, Code::ARITY));
        let checked = runs.iter().filter(|run| run.query == "infer").filter_map(|run| run.subject);
        assert_eq!(checked.collect::<Vec<_>>(), ["<outline>", "even", "odd"], "{extension}");
    }
}

#[test]
fn callers_and_callees_are_queries() {
    let text = "int n; print(f(n) + f(1) + n(2) + gone()); return; int f(int a) { return f(g()); } int g() { return 1; }";
    let fixture = Fixture::new("sc", text);
    let (f, g) = (fixture.symbol("f"), fixture.symbol("g"));
    let main_program = f.callers()[0];
    assert_eq!((main_program.symbol(), &f.callers()[1..]), (None, &[f.body().unwrap()][..]));
    assert_eq!(main_program.callees(), [fixture.symbol("print"), f]);
    assert_eq!(
        (f.callees(), g.callees(), fixture.symbol("n").callers()),
        (vec![f, g], vec![], vec![])
    );
    assert_eq!(groups(&fixture), [["f"]]);
}

fn warned(extension: &str, text: &str, warnings: &Warnings) -> Vec<String> {
    let fixture = Fixture::new(extension, text);
    fixture.file().diagnostics_with(warnings).into_iter().map(|it| it.message).collect()
}

#[test]
fn unused_finds_what_is_never_read_in_every_language() {
    let unused = |extension, text| warned(extension, text, &Warnings::new().warn(Code::UNUSED));
    assert_eq!(
        unused("yar", "program open def a real; def b real; def c real; read b; set b c; close"),
        ["variable `a` is never used", "variable `b` is written but never read"]
    );
    assert_eq!(
        unused(
            "micro",
            "PROGRAM p BEGIN FUNCTION INT spin(INT n) BEGIN RETURN spin(1); END FUNCTION VOID main() BEGIN END END"
        ),
        ["function `spin` is used only by itself", "parameter `n` is never used"]
    );
    assert_eq!(
        unused("wig", "service { const html H = <html><[g]></html>; schema S { int x, } session A() { exit H; } }").len(),
        1,
        "a syntax error is all that is said"
    );
    assert_eq!(
        unused(
            "wig",
            "service { const html H = <html><[g]></html>; schema S { int x; } session A() { tuple S s; s.x = 1; } }"
        ),
        ["html `H` is never used", "variable `s` is written but never read"]
    );
    assert_eq!(
        unused("sc", "int a[1], n, *p; p = &n; *p = 1; a[0] = 1; return;"),
        ["variable `a` is written but never read"]
    );
}

#[test]
fn shadowed_works_in_every_language_and_is_given_once() {
    let (warn, allow) =
        (Warnings::new().warn(Code::SHADOWED), Warnings::new().allow(Code::SHADOWED));
    for (extension, text, by_default) in [
        ("micro", "PROGRAM p BEGIN INT n; FUNCTION VOID f(INT n) BEGIN END END", 1),
        (
            "yar",
            "program open def n real; if (1 < 2) open def n real; def m real; close def m real; close",
            0,
        ),
        (
            "wig",
            "service { const html H = <html><[H]></html>; schema S { int S; } session A() { int H; } }",
            0,
        ),
        ("sc", "int n; n = 1; return; void f(int print) {}", 0),
    ] {
        let counts = [&Warnings::new(), &warn, &allow]
            .map(|warnings| warned(extension, text, warnings).len());
        assert_eq!(counts, [by_default, 1, 0], "{extension}");
    }
}

#[test]
fn allow_never_silences_an_error() {
    assert_eq!(
        warned("yar", "program open read x; close", &Warnings::new().allow(Code::UNDECLARED)).len(),
        1
    );
}

#[test]
fn a_back_end_gets_storage_values_and_lengths() {
    let fixture = Fixture::new(
        "sc",
        r"char tab = '\t', all[3]; tab = 1; return; void f(int given) { double own = 2.5; }",
    );
    let storage = ["tab", "given", "own", "f"].map(|name| fixture.symbol(name).storage());
    assert_eq!(
        storage,
        [Some(Storage::Global), Some(Storage::Parameter), Some(Storage::Local), None]
    );
    let value = |name| fixture.symbol(name).initializer().unwrap().kind();
    assert_eq!(
        [value("tab"), value("own")],
        [NodeKind::Literal(&Literal::Character('\t')), NodeKind::Literal(&Literal::Real(2.5))]
    );
    assert!(matches!(fixture.symbol("all").ty(), Some(Type::Array(_, Some(3)))));
    assert_eq!(
        Literal::integer("018446744073709551616"),
        Literal::LargeInteger("18446744073709551616".into())
    );
}

#[test]
fn a_back_end_gets_each_implicit_conversion() {
    let conversions = |extension, text| -> Vec<String> {
        let fixture = Fixture::new(extension, text);
        let nodes = fixture.file().bodies().flat_map(|body| body.nodes());
        nodes
            .filter_map(|node| {
                Some(format!("{} as {}", node.location().text(), node.conversion()?))
            })
            .collect()
    };
    assert_eq!(
        conversions("yar", "program open def i integer; set i 1 + 2 + 0.5; close"),
        ["1 + 2 as real", "1 + 2 + 0.5 as integer"]
    );
    assert_eq!(
        conversions("wig", r#"service { const html H = <html></html>; session S() { "n" + 1; } }"#),
        ["1 as string"]
    );
    assert_eq!(
        conversions(
            "sc",
            "char c, a[2], *p; p = 0; p = a + c; c = f(a, c); return; int f(char b[2], float x) { return 'x'; }"
        ),
        [
            "0 as char*",
            "a as char*",
            "c as int",
            "a as char*",
            "c as real",
            "f(a, c) as char",
            "'x' as int"
        ]
    );
}

#[test]
fn only_a_deprecated_function_may_use_another_in_silence() {
    let fixture = Fixture::new(
        "c",
        r#"__attribute__((deprecated("use g"))) int old(void);
        __attribute__((deprecated)) int older(void) { return old(); }
        int f(void) { return old(); }"#,
    );
    assert_eq!(fixture.file().diagnostics(), []);
    let all = fixture.file().diagnostics_with(&Warnings::new().warn(Code::DEPRECATED));
    let messages = Vec::from_iter(all.iter().map(|it| it.message.as_str()));
    assert_eq!(messages, ["function `old` is deprecated: use g"]);
}
