//! The constraints that syntax alone decides. gcc and clang both refuse each faulty case.

use super::{assert_faults, check_valid, faults, load};

/// Each case has one syntax error, at the text between its `«` and `»`.
#[track_caller]
fn check_refused(standard: &str, cases: &[&str]) {
    for case in cases {
        let db = load(&case.replace(['«', '»'], ""), &[("std", standard)]);
        let (start, end) = (case.find('«').unwrap(), case.find('»').unwrap() - '«'.len_utf8());
        let all = db.files()[0].diagnostics();
        let errors = all.iter().filter(|it| it.code.as_str() == "syntax");
        let places: Vec<_> = errors.map(|it| it.at.range()).map(|it| (it.start, it.end)).collect();
        assert_eq!(places, [(start, end)], "{case}: {all:?}");
    }
}

#[test]
fn numbers() {
    let faulty =
        "08 0x 0b12 1lul 1lL 1uu 1f 1foo 1e 1e+ 0x1.0 0x1p 0b1.0 1.2.3 1.0ff 1.0u 0xe+1 1'000";
    for number in faulty.split(' ') {
        check_refused("gnu17", &[&format!("double x = «{number}»;")]);
    }
    check_refused("c23", &["int x = «0x'1»;", "int x = «1'u»;", "double x = «1.'0»;"]);
    check_valid(
        "double d = 08.5 + 09e1 + 1. + .1f + 0x.8p0 + 0X1P-1L + 1.0f128;
        long n = 0 + 00 + 1llu + 1ULL + 0xe + 0b1u + __LINE__; _Complex double z = 1i + 1.0fi + 1.0if;",
        &[],
    );
    check_valid("#define S(x) #x\n#define UNUSED 08\nchar *s = S(1e);\n#if 0\n1foo\n#endif", &[]);
}

#[test]
fn characters_and_strings() {
    check_refused(
        "gnu17",
        &[
            "int x = «''»;",
            "int x = «u8'a'»;",
            r"int x = «'\x'»;",
            r#"char *s = "a" «"\u12"»;"#,
            r#"char *s = «"\u0041"»;"#,
            r#"char *s = «"\ud800"»;"#,
            r#"void *s = L"a" "b" «u"c"»;"#,
        ],
    );
    check_refused("c23", &["int x = «u8'ab'»;"]);
    check_valid(
        r#"char *s = "\\u12 \\x \u0024 \u00e9"; void *w = L"a" "b" L"c"; int q = '\'';"#,
        &[],
    );
}

#[test]
fn a_universal_character_name_is_its_character() {
    check_valid(r"int \u00fcber; int f(void) { return über + \U000000FCber; }", &[]);
    check_refused("gnu17", &[r"int «a\u0041»;", r"int «\u0300»;", r"int «a\u00d7»;"]);
}

#[test]
fn type_specifiers() {
    check_refused(
        "gnu17",
        &[
            "int «int» x;",
            "long long «long» long x;",
            "short «long» x;",
            "signed «unsigned» x;",
            "unsigned «double» x;",
            "long long «double» x;",
            "long «char» x;",
            "_Complex «_Bool» x;",
            "typedef int t; t «long» x;",
            "short «typeof»(int) x;",
        ],
    );
    check_valid(
        "long int long unsigned a; double long _Complex b; char signed c; short short d;
        unsigned __int128 e; _Complex _Float32 f; typedef int t; void g(void) { unsigned t; }",
        &[],
    );
}

#[test]
fn storage_classes() {
    check_refused(
        "gnu17",
        &[
            "static «extern» int x;",
            "typedef «_Thread_local» int t;",
            "auto int «x»;",
            "register int «x»;",
            "«__thread» int f(void);",
            "«typedef» int f(void) {}",
            "void f(«static» int x);",
            "int f(a) «extern» int a; {}",
            "struct s { «static» int x; };",
            "int x = («static» int)1;",
            "void f(void) { static int «g»(void); }",
            "void f(void) { __thread int «x»; }",
            "void f(void) { for («static» int i;;); }",
            "void f(void) { for («int» g(void);;); }",
        ],
    );
    check_refused("c23", &["extern «constexpr» int x = 1;", "constexpr int «x»;"]);
    check_valid(
        "register int r asm(\"rbx\"); static static int s;
        void f(register int n) { static int (*p)(void); static __thread int t; for (auto int i;;); }",
        &[],
    );
    check_valid(
        "static auto x = 1; void f(...) { int *p = &(static int){ 1 }; for (static int i;;); }",
        &[("std", "c23")],
    );
}

#[test]
fn initializers_and_alignments() {
    check_refused(
        "gnu17",
        &[
            "struct s { int «a» = 1; };",
            "typedef int «t» = 1;",
            "int «f»(void) = 0;",
            "void f(void) { extern int «x» = 1; }",
            "void f(void) { __auto_type «x»; }",
            "int a[2][2] = { [1][1]«» 2 };",
            "typedef «_Alignas»(8) int t;",
            "void f(«_Alignas»(8) int x);",
            "struct s { «_Alignas»(8) int x : 1; };",
        ],
    );
}

#[test]
fn parameters_and_brackets() {
    check_refused(
        "gnu17",
        &[
            "void f(«...»);",
            "void f(int, «...», int);",
            "int f(a) int a, «b»; {}",
            "int a[«static» 1];",
            "void f(int a[1][«const» 1]);",
            "void f(int (*a)[«static» 1]);",
            "void f(int a[«static»]);",
            "void f(void) { int a[«*»]; }",
            "void f(int a[«*»]) {}",
        ],
    );
    check_valid(
        "void f(int (a)[const 1], int *b[static 1], int (*g)(int c[*])) {}
        void h(...) __attribute__((overloadable));",
        &[],
    );
}

#[test]
fn statements_and_expressions() {
    check_refused(
        "gnu17",
        &[
            "void f(void) { if (1) «int» x; }",
            "void f(void) { while (1) again: «int» x; }",
            "void f(void) { int x; «__label__» a; a:; }",
            "void f(int n) { do n++;\n«n»++; }",
            "int a[«(»{ 1; })];",
            "enum e { «}»;",
            "_Static_assert(1, «2»);",
            "int x = _Generic(1«)»;",
            "int x = _Generic(1, default: 1, «default»: 2);",
        ],
    );
    check_valid("typedef int t; void f(int n) { if (n) t: n++; late: int x; }", &[]);
}

#[test]
fn a_statement_may_have_attributes() {
    check_valid(
        "int f(int n) { [[a::b]] n++; [[]] if (n) [[]] { [[maybe_unused]] end: ; }
            __attribute__((musttail)) return f(n); }",
        &[("std", "c23")],
    );
}

#[test]
fn attributes() {
    check_refused(
        "gnu17",
        &[
            "int f(void) __attribute__((«noreturn»(1)));",
            "int x __attribute__((«section»));",
            "void *f(int) __attribute__((«__alloc_size__»(1, 1, 1)));",
            "int x __attribute__((unused «used»));",
            "int x «__attribute__»(unused);",
            "int x[[«10»]];",
        ],
    );
    check_refused("c23", &["[[«nodiscard»()]] int f(void);", "[[gnu::«cold»(1)]] int f(void);"]);
    check_valid(
        "int x __attribute__((, unused(), anything(1, 2),)); [[other::cold(1)]] int y;",
        &[],
    );
}

#[test]
fn assembly() {
    let statements = [
        r#"asm «const» ("");"#,
        r#"asm volatile «volatile» ("");"#,
        r#"asm(«L""»);"#,
        r#"asm("" : «"r"»(x));"#,
        r#"asm("" :: «"=r"»(x));"#,
        r#"asm("" : "=r"(x), «)»;"#,
        r#"asm goto ("" :::«»);"#,
        r#"asm(«"%[b]"» : [a] "=r"(x));"#,
        r#"asm("" : [a] "=r"(x) : [«a»] "r"(x));"#,
    ];
    for statement in statements {
        check_refused("gnu17", &[&format!("void f(int x) {{ {statement} }}")]);
    }
    check_refused("gnu17", &[r#"asm «volatile» ("");"#, "int x «asm»(1);"]);
    check_valid(
        r#"void f(int x) { asm goto ("%%[c] %c[a] %l[b]" : "=" "r"(x) : [a] "i"(1) : "cc" : b); b:; }"#,
        &[],
    );
}

#[test]
fn a_restriction_hides_no_other_error() {
    assert_faults(&[(
        "int f(void) { long char c = 08; return c + typo; }",
        "syntax(char), syntax(08), undeclared(typo)",
    )]);
}

#[test]
fn a_macro_of_a_missing_header_may_stand_for_any_part() {
    let text = "#include \"gone.h\"\nvoid f(int x) { asm(CODE(1) : OUTPUTS); }
        int y __attribute__((format(PRINTF_LIKE)));
        static per_cpu(int, count) = 1; queue_of(static, int);";
    assert_eq!(faults(&load(text, &[])), "missing-dependency(\"gone.h\")");
}
