//! The warnings in Java, where javac has the same verdicts (JLS 14.22 and 16).

use super::check;

fn in_method(cases: &[&str]) {
    let frame = "class A { static final boolean ON = true, DEBUG = false; static class Stop extends Throwable {}
        interface Task { void run(); } enum E { X, Y } record R(Object o) {}
        int g(int k) { return k; } int f(int n, boolean c, Object o, E e, int[] v) throws Stop { int a; $ } }";
    check("java", frame, cases);
}

#[test]
fn a_finally_goes_on_to_where_control_was_going() {
    in_method(&[
        "try { a = g(0); } finally { g(1); } return a;",
        "try { a = g(0); } finally { g(¿a); } return 0;",
        "try { g(0); } finally { a = 1; } return a;",
        "out: try { if (c) break out; a = 1; } finally { g(1); } return ¿a;",
        "while (true) { try { break; } finally { a = 1; } } return a;",
        "try { try { return 0; } finally { a = 1; } } finally { g(¿a); }",
        "try { g(0); } finally { return 1; } §return 2;",
        "while (true) { try { break; } finally { continue; } } §return 0;",
        "try { return 0; } finally { g(0); } §return 1;",
        "try { g(0); } finally { try { a = g(1); } finally { g(2); } } return a;",
    ]);
}

#[test]
fn an_exception_may_come_at_any_point_of_a_try() {
    in_method(&[
        "try { a = g(0); } catch (Throwable x) { return ¿a; } return 0;",
        "try { a = g(0); } catch (Throwable x) { a = 1; } return a;",
        "try { a = g(0); } catch (Throwable x) { throw new Stop(); } return a;",
        "try { } catch (Throwable x) { return 1; } return 0;",
        "throw new Stop(); §a = 1;",
    ]);
}

#[test]
fn labels_say_what_is_left() {
    in_method(&[
        "out: while (true) { while (true) { a = 1; break out; } } return a;",
        "out: while (true) { while (true) { break out; } §a = 1; } return ¿a;",
        "out: for (int x : v) { for (int y : v) { a = x + y; continue out; } } return ¿a;",
        "out: { if (c) break out; a = 1; } return ¿a;",
    ]);
}

#[test]
fn rules_do_not_fall_through_and_some_switches_cover_all() {
    in_method(&[
        "switch (n) { case 1 -> a = 1; default -> { return 0; } } return a;",
        "switch (n) { case 1: a = 1; default: return ¿a; }",
        "switch (e) { case X -> a = 1; case Y -> a = 2; } return ¿a;",
        "n = switch (e) { case X -> a = 1; case Y -> { a = 2; yield 0; } }; return a;",
        "switch (o) { case R(Object p) when p != o -> a = 1; case Object p -> a = 2; } return a;",
        "switch (o) { case R r when r != o -> a = 1; default -> g(¿a); } return 0;",
        "if (switch (n) { case 1 -> c && (a = 1) > 0; default -> false; }) return a; return 0;",
        "switch (n) { case 1: int b = 1; break; case 2: return ¿b; } return 0;",
    ]);
}

#[test]
fn operands_are_evaluated_from_the_left() {
    in_method(&[
        "v[a = 1] = n = a; return 0;",
        "v[¿a] = n = a = 1; return 0;",
        "¿a += a = 1; return 0;",
        "int[] w; ¿w[0] = 1; return 0;",
        "assert (a = 1) > 0; return ¿a;",
        "assert c || (a = 1) > 0 : a; return 0;",
        "synchronized (o) { a = 1; } return o instanceof R r ? g(a) : a;",
    ]);
}

#[test]
fn constants_decide() {
    in_method(&[
        "while (ON) { } §return 0;",
        "if (DEBUG) return a; if (ON) a = 1; return a;",
        "final int k = 2; while (k * 2 == 4) { a = 1; break; } return a;",
        "if (false) { §g(0); } return 0;",
    ]);
}

#[test]
fn nested_code_gets_a_copy_of_what_it_captures() {
    in_method(&[
        "Task t = () -> g(¿a); return 0;",
        "a = 1; Task t = () -> { int b; g(a); g(¿b); return; §g(0); }; return 0;",
        "Task t = () -> { while (ON) { } }; return 0;",
        "Task t = new Task() { public void run() { g(¿a); } }; return 0;",
    ]);
}
