//! Renaming in C, where a name stands in text that no unit compiles.

use scopewell::editing::Obstacle::*;

use super::c::in_c;

const DROP: &str = "#define DROP(x) 0\n";

#[track_caller]
fn renames(unit: &str) {
    in_c(&format!("a.c\n{DROP}{unit}"), "fresh", None);
}

#[track_caller]
fn doubts(unit: &str) {
    in_c(&format!("a.c\n{DROP}{unit}"), "fresh", Some(OutOfSight));
}

#[track_caller]
fn clashes(unit: &str) {
    in_c(&format!("a.c\n{DROP}{unit}"), "fresh", Some(Capture));
}

#[test]
fn a_local_changes_in_the_unread_text_of_its_scope() {
    renames("int f(int ^|n) { return DROP(^n + s.n); } int g(int n) { return DROP(n); }");
    renames("void f(int ^|n) {\n#if 0\nstruct n *p; n: ^n++; goto n;\n#endif\n}");
    renames("void f(void) { { int ^|i; DROP(^i); } { int i; DROP(i); } DROP(i); }");
    renames("int i; void f(void) { DROP(i); int ^|i; DROP(^i); { int i; DROP(i); } }");
    renames("void f(int out) {\n#if 0\nif (out) goto ^out;\n#endif\n^|out:; }");
    renames("#define GET(p, m) p->m\nvoid f(int ^|n) {\n#if 0\nGET(^n, n);\n#endif\n}");
    renames("int twice(int ^|n); int f(int n) { return DROP(n); }");
}

#[test]
fn a_local_takes_along_the_declaration_of_another_configuration() {
    renames("int f(void) {\n#if A\nlong ^n;\n#else\nint ^|n;\n#endif\nreturn ^n; }");
    renames("#if A\nint f(long ^n)\n#else\nint f(int ^|n)\n#endif\n{ return ^n; }");
    renames("#if A\nint f(long n) { return n; }\n#else\nint f(int ^|n) { return ^n; }\n#endif");
    renames("void f(void) {\n#if A\nlong n; n++;\n#else\nint ^|n; ^n++;\n#endif\n}");
    doubts("int n; int f(void) {\n#if !A\nint |n;\n#endif\nreturn ^n; }");
    doubts("int f(int |n) { {\n#if !A\nint n;\n#endif\nreturn ^n; } }");
}

#[test]
fn a_local_changes_in_a_macro_that_only_its_function_uses() {
    renames("#define MORE (^n + 1)\n#define OTHER n\nint f(int ^|n) { return DROP(MORE); }");
    renames(
        "#if A\n#define MORE ^n\n#else\n#define MORE (^n + 1)\n#endif\nint f(int ^|n) { return MORE; }",
    );
    renames("#define ZERO { int n = 0; g(n); }\nvoid f(int ^|n) {\n#if 0\nZERO\n#endif\n}");
    doubts(
        "#define MORE ^n\nint f(int |n) { return MORE; }\n#if 0\nint g(int n) { return MORE; }\n#endif",
    );
    doubts("#define MORE ^n\nint f(int |n) { return DROP(MORE); } int g(int n) { return MORE; }");
    let header = "//- m.h\n#define MORE ^n";
    let unit = |mark| format!("#include \"m.h\"\nstatic int f(int {mark}n) {{ return MORE; }}\n");
    doubts(&format!("{}//- b.c\n{}{header}", unit("|"), unit("")));
}

#[test]
fn a_global_changes_wherever_nothing_else_can_be_meant() {
    renames(
        "int ^|n;\n#if 0\nint m = ^n; struct s { int n, (*f)(void); char a[sizeof ^n]; };\n#endif",
    );
    renames("#define UNUSED ^n\n#define OWN(n) n\n#define LONG n ## l\nint ^|n;");
    renames("int ^|n; int f(int n) { return DROP(n); } int g(void) { return DROP(^n); }");
    renames(
        "int ^|n;//- b.c\n#if 0\nextern int ^n;\n#endif\n//- c.c\nstatic int n;\n#if 0\nn;\n#endif",
    );
    renames("static int ^|n;//- b.c\n#if 0\nint n;\n#endif");
    renames(
        "#if A\n#define ^f() 0\n#else\nint ^|f(void) { return 1; }\n#endif\nint g(void) { return ^f(); }",
    );
    renames("struct ^|s { int s; };\n#if 0\nstruct ^s s;\n#endif");
    doubts("#define MORE ^n\nint |n; int f(int n) { return DROP(MORE); }");
    doubts("#ifndef ^f\nint |f(void) { return 1; }\n#endif");
    let unit = |mark| format!("static int {mark}n;\n#include \"h.h\"\n");
    doubts(&format!("{}//- b.c\n{}//- h.h\n#define MORE ^n", unit("|"), unit("")));
}

#[test]
fn a_name_that_a_macro_quotes_or_pastes_is_kept() {
    doubts("#define TEXT(x) #x\nint |n; char *s = TEXT(^n);");
    doubts(
        "#if A\n#define ID(x) x ## _id\n#else\n#define ID(x) x\n#endif\nint |n, m = sizeof ID(^n);",
    );
    doubts("#define TEXT(x) #x\n#define |N 1\n#define NAME TEXT(^N)");
    renames("#define TEXT(x) #x\n#define VALUE(x) TEXT(x)\n#define ^|N 1\n#define NAME VALUE(^N)");
    renames("#define LOG(f, ...) g(f, ## __VA_ARGS__)\nint ^|n;\n#if 0\nLOG(0, ^n)\n#endif");
}

#[test]
fn a_name_that_a_skipped_call_may_paste_together_is_neither_lost_nor_given() {
    let pasting = "#define ON(x) ON_ ## x\n#define JOIN(a, b) a ## b\n";
    doubts(&format!("{pasting}#define |ON_X 1\n#if 0\nint n = ON(^X) + ON(Y);\n#endif"));
    doubts(&format!("{pasting}int |ab;\n#if 0\nint n = JOIN(^a, ^b) + JOIN(a, c);\n#endif"));
    clashes(&format!("{pasting}int |n;\n#if 0\nint JOIN(^fre, ^sh);\n#endif"));
    renames(&format!("{pasting}int ^|MAX;\n#if 0\nint n = ON(X) + JOIN(M, X);\n#endif"));
}

#[test]
fn only_a_colon_that_nothing_else_awaits_ends_a_label() {
    let code = "if (^n) n: switch (^n) { case 1: n: case ^n: g(^n ? 1 ? ^n : ^n : ^n); ^n ? 1 ? 2 : ^n : 3; }";
    renames(&format!("void f(int ^|n) {{\n#if 0\n{code}\n#endif\n}}"));
    renames("typedef int ^|T;\n#if 0\nstruct s { int a; ^T : 3; };\n#endif");
}

#[test]
fn a_member_is_told_from_its_namesakes_by_the_type_before_it() {
    let types =
        "typedef struct s { int ^|n; struct t *other; } S; struct t { int n; S all[2]; };\n";
    for code in [
        "int f(S *p, struct t t) { return DROP(p->^n + t.n + p->other->n + t.all[0].^n + (*p).^n); }",
        "S *get(void); int f(void *p) { return DROP(get()->^n + ((struct t *)p)->n + ((S *)p)->^n); }",
        "#define OTHER(p) ((p)->other)\n#define N(p) OTHER(p)->n\n#define M(p) (p)->all->^n",
        "S *p;\n#if 0\nint f(struct t *p) { S a, *b; return p->n + b->^n; }\n#endif",
    ] {
        renames(&format!("{types}{code}"));
    }
    let types = types.replace('^', "");
    doubts(&format!("{types}#define N(p) (p)->^n"));
    doubts(&format!("{types}S *p;\n#if 0\nint f(HANDLE p) {{ return p->^n; }}\n#endif"));
}

#[test]
fn a_member_with_no_namesake_changes_everywhere() {
    renames(
        "struct s { int ^|n; };\n#define N(p) (p)->^n\n#define AT offsetof(struct s, ^n)\nint n;",
    );
    renames("struct s {\n#if A\nlong ^n;\n#else\nint ^|n;\n#endif\n}; struct t { int n; };");
    renames(
        "#define HEAD int ^tag;\nstruct a { HEAD } a; struct b { HEAD } b; int f(void) { return a.^|tag + b.^tag; }",
    );
    doubts(
        "struct s { int |n; };\n#if A\n#include <port.h>\nint f(void) { return event().^n; }\n#endif",
    );
}

#[test]
fn a_macro_changes_in_all_directives_and_definitions() {
    renames("#ifndef ^|A_H\n#define ^A_H\nint n;\n#endif");
    renames(
        "#include \"h.h\"\n#include \"h.h\"\n//- h.h\n#if !defined(^H)\n#define ^|H\nint n;\n#endif /* H */",
    );
    renames(
        "#ifndef ^N\n#define ^N 3\n#endif\n#define M (^N + 1)\nint a[^|N], b[M], c = DROP(^N);",
    );
    renames("#if A\n#define ^N 1\n#else\n#define ^|N 2\n#endif\n#if 0\n#undef ^N\n#endif");
    renames(
        "#define ^|next(p) 1\n#define APPLY(f) f(0)\n#define A ^next(0) + APPLY(^next) + p->next\nstruct s { int next; };",
    );
    renames("#define ^|N 1\nint a[^N];\n#undef ^N\n#define N 2\nint b[N];");
    let unit = |mark| format!("#define ^{mark}N 1\n#include \"h.h\"\n");
    renames(&format!(
        "{}//- b.c\n{}//- c.c\n#define N 1\n//- h.h\nstatic int a[^N];",
        unit("|"),
        unit("")
    ));
}

#[test]
fn a_default_for_a_macro_of_a_missing_header_is_kept() {
    doubts("#if A\n#include <port.h>\n#endif\n#ifndef ^N\n#define |N 3\n#endif\nint a[N];");
    doubts("#ifndef LEAN\n#define |LEAN\n#endif\n#if A\n#include ^<port.h>\n#endif");
}

#[test]
fn no_name_is_given_that_unread_text_has() {
    clashes("int f(int |n) { return DROP(^fresh); }");
    clashes("#define MORE ^fresh\nint f(int |n) { return DROP(MORE); }");
    clashes("#if A\n#define ^fresh 1\n#endif\nstruct s { int |n; };");
    clashes("int |n;\n#if 0\nint ^fresh;\n#endif");
    clashes("int f(int ^fresh) { return DROP(n); } int |n;");
    clashes("#define |N 1\n#if 0\nstruct s { int ^fresh; };\n#endif");
    renames("int f(int ^|n) { return DROP(p->fresh + ^n); } int g(void) { return DROP(fresh); }");
}

#[test]
fn the_definitions_of_one_prototype_change_together() {
    let program = |mark| format!("#include \"s.h\"\nint ^{mark}flush(void) {{ return 0; }}\n");
    let user = "#include \"s.h\"\nint main(void) { return ^flush(); }";
    let apart = "//- z/own.c\nint flush(void) { return 1; }";
    renames(&format!(
        "{user}//- disk.c\n{}//- memory.c\n{}//- s.h\nint ^flush(void);{apart}",
        program(""),
        program("|")
    ));
}

#[test]
fn a_local_changes_in_a_branch_that_only_a_later_unit_compiles() {
    let header = "//- h.h\n#ifdef CODE\nstatic int f(int ^|n) { return ^n + DROP(^n); }\n#endif";
    renames(&format!("#include \"h.h\"\n//- b.c\n{DROP}#define CODE\n#include \"h.h\"\n{header}"));
}

#[test]
fn no_name_is_given_that_a_parameter_of_a_macro_would_capture() {
    clashes("int |n;\n#define MUL(^fresh) (fresh * n)");
    clashes("int |n;\n#if 0\n#define MUL(a, ^fresh) (a * n)\n#endif");
    clashes("#define |N 1\n#define MUL(^fresh) (fresh * N)\nint m = DROP(MUL(2));");
    clashes("#define MUL(^fresh) (fresh * n)\nint f(int |n) { return DROP(MUL(2)); }");
    clashes("struct s { int |n; };\n#define GET(^fresh) fresh->n");
    renames("int ^|n;\n#define ID(fresh) fresh\n#define N ID(^n)");
}

#[test]
fn a_name_that_a_skipped_definition_may_paste_together_is_neither_lost_nor_given() {
    let pasting = "#if A\n#define G(x) x ## sh\n#else\n#define G(x) x\n#endif\n";
    doubts(&format!("{pasting}int a, |ash; int f(void) {{ return G(^a); }}"));
    doubts(&format!("{pasting}int f(int a, int |ash) {{ return G(^a); }}"));
    doubts(&format!("{pasting}#define H G(^a)\nint a, |ash; int f(void) {{ return H; }}"));
    clashes(&format!("{pasting}int fre, |n; int f(void) {{ return G(^fre); }}"));
    clashes(&format!("{pasting}int f(int fre, int |n) {{ return G(^fre); }}"));
    renames(&format!("{pasting}int a, ^|bsh; int f(void) {{ return G(a); }}"));
}

#[test]
fn a_member_is_kept_that_a_macro_may_select_from_another_type() {
    let unit = |[a, b]: [&str; 2], unread: &str| {
        format!(
            "#define NEXT(p) ((p)->^next)\n#define OUTER(n, q) NEXT(q)\n#define CHECK(p) DROP(NEXT(p))
             struct a {{ int {a}next; }}; struct b {{ int {b}next; }};
             void f(struct a x, struct b y) {{ NEXT(&x);\n{unread}\n}}"
        )
    };
    for unread in [
        "#if A\nNEXT(&y);\n#endif",
        "#if A\nNEXT(unknown());\n#endif",
        "DROP(OUTER(&x, &y));",
        "CHECK(&y);",
        "#if A\n#define PORT(p) NEXT(p)\n#else\n#define PORT(p) p\n#endif\nPORT(&y);",
    ] {
        doubts(&unit(["|", ""], unread));
        doubts(&unit(["", "|"], unread));
    }
    let alike = "#if A\nNEXT(&x); OUTER(&y, &x);\n#endif\nCHECK(&x);";
    renames(&unit(["^|", ""], alike));
    renames(&unit(["", "^|"], alike).replace("->^", "->"));
    doubts(
        "#define N(p) p.^n\nvoid f(void) { struct { int |n; } x; struct { int n; } y; N(x); DROP(N(y)); }",
    );
}

#[test]
fn a_member_is_kept_whose_receiver_has_another_type_in_another_branch() {
    let unit = |skipped: &str, compiled: &str| {
        format!(
            "struct b {{ int n; }};\n#if A\n{skipped}\n#else\n{compiled}\n#endif\nint f(T *p) {{ return p->n; }}"
        )
    };
    doubts(&unit("typedef struct b ^T;", "typedef struct { int |n; } T;"));
    doubts(&unit("typedef struct b ^T;", "struct a { int |n; }; typedef struct a T;"));
    renames(&unit("typedef struct b U;", "typedef struct { int ^|n; } T;").replace("->", "->^"));
}

#[test]
fn a_word_may_go_on_in_the_next_line() {
    renames("int ^|co\\\nunt;\n#if 0\nint n = ^cou\\\r\nnt;\n#endif");
}
