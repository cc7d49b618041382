//! What preprocessing gives. The long cases are the standard's own examples (6.10.3.5).

use super::{assert_faults, file, load};

/// White space does not count, unless it is in a string.
#[track_caller]
fn assert_expands(project: &str, settings: &[(&str, &str)], expected: &str) {
    let bare = |text: &str| -> String {
        let parts = text.split('"').zip([false, true].into_iter().cycle());
        let parts = parts
            .map(|(it, is_quoted)| if is_quoted { it.into() } else { it.replace([' ', '\n'], "") });
        parts.collect::<Vec<_>>().join("\"")
    };
    assert_eq!(bare(&file(&load(project, settings), "test.c").expanded().unwrap()), bare(expected));
}

#[test]
fn rescanning() {
    assert_expands(
        "#define x 3\n#define f(a) f(x * (a))\n#undef x\n#define x 2\n#define g f\n#define z z[0]
        #define h g(~\n#define m(a) a(w)\n#define w 0,1\n#define t(a) a\n#define p() int
        #define q(x) x\n#define r(x,y) x ## y\n#define str(x) # x
        f(y+1) + f(f(z)) % t(t(g)(0) + t)(1);
        g(x+(3,4)-w) | h 5) & m
        (f)^m(m);
        p() i[q()] = { q(1), r(2,3), r(4,), r(,5), r(,) };
        char c[2][6] = { str(hello), str() };",
        &[],
        r#"f(2 * (y+1)) + f(2 * (f(2 * (z[0])))) % f(2 * (0)) + t(1);
        f(2 * (2+(3,4)-0,1)) | f(2 * (~ 5)) & f(2 * (0,1))^m(0,1);
        int i[] = { 1, 23, 4, 5, }; char c[2][6] = { "hello", "" };"#,
    );
}

#[test]
fn quoting_and_pasting() {
    assert_expands(
        "#define str(s) # s\n#define xstr(s) str(s)\n#define glue(a, b) a ## b\n#define xglue(a, b) glue(a, b)
        #define HIGHLOW 1\n#define LOW LOW + 2\n#define hash_hash # ## #\n#define join(c, d) xstr(c hash_hash d)
        str( a  /* */ +b '\\n') glue(HIGH, LOW) xglue(HIGH, LOW) join(x, y)",
        &[],
        r###""a +b '\\n'" 1 1 + 2 "x ## y""###,
    );
}

#[test]
fn variadic_macros() {
    assert_expands(
        "#define F(...) f(0 __VA_OPT__(,) __VA_ARGS__)\n#define E\n#define G(a, rest...) g(a, ## rest)
        #define S(...) #__VA_OPT__(x __VA_ARGS__)\n#define P(a, ...) a ## __VA_OPT__(b) ## c
        F(a, b) F() F(E) G(1) G(1, 2, 3) S() S(y) P(a) P(a, 1)",
        &[],
        r#"f(0, a, b) f(0) f(0) g(1) g(1, 2, 3) "" "x y" ac abc"#,
    );
}

#[test]
fn conditions() {
    let holding = [
        "-1 > 0u && 1 ? 2 : (1 / 0)",
        "defined A && defined(A) && !defined B && B == 0",
        "'a' == 97 && '\\377' < 0 && 0x10 == 020 && (1 << 4) == 16",
        "__has_include(\"a.h\") && !__has_include(<b.h>) && defined __has_include",
        "__has_attribute(unused) && __has_builtin(__builtin_expect) && !__has_c_attribute(x)",
        "__STDC_VERSION__ == 201710L && __LINE__ == 2",
    ];
    for condition in holding {
        assert_expands(
            &format!("#define A\n#if {condition}\nyes\n#else\nno\n#endif\n//- a.h\n;"),
            &[],
            "yes",
        );
    }
    assert_expands(
        "#if 0\n#if 1\n#bad '\n#endif\n#elifndef A\nyes\n#elif 1 / 0\n#endif",
        &[],
        "yes",
    );
}

#[test]
fn includes() {
    assert_expands(
        "#include \"once.h\"\n#include \"dir/../once.h\"\n#define NAME <next.h>\n#include NAME\n#include NAME
//- once.h\n#pragma once\nonce
//- a/next.h\n#ifndef A\n#define A\nfirst\n#include_next <next.h>\n#endif
//- b/next.h\nsecond __FILE__ __INCLUDE_LEVEL__
//- early.h\nearly",
        &[("include-dir", "a"), ("isystem", "b"), ("include", "early.h")],
        r#"early once first second "b/next.h" 2"#,
    );
}

#[test]
fn options_apply_in_order() {
    let settings = [
        ("define", "A"),
        ("define", "B=2"),
        ("undefine", "B"),
        ("define", "F(x)=x+x"),
        ("std", "c99"),
    ];
    assert_expands("A B F(3) __STDC_VERSION__", &settings, "1 B 3+3 199901L");
}

#[test]
fn splices_pragmas_and_computed_macros() {
    assert_expands(
        "#def\\\nine A\\\r\nB 1\n#pragma push_macro(\"AB\")\n#undef AB\nAB\n#pragma pop_macro(\"AB\")
        AB __LINE__ __COUNTER__ __COUNTER__ _Pragma(\"pack(1)\")\n#line 70 \"x.y\"\n__LINE__ __FILE__",
        &[],
        r#"AB 1 8 0 1 #pragma pack(1) 70 "x.y""#,
    );
}

#[test]
fn tokens_that_would_join_are_kept_apart() {
    let db = load("#define P +\n#define I(x) x\n+P I(a)I(b)", &[]);
    assert_eq!(file(&db, "test.c").expanded().unwrap(), "+ + a b\n");
}

#[test]
fn faulty_directives_and_calls_give_one_error_each() {
    assert_faults(&[
        ("#if 1\nint n;", "syntax(#if 1)"),
        ("#endif", "syntax(#endif)"),
        ("#if 1 +\n#endif", "syntax(#if 1 +)"),
        ("#defin A", "syntax(#defin A)"),
        ("#define F(x) #y", "syntax(#)"),
        ("#define F(x) x\nint n = F(1, 2);", "arity(F)"),
        ("#define F(x) x\nint n = F(1;", "syntax(F)"),
        ("#define F(a, b) a ## b\nint n = F(1, /) 2;", "syntax(F)"),
        ("#warning look\nint n;", "directive(#warning look)"),
    ]);
}
