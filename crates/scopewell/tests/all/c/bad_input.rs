//! Fragments, missing headers, and input that has no end.

use scopewell::{Code, File};

use super::{assert_faults, check, faults, file, load};

#[test]
fn a_missing_header_is_one_error_and_its_names_are_unknown() {
    check(
        "//- a.c\n#include \"own.h\"
        API /*?*/handle_t /*open:*/open(/*?*/size_t /*n:*/n) NOTHROW {
            /*?*/FILE */*f:*/f = (/*?*/FILE *)/*?*/fopen(/*n*/n);
            /*?*/list_for_each(f, n) { /*f*/f->/*?*/next = /*open*/open(1); break; }
        }
//- b.c\n#include \"own.h\"\n//- own.h\n#include /*!missing-dependency*/\"gone.h\"",
    );
}

#[test]
fn an_unknown_type_is_undeclared_and_still_declares() {
    check("void f(void) { /*!undeclared*/list_t */*l:*/l = 0; /*l*/l->/*?*/next = /*l*/l; }");
}

#[test]
fn a_pasted_fragment_has_scopes_and_one_syntax_error() {
    check(
        "double /*outer:*/y;
        /*!syntax*/for (int /*i:*/i = 0; /*i*/i < 9; i++) { int /*inner:*/y; /*inner*/y = 1; }
        /*outer*/y = 2;",
    );
}

#[test]
fn a_header_that_no_unit_includes_has_no_undeclared_names() {
    check("//- lone.h\n/*?*/size_t length(/*?*/list_t *l) { return /*?*/count(l); }");
}

#[test]
fn foreign_and_stopped_units_get_one_message() {
    assert_faults(&[
        ("//- a.h\nnamespace n { template <class T> struct s { T t; }; }", "syntax(namespace)"),
        ("#error unsupported\nint n = typo; ) (", "directive(#error unsupported)"),
    ]);
}

#[test]
fn one_slip_gives_one_error() {
    assert_faults(&[
        ("int f(void) { int n = 1\n return n; }", "syntax()"),
        ("int f(void) { return (1; }\nint g(void) { return f(); }", "syntax()"),
        ("int f(void) { if (1) { return 1; }\nint g(void) { return f(); }", "syntax()"),
        ("struct s { int a; }\nint n;", "syntax()"),
        ("char *s = \"open;\nint n;", "syntax(\"open;)"),
        ("int n; /* open", "syntax(/* open)"),
    ]);
}

fn codes(project: &str) -> Vec<Code> {
    load(project, &[]).files().into_iter().flat_map(File::diagnostics).map(|it| it.code).collect()
}

#[test]
fn endless_inclusion_meets_a_limit() {
    let twice = "#include \"self.h\"\n#include \"self.h\"\n";
    assert_eq!(codes(&format!("#include \"self.h\"\n//- self.h\n{twice}")), [Code::LIMIT]);
}

#[test]
fn macros_that_double_sixty_times_meet_a_limit() {
    let doubling: String = (1..=60).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    for usage in ["int f(void) { M60 M60 return 0; }", "M60", "#if M60\n#endif"] {
        assert_eq!(codes(&format!("#define M0\n{doubling}{usage}")), [Code::LIMIT], "{usage}");
    }
    let nested = format!("#define D(x) x + x\nint n = {}1{};", "D(".repeat(60), ")".repeat(60));
    assert_eq!(codes(&nested), [Code::LIMIT]);
}

#[test]
fn a_large_use_is_refused_only_while_an_earlier_body_meets_a_limit() {
    let doubling: String = (1..=60).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    let body = |name, usage| format!("void {name}(void) {{ {usage}; }}\n");
    let bodies = [body("before", "M14"), body("endless", "M60"), body("after", "M14")].concat();
    let mut db = load(&format!("#define M0\n{doubling}{bodies}"), &[]);
    assert_eq!(faults(&db), "limit(M60), limit(M14)");
    let test = file(&db, "test.c");
    let (id, at) = (test.id(), test.text().rfind("M60").unwrap());
    db.edit(id, at..at + 3, "M1").unwrap();
    assert_eq!(faults(&db), "");
}

#[test]
fn types_that_double_or_nest_without_end_meet_a_limit() {
    let doubling: String =
        (1..=60).map(|n| format!("typedef void (*t{n})(t{0}, t{0});", n - 1)).collect();
    let nesting: String = (1..=20_000).map(|n| format!("typedef t{} *t{n};", n - 1)).collect();
    for (aliases, last, first_too_large) in [(doubling, "t60", "t7"), (nesting, "t20000", "t500")] {
        let db = load(&format!("typedef int t0; {aliases} {last} v; {last} v;"), &[]);
        assert_eq!(faults(&db), format!("limit({first_too_large})"));
        assert!(
            file(&db, "test.c").symbols().last().unwrap().ty().unwrap().to_string().len() < 10_000
        );
    }
}

#[test]
fn each_cap_on_a_type_is_one_limit() {
    let stars = |count| "*".repeat(count);
    let nested: String =
        (1..=310).map(|n| format!("struct s{n} {{ struct s{} in; }};", n - 1)).collect();
    for (text, expected) in [
        (format!("int {}p;", stars(300)), 0),
        (format!("int {}p, n;", stars(900)), 1),
        (format!("void f(int {}p) {{ p; }}", stars(301)), 1),
        (format!("typedef int {0}a; a {0}v; void f(void) {{ typeof(v) w; }}", stars(300)), 1),
        (
            format!(
                "typedef int {0}a; typedef a {0}b, {0}c; void f(void) {{ b x; b y; }}",
                stars(300)
            ),
            2,
        ),
        (format!("struct s0 {{ int n; }}; {nested} struct s310 v = {{ 1, 2 }};"), 1),
    ] {
        assert_eq!(codes(&text), vec![Code::LIMIT; expected], "{text}");
    }
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let text = "#define A \\\n 1\n#if A\nint é = A; // c \\\n typo\nint f(void) { return é + b; }\n#endif\n";
    for variant in [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace(' ', "\t"),
        format!("\u{feff}{text}"),
    ] {
        let db = load(&format!("//- UPPER.C\n{variant}"), &[]);
        assert_eq!(faults(&db), "undeclared(b)");
        assert_eq!(db.files()[0].diagnostics()[0].at.start().to_string(), "6:26");
    }
}
