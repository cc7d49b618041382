//! C89 to C23 and the GNU extensions: each program is valid.

use super::{assert_faults, check_valid};

#[test]
fn old_c() {
    check_valid(
        "static count; extern errno; add(a, b, c) char *b; register c; { return a + *b + c; }
        int (*pick(n))() int n; { int inline, restrict; return add; } main() { auto x; }",
        &[("std", "c89")],
    );
}

#[test]
fn declarators() {
    check_valid(
        "typedef int t; void (*signal(int, void (*)(int)))(int); int (*(*table[2])(void))[3];
        void f(int n, int a[static const 1], int b[*], int (t), int (*)[n]); int (((x))), * const * volatile y;
        struct bits { unsigned a : 1, : 0; t : 2; t t : 3; int tail[]; }; struct empty {};
        unsigned long long int typedef big; _Atomic(int) at; _Alignas(long) char c;",
        &[],
    );
}

#[test]
fn c11() {
    check_valid(
        "_Static_assert(_Alignof(int) > 1, \"no\"); _Noreturn void stop(void); _Thread_local int é;
        int f(int n) <% int a<:2:> = { [1] = u8\"a\" \"b\"[0] }; for (int i = 0; ; ) n += L'x' + 0x1p-2f;
            return _Generic(n, int *: 1, default: (int[]){ 1 }[0]) + sizeof (int){ 1 } + é; %>",
        &[("std", "c11")],
    );
}

#[test]
fn c23() {
    check_valid(
        "[[nodiscard]] bool f([[maybe_unused]] int, int n); enum e : unsigned char { A [[deprecated]] = 0b1'0 };
        constexpr int k = 1; static_assert(k); alignas(8) thread_local _BitInt(7) w;
        struct s { int a; }; struct s { int a; };
        bool g(int n) {
            auto p = &n; typeof_unqual(*p) m = {}; end: int late;
            switch (m) { case 1: [[fallthrough]]; default: }
            return p != nullptr ? true : false;
        }",
        &[("std", "c23")],
    );
}

#[test]
fn gnu() {
    check_valid(
        "__extension__ typedef __int128 wide; int open(int) __asm__(\"open64\") __attribute__((nonnull(1)));
        struct __attribute__((packed)) s { int a __attribute__((aligned(2))); } __attribute__((unused));
        __asm__(\"nop\"); typedef float v4 __attribute__((vector_size(16)));
        extern inline int twice(int n) { return 2 * n; } int twice(int n) { return n + n; }
        int f(int n, v4 v, _Complex double z) {
            static void *to[] = { &&one }; int nested(int k) { return k + n; }
            switch (n) { case 1 ... 3: __attribute__((fallthrough)); default: goto *to[0]; }
            one: __attribute__((unused)) __real__ z = (v + v)[1];
            asm volatile goto (\"\" : \"+r\"(n) : [k] \"r\"(n) : \"cc\" : one);
            return __extension__ ({ nested(n) ?: __builtin_types_compatible_p(int, wide); });
        }",
        &[],
    );
}

#[test]
fn a_strings_value_has_every_kind_of_escape_applied() {
    let db = super::load(r#"char *s = "a\0b\x41" "1\101\a\"" u8"\u00e9";"#, &[]);
    let values = db.files()[0].top_level().nodes().filter_map(|it| match it.kind() {
        scopewell::NodeKind::Literal(scopewell::Literal::String(value)) => Some(&**value),
        _ => None,
    });
    assert_eq!(values.collect::<Vec<_>>(), ["a\0bA1A\x07\"é"]);
}

#[test]
fn what_a_missing_header_may_explain_is_no_syntax_error() {
    for (code, others) in [
        ("int f(int a) { return apply(+, a, 1); }", ""),
        ("void f(void) { guarded({}, {});\n f(); }", ""),
        ("DECLARE(const char table[3];)\nint n;", ""),
        ("char *s = concat(SEPARATOR SEPARATOR);", ""),
        ("API real_t (half)(real_t n);\nreal_t f(void) { real_t r = 1; return r; }", ""),
        ("long f(char *p) { return (word_t)(long)p + (word_t)(other_t)p; }", ""),
        ("int f(int a, int b) { return f(+, a); }", ", syntax(,)"),
        ("int f(int a) { log_it(a); return a +; }", ", syntax(;)"),
    ] {
        let text = format!("#include \"gone.h\"\n{code}");
        assert_faults(&[(&text, &format!("missing-dependency(\"gone.h\"){others}"))]);
    }
}

#[test]
fn a_macro_of_a_missing_header_takes_any_number_of_arguments() {
    let text = format!("#include \"gone.h\"\nSECTION({}0) int n;\nint m = n;", "1, ".repeat(1000));
    assert_faults(&[(&text, "missing-dependency(\"gone.h\")")]);
}

#[test]
fn macros_of_a_missing_header_may_be_types_and_may_enclose_functions() {
    for code in [
        "CASE(one) { }\nCASE_END\n\nCASE(two) { }\nCASE_END\n\nint main(void) { return 0; }",
        "WARNINGS_PUSH\nWARNINGS_OFF\n\nCASE(one) { }\nCASE_END\nWARNINGS_POP\n\nCASE(two) { }",
        "test(one) { }\ntest(two) { }",
        "typedef list_of(item) items;\nstruct item { link_to(item) next; link_to(item) *last; };",
        "static void printf_like(1, 2)\nsay(const char *format, ...) { }",
        "void f(char *s) { s = \"at most \"\n TEXT_OF(MOST) \" bytes\"; }",
        "char *f(void *p) { return (far char *)p; }",
    ] {
        let text = format!("#include \"gone.h\"\n{code}");
        assert_faults(&[(&text, "missing-dependency(\"gone.h\")")]);
    }
}

#[test]
fn a_function_may_be_declared_by_a_typedef_name() {
    assert_faults(&[
        ("typedef int fn(int);\nstatic fn f;\nstatic int f(int n) { return f(n); }", ""),
        (
            "//- a.c\n#include \"a.h\"\nint f(int n) { return n; }\n//- a.h\ntypedef int fn(int);\nfn f;",
            "",
        ),
        ("typedef int fn(int);\nint f(int);\nfn f;", ""),
        ("typedef int (*fn)(int);\nfn f;\nint f(int n) { return n; }", "redeclared(f)"),
    ]);
}
