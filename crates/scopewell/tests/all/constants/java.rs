//! JLS 15.29.

use scopewell_testing::Fixture;

use super::{assert_constants, load, shown, values};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let program = "class A { static final int K = 3; final int own = 4; static int loose = 5;
        static final Integer BOXED = 6; static final int BLANK; static { BLANK = 7; }
        void f(A a, final int p) { final var local = 8L; int plain = 9; Object o = $; } }";
    assert_constants("A.java", program, cases);
}

#[test]
fn whole_numbers_wrap() {
    check(&[
        ("2147483647 + 1", "-2147483648"),
        ("-2147483648 / -1", "-2147483648"),
        ("-9223372036854775808L", "-9223372036854775808"),
        ("0xFFFF_FFFF + 0L", "-1"),
        ("0b11 * 010", "24"),
        ("-7 % 3", "-1"),
        ("1 << 33", "2"),
        ("1L << 33", "8589934592"),
        ("1 << 33L", "2"),
        ("8L >>> 1L", "4"),
        ("-1 >>> 28", "15"),
        ("(byte) -1 >>> 28", "15"),
        ("~5 & 0xF | 16 ^ 1", "27"),
        ("'a' + 1", "98"),
        ("1 / 0", "none"),
        ("false && 1 % 0 > 0", "none"),
    ]);
}

#[test]
fn casts_and_floating_point() {
    check(&[
        ("(byte) 200", "-56"),
        ("(char) -1", "65535"),
        ("(short) 1e10", "-1"),
        ("(long) 1e30", "9223372036854775807"),
        ("(int) (0.0 / 0)", "0"),
        ("0.1f + 0.2f == 0.3f", "true"),
        ("0.1 + 0.2 == 0.3", "false"),
        ("0.0 / 0 != 0.0 / 0", "true"),
        ("16777217 + 0f", "16777216.0"),
        ("-0.0", "-0.0"),
        ("5.5 % 2", "1.5"),
        ("1.00000017881393432617187499f", "1.0000001192092896"),
        ("0x1.fffffffffffffp1023", "1.7976931348623157e308"),
        ("0x0.0000000000001P-1022", "5e-324"),
        ("0x1.000001000000000000000001p0f", "1.0000001192092896"),
        ("0x1.000001p0f", "1.0"),
        ("(String) \"a\"", "\"a\""),
        ("(Object) \"a\"", "none"),
        ("(Integer) 1", "none"),
    ]);
}

#[test]
fn every_primitive_converts_to_a_string() {
    check(&[
        (r#"1 + 2 + "" + 1 + 2L + 'c' + (char) 100 + +'e' + true"#, r#""312cd101true""#),
        (r#""" + 1f + " " + 0.1f + " " + (double) 0.1f"#, r#""1.0 0.1 0.10000000149011612""#),
        (
            r#""" + 0.001 + " " + 0.0009 + " " + 9999999.0 + " " + 1e7"#,
            r#""0.001 9.0E-4 9999999.0 1.0E7""#,
        ),
        (r#""" + 4.9e-324 + " " + 1.4e-45f + " " + 2e23"#, r#""4.9E-324 1.4E-45 2.0E23""#),
        (
            r#""" + -0.0 + " " + 100.0 + " " + -1 / 0f + " " + 0 / 0.0"#,
            r#""-0.0 100.0 -Infinity NaN""#,
        ),
        (r#""a" + null"#, "none"),
        (r#""a" + 1 == "a1""#, "true"),
    ]);
}

#[test]
fn half_of_a_surrogate_pair_is_kept() {
    check(&[
        (r"'\uD83D'", "55357"),
        (r"'\uFFFD'", "65533"),
        (r#""a\uD83D\uFFFD\uDBFF" + "\ud800""#, "\"a\\u{d83d}\u{fffd}\\u{dbff}\\u{d800}\""),
        (r#""\uD83D" + '\uDE00' == "😀""#, "true"),
        (r#""\uD800" == "\uD801""#, "false"),
    ]);
}

#[test]
fn a_text_block_keeps_a_space_that_does_not_break() {
    check(&[("\"\"\"\n  a\u{a0}\n   b \n  \"\"\"", r#""a\u{a0}\n b\n""#)]);
}

#[test]
fn a_conditional_has_the_type_of_both_values() {
    check(&[
        ("true ? 1 : 2.0", "1.0"),
        (r#""" + (true ? 'a' : 0)"#, r#""a""#),
        (r#""" + (true ? 'a' : 70000)"#, r#""97""#),
        (r#""" + (true ? 'a' : (byte) 0)"#, r#""97""#),
        ("false ? 1 : K > 2 ? 2 : 3", "2"),
        ("true ? 1 : plain", "none"),
        (r#"true ? "a" : 1"#, "none"),
    ]);
}

#[test]
fn a_name_must_be_a_constant_variable_and_be_named_simply_or_by_its_type() {
    check(&[
        ("K + A.K + own + local", "18"),
        ("this.own", "none"),
        ("a.K", "none"),
        ("loose", "none"),
        ("BOXED", "none"),
        ("BLANK", "none"),
        ("p", "none"),
        ("plain", "none"),
        ("Missing.K", "none"),
    ]);
}

#[test]
fn constants_reach_across_classes_and_files() {
    let project = load(
        "A.java",
        "import static p.B.WIDE; import p.I;
        class A implements I {
            static final String TEXT = INHERITED + \":\" + WIDE + p.B.Inner.LETTER;
            void f() { final short local = LATER; new Object() { final int captured = local + 1; }; }
            static final byte LATER = 'a';
        }
        //- p/B.java
        package p; public class B {
            public static final double WIDE = I.INHERITED;
            public static class Inner { public static final char LETTER = 65; }
        }
        //- p/I.java
        package p; public interface I { int INHERITED = 1 << 4; enum E { ONE } }",
    );
    let expected = r#""16:16.0A" 16.0 97 98 none"#;
    assert_eq!(values(&project.db, "TEXT WIDE local captured ONE"), expected);
}

#[test]
fn another_class_called_string_has_no_constants() {
    let project = load("A.java", "class String {} class A { final String s = \"a\"; }");
    assert_eq!(values(&project.db, "s"), "none");
}

#[test]
fn a_cycle_is_no_constant_wherever_it_is_entered() {
    let text = "class A { static final int X = A.Y + 1, Y = true ? 1 : A.Z, Z = A.X, SELF = A.SELF;
        static final int BEYOND = X + 1, APART = 2; }";
    for first in ["X", "Y", "Z", "BEYOND"] {
        let db = load("A.java", text).db;
        assert_eq!(values(&db, first), "none");
        assert_eq!(values(&db, "X Y Z SELF BEYOND APART"), "none none none none none 2");
    }
}

#[test]
fn the_label_of_an_enum_is_not_the_constant_in_scope() {
    let text = "class A { static final int ON = 1; enum E { ON }
        void f(E e, int n) { switch (e) { case ON: } switch (n) { case ON: } } }";
    let db = load("A.java", text).db;
    let labels = text.match_indices("ON:").map(|(at, _)| db.files()[0].node_at(at).unwrap());
    assert_eq!(labels.map(|it| shown(it.constant())).collect::<Vec<_>>(), ["none", "1"]);
}

fn method(code: &str) -> Fixture {
    let text = format!(
        "class A {{ static final int SMALL = 100, LARGE = 200, LATE = g(); static int g() {{ return 0; }}
        void f(boolean c, Object o) {{ {code} }} }}"
    );
    let mut fixture = Fixture::new("java", &text);
    fixture.db.set(crate::java::small_jdk().0, crate::java::small_jdk().1).unwrap();
    fixture
}

#[test]
fn a_constant_is_narrowed_only_where_it_fits() {
    crate::assert_faults(
        &[
            ("byte b = SMALL + 27; char d = LARGE; short s = 'a'; Byte boxed = -128;", ""),
            ("byte b = SMALL > 0 ? 1 : LARGE;", ""),
            ("byte b = LARGE;", "type-mismatch(LARGE)"),
            ("char d = -1;", "type-mismatch(-1)"),
            ("byte b = LATE;", "type-mismatch(LATE)"),
            ("final int k = nothing; byte b = k;", "undeclared(nothing)"),
        ],
        method,
    );
    let fixture = method("o = c ? 'a' : LARGE; o = c ? 'b' : 70000; o = c ? 'c' : LATE;");
    let types =
        ["c ? 'a' : LARGE", "c ? 'b' : 70000", "c ? 'c' : LATE"].map(|it| fixture.type_of(it));
    assert_eq!(types, ["char", "int", "int"]);
}

#[test]
fn a_loop_on_a_constant_condition_lets_a_pattern_variable_out() {
    let code =
        |condition| format!("if (!(o instanceof A a)) {{ while ({condition}) {{}} }} o = a;");
    assert_eq!(method(&code("!false && 1 < 2")).faults(), "");
    assert_eq!(method(&code("1 < 2 && c")).faults(), "undeclared(a)");
}
