//! Code that parses, but that its own text shows to be wrong.

use scopewell_frontend::syntax::SyntaxErrorKind;

/// Where the cases of a test stand, at the `$`.
const FILE: &str = "$";
const MEMBER: &str = "class A { $ }";
const STATEMENT: &str = "class A { void f() { $ } }";
const VALUE: &str = "class A { Object o = $; }";

/// Each case has one error at each `^`, and no other.
#[track_caller]
fn check(frame: &str, cases: &[&str]) {
    for case in cases {
        let marked = frame.replace('$', case);
        let mut text = marked.replace('^', "");
        let mut errors = crate::parse(&text).errors().to_vec();
        errors.sort_by_key(|it| it.range.start());
        errors.iter().rev().for_each(|it| text.insert(it.range.start().into(), '^'));
        assert_eq!(text, marked, "{errors:?}");
        assert!(errors.iter().all(|it| it.kind == SyntaxErrorKind::Restriction), "{errors:?}");
    }
}

#[test]
fn numbers_fit_their_types() {
    check(
        VALUE,
        &[
            "^2147483648",
            "1 - ^2147483648",
            "-(^2147483648)",
            "-^2147483649",
            "^0x1_0000_0000",
            "^040000000000",
            "^9223372036854775808L",
            "^0x1_0000_0000_0000_0000L",
            "^3.5e38f",
            "^1e309",
            "^1e-46f",
            "^0x.ep-5000",
            "-2147483648 + 0xFFFF_FFFF + 037777777777",
            "-9223372036854775808L + 0xFFFF_FFFF_FFFF_FFFFL",
            "3.4e38f + 1.4e-45f + 4.9e-324 + 0e-999 + 0x0.0p-5000f",
        ],
    );
}

#[test]
fn escapes_and_characters() {
    check(
        MEMBER,
        &[
            r"char c = ^'\uD835\uDC00';",
            r"/* C:^\users */",
            r"/* \\users \u0041 */ int zero\u0000; char c = '\uD835';",
        ],
    );
}

#[test]
fn escapes_in_text_blocks() {
    check(VALUE, &["\"\"\"\n\\u0041^\\g \\\\g \\\n\\\r\n\\0 ^\\8\"\"\""]);
}

#[test]
fn restricted_names_are_no_types() {
    check(
        MEMBER,
        &[
            "class ^record {}",
            "enum ^var {}",
            "<^yield> void f() {}",
            "^sealed field;",
            "^var field = 1;",
            "java.util.List<^permits> list;",
            "^var f(^var parameter) { return null; }",
            "Object o = ^yield();",
            "int var, record, yield, sealed, permits;",
            "void yield() { this.yield(); }",
        ],
    );
}

#[test]
fn var_infers_one_whole_type() {
    check(
        STATEMENT,
        &[
            "var a = 1, ^b = 2;",
            "var a^[] = new int[0];",
            "^var[] a = new int[0];",
            "for (var var : new int[0]) {}",
            "record R(int n) {} if (new R(1) instanceof R(var n)) {}",
        ],
    );
}

#[test]
fn underscore_names_nothing() {
    check(
        MEMBER,
        &[
            "int ^_;",
            "class ^_ {}",
            r"void ^_(int ^\u005F) {}",
            "record R(int ^_) {}",
            "enum E { ^_ }",
            "void f() { int ^_; int _^[] = {}; ^_: for (;;) break ^_; }",
            "int f() { int _ = 1; return ^_ + this.^_; }",
            "int __, _a;",
            "void f() { for (int _ : new int[0]) try (AutoCloseable _ = null) {} catch (Exception _) {} }",
            "java.util.Comparator<A> a = (_, _) -> 0, b = (A _, A _) -> 0;",
        ],
    );
}

#[test]
fn modifiers() {
    check(
        MEMBER,
        &[
            "public static ^public int n;",
            "^final {}",
            "^@Deprecated static {}",
            "void f(^final A this) {}",
            "static {} {}",
            "record R(@Deprecated int n) { static {} }",
        ],
    );
}

#[test]
fn void_is_only_a_result() {
    check(
        MEMBER,
        &[
            "void f(^void v) {}",
            "void f() { ^void v; }",
            "^void[] f() { return null; }",
            "void f()^[] {}",
            "java.util.List<^void> list;",
            "Object o = ^void[].class;",
            "Object o = new ^void[1];",
            "Object o = void.class;",
            "<T> @Deprecated void f() {}",
        ],
    );
}

#[test]
fn parameters() {
    check(
        MEMBER,
        &[
            "void f(int^... a, int b) {}",
            "void f(int... a^[]) {}",
            "void f(int ^@Deprecated a) {}",
            "record R(int a^[]) {}",
            "java.util.Comparator<A> c = ^(A a, b) -> 0;",
            "java.util.Comparator<A> c = ^(var a, A b) -> 0;",
            "java.util.Comparator<A[]> c = (var a^[], var b) -> 0;",
            "void f(int a[], int[]... b) {}",
            "java.util.Comparator<A> c = (final var a, var b) -> 0;",
        ],
    );
}

#[test]
fn receiver_parameters() {
    check(
        MEMBER,
        &[
            "void f(int n, A ^this) {}",
            "class B { void f(B ^A.this) {} }",
            "class B { B(A ^this) {} }",
            "void f() { class B { B(A ^B.this) {} } }",
            "record R(R ^this) {}",
            "Runnable r = (A ^this) -> {};",
            "void f(A this, int n) {}",
            "class B { B(A A.this) {} }",
            "void f() { class B { B(A A.this) {} } }",
        ],
    );
}

#[test]
fn class_heads() {
    check(
        FILE,
        &[
            "class A extends Object, ^Number {}",
            "enum A ^extends Object {}",
            "enum A^<T> {}",
            "record A() ^extends Object {}",
            "interface A ^implements Cloneable {}",
            "@interface A ^extends Cloneable {}",
            "class A<T> { void f() throws A^<T> {} }",
            "interface A extends Cloneable, Runnable {}",
            "enum A implements Cloneable {}",
        ],
    );
}

#[test]
fn members_that_a_type_cannot_have() {
    check(
        FILE,
        &[
            "class A { ^B() {} }",
            "interface A { ^{} }",
            "class A { { ^@interface B {} } }",
            r"class A { \u0041() {} }",
            "@interface A { int N = 1; int f() default N; }",
        ],
    );
}

#[test]
fn creation() {
    check(
        VALUE,
        &[
            "new java.util.ArrayList^<>[1]",
            "new ^<A> A[1]",
            "new int[][^1]",
            "new ^int()",
            "this.new ^A.B()",
            "this.^new A[1]",
            "new int[1][2][]",
            "new <A> A()",
        ],
    );
}

#[test]
fn suffixes() {
    check(
        VALUE,
        &[
            "this^.class",
            "toString()^.this",
            "java.util.List^<A>.class",
            "int ^@Deprecated [].class",
            "int^.length",
            "1^::new",
            "toString()^.super.toString()",
            "A^.super",
            "new Integer[1][0]++^.toString()",
            "int[][].class",
            "A.this",
            "A.super.toString()",
        ],
    );
}

#[test]
fn statements() {
    check(
        STATEMENT,
        &[
            "^try {}",
            r#"try (^new java.io.StringReader("")) {}"#,
            "try (java.io.Reader ^a) {}",
            "try (java.io.Reader a = null, ^b = null) {}",
            "for (int a, ^b : new int[0]) {}",
            "for (int ^a = 0 : new int[0]) {}",
            "int a = 0; for (^a, a++;;) {}",
            "switch (1) { case 1 -> {} ^case 2: case 3: }",
            "switch (1) { case ^default: }",
            "switch (\"\") { case ^null, default, default: }",
            "record R() {} if (new R() instanceof ^final R()) {}",
            "java.io.StringReader a = null; try (a) {}",
            r#"switch ("") { case null, default: }"#,
        ],
    );
}

#[test]
fn annotation_values() {
    check(
        MEMBER,
        &[
            r#"@SuppressWarnings(^"a", "b") int n;"#,
            r#"@Deprecated(since = "1", ^true) int n;"#,
            r#"@Deprecated(since = "1", forRemoval = true) int n;"#,
        ],
    );
}

#[test]
fn files() {
    check(
        FILE,
        &[
            "import ^A; class B {}",
            "@Deprecated ^public package a;",
            "int ^n;",
            "void ^f() {}",
            "private void ^main() {}",
            "void ^main(int n) {}",
            "class A {} ^A() {}",
            "^package a; void main() {}",
            "^{} void main() {}",
            "int n; void main() {}",
            "static void main(java.lang.String arguments[]) {}",
        ],
    );
}
