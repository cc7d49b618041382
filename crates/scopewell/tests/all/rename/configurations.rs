//! Renaming in C, where another configuration or another system reads other headers.

use std::fs;

use scopewell::{Database, editing::Obstacle::*};

use super::{c::in_c, check_with};
use crate::c::NO_COMPILER;

const PORT: &str = "#ifdef PORT\n#include \"port.h\"\n#endif";

#[test]
fn a_name_that_a_skipped_header_uses_goes_along() {
    for (own, header) in [
        ("#define ^|depth 4", "int stack[^depth];"),
        ("#define ^|depth 4", "#ifndef ^depth\n#endif"),
        ("static int ^|depth;", "int f(void) { return ^depth; }"),
        ("int ^|depth;", "#define DEEP (^depth > 9)"),
        ("typedef int ^|depth;", "^depth d;"),
        ("enum { ^|depth };", "#if 0\n#include \"more.h\"\n#endif\n//- more.h\nint n = ^depth;"),
    ] {
        in_c(&format!("a.c\n{own}\n{PORT}\n//- port.h\n{header}"), "level", None);
    }
}

#[test]
fn a_name_that_may_mean_two_things_in_a_skipped_header_is_kept() {
    for (own, header) in [
        ("#define |depth 4", "int f(int ^depth);"),
        ("struct s { int |depth; };", "int f(struct s *p) { return p->^depth; }"),
    ] {
        in_c(&format!("a.c\n{own}\n{PORT}\n//- port.h\n{header}"), "level", Some(OutOfSight));
    }
    let local = format!("a.c\nvoid f(int |depth) {{\n{PORT}\n}}\n//- port.h\n^depth++;");
    in_c(&local, "level", Some(OutOfSight));
}

#[test]
fn a_header_that_a_macro_names_counts_for_each_definition() {
    let choice = "#ifdef PORT\n#define H \"port.h\"\n#else\n#define H \"usual.h\"\n#endif";
    let headers = "//- usual.h\n//- port.h\nint n = ^DEPTH;";
    in_c(&format!("a.c\n#define ^|DEPTH 4\n{choice}\n#include H\n{headers}"), "N", None);
}

#[test]
fn a_declaration_of_a_skipped_header_goes_with_the_one_that_it_stands_in_for() {
    let usual =
        "#ifdef PORT\n#include \"port.h\"\n#else\n#define ^DEPTH 1\n#endif\nint n = ^DEPTH;";
    in_c(&format!("a.c\n{usual}\n//- port.h\n#define ^|DEPTH 2"), "LEVEL", None);
    in_c(
        &format!("a.c\n{usual}\n//- port.h\n#include \"lib.h\"\n#define ^|DEPTH 2"),
        "LEVEL",
        None,
    );
    let header = "//- port.h\ntypedef struct port { int ^fd; } handle;";
    let usual =
        "#ifdef PORT\n#include \"port.h\"\n#else\ntypedef struct { int ^|fd; } handle;\n#endif";
    in_c(&format!("a.c\n{usual}\n{header}"), "number", None);
}

#[test]
fn no_name_is_given_that_a_skipped_header_has() {
    for (own, header) in [
        ("#define |depth 4", "#ifdef ^level\n#endif"),
        ("#define |depth 4", "struct s { int ^level; };"),
        ("static int |depth;", "static int ^level;"),
        ("struct s { int |depth; };", "#define ^level 1"),
    ] {
        in_c(&format!("a.c\n{own}\n{PORT}\n//- port.h\n{header}"), "level", Some(Capture));
    }
}

#[test]
fn what_means_something_else_in_a_skipped_header_stops_nothing() {
    for (own, header) in [
        ("#define ^|depth 4", "/* depth */ char *s = \"level\";\n#define F(depth) depth"),
        ("static int ^|depth;", "int f(int depth) { int level = depth; return level; }"),
        ("static int ^|depth;", "struct t { int depth; }; int f(struct u *p) { return p->depth; }"),
        ("struct s { int ^|depth; };", "struct t { int depth, level; }; int depth;"),
        ("void f(int ^|depth) { }", "int depth, level;"),
        ("int ^|depth;", "extern int ^depth; int f(void) { return ^depth; }"),
    ] {
        in_c(&format!("a.c\n{own}\n{PORT}\n//- port.h\n{header}"), "level", None);
    }
    in_c(&format!("a.c\n#define ^|N 1\n//- b.c\n{PORT}\n//- port.h\nint N;"), "M", None);
}

#[test]
fn a_macro_that_may_be_meant_for_a_skipped_and_missing_header_is_kept() {
    let include = |mark| format!("#ifdef PORT\n#include {mark}<port/all.h>\n#endif");
    for own in ["#define |LEAN", "#define |PORT_VERSION 0x600"] {
        in_c(&format!("a.c\n{own}\n{}", include("^")), "SLIM", Some(OutOfSight));
    }
    for own in [
        "#define ^|MOST 9\nint a[^MOST];",
        "#define ^|TWICE(x) x",
        "#define ^|NONE (-1)",
        "#define ^|a_c",
    ] {
        in_c(&format!("a.c\n{own}\n{}", include("")), "SLIM", None);
    }
    in_c(&format!("a.c\n{}\n#define ^|LEAN", include("")), "SLIM", None);
}

#[test]
fn a_macro_that_a_system_header_may_test_elsewhere_neither_loses_nor_gets_its_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.h"), "int f(void);").unwrap();
    let settings = [NO_COMPILER, ("isystem", folder.path().to_str().unwrap())];
    for (unit, new_name, obstacle) in [
        ("#define |_PORT_SOURCE\n#include ^<lib.h>", "ALL", Some(OutOfSight)),
        ("#define |_PORT_SOURCE\n#if 0\n#include ^<lib.h>\n#endif", "ALL", Some(OutOfSight)),
        ("#define |ALL 1\n#include ^<lib.h>\nint n = ALL;", "_PORT_SOURCE", Some(Capture)),
        ("#include <lib.h>\n#define ^|_LATE", "ALL", None),
        ("#define ^|QUIET\n#include <lib.h>", "ALL", None),
        ("#define ^|_MOST 9\n#include <lib.h>\nint a[^_MOST];", "ALL", None),
    ] {
        check_with(&settings, &format!("//- a.c\n{unit}"), new_name, obstacle);
    }
}

#[test]
fn a_skipped_header_need_not_be_the_projects() {
    for (setting, header) in [("isystem", "#ifdef WIDE\n#endif"), ("include-dir", "int n= WIDE;")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lib.inc"), header).unwrap();
        let mut db = Database::new();
        db.set(NO_COMPILER.0, NO_COMPILER.1).unwrap();
        db.set(setting, folder.path().to_str().unwrap()).unwrap();
        let id = db.add_file("a.c", "#define WIDE 1\n#if 0\n#include <lib.inc>\n#endif").unwrap();
        let refusal = db.file(id).symbol_at(8).unwrap().rename("BROAD").unwrap_err();
        assert!(refusal.places[0].at.to_string().ends_with("lib.inc:1:8"), "{refusal}");
    }
}

const TWO_LISTS: &str = "struct a { int |n; } *as; struct b { int n; } *bs;";

#[test]
fn a_member_is_kept_if_one_of_two_headers_chooses_its_struct() {
    let choice = "#ifdef PORT\n#include \"port.h\"\n#else\n#include \"usual.h\"\n#endif";
    for (usual, port, receiver) in [
        ("typedef struct a T;", "typedef struct b ^T;", "((T *)0)"),
        ("extern struct a *first;", "extern struct b *^first;", "first"),
        ("struct a *first(void);", "struct b *^first(void);", "first()"),
        ("struct c { struct a *p; };", "struct c { struct b *^p; };", "((struct c *)0)->p"),
        (
            "typedef struct { struct a *p; } C;",
            "typedef struct { struct b *^p; } C;",
            "((C *)0)->p",
        ),
    ] {
        let unit = format!("{TWO_LISTS}\n{choice}\nint f(void) {{ return {receiver}->n; }}");
        in_c(
            &format!("a.c\n{unit}\n//- usual.h\n{usual}\n//- port.h\n{port}"),
            "m",
            Some(OutOfSight),
        );
    }
    // One tag stands for one type in both units, so both of its definitions are renamed.
    let headers = "//- usual.h\nstruct s { int ^|n; };\n//- port.h\nstruct s { long ^n; };";
    let units = format!(
        "a.c\n{choice}\nint f(struct s *p) {{ return p->^n; }}\n//- b.c\n#include \"port.h\""
    );
    in_c(&format!("{units}\n{headers}"), "m", None);
}

#[test]
fn a_member_is_kept_if_a_macro_chooses_its_struct() {
    for (usual, port, function) in [
        ("T struct a", "^T struct b", "int f(T *p) { return p->n; }"),
        ("T A *\n#define A struct a", "^T struct b *", "int f(T p) { return p->n; }"),
        ("P as", "^P bs", "int f(void) { return P->n; }"),
        ("P x", "^P y", "int f(struct a *x, struct b *y) { return P->n; }"),
        ("P(p) ((struct a *)p)", "^P(p) ((struct b *)p)", "int f(void *p) { return P(p)->n; }"),
        ("P(x, y) x", "^P(x, y) y", "int f(void) { return P(as, bs)->n; }"),
    ] {
        let choice = format!("#ifdef PORT\n#define {port}\n#else\n#define {usual}\n#endif");
        in_c(&format!("a.c\n{TWO_LISTS}\n{choice}\n{function}"), "m", Some(OutOfSight));
    }
}

#[test]
fn names_that_never_meet_or_that_agree_choose_no_struct() {
    let lists = "//- l.h\nstruct a { int ^|n; }; struct b { int n; };";
    let unit = |tag| format!("#include \"l.h\"\nstatic struct {tag} *first;");
    in_c(&format!("a.c\n{}\n//- b.c\n{}\n{lists}", unit("a"), unit("b")), "m", None);
    let choice = "#ifdef PORT\n#define T const struct a\n#else\n#define T struct a\n#endif";
    let unit = format!("#include \"l.h\"\n{choice}\nint f(T *p) {{ return p->^n; }}");
    in_c(&format!("a.c\n{unit}\n{lists}"), "m", None);
}
