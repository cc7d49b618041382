//! Types, as far as members, designators and calls need them.

use scopewell::Severity;

use super::{assert_faults, check, check_valid, faults, file, load};

#[test]
fn a_member_is_found_through_any_expression() {
    check(
        "struct a { int /*a:*/n; struct b *(*get)(int); }; struct b { int /*b:*/n; } bs[2], *pb;
        typedef struct b *ref; struct a make(void);
        int f(struct a *p, int c, __builtin_va_list list) {
            return p->get(1)->/*b*/n + (*p->get)(1)[0]./*b*/n + 1[bs]./*b*/n + (bs + 1)->/*b*/n
                + ((ref)p)->/*b*/n + (c ? 0 : p)->/*a*/n + (c ? (void *)0 : pb)->/*b*/n + (c, p)->/*a*/n
                + (pb ?: bs)->/*b*/n + make()./*a*/n + (struct b){ 1 }./*b*/n + ({ c; p; })->/*a*/n
                + (p = p)->/*a*/n + p++->/*a*/n + (&*p)->/*a*/n + __builtin_va_arg(list, ref)->/*b*/n
                + _Generic(c, int: pb, default: p)->/*b*/n + __builtin_choose_expr(0, p, pb)->/*b*/n
                + __builtin_offsetof(struct b, /*b*/n);
        }",
    );
}

#[test]
fn typeof_and_auto_take_an_expressions_type() {
    check(
        "struct s { int /*n:*/n; } one; typeof(one) two; typedef typeof(&two) ref;
        struct holder { typeof(one) held; };
        int f(ref r, struct holder h) {
            typeof(*r) copy = two; __auto_type at = &copy; typedef typeof(at) local; local l = at;
            return two./*n*/n + r->/*n*/n + copy./*n*/n + at->/*n*/n + l->/*n*/n + h.held./*n*/n;
        }",
    );
}

#[test]
fn designators_follow_the_current_object() {
    check(
        "struct in { int /*in:*/n, m; }; struct out { int /*out:*/n; struct in /*rows:*/rows[2]; struct in last; };
        struct out a = { ./*rows*/rows[1]./*in*/n = 1, 2, { ./*in*/n = 3 } };
        struct out b = { 1, { { ./*in*/n = 1 }, [1] = { /*in*/n: 2 } }, ./*out*/n = 4 };
        struct out c[] = { 1, 2, 3, 4, 5, { ./*in*/n = 6 }, [3 ... 4]./*out*/n = 7 };
        struct out d = { ./*!no-member*/m = 1 };",
    );
}

#[test]
fn what_gcc_refuses_is_an_error() {
    let cases = [
        ("s.c;", "no-member(c)"),
        ("n.a;", "no-member(a)"),
        ("p.a;", "type-mismatch(a)"),
        ("s->a;", "type-mismatch(a)"),
        ("one();", "arity(one)"),
        ("one(1, 2);", "arity(one)"),
        ("many();", "arity(many)"),
        ("n();", "not-callable(n)"),
        ("one(s);", "type-mismatch(s)"),
        ("n = s;", "type-mismatch(s)"),
        ("p = 1.5;", "type-mismatch(1.5)"),
        ("s + 1;", "type-mismatch(+)"),
        ("p * 2;", "type-mismatch(*)"),
        ("1.5 % 2;", "type-mismatch(%)"),
        ("*n;", "type-mismatch(*)"),
        ("n[1];", "type-mismatch(n)"),
        ("(int)s;", "type-mismatch(s)"),
        ("if (s) ;", "type-mismatch(s)"),
        ("switch (p) ;", "type-mismatch(p)"),
        ("1 = n;", "not-assignable(1)"),
        ("row = 0;", "not-assignable(row)"),
        ("void v;", "type-mismatch(void)"),
        ("__builtin_va_list l; __builtin_va_start(l, n);", "type-mismatch(__builtin_va_start)"),
        ("break;", "outside-loop(break;)"),
    ];
    let around =
        "struct s { int a; } s, *p; int n, row[2], one(int), many(int, ...); void f(void) {";
    let programs = cases.map(|(code, faults)| (format!("{around} {code} }}"), faults));
    assert_faults(&programs.each_ref().map(|(text, faults)| (text.as_str(), *faults)));
}

#[test]
fn what_gcc_takes_in_silence_gets_no_diagnostic() {
    check_valid(
        "typedef void none; int old(), empty(none); extern void end;
        typedef union { int *i; long *l; } any __attribute__((transparent_union)); void take(any);
        void f(int n, long *q, int row[3], int g(void)) {
            row++; g = 0; (n) = 1; old(1, 2); empty(); take(q); return f(0, 0, 0, 0);
        }
        void h(argv) char *argv[]; { argv++; return; }",
        &[],
    );
}

#[test]
fn calling_an_undeclared_function_is_an_error_but_in_c89() {
    let text = "int main(void) { puts(0); puts(0); }";
    for (standard, severity) in [("c99", Severity::Error), ("gnu89", Severity::Warning)] {
        let db = load(text, &[("std", standard)]);
        let all = file(&db, "test.c").diagnostics();
        assert_eq!(all.iter().map(|it| it.severity).collect::<Vec<_>>(), [severity; 2]);
        assert_eq!(all[0].help.as_deref(), Some("`puts` is declared by `#include <stdio.h>`"));
    }
}

#[test]
fn the_compilers_built_ins_are_declared() {
    check(
        "long f(/*=__builtin_va_list*/__builtin_va_list l) {
            return /*=__builtin_expect*/__builtin_expect(/*=__func__*/__func__[0], 0);
        }",
    );
}

#[test]
fn what_a_missing_header_may_explain_is_no_fault() {
    let text = "#include \"lost.h\"
        void run(struct loop *); struct loop *start(void);
        void stop OF((int status));
        static const char *FORMAT(1)
        name(int n) { return \"\"; }
        int sizes[] = { LOST_SIZES }; _Static_assert(sizeof sizes == 12, \"\");
        void f(const char *text) { run(start()); stop(1); text = name(1); sizeof(struct loop); *text = 0; }";
    let all = faults(&load(text, &[]));
    assert_eq!(all, "missing-dependency(\"lost.h\"), not-assignable(*text)");
}
