//! Simple C's rules, one by one.

use expect_test::expect;
use scopewell::{Access, Modifiers, Position};
use scopewell_testing::Fixture;

use crate::assert_faults;

const GLOBALS: &str = "int i, *p, a[2]; char c; double d, *q; void *v;";

fn main_program(statements: &str) -> Fixture {
    let functions = "void none() {} int take(int all[9], float x) { return 1; }";
    Fixture::new("sc", &format!("{GLOBALS} {statements} return; {functions}"))
}

fn functions(definitions: &str) -> Fixture {
    Fixture::new("sc", &format!("{GLOBALS} i = 0; return; {definitions}"))
}

#[test]
fn keywords_are_all_in_one_case() {
    assert_eq!(main_program("INT Int, long; IF (Int) { long = 1; }").faults(), "");
}

#[test]
fn only_functions_open_scopes_and_all_names_share_a_namespace() {
    assert_eq!(main_program("while (i) { if (i) { i = 1; } }").file().scopes().len(), 3);
    assert_faults(
        &[
            ("void f(int i, int print) { int f; f = i + print; }", ""),
            (
                "void f(int n) { int n; } int d() { return x; }",
                "redeclared(n), redeclared(d), undeclared(x)",
            ),
            (
                "void print() {} void f(int print) { print(1); g(); }",
                "redeclared(print), not-callable(print), undeclared(g)",
            ),
        ],
        functions,
    );
}

#[test]
fn print_is_built_in() {
    let fixture = main_program(r#"print("a \" b"); print(a); print(d); print(); print(none());"#);
    assert_eq!(fixture.faults(), "arity(print), type-mismatch(none())");
    assert_eq!(
        (fixture.symbol("print").modifiers(), fixture.symbol("print").location()),
        (Modifiers::BUILT_IN, None)
    );
}

#[test]
fn a_value_must_fit_its_target() {
    assert_faults(
        &[
            ("c = i; d = c; p = a; p = 0; p = v; v = q; p = &a; i = take(p, 'x');", ""),
            (
                "i = d; p = q; p = 1; i = p; d = a;",
                "type-mismatch(d), type-mismatch(q), type-mismatch(1), type-mismatch(p), type-mismatch(a)",
            ),
            (
                r#"i = take(q, p); i = none(); i = take; none("s");"#,
                "type-mismatch(q), type-mismatch(p), type-mismatch(none()), type-mismatch(take), arity(none)",
            ),
            (
                "int n = 1.5, two[2] = {1, .5}, one[1] = {1, 2}; i = 0;",
                "type-mismatch(1.5), type-mismatch(.5), type-mismatch(one)",
            ),
            ("void x, y[1]; x = y[0] + 1;", "type-mismatch(x), type-mismatch(y)"),
        ],
        main_program,
    );
}

#[test]
fn operators_take_numbers_and_pointers_as_in_c() {
    let fixture = main_program(
        "p = 1 + a - c; i = p - a; i = (p < a) + (v == q) + (0 != p) + (d < c); d = c * c / 2.0; p++;",
    );
    assert_eq!(fixture.faults(), "");
    assert_eq!(
        ["1 + a", "p - a", "c * c", "c * c / 2.0"].map(|it| fixture.type_of(it)),
        ["int*", "int", "int", "real"]
    );
    for (expression, operator) in [
        ("p + p", "+"),
        ("1 - p", "-"),
        ("p - q", "-"),
        ("p < q", "<"),
        ("d == i", "=="),
        ("p == 1", "=="),
        ("d && i", "&&"),
        ("!p", "!"),
        ("*v", "*"),
        ("*i", "*"),
        ("&p", "&"),
        ("none() + 1", "+"),
        ("a[d]", "d"),
        ("i[0]", "i"),
    ] {
        assert_eq!(
            main_program(&format!("i = {expression};")).faults(),
            format!("type-mismatch({operator})"),
            "{expression}"
        );
    }
}

#[test]
fn arrays_functions_and_addresses_cannot_be_assigned() {
    let faults = "not-assignable(a), not-assignable(a), not-assignable(none), not-assignable(&i)";
    assert_eq!(main_program("a = p; a++; none = 1; &i = p; *p = 1; a[0] = 1;").faults(), faults);
}

#[test]
fn exactly_the_functions_with_a_result_return() {
    let fixture = functions("int f() {} void *g() {} void h() { return 1; } int k() { return d; }");
    assert_eq!(
        fixture.faults(),
        "type-mismatch(f), type-mismatch(g), type-mismatch(1), type-mismatch(d)"
    );
}

#[test]
fn a_store_writes_an_array_and_reads_a_pointer() {
    let fixture =
        functions("void f(int passed[2]) { a[0] = 1; p[0] = 1; passed[0] = 1; q = &d; c++; }");
    let access = |name| fixture.symbol(name).references()[0].access();
    assert_eq!(
        ["a", "p", "passed", "d", "c"].map(access),
        [Access::Write, Access::Read, Access::Read, Access::Address, Access::ReadWrite]
    );
}

#[test]
fn each_piece_of_c_that_is_not_simple_is_one_syntax_error() {
    for statement in [
        "i += 1;",
        "i = i % 2;",
        "i = -i;",
        "i = *(p + 1);",
        "i = i = 1;",
        "i;",
        "a[0]++;",
        "i = 2.;",
        "c = '\\0';",
        "i = 1; ;",
        "{ i = 1; }",
        "if (i) {}",
        "if (i) i = 1;",
        "break;",
        r#"print("a", i);"#,
        r#"p = "s";"#,
        "for (int k = 0; k < 1; k++) { i = k; }",
        "for (i = 0; i < 1; ++i) { break; }",
        "while (i) { return; }",
        "i = 1; int late; late = 1;",
        "long big; big = 1;",
        "int *r = 0; r = p;",
        "int n = -1; n = 1;",
        "",
    ] {
        let faults = main_program(statement).faults();
        assert!(
            faults.starts_with("syntax(") && !faults.contains("), "),
            "`{statement}` gives {faults}"
        );
    }
    for definition in [
        "int f(void) { return f(); }",
        "void f(); void f() { f(); }",
        "void f() { return; }",
        "long f(int n) { return n; }",
        "int f() { return 1; i = 1; }",
        "int f() { if (i) { return 1; } return 0; }",
        "int f() { retrun 1; }",
        "int late;",
        "void f() { i = 1; void g() { f(); }",
        "int i; i = 2; return; void f() {}",
    ] {
        let faults = functions(definition).faults();
        assert!(
            faults.starts_with("syntax(") && !faults.contains("), "),
            "`{definition}` gives {faults}"
        );
    }
}

#[test]
fn a_missing_token_is_reported_after_the_one_before_it() {
    let fixture = Fixture::new("sc", "int n;\nn = 1 \n\nreturn;");
    let starts: Vec<_> = fixture.file().diagnostics().iter().map(|it| it.at.start()).collect();
    assert_eq!(starts, [Position { line: 2, column: 6 }]);
}

#[test]
fn the_report_lists_redeclarations_then_print_then_undeclared_names() {
    let text = "void v, *aRatherLongName; int v;\nz = y + z;\nprint(v);\nreturn;\nchar *f(void w[1]) { return y; }";
    let report = Fixture::new("sc", text).file().report().unwrap();
    expect![[r#"
        ------------ ------ ------------
        Name         Type   Line Numbers
        ------------ ------ -------------
        v            void      1    3 |
        aRatherLongName pointer to void      1 |
        v            int       1 |
        f            function returns pointer to char      5 |
        w            array of void      5 |
        print        function returns void      3 |
        z            undef     2    2 |
        y            undef     2    5 |
    "#]]
    .assert_eq(&report.replace(" \n", " |\n"));
}

#[test]
fn a_statement_with_an_unknown_keyword_is_one_error() {
    assert_faults(
        &[
            ("do { i = x; } while (i);", "syntax(do), undeclared(x)"),
            ("switch (i) { case 1: i = 2; break; }", "syntax(switch)"),
            ("fro (i = 0; i < 9; i++) { break; }", "syntax(fro)"),
            ("If (i) { i = 1; } else if (c) { i = 2; } else { i = 3; }", "syntax(If)"),
        ],
        main_program,
    );
}

#[test]
fn a_name_without_its_type_is_still_declared() {
    assert_eq!(functions("f(int n) { return f(n); }").faults(), "syntax(f)");
    assert_eq!(Fixture::new("sc", "i; int j; j = i; return;").faults(), "syntax(i)");
}

#[test]
fn a_block_that_is_never_closed_is_one_error() {
    assert_eq!(main_program("while (i) { if (c) { i = 1; }").faults(), "syntax()");
    assert_eq!(functions("int f() { if (i) { i = 1; return i; } void g() {}").faults(), "syntax()");
}
