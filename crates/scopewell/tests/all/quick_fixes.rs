//! The fixes that are offered for diagnostics.

mod exceptions;
mod imports;
mod removal;

use std::fmt::Write;

use expect_test::expect;
use scopewell::{
    Code, Database, Diagnostic, File, Severity, editing::Replacement, passes::Warnings,
};

use crate::c::NO_COMPILER;

pub(crate) fn applied(text: &str, changes: &[Replacement<'_>]) -> String {
    let (mut text, mut changes) = (text.to_owned(), changes.to_vec());
    changes.sort_by_key(|it| it.at.range().start);
    changes.iter().rev().for_each(|it| text.replace_range(it.at.range(), &it.text));
    text
}

/// Gives `ask` the last of the `files`.
fn with_file<T>(files: &[(&str, &str)], ask: impl FnOnce(File<'_>) -> T) -> T {
    let mut db = Database::new();
    db.set(NO_COMPILER.0, NO_COMPILER.1).unwrap();
    let ids = Vec::from_iter(files.iter().map(|&(path, text)| db.add_file(path, text).unwrap()));
    ask(db.file(ids[ids.len() - 1]))
}

fn errors(file: File<'_>) -> Vec<Diagnostic<'_>> {
    file.diagnostics().into_iter().filter(|it| it.severity == Severity::Error).collect()
}

/// The titles of the fixes for the first error, with `!` after a certain one.
fn titles(files: &[(&str, &str)]) -> String {
    with_file(files, |file| {
        let fixes = file.fixes_for(&errors(file)[0]);
        Vec::from_iter(
            fixes.iter().map(|it| it.title.clone() + if it.is_certain { "!" } else { "" }),
        )
        .join(", ")
    })
}

/// The last file after the first fix whose title has `part`. It must have no error then, and a file with
/// CRLF must come out the same.
#[track_caller]
fn fixed(files: &[(&str, &str)], part: &str) -> Option<String> {
    let (&(path, text), others) = files.split_last().unwrap();
    let fix = |text: &str| {
        with_file(&[others, &[(path, text)]].concat(), |file| {
            let diagnostics = file.diagnostics_with(&Warnings::new().warn(Code::UNUSED));
            let mut fixes = diagnostics.iter().flat_map(|it| file.fixes_for(it));
            fixes.find(|it| it.title.contains(part)).map(|it| applied(text, &it.changes))
        })
    };
    let result = fix(text)?;
    with_file(&[others, &[(path, &result)]].concat(), |it| assert_eq!(errors(it), [], "{result}"));
    if text.contains('\n') {
        assert_eq!(fix(&text.replace('\n', "\r\n")), Some(result.replace('\n', "\r\n")));
    }
    Some(result)
}

#[test]
fn the_suggested_name_is_offered_in_every_language_and_is_never_certain() {
    for (path, text) in [
        ("a.yar", "program open def total real; set totel 1; close"),
        ("a.micro", "PROGRAM p BEGIN INT total; FUNCTION VOID main() BEGIN totel := 1; END END"),
        ("a.sc", "int total; totel = 1; return;"),
        (
            "a.wig",
            "service { const html H = <html></html>; schema P { int total; } int f(tuple P p) { return p.totel; } session S() { } }",
        ),
        ("a.j0", "public class A { public static int f(int total) { return totel; } }"),
        ("A.java", "class A { int total() { return this.totel(); } }"),
        ("a.c", "struct s { int total; }; int f(struct s *p) { return p->totel; }"),
        ("a.c", "#define total 1\nint n = totel;"),
    ] {
        assert_eq!(titles(&[(path, text)]), "change to `total`", "{text}");
        assert_eq!(fixed(&[(path, text)], "change"), Some(text.replace("totel", "total")));
    }
}

#[test]
fn what_a_macro_spells_is_not_changed_at_its_use() {
    let around = |definition| {
        format!(
            "struct s {{ int total; }} one, *ptr;\n#define GET(x) {definition}\nint f(void) {{ return GET(ptr); }}"
        )
    };
    for definition in ["one.totel", "one->total", "x.total", "ptr.total"] {
        assert_eq!(titles(&[("a.c", &around(definition))]), "", "{definition}");
    }
    let text = "struct s { int n; } *p;\n#define ID(x) x\nint f(void) { return ID(p.n); }";
    assert_eq!(fixed(&[("a.c", text)], "use"), Some(text.replace("p.n", "p->n")));
}

#[test]
fn a_header_of_the_project_is_included() {
    let headers = [
        (
            "p/lib/ring.h",
            "typedef struct ring ring;\nint ring_size(ring *);\nint twice(void);\n#define RING_MOST 8\n",
        ),
        ("p/src/other.h", "/* ring_size */\nint twice(void);\nstruct o { int ring_size; };\n"),
    ];
    let mut all = String::new();
    for code in [
        "int n = RING_MOST;",
        "ring *first;",
        "int f(void) { return ring_size(0); }",
        "int f(void) { return twice(); }",
    ] {
        let text = format!("#define A 1\n\n{code}\n");
        let files = [&headers[..], &[("p/src/a.c", &text)]].concat();
        writeln!(all, "{}\n{}", titles(&files), fixed(&files, "ring.h").unwrap()).unwrap();
    }
    expect![[r#"
        add `#include "../lib/ring.h"`!
        #define A 1
        #include "../lib/ring.h"

        int n = RING_MOST;

        add `#include "../lib/ring.h"`!
        #define A 1
        #include "../lib/ring.h"

        ring *first;

        add `#include "../lib/ring.h"`!
        #define A 1
        #include "../lib/ring.h"

        int f(void) { return ring_size(0); }

        add `#include "../lib/ring.h"`, add `#include "other.h"`
        #define A 1
        #include "../lib/ring.h"

        int f(void) { return twice(); }

    "#]]
    .assert_eq(&all);
}

#[test]
fn missing_cases_are_added_to_groups_without_being_fallen_into() {
    let Some(_) = crate::java::jdk() else { return };
    let text = "sealed interface S {}\nrecord X() implements S {}\nrecord Y() implements S {}\n\
                class A {\n  void f(S s) {\n    switch (s) {\n      case X x:\n        f(x);\n    }\n  }\n}\n";
    expect![[r#"
        sealed interface S {}
        record X() implements S {}
        record Y() implements S {}
        class A {
          void f(S s) {
            switch (s) {
              case X x:
                f(x);
                break;
              case Y _:
                throw new UnsupportedOperationException();
            }
          }
        }
    "#]]
    .assert_eq(&fixed(&[("A.java", text)], "missing cases").unwrap());
}
