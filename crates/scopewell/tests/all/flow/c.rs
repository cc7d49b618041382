//! The warnings in C.

use super::{both_warnings, check, fixture};

fn in_function(cases: &[&str]) {
    let frame =
        "#define DEBUG 0\n#define FOREVER 1\n#define GIVE_UP do { return 0; n++; } while (0)
        enum { OFF }; struct P { int x; int v[2]; int *p; struct { int y; } in; };
        int g(int); void fill(void *); _Noreturn void die(void);
        void late(void); void late(void) __attribute__((noreturn));
        int f(int n) { int a; $ }";
    check("c", frame, cases);
}

#[test]
fn short_circuits_lead_straight_to_their_branches() {
    in_function(&[
        "if (n && (a = 1)) return a; return 0;",
        "if (n || (a = 1)) return ¿a; return 0;",
        "if (!(n && g(0) && (a = 1))) return 0; return a;",
        "if (n ? (a = 1) : 0) return a; return 0;",
        "if (g(0), g(1), n && (a = 1)) return a; return 0;",
        "n = n && (a = 1); return ¿a;",
        "return n ?: ¿a;",
        "return (a = n) ?: a;",
    ]);
}

#[test]
fn a_switch_enters_at_any_depth_and_falls_through() {
    in_function(&[
        "switch (n) { case 0: a = 1; case 1: return ¿a; } return 0;",
        "switch (n) { default: a = 1; break; case 1 ... 3: a = 2; } return a;",
        "switch (n) { case 1: a = 2; } return ¿a;",
        "switch (n) { int b; §g(0); case 0: b = 1; return b; } return 0;",
        "switch (n) { case 0: do { g(0); case 1: g(1); } while (--n); } return 0;",
        "switch (n) { case 0: return 0; §break; default: return 1; } §return 2;",
        "while (1) { switch (n) { case 0: break; default: continue; } a = 1; break; } return a;",
    ]);
}

#[test]
fn gotos_go_to_their_labels() {
    in_function(&[
        "if (n) goto out; a = 1; out: return ¿a;",
        "goto in; int §b = 1; in: return ¿b;",
        "goto in; while (n) { g(0); in: n--; } return 0;",
        "return 0; unused: §g(0); goto unused;",
        "void *to = n ? &&one : &&two; goto *to; one: a = 1; two: return ¿a; three: §return 3;",
        "asm goto (\"\" :::: out); return 0; out: return 1;",
        "({ __label__ l; goto l; §g(0); l: ; }); ({ __label__ l; goto l; l: a = 1; }); return a;",
        "{ __label__ out; void leave(void) { goto out; } leave(); return 0; out: return 1; }",
        "for (;;) { int b; if (n) return ¿b; b = 1; }",
    ]);
}

#[test]
fn some_functions_never_return() {
    in_function(&[
        "if (n) a = 1; else die(); return a;",
        "n ? (void) (a = 1) : late(); return a;",
        "die(); __builtin_unreachable();",
        "void exit(int); exit(1); §return 0;",
        "__builtin_trap(); §return 0;",
        "n = sizeof(die(), 1); return n;",
    ]);
}

#[test]
fn addresses_and_parts_count_as_assigning() {
    in_function(&[
        "fill(&a); return a;",
        "int v[2]; fill(v); return v[0];",
        "int v[2]; while (n--) v[n] = 0; return v[0];",
        "int v[2]; return ¿v[0];",
        "struct P s; s.in.y = 1; return s.in.y;",
        "struct P s; fill(s.v); return s.x;",
        "struct P s; ¿s.p[0] = 1; return 0;",
        "struct P *s; ¿s->x = 1; return 0;",
        "static int b; extern int c; enum { D }; return b + c + D;",
        "asm (\"\" : \"=r\" (a)); return a;",
        "asm (\"\" : \"+r\" (¿a)); return 0;",
        "__builtin_va_list list; __builtin_va_end(list); return 0;",
        "void set(void) { a = 1; } set(); return a;",
    ]);
}

#[test]
fn an_operand_that_is_not_evaluated_is_not_read() {
    in_function(&[
        "typeof(a + g(a)) b = sizeof a; return _Generic(a, int: b, default: 0);",
        "n = sizeof(a = 1); return ¿a;",
        "(void) a; return _Generic(1, int: 0, default: a);",
        "__builtin_choose_expr(1, a = 1, (void) 0); return a;",
        "g(__builtin_choose_expr(1, 0, a)); return ¿a;",
        "int v[¿a]; return 0;",
        "int v[a = n]; return a;",
        "typeof(die(), 1) b = 0; return b;",
    ]);
}

#[test]
fn a_constant_decides_unless_it_is_a_setting() {
    in_function(&[
        "if (0) §g(0); if (1 + 1) a = 1; else §g(1); return a;",
        "if (DEBUG) g(0); if (OFF && n) g(1); if (!OFF) a = 1; return a;",
        "\n#define NEVER(x) (0)\n if (NEVER(n)) g(0); return 0; (void) 0;",
        "while (FOREVER) g(0); §return 0;",
        "if (n) a = 1; else if (!\"impossible\") ; else die(); return a;",
        "do { return 0; } while (0); §return 1;",
        "for (;; n++) return 0;",
        "if (n) GIVE_UP; return 0;",
        "switch (2) { case 1: break; case 2: a = 1; } return a;",
    ]);
}

#[test]
fn nothing_is_said_where_a_missing_macro_may_decide() {
    for code in ["INIT(a); return a;", "each(a, n) { return a; } return 0;"] {
        let fixture =
            fixture("c", &format!("#include \"gone.h\"\nint f(int n) {{ int a; {code} }}"));
        let all = fixture.file().diagnostics_with(&both_warnings());
        assert_eq!(Vec::from_iter(all.iter().map(|it| it.at.start().line)), [1], "{code}");
    }
}
