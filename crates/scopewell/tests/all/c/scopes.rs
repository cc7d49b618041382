//! Sections 6.2.1 to 6.2.3 of the standard.

use super::{assert_faults, check, file, load};

#[test]
fn a_struct_in_a_loop_hides_a_double_until_the_loop_ends() {
    check(
        "struct foo { int /*x:*/x; };
        void f(void) {
            double /*double:*/y;
            for (;;) { struct foo /*foo:*/y; /*foo*/y./*x*/x = 1; }
            /*double*/y = 0.5;
        }",
    );
}

#[test]
fn it_does_so_even_if_the_struct_is_not_defined() {
    check(
        "void f(void) {
            double /*double:*/y;
            for (;;) { struct /*!undeclared*/foo /*foo:*/y; /*foo*/y./*?*/x = 1; }
            /*double*/y = 0.5;
        }",
    );
}

#[test]
fn the_four_namespaces_are_apart() {
    check(
        "typedef int /*type:*/n; struct /*tag:*/n { /*type*/n /*member:*/n; };
        int f(void) {
            struct /*tag*/n v = { ./*member*/n = 0 };
            /*label:*/n: if (v./*member*/n) goto /*label*/n;
            return (/*type*/n)1;
        }",
    );
}

#[test]
fn a_name_is_visible_from_the_end_of_its_declarator() {
    check(
        "enum { /*outer:*/n = 2 };
        void f(void) { int /*inner:*/n[/*outer*/n] = { sizeof /*inner*/n }; }
        void g(void) { enum { /*own:*/n = /*outer*/n + 1, m = /*own*/n }; }
        int h(void) { return /*!undeclared*/late; } int late;",
    );
}

#[test]
fn a_variable_hides_a_typedef_name_and_changes_the_grammar() {
    check(
        "typedef int /*type:*/t; int /*p:*/p;
        int cast(int *q) { return (/*type*/t)*q; }
        int product(int /*variable:*/t) { /*variable*/t * /*p*/p; return (/*variable*/t)*/*p*/p; }
        void list(void) { { int a, /*late:*/t = 1, b = /*late*/t; } /*type*/t c; }
        void again(void) { /*type*/t /*same:*/t; /*same*/t = 1; }",
    );
}

#[test]
fn a_prototype_is_a_scope() {
    check(
        "int /*global:*/n; void f(int /*parameter:*/n, int row[/*parameter*/n]);
        int *after = &/*global*/n;
        void g(int /*own:*/n, int rows[/*own*/n][/*own*/n]) { rows++; }",
    );
}

#[test]
fn a_label_belongs_to_its_function_unless_it_is_local() {
    check(
        "void f(void) { goto /*end*/end; { /*end:*/end: ; } void *at = &&/*end*/end; }
        void g(void) { goto /*!undeclared*/end; }
        void h(void) { { __label__ /*local:*/out; goto /*local*/out; out: ; } /*out:*/out: goto /*out*/out; }",
    );
}

#[test]
fn a_tag_is_declared_by_its_first_mention_and_anew_by_a_bare_declaration() {
    check(
        "struct /*first:*/s *early; struct s { int /*a:*/a; }; struct /*first*/s late;
        void f(void) {
            early->/*a*/a = 1;
            struct /*inner:*/s; struct /*inner*/s *p; struct s { int /*b:*/b; };
            p->/*b*/b = late./*a*/a;
            struct /*local:*/only *q; struct /*local*/only *r;
        }",
    );
}

#[test]
fn tags_and_enumerators_inside_a_struct_belong_to_the_scope_around() {
    check(
        "struct outer { struct /*inner:*/inner { int n; } part; enum { /*A:*/A } kind; };
        struct /*inner*/inner alone = { /*A*/A };",
    );
}

#[test]
fn a_statement_is_a_block() {
    check(
        "enum { /*outer:*/A };
        int f(void) {
            if (sizeof(enum { /*inner:*/A })) return /*inner*/A;
            for (int /*i:*/i = 0; /*i*/i < 1; ) { int /*body:*/i; /*body*/i++; }
            return /*outer*/A + /*!undeclared*/i;
        }",
    );
}

#[test]
fn repeated_declarations_are_one_symbol() {
    check(
        "int /*n:*/n; int n; extern int n; int n = 1; typedef int /*t:*/t; typedef int t;
        static int /*odd:*/odd(int);
        static int /*even:*/even(/*t*/t k) { return /*odd*/odd(k); }
        static int odd(int k) { int n; { extern int n; return /*even*/even(/*n*/n); } }",
    );
}

#[test]
fn other_second_declarations_are_errors() {
    assert_faults(&[
        ("int n = 1; int n = 2;", "redeclared(n)"),
        ("int n; long n;", "redeclared(n)"),
        ("int n; typedef int n;", "redeclared(n)"),
        ("typedef int t; typedef long t;", "redeclared(t)"),
        ("int f(void) { return 0; } int f(void) { return 1; }", "redeclared(f)"),
        ("int f(int); int f(char *);", "redeclared(f)"),
        ("void f(int n) { int n; }", "redeclared(n)"),
        ("void f(void) { int n; int n; }", "redeclared(n)"),
        ("void f(void) { a: ; { a: ; } }", "redeclared(a)"),
        ("struct s { int a; }; struct s { int b; };", "redeclared(s)"),
        ("struct s { int a, a; };", "redeclared(a)"),
        ("enum { A, A };", "redeclared(A)"),
    ]);
}

#[test]
fn members_of_anonymous_members_count_as_the_outer_ones() {
    check(
        "struct s { union { struct { int /*x:*/x; }; int /*y:*/y; }; int /*z:*/z; };
        struct s v = { ./*x*/x = 1, ./*z*/z = 2 };
        int f(struct s *p) { return p->/*x*/x + v./*y*/y + v./*!no-member*/w; }",
    );
}

#[test]
fn a_cursor_has_a_scope_in_white_space_directives_and_skipped_text() {
    let text = "int a;\nvoid f(void) {\n int b; /*1*/\n#if 0\n skipped\n#endif\n int c; /*2*/ }\n/*3*/ int d;";
    let db = load(text, &[]);
    let visible = |needle| {
        let scope = file(&db, "test.c").scope_at(text.find(needle).unwrap());
        scope.visible_symbols().iter().map(|it| it.name()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        ["/*1*/", "skipped", "/*2*/", "/*3*/"].map(visible),
        ["b a f", "b a f", "b c a f", "a f"]
    );
}

#[test]
fn a_misspelt_built_in_is_undeclared() {
    super::assert_faults(&[
        (
            "void f(int *p) { __builtin_sinf128(1); __builtin_ia32_pause(); __atomic_load_n(p, 0); __sync_fetch_and_add_4(p, 1); }",
            "",
        ),
        (
            "void f(int *p) { __builtin_expct(1, 1); __atomic_laod(p); }",
            "undeclared(__builtin_expct), undeclared(__atomic_laod)",
        ),
    ]);
}
