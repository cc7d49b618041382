//! Parsing a file without its members' code, and that code by itself.

use expect_test::expect;
use scopewell_frontend::hir::Lowering;
use scopewell_lang_java::Java;

use crate::{errors, tokens};

/// The code that is passed over, or `None` if the file must be parsed whole.
fn passed_over(text: &str) -> Option<Vec<String>> {
    let parse = Java.skim(text)?;
    assert_eq!(tokens(&parse).into_iter().map(|(_, text)| text).collect::<String>(), text);
    let code = tokens(&parse).into_iter().filter(|it| parse.kind_name(it.0) == "UnparsedCode");
    Some(code.map(|(_, text)| text.trim().to_owned()).collect())
}

#[test]
fn only_the_blocks_of_members_are_passed_over() {
    let text = "@A({ B.class }) class C<T extends D> { int[] n = { 1 }; { a; } static { b; }
        Runnable r = new Runnable() { public void run() { f(); } }; C() throws E { c; }
        enum F { G(1) { void g() { f(); } }, H; void h() { d; } } enum I { J { } }
        record K<T>(T t) { K { e; } } record L() { R record() { } } int record() { f; }
        @interface M { int[] m() default { 1 }; } interface N { @A(1) default void n() { g; } } }";
    assert_eq!(passed_over(text).unwrap().concat(), "a;b;c;d;e;f;g;");
}

#[test]
fn braces_in_literals_and_comments_do_not_count() {
    for code in [
        r#"f("}", "\"}", '}', '\'', '"', 1 / 2);"#,
        "/* } **/ /*/ } */ // }\r f();",
        "f(\"\"\"\n}\\\"\"\"}\"\"\");",
        r#"if (a) \u007b f("\u005c"}"); }"#,
    ] {
        assert_eq!(passed_over(&format!("class A {{ void f() {{ {code} }} }}")).unwrap(), [code]);
    }
}

#[test]
fn a_file_is_parsed_whole_if_its_braces_or_declarations_are_broken() {
    for members in ["void f() { if (a) { }", "void f() { a(); } }", "void f() { \"a; }\n", "int n"]
    {
        assert_eq!(passed_over(&format!("class A {{ {members} void g() {{ b(); }} }}")), None);
    }
}

#[test]
fn a_missing_brace_is_not_made_up_for_by_one_further_on() {
    let with = |line| format!("class A {{\n  void f()\n      throws E {{\n{line} {{ }}\n  }}\n}}");
    assert_eq!(passed_over(&with("  int g(int n)")), None);
    assert_eq!(passed_over(&with("    if (a)")).unwrap(), ["if (a) { }"]);
}

#[test]
fn a_fault_in_a_body_gives_one_error_and_does_not_end_it() {
    let faults = [
        "public static int g(int n) { return n; }",
        "if (a) { void g() {} }",
        "if (a) { case 1: b(); }",
        "a(",
        "else",
    ];
    let all = faults.map(|fault| {
        let text = format!("void f() {{ {fault}\n return last; }}");
        let parse = Java.parse_body(&text, 1);
        assert!(crate::outline(&parse, &["MethodDecl", "Block"]).ends_with("[return last ;]\n"));
        errors(&parse, &text)
    });
    expect![[r#"
        error: void f() { ^public static int g(int n) { return n; }  // a method cannot be declared inside another; is a `}` missing?
        error: void f() { if (a) {^ void g() {} }  // expected `}`, found `void`
        error: void f() { if (a) {^ case 1: b(); }  // expected `}`, found `case`
        error: void f() { a(^  // expected an expression, found `return`
        error: void f() { ^else  // expected a statement, found `else`
    "#]].assert_eq(&all.concat());
}
