//! Renaming in C, through the preprocessor and across units.

use std::fs;

use scopewell::{
    Database,
    editing::Obstacle::{self, *},
};

use super::check_with;
use crate::c::NO_COMPILER;

#[track_caller]
pub(super) fn in_c(project: &str, new_name: &str, obstacle: Option<Obstacle>) {
    check_with(&[NO_COMPILER], &format!("//- {project}"), new_name, obstacle);
}

#[test]
fn a_c_name_changes_in_all_its_declarations_and_units() {
    let header =
        "//- f.h\nint ^f(int f); extern int g;\n//- c.c\nstatic int f; int h(void) { return f; }";
    in_c(
        &format!(
            "a.c\n#include \"f.h\"\nint ^f(int n) {{ return n; }}\n//- b.c\n#include \"f.h\"\nint g = sizeof ^|f(1);\n{header}"
        ),
        "fresh",
        None,
    );
    in_c(
        "a.c\n#include \"s.h\"\nint f(struct s *p) { return p->^|x; }\n//- b.c\n#include \"s.h\"\nstruct s v = { .^x = 1 }; int x;\n//- s.h\nstruct s { int ^x; };",
        "y",
        None,
    );
    in_c(
        "a.c\nint ^|n;\n#define TWICE(n) (n + n)\n#define N (^n)\nint f(void) { return TWICE(^n) + N; }",
        "m",
        None,
    );
    in_c("a.c\n#define ^|MAX 1\n#if ^MAX\nint a[^MAX];\n#endif", "MOST", None);
}

#[test]
fn a_c_name_that_the_preprocessor_hides_is_kept() {
    for project in [
        "a.c\n#define CAT(a, b) a##b\nint |ab; int f(void) { return ^CAT(a, b); }",
        "a.c\n#define N ^n\nint f(int |n) { return N; } int g(int n) { return N; }",
        "a.c\n#define BOTH(x) (x + x##2)\nint |n, n2, m2; int f(void) { return BOTH(^n); }",
    ] {
        in_c(project, "m", Some(OutOfSight));
    }
}

#[test]
fn a_c_name_of_a_library_or_of_another_unit_is_kept() {
    in_c("a.c\nint |puts(const char *);", "say", Some(NoSource));
    in_c("a.c\nint |f(void) { return 1; }\n//- b.c\nint ^g;", "g", Some(Collision));
    in_c("a.c\nint n; int f(int |m) { return ^n; }", "n", Some(Capture));
}

#[test]
fn a_name_in_a_headers_function_changes_for_every_unit_or_for_none() {
    let unit = |mark| format!("static int {mark}step(void) {{ return 1; }}\n#include \"h.h\"\n");
    let header = "//- h.h\nstatic int twice(void) { return 2 * ^step(); }";
    in_c(&format!("a.c\n{}//- b.c\n{}{header}", unit(""), unit("|")), "pace", Some(OutOfSight));
}

#[test]
fn a_headers_name_gets_no_name_that_any_of_its_units_replaces() {
    let units =
        |before| format!("a.c\n#include \"h.h\"\n//- b.c\n{before}\n#include \"h.h\"\n//- h.h\n");
    for header in [
        "struct s { int ^|code; };",
        "enum { ^|code };",
        "typedef int ^|code;",
        "int f(int ^|code);",
        "static void f(void) { int ^|code; }",
    ] {
        for definition in ["#define status (*where())", "#define status 1"] {
            in_c(&(units(definition) + header), "status", Some(Capture));
        }
        in_c(&(units("#define status(x) x") + header), "status", None);
    }
}

#[test]
fn a_macro_gets_no_name_that_a_directive_has() {
    for rest in [
        "#ifdef ^FAST\n#endif",
        "#ifndef ^FAST\n#endif",
        "#if 0 && defined(^FAST)\n#endif",
        "#if 1\n#elif ^FAST > 1\n#endif",
        "#if 0\n#ifdef ^FAST\n#endif\n#endif",
        "#undef ^FAST",
        "#define ^FAST 2",
        "#define ON ^FAST",
        "#pragma push_macro(^\"FAST\")",
        "#pragma GCC poison ^FAST",
        "#include \"b.h\"\n//- b.h\n#if ^FAST\n#endif",
    ] {
        in_c(&format!("a.c\n#define |QUIET 0\n{rest}"), "FAST", Some(Capture));
    }
    let shared = "//- h.h\n#if 1\n#undef QUIET\n#endif";
    let other = "//- b.c\n#define ^FAST\n#include \"h.h\"\n";
    in_c(
        &format!("a.c\n#define |QUIET 0\n#include \"h.h\"\n{other}{shared}"),
        "FAST",
        Some(Capture),
    );
    in_c("a.c\n#define ^|QUIET 0\n#define F(FAST) FAST\n//- b.c\n#if FAST\n#endif", "FAST", None);
}

#[test]
fn a_macro_gets_no_name_that_it_would_replace() {
    in_c("a.c\n#define |API\nstruct s { int a; int ^b; };", "b", Some(Capture));
    in_c("a.c\n#define |ID(x) x\nint ^f(void);", "f", Some(Capture));
    in_c("a.c\nint n;\n#define ^|API\n^API int m;", "n", None);
    in_c("a.c\n#define ^|ID(x) x\n#define N n\nint n = ^ID(1);", "n", None);
    for name in ["const", "defined", "__builtin_expect"] {
        in_c("a.c\n#define ^|API", name, Some(InvalidName));
    }
    in_c("a.c\n#define ^|API", "__LINE__", Some(Capture));
}

#[test]
fn a_macro_neither_loses_nor_gets_a_name_that_is_pasted_together() {
    for usage in ["#if ^HAS(A)\n#endif", "int n = ^HAS(A);", "char *s = ^TEXT(HAS(A));"] {
        let helpers = "#define HAS(x) HAS_##x\n#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)";
        in_c(&format!("a.c\n#define |HAS_A 1\n{helpers}\n{usage}"), "WITH_A", Some(OutOfSight));
        let project = format!("a.c\nenum {{ HAS_A }};\n#define |ON 1\n{helpers}\n{usage}");
        in_c(&project, "HAS_A", Some(Capture));
    }
}

#[test]
fn a_macro_that_an_option_or_a_missing_header_knows_is_kept() {
    for option in [("define", "FAST"), ("undefine", "FAST"), ("define", "SPEED=FAST")] {
        let settings = [NO_COMPILER, option];
        check_with(&settings, "//- a.c\n#define ^|QUIET 1", "FAST", Some(Capture));
        check_with(&settings, "//- a.c\n#define ^|FAST 1", "QUIET", Some(OutOfSight));
    }
    in_c("a.c\n#define ^|_GNU_SOURCE\n#include <string.h>", "EXTRAS", Some(OutOfSight));
    in_c("a.c\n#define ^|QUIET\n#include <assert.h>", "NDEBUG", Some(Capture));
    in_c("a.c\n#define ^|QUIET\n#include <assert.h>", "CALM", None);
    in_c("a.c\n#define |LIB_STATIC\n#include ^\"lib.h\"", "WHOLE", Some(OutOfSight));
    in_c("a.c\n#define ^|MOST 9\n#include \"lib.h\"\nint a[^MOST];", "LAST", None);
}

#[test]
fn what_a_foreign_header_tests_or_uses_is_kept() {
    for (own, header, new_name, place) in [
        ("#define WIDE", "#ifdef WIDE\n#endif", "fresh", Some("1:8")),
        ("#define WIDE 1", "#if 0\n#if WIDE\n#endif\n#endif", "fresh", Some("2:5")),
        ("#define WIDE 1", "#define SIZE (8 * WIDE)", "fresh", Some("1:19")),
        ("#define WIDE 1", "int f(void) { return WIDE; }", "fresh", Some("1:22")),
        ("#define WIDE 1", "#ifndef NARROW\n#endif", "NARROW", Some("1:9")),
        ("int WIDE;", "int f(void) { return WIDE; }", "fresh", Some("1:22")),
        ("int WIDE;", "int f(int fresh) { return fresh; }", "fresh", None),
        ("#define WIDE 1", "#define F(WIDE) WIDE /* WIDE */", "fresh", None),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lib.h"), header).unwrap();
        let mut db = Database::new();
        db.set(NO_COMPILER.0, NO_COMPILER.1).unwrap();
        db.set("isystem", folder.path().to_str().unwrap()).unwrap();
        let id = db.add_file("a.c", format!("{own}\n#include <lib.h>\n")).unwrap();
        let refusal =
            db.file(id).symbol_at(own.find("WIDE").unwrap()).unwrap().rename(new_name).err();
        let named = refusal.map(|it| it.places[0].at);
        assert!(named.is_none_or(|it| it.file().path().ends_with("lib.h")), "{named:?}");
        assert_eq!(named.map(|it| it.start().to_string()).as_deref(), place, "{header}");
    }
}

#[test]
fn a_name_that_is_put_together_or_given_to_a_pragma_or_assembly_code_is_kept() {
    for rest in [
        "static void g(void) __attribute__((__weakref__(^\"fa\" \"ll\")));",
        "#define ALIAS(s) __attribute__((alias(s)))\nvoid g(void) ALIAS(^\"fall\");",
        "#define ALIAS(x) __attribute__((alias(\"f\" #x)))\nvoid g(void) ^ALIAS(all);",
        "//- b.c\nvoid g(void) __asm__(^\"fall\");",
        "void g(void) { __asm__ volatile (^\"nop\\n\\tcall _fall\" ::: \"memory\"); }",
        "^_Pragma(\"weak fall\")",
        "#define AUTO(x) __attribute__((cleanup(f##x)))\nvoid g(void) { int n ^AUTO(all); }",
    ] {
        let project = format!("a.c\nvoid |fall(void) {{ }}\n{rest}");
        in_c(&project, "rise", Some(OutOfSight));
    }
    let made = "#define WRAP(x) void x(void) { } void x2(void) __attribute__((alias(\"do_\" #x)));";
    in_c(&format!("a.c\n{made}\nvoid do_f(void) {{ }}\n^WRAP(|f)"), "g", Some(OutOfSight));
    in_c("a.c\n#define |M 1\n#pragma push_macro(^\"M\")", "N", Some(OutOfSight));
    in_c(
        "a.c\nvoid f(int |n) { ^_Pragma(\"omp parallel private(n)\") { } }",
        "m",
        Some(OutOfSight),
    );
}

#[test]
fn a_name_in_an_attribute_goes_along() {
    for rest in [
        "void g(void) __attribute__((weak, alias(\"^fall\")));",
        "[[gnu::ifunc(\"^fall\")]] void g(void);",
        "#if 0\nvoid g(void) __attribute__((alias(\"^fall\")));\n#endif",
        "void g(void) { int n __attribute__((cleanup(^fall))); }",
        "#define AUTO __attribute__((cleanup(^fall)))\nvoid g(void) { AUTO int n; }",
        "void *g(void) __attribute__((malloc(^fall, 1), fall));",
    ] {
        in_c(&format!("a.c\nvoid ^|fall(void *p) {{ }}\n{rest}"), "rise", None);
    }
    in_c("a.c\nint n; struct s { int ^|n; int a[] __attribute__((counted_by(^n))); };", "m", None);
    in_c(
        "a.c\nint ^|printf; void g(char *, ...) __attribute__((format(printf, 1, 2)));",
        "m",
        None,
    );
}

#[test]
fn no_name_is_given_that_an_attribute_a_pragma_or_assembly_code_has() {
    in_c("a.c\nvoid |f(void) { }\nvoid h(void) __asm__(^\"g\");", "g", Some(Capture));
    in_c("a.c\nvoid |f(void) { }\n^#pragma weak g", "g", Some(Capture));
    let inner = "void f(int |n) { int m __attribute__((aligned(^g))); }";
    in_c(&format!("a.c\n{inner}"), "g", Some(Capture));
}

#[test]
fn other_strings_do_not_stop_a_rename() {
    for rest in [
        "int alias(char *); int g(void) { return alias(\"add\"); }",
        "void g(void) __attribute__((section(\"add\"), deprecated(\"add\")));",
        "void g(int n) { __asm__(\"add %0, %0\" : \"+r\"(n) : : \"add\"); }",
        "_Pragma(\"GCC diagnostic add\")",
    ] {
        in_c(&format!("a.c\nvoid ^|add(void) {{ }}\n{rest}"), "sum", None);
    }
    in_c("a.c\nvoid g(void) __asm__(\"n\"); int f(int ^|n) { return ^n; }", "m", None);
}

#[test]
fn the_names_of_the_start_the_library_and_the_compiler_are_not_taken() {
    for name in ["main", "write", "strlen", "stdout", "_start", "__wrap_open"] {
        in_c("a.c\nint ^|f(void) { return 0; }", name, Some(Capture));
    }
    in_c("a.c\nint ^|n;", "main", Some(Capture));
    in_c("a.c\nstatic void ^|f(void) { }", "memcpy", Some(Capture));
    in_c("a.c\nstatic void ^|f(void) { }", "write", None);
    in_c("a.c\nvoid f(int ^|n) { }", "main", None);
    in_c("a.c\nvoid f(int ^|n) { }", "__func__", Some(InvalidName));
    in_c("a.c\nvoid ^|f(void) { }", "__builtin_trap", Some(InvalidName));
    for name in ["main", "malloc", "memset"] {
        in_c(&format!("a.c\nint ^|{name}(void) {{ return 0; }}"), "own", Some(OutOfSight));
    }
    in_c("a.c\nint ^|getline(void) { return 0; }", "next_line", None);
}
