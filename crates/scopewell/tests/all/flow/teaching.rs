//! The warnings in the five teaching languages.

use super::check;

#[test]
fn micro() {
    check(
        "micro",
        "PROGRAM p BEGIN INT g; FUNCTION INT f(INT n) BEGIN INT a; $ END END",
        &[
            "IF (n > 0) a := 1; FI RETURN ¿a;",
            "IF (n > 0) a := 1; ELSE READ(a); FI RETURN a + g; §n := 1; n := 2;",
            "WRITE(¿a); WRITE(a); RETURN 0;",
            "FOR (a := 0; a < n; a := a + 1) BREAK; §n := 1; ROF RETURN a;",
            "DO a := 1; WHILE (n > 0); RETURN a;",
        ],
    );
}

#[test]
fn yarrgh() {
    check(
        "yar",
        "program open def a integer; def n integer; read n; $ close",
        &[
            "if (n < 1) open set a 1; close write ¿a;",
            "repeat open set a 1; close until (n < a); write a;",
            "if (1 < 0) open §write n; close",
        ],
    );
}

#[test]
fn wig() {
    let frame = "service { const html P = <html><input name=\"x\" type=\"text\"></html>;
        schema S { int x; } session Main() { int a; tuple S s; $ } }";
    check(
        "wig",
        frame,
        &[
            "show P receive [a = x]; a = a + 1; exit P; §a = 2;",
            "a = ¿a + 1; exit P;",
            "s.x = 1; a = s.x; exit P;",
            "s = tuple { x = ¿a }; exit P;",
        ],
    );
}

#[test]
fn simple_c() {
    check(
        "sc",
        "int k; k = 1; return; int g(int *p) { return 1; } int f(int n) { int a; int v[2]; $ }",
        &[
            "while (n > 0) { a = 1; continue; §n--; } return ¿a;",
            "g(&a); g(v); return a + v[0];",
            "return ¿v[0];",
        ],
    );
}

#[test]
fn jzero() {
    check(
        "j0",
        "public class A { public static int f(int n) { int a; int v[]; $ } }",
        &["while (true) { a = 1; break; } return a;", "¿a += 1; ¿v[0] = 1; return 0; §n = 1;"],
    );
}
