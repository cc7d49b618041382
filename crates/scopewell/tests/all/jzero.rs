//! Jzero's rules, one by one.

use expect_test::expect;
use scopewell::{Access, ReportError};
use scopewell_testing::Fixture;

use crate::assert_faults;

const MEMBERS: &str = "int i, a[], grid[][]; double d; bool b; string s; T t; \
    public static void none() {} public static int take(int n, String text) { return n; }";

fn file(text: &str) -> Fixture {
    Fixture::new("j0", text)
}

fn class(members: &str) -> Fixture {
    file(&format!("public class T {{ {members} }}"))
}

fn method(statements: &str) -> Fixture {
    class(&format!("{MEMBERS} public static void test() {{ {statements} }}"))
}

#[test]
fn a_file_is_one_public_class() {
    assert_faults(
        &[
            ("public class T {}", ""),
            ("", "syntax()"),
            ("class T {}", "syntax(class)"),
            ("public final class T {}", "syntax(final)"),
            ("package p; import q.R; public class T { R r; }", "syntax(package), syntax(import)"),
            ("class U {} public class T { U u; }", "syntax(class)"),
            ("public class T extends U {}", "syntax(extends)"),
            ("public class T<E> { E e; }", "syntax(<)"),
            ("public interface T {}", "syntax(public)"),
        ],
        file,
    );
}

#[test]
fn members_have_exact_modifiers_and_no_initializers() {
    assert_faults(
        &[
            ("static int n;", "syntax(static)"),
            ("public void f() {}", "syntax(void)"),
            ("static public void f() {}", "syntax(static)"),
            ("public static void f(final int n) {}", "syntax(final)"),
            ("public T() {}", "syntax(public)"),
            ("U() {}", "syntax(U)"),
            ("int n = 1, m = 2;", "syntax(=)"),
            ("int[] all;", "syntax([)"),
            ("public static int f()[] {}", "syntax([)"),
            ("public static void f();", "syntax(;)"),
            ("long n; int bool;", "syntax(long), syntax(bool)"),
            ("class U {} U u;", "syntax(class)"),
            ("@Override public static void f() {}", "syntax(@)"),
        ],
        class,
    );
}

#[test]
fn java_outside_jzero_is_one_error_a_statement() {
    assert_faults(
        &[
            ("while (b) i = 1; for (;;) { break; } if (b) {} else if (b) {} else {} ;", ""),
            ("if (b) i = 1;", "syntax()"),
            ("for (;;) i = 1;", "syntax()"),
            ("do { i = 1; } while (b);", "syntax(do)"),
            ("switch (i) { case 1: break; }", "syntax(switch)"),
            ("while (b) { continue; }", "syntax(continue)"),
            ("for (int n : a) { i = n; }", "syntax(:)"),
            ("try { none(); } catch (Oops e) { e.show(); }", "syntax(try)"),
            ("break;", "syntax(break)"),
            ("i++; --i; i *= 2;", "syntax(++), syntax(--), syntax(*=)"),
            ("i = b ? i++ : i << 1;", "syntax(?)"),
            ("i = +i; i = (int) d; t = this;", "syntax(+), syntax((), syntax(this)"),
            ("i = 'c'; i = 0x1; d = 1f;", "syntax('c'), syntax(0x1), syntax(1f)"),
            ("i = -2147483648; i = 2147483648;", "syntax(2147483648)"),
            ("i = grid[0][1]; grid = new int[1][2];", "syntax([), syntax([)"),
            ("new T();", "syntax(new)"),
        ],
        method,
    );
}

#[test]
fn rejected_code_keeps_its_variables_and_the_rest_is_checked() {
    assert_faults(
        &[
            ("int n = 1; n = 2; n = d;", "syntax(=), type-mismatch(=)"),
            ("int[] all; all[0] = 1;", "syntax([)"),
            ("var n = 1; long m; n = m;", "syntax(=), syntax(long)"),
            ("do { int n; m = n; } while (b);", "syntax(do), undeclared(m)"),
        ],
        method,
    );
}

#[test]
fn a_local_is_visible_in_its_whole_method() {
    let body = "n = 1; if (true) { int n; } n = 2;";
    let fixture = class(&format!("int n; public static void f() {{ {body} }} T() {{ n = 3; }}"));
    assert_eq!(fixture.meanings(), "n#2 n#2 n#1");
    assert_faults(
        &[
            ("{ int n; } { double n; } n = 1;", "redeclared(n)"),
            ("for (int n;;) {} for (int n;;) {}", "redeclared(n)"),
            ("while (b) { break out; }", "undeclared(out)"),
        ],
        method,
    );
}

#[test]
fn the_first_hit_wins_whatever_its_kind_but_types_find_only_classes() {
    assert_faults(
        &[
            ("none(); int none;", "not-callable(none)"),
            ("int T, String; T other; String text; other = new T(); T = String;", ""),
            ("int System; System.out.println(s);", "no-member(out)"),
            ("i other; other = 1; U more;", "undeclared(i), undeclared(U)"),
        ],
        method,
    );
}

#[test]
fn fields_and_methods_share_a_table_and_constructors_stand_apart() {
    assert_faults(
        &[
            ("int f; public static void f() { g(); }", "redeclared(f), undeclared(g)"),
            ("public static void f() {} public static void f(int n) {}", "redeclared(f)"),
            ("public static void f(int n) { int n; }", "redeclared(n)"),
            ("int T; T() {}", ""),
            ("T() {} T(int n) {}", "redeclared(T)"),
            ("T() { T(); return 1; }", "not-callable(T), type-mismatch(1)"),
        ],
        class,
    );
    assert_eq!(file("public class System {}").faults(), "redeclared(System)");
}

#[test]
fn a_member_is_looked_up_only_in_its_class() {
    assert_faults(
        &[
            ("i = t.t.i + T.i + new T().a.length + T.take(1, s); s = s.valueOf(1);", ""),
            ("int n; i = t.n; t.System.out.println(s);", "no-member(n), no-member(System)"),
            (
                "i = i.i; i = a.size; i = s.length();",
                "no-member(i), no-member(size), no-member(length)",
            ),
            ("t.i(); a.length();", "not-callable(t.i), not-callable(a.length)"),
        ],
        method,
    );
}

#[test]
fn nothing_is_converted() {
    assert_faults(
        &[
            ("s = s + \"x\"; d = -d % 2.; b = !(i < 1 || d >= .5) && t != null; s += s;", ""),
            ("boolean c; String text; c = b; text = s; a = null; s = null; b = null == null;", ""),
            ("d = 1; i = null;", "type-mismatch(=), type-mismatch(=)"),
            (
                "d = d + 1; s = s + 1; s -= s;",
                "type-mismatch(+), type-mismatch(+), type-mismatch(-=)",
            ),
            (
                "b = s < s; b = i == d; b = !i;",
                "type-mismatch(<), type-mismatch(==), type-mismatch(!)",
            ),
            ("b = none() == none(); i = none();", "type-mismatch(==), type-mismatch(=)"),
            (
                "if (i) {} while (s) {} for (; d;) {}",
                "type-mismatch(i), type-mismatch(s), type-mismatch(d)",
            ),
            (
                "i = a[d]; i = i[0]; a = new int[b];",
                "type-mismatch(d), type-mismatch(i), type-mismatch(b)",
            ),
            ("i = take; t = T;", "type-mismatch(take), type-mismatch(T)"),
        ],
        method,
    );
}

#[test]
fn new_gives_an_object_or_an_array() {
    let made =
        ["new T()", "new T[1]", "new int[2]", "new bool[3]", "new string[4]", "new String[5]"];
    let fixture = method(&made.map(|it| format!("b = null == {it};")).concat());
    assert_eq!(fixture.faults(), "");
    assert_eq!(
        made.map(|it| fixture.type_of(it)),
        ["T", "T[]", "int[]", "bool[]", "String[]", "String[]"]
    );
}

#[test]
fn calls_and_returns_match_exactly() {
    assert_faults(
        &[
            ("take(1, null); System.out.println(String.valueOf(d)); return;", ""),
            ("take(d); t = new T(1);", "arity(take), arity(T)"),
            ("take(d, i);", "type-mismatch(d), type-mismatch(i)"),
            ("System.out.println(i); s = String.valueOf(s);", "type-mismatch(i), type-mismatch(s)"),
            ("System.out.println();", "arity(System.out.println)"),
        ],
        method,
    );
    assert_faults(
        &[
            (
                "T(int n) { T t; t = new T(n); t = new T(); t = new T(t); }",
                "arity(T), type-mismatch(t)",
            ),
            ("public static int f() {}", ""),
            (
                "public static double f() { return; return 1; }",
                "type-mismatch(return;), type-mismatch(1)",
            ),
        ],
        class,
    );
}

#[test]
fn methods_classes_and_built_ins_are_not_assignable() {
    assert_faults(
        &[
            ("none = 1; T = t;", "not-assignable(none), not-assignable(T)"),
            (
                "a.length += 1; System.out = null;",
                "not-assignable(a.length), not-assignable(System.out)",
            ),
            ("t.none = 1;", "not-assignable(t.none)"),
        ],
        method,
    );
}

#[test]
fn one_mistake_gives_one_diagnostic() {
    assert_faults(
        &[
            ("s = (n + 1) * 2;", "undeclared(n)"),
            ("U u; u.f(u.g + 1); i = u[0];", "undeclared(U)"),
            ("s = take(1);", "arity(take)"),
            ("s = i = d;", "type-mismatch(=)"),
        ],
        method,
    );
}

#[test]
fn a_store_into_an_element_or_a_member_only_reads_its_holder() {
    let fixture = class("int n, a[]; T t; T() { n += 1; a[0] = 1; t.n = 1; }");
    let accesses: Vec<_> =
        fixture.file().uses().into_iter().skip(1).map(|it| it.access()).collect();
    assert_eq!(accesses, [Access::ReadWrite, Access::Read, Access::Read, Access::Write]);
}

#[test]
fn the_report_nests_tables_and_leaves_out_redeclarations() {
    let fixture =
        class("int n; T(int size) { { int k; } int size; } public static void n() {} bool b;");
    expect![[r#"
        global - 2 symbols
         T
          class - 3 symbols
           n
           T
            method - 2 symbols
             size
             k
           b
         System
          class - 1 symbols
           out
            class - 1 symbols
             println
    "#]]
    .assert_eq(&fixture.file().report().unwrap());
    assert_eq!(class("int n = 1;").file().report(), Err(ReportError::SyntaxError));
}

#[test]
fn long_chains_and_many_brackets_do_no_harm() {
    assert_eq!(
        method(&format!("i = t{}.i{};", ".t".repeat(5_000), " + 1".repeat(5_000))).faults(),
        ""
    );
    assert_eq!(class(&format!("int a{};", "[]".repeat(5_000))).faults(), "limit([)");
}
