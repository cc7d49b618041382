use scopewell::{Code, passes::Warnings};

use super::{fixed, with_file};

/// In each case the symbol `x` is unused, and the fix removes what is between `«` and `»`.
#[track_caller]
fn check(path: &str, cases: &[&str]) {
    for case in cases {
        let kept = String::from_iter(case.split(['«', '»']).step_by(2));
        let result = fixed(&[(path, &case.replace(['«', '»'], ""))], "remove `x`");
        assert_eq!(result, case.contains('«').then_some(kept), "{case}");
    }
}

#[test]
fn a_declaration_goes_and_its_calls_stay() {
    check(
        "A.java",
        &[
            "class A { void f() {\n«  int x = 1;\n»} }",
            "class A { int f() { «final int x = »f(); return 1; } }",
            "class A { int f() { «int x;» «x = 2;» «x = »f(); return 1; } }",
            "class A { int f() { int «x = 1, »y = 2; return y; } }",
            "class A { int f() { int y = 2«, x[] = {1, 2}»; return y; } }",
            "class A {\n  // A remark.\n\n«  /** About x. */\n  private int x(int n) {\n    return x(n);\n  }\n»}",
            "class A { «private A x = new A();» }",
            "class A { «private int x;» A(int n) { «this.x = n;» } }",
            "class A { «private static class x {}» }",
            "class A { void f(int x) {} }",
            "class A { void f(int[] all) { for (int x : all) {} } }",
            "class A { int f() { int x; return x = 2; } }",
            "class A { void f(boolean b) { int x; if (b) x = 2; } }",
            "class A { void f() { for (int x = 0; ; ) {} } }",
        ],
    );
    check(
        "a.c",
        &[
            "«static int x(void);\n»int n;\n«static int x(void) {\n  return 1;\n}\n»",
            "int f(void) { int «*x, »y = 1; return y; }",
            "int f(void) { int y = 1«, **x»; return y; }",
            "int f(void) { int *const x = 0, y = 1; return y; }",
            "static struct s { int n; } x; struct s other;",
            "«typedef struct { int n; } x;\n»",
            "enum e { x, y }; int n = y;",
            "int f(int n) { «int x = n++;» return n; }",
        ],
    );
    check("a.yar", &["program open «def x real;» def y real; write y; close"]);
    check("a.micro", &["PROGRAM p BEGIN INT «x, »y; FUNCTION VOID main() BEGIN WRITE(y); END END"]);
}

#[test]
fn only_a_local_whose_declaration_does_nothing_is_certain_to_go() {
    let text = "int g(void); static int shared; void release(int *);
        void f(int n) { int bare; int one = 1; int call = g(); int part = 1 / n; int many[g()]; int set; set = 1;
            __attribute__((cleanup(release))) int held = 0; }";
    with_file(&[("a.c", text)], |file| {
        let fixes = file.certain_fixes(&file.diagnostics_with(&Warnings::new().warn(Code::UNUSED)));
        assert_eq!(
            Vec::from_iter(fixes.iter().map(|it| &it.title)),
            ["remove `bare`", "remove `one`"]
        );
    });
}

#[test]
fn a_local_that_preprocessing_may_come_to_use_is_not_certain_to_go() {
    let certain = |text: &str| {
        with_file(&[("a.c", text)], |file| {
            file.certain_fixes(&file.diagnostics_with(&Warnings::new().warn(Code::UNUSED))).len()
        })
    };
    let doubtful = [
        "#include \"missing.h\"\nvoid f(void) { int x = 0; CHECK(1); }",
        "void f(void) { int x = 4;\n#pragma omp parallel for schedule(dynamic, x)\nfor (;;); }",
        "#ifdef A\n#define G(n) n##x\n#else\n#define G(n) 0\n#endif\nint f(void) { int ax = 1; return G(a); }",
        "int g(void);\n#define BEGIN g(); int\nvoid f(void) { BEGIN x; }",
    ];
    assert_eq!(doubtful.map(certain), [0; 4]);
    assert_eq!(
        certain("#define STEP(n) n++\nvoid f(int n) { STEP(n); { int x = 0; } STEP(n); }"),
        1
    );
}

#[test]
fn the_comments_among_declarators_stay() {
    check(
        "A.java",
        &[
            "class A { int f() { int a = 1, /* the a */ «x,» b = 2; return a + b; } }",
            "class A { int f() { int a = 1«,» /* the a */ «x»; return a; } }",
            "class A { int f() { int «x,» /* the b */ b = 2; return b; } }",
        ],
    );
}
