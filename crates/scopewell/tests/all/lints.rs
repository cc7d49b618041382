//! Users' passes among a file's diagnostics.

use std::{cell::RefCell, sync::Barrier, thread};

use scopewell::{
    Batch, Body, Code, Database, File, FileId, Finding, Fix, FixEdit, NodeKind, Pass, Placement,
    Scope, Symbol,
    passes::{Lint, Warnings},
};

const MINE: Code = Code::new("mine");

thread_local! {
    static RUNS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

macro_rules! lint {
    ($name:ident, |$subject:ident: $Subject:ident| $findings:expr) => {
        struct $name;

        impl Pass for $name {
            type Subject<'db> = $Subject<'db>;
            type Output = Vec<Finding>;

            fn run($subject: $Subject<'_>) -> Vec<Finding> {
                Vec::from_iter($findings)
            }
        }
    };
}

lint!(Literals, |body: Body| {
    RUNS.with_borrow_mut(|runs| runs.extend(body.symbol().map(|it| it.name().to_owned())));
    let literals = body.nodes().filter(|it| matches!(it.kind(), NodeKind::Literal(_)));
    literals.map(|it| Finding::warning(MINE, it, "").with_fix("", (it, Placement::Instead), "0"))
});
lint!(Symbols, |symbol: Symbol| [Finding::error(MINE, symbol, "")]);
lint!(Scopes, |scope: Scope| scope.parent().map(|_| Finding::warning(MINE, scope, "")));
lint!(Files, |file: File| [Finding::warning(Code::new("stray"), file.top_level(), "")]);

fn of<P: Pass<Output = Vec<Finding>>>() -> Lint {
    Lint::new::<P>(MINE, "")
}

fn load(lint: Lint, files: &[(&str, &str)]) -> (Database, Vec<FileId>) {
    let mut db = Database::builder().front_ends(scopewell::front_ends()).lint(lint).build();
    db.set("cc", "none").unwrap();
    let ids = files.iter().map(|&(path, text)| db.add_file(path, text).unwrap()).collect();
    (db, ids)
}

fn found(db: &Database, warnings: &Warnings) -> String {
    let all = db.files().into_iter().flat_map(|it| it.diagnostics_with(warnings));
    Vec::from_iter(all.map(|it| format!("{}@{}", it.code, it.at))).join(" ")
}

fn found_in(lint: Lint, text: &str) -> String {
    found(&load(lint, &[("a.c", text)]).0, &Warnings::new())
}

#[test]
fn a_lint_runs_on_each_subject_of_its_kind() {
    let text = "int f(int n) { return 7; }";
    assert_eq!(found_in(of::<Literals>(), text), "mine@a.c:1:23");
    assert_eq!(found_in(of::<Symbols>(), text), "mine@a.c:1:5 mine@a.c:1:11");
    assert_eq!(found_in(of::<Scopes>(), text), "mine@a.c:1:6");
    assert_eq!(found_in(of::<Files>(), text), "mine@a.c:1:1");
}

#[test]
fn a_lint_is_turned_on_and_off_by_its_code_and_its_languages() {
    let runs = |lint, warnings| !found(&load(lint, &[("a.c", "int n;")]).0, &warnings).is_empty();
    assert!(!runs(of::<Symbols>(), Warnings::new().allow(MINE)));
    assert!(!runs(of::<Symbols>().opt_in(), Warnings::new()));
    assert!(runs(of::<Symbols>().opt_in(), Warnings::new().warn(MINE)));
    assert!(!runs(of::<Symbols>().only_for("java"), Warnings::new()));
    assert!(runs(of::<Symbols>().only_for("java").only_for("c"), Warnings::new()));
}

#[test]
fn a_lint_may_share_the_code_of_a_built_in_warning() {
    let (db, _) = load(Lint::new::<Literals>(Code::UNUSED, ""), &[("a.c", "static int n = 1;")]);
    assert_eq!(found(&db, &Warnings::new()), "unused@a.c:1:16");
    assert_eq!(found(&db, &Warnings::new().warn(Code::UNUSED)), "unused@a.c:1:12 unused@a.c:1:16");
    assert_eq!(found(&db, &Warnings::new().allow(Code::UNUSED)), "");
}

#[test]
#[should_panic = "the lint `mine` is for `jav`, which is none of the languages"]
fn an_unknown_language_is_refused() {
    load(of::<Files>().only_for("jav"), &[]);
}

#[test]
#[should_panic = "`a,b` cannot be the code of a lint"]
fn a_code_that_no_flag_could_take_is_refused() {
    load(Lint::new::<Files>(Code::new("a,b"), ""), &[]);
}

#[test]
fn broken_code_is_not_linted() {
    assert_eq!(found_in(of::<Symbols>(), "int n = ;"), "syntax@a.c:1:9");
}

#[test]
fn a_header_has_its_findings_once_and_its_units_have_none_of_them() {
    let header = ("h.h", "enum { N = 1 }; static int f(void) { return 2; }");
    let files = [("a.c", "#include \"h.h\""), ("b.c", "#define f g\n#include \"h.h\""), header];
    let (db, _) = load(of::<Literals>(), &files);
    assert_eq!(found(&db, &Warnings::new()), "mine@h.h:1:12 mine@h.h:1:45");
}

#[test]
fn a_fix_is_dropped_where_a_macro_spells_the_code() {
    let text = "#define TWICE(x) (x + x + 1)\nint n = TWICE(5);";
    let (db, ids) = load(of::<Literals>(), &[("a.c", text)]);
    let all = db.file(ids[0]).diagnostics_with(&Warnings::new());
    let fixed = Vec::from_iter(all.iter().map(|it| (it.at.text(), it.fix.is_some())));
    assert_eq!(fixed, [("TWICE", false), ("5", true)]);
}

#[test]
fn a_fix_whose_edits_overlap_is_dropped() {
    lint!(Overlapping, |symbol: Symbol| {
        let edit = FixEdit::new(symbol.into(), Placement::Instead, "m");
        let mut finding = Finding::warning(MINE, symbol, "");
        finding.fix = Some(Box::new(Fix::new("", vec![edit; 2], true)));
        [finding]
    });
    let (db, ids) = load(of::<Overlapping>(), &[("a.c", "int n;")]);
    assert_eq!(db.file(ids[0]).diagnostics_with(&Warnings::new())[0].fix, None);
}

#[test]
fn an_edit_runs_the_lint_on_that_body_alone() {
    let text = "int f(void) { return 1; } int g(void) { return 2; }";
    let (mut db, ids) = load(of::<Literals>(), &[("a.c", text)]);
    assert_eq!(found(&db, &Warnings::new()), "mine@a.c:1:22 mine@a.c:1:48");
    RUNS.take();
    db.edit(ids[0], 21..21, "3+").unwrap();
    assert_eq!(found(&db, &Warnings::new()), "mine@a.c:1:22 mine@a.c:1:24 mine@a.c:1:50");
    assert_eq!(RUNS.take(), ["f"]);
}

#[test]
fn a_pass_that_needs_itself_is_an_error() {
    lint!(Circular, |symbol: Symbol| Circular::of(symbol).cloned().unwrap_or_default());
    assert_eq!(found_in(of::<Circular>(), "int m, n;"), "lint-failure@a.c:1:5");
}

lint!(Panics, |body: Body| {
    assert!(body.nodes().all(|it| it.location().text() != "13"), "the lint has a bug");
    []
});

#[test]
fn a_panic_is_an_error_until_an_edit_removes_its_cause() {
    let (mut db, ids) = load(of::<Panics>(), &[("a.c", "int f(void) { return 13; }")]);
    for _ in 0..2 {
        assert_eq!(found(&db, &Warnings::new()), "lint-failure@a.c:1:5");
    }
    db.edit(ids[0], 21..23, "14").unwrap();
    assert_eq!(found(&db, &Warnings::new()), "");
}

#[test]
fn a_batch_lints_a_file_whose_bodies_are_shared_out() {
    let text = format!("/*{}*/ int f(void) {{ return 13; }}", " ".repeat(600_000));
    for (lint, code) in [(of::<Literals>(), MINE), (of::<Panics>(), Lint::FAILURE)] {
        let (db, ids) = load(lint, &[("a.c", &text)]);
        let codes = Batch::new(db).map_diagnostics(&ids, &Warnings::new(), |_, all| {
            Vec::from_iter(all.iter().map(|it| it.code))
        });
        assert_eq!(codes, [[code]]);
    }
}

#[test]
fn an_edit_cancels_a_lint_and_is_no_failure_of_it() {
    static STARTED: Barrier = Barrier::new(2);
    lint!(Endless, |file: File| {
        STARTED.wait();
        while file.symbols().count() > 0 {}
        []
    });
    let (mut db, ids) = load(of::<Endless>(), &[("a.c", "int n;")]);
    let snapshot = db.snapshot();
    let asking = thread::spawn(move || snapshot.ask(|db| found(db, &Warnings::new())));
    STARTED.wait();
    db.set_text(ids[0], "").unwrap();
    assert!(asking.join().unwrap().is_err());
}

#[test]
fn a_finding_about_a_whole_header_is_at_its_start() {
    let (db, _) = load(of::<Files>(), &[("a.c", "#include \"h.h\""), ("h.h", "int n;")]);
    assert_eq!(found(&db, &Warnings::new()), "mine@a.c:1:1 mine@h.h:1:1");
}
