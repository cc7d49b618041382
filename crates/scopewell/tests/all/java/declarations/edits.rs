//! An edit of what is written on one declaration re-runs only the passes that asked about that.

use std::cell::RefCell;

use scopewell::{Database, Pass, Symbol};

use super::{each, load, small_jdk, symbol};

thread_local! {
    static RUNS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Defines passes that each ask one question of a symbol, and `ask`, which gives the runs that it causes.
macro_rules! passes {
    ($($name:ident: $question:expr,)*) => {
        $(struct $name;

        impl Pass for $name {
            type Subject<'db> = Symbol<'db>;
            type Output = Vec<String>;

            fn run(symbol: Symbol<'_>) -> Vec<String> {
                RUNS.with_borrow_mut(|runs| runs.push(format!("{}({})", stringify!($name), symbol.name())));
                let question: fn(Symbol<'_>) -> Vec<String> = $question;
                question(symbol)
            }
        })*

        fn ask(db: &Database) -> String {
            for symbol in ["A", "f", "g", "p", "local"].map(|it| symbol(db, it)) {
                $($name::of(symbol).unwrap();)*
            }
            RUNS.take().join(" ")
        }
    };
}

passes! {
    Annotations: |it| each(it.annotations()),
    Throws: |it| each(it.throws()),
    Documentation: |it| each(it.documentation()),
    IsDeprecated: |it| each([it.is_deprecated()]),
    Supertypes: |it| each(it.supertypes()),
    Generic: |it| each(it.type_parameters().iter().map(|it| it.name())),
}

const PROJECT: &str = "@interface N { int value(); } class Fault {} class Other {}
    /** A class. */ class A<T> implements Runnable {
        /** First. */ @N(1) void f(@N(2) int p) throws Fault { @N(3) int local = p; }
        /** Second. @see f */ @N(4) void g() throws Fault { f(1); }
        public void run() { g(); }
    }";

/// The passes that run again once `old` is replaced, and the bodies whose names or types are worked out again.
fn rerun(old: &str, new: &str) -> (String, String) {
    let mut db = load(PROJECT, &[small_jdk()]);
    let file = db.files()[0].id();
    // The first edit of a file changes the way in which it is lowered.
    db.edit(file, PROJECT.len()..PROJECT.len(), " ").unwrap();
    ask(&db);
    db.diagnostics(file);
    let start = db.file(file).text().find(old).unwrap();
    db.edit(file, start..start + old.len(), new).unwrap();
    db.take_query_log();
    let passes = ask(&db);
    db.diagnostics(file);
    let log = db.take_query_log();
    let analyses = log.iter().filter(|it| it.resolves_names() || it.query == "infer");
    let mut subjects: Vec<_> = analyses.filter_map(|it| it.subject).collect();
    subjects.sort_unstable();
    subjects.dedup();
    (passes, subjects.join(" "))
}

#[test]
fn a_comment_or_a_move_reruns_only_who_reads_that_comment() {
    assert_eq!(rerun("class Fault", "/* Moved. */\n\n class   Fault"), ("".into(), "".into()));
    assert_eq!(rerun("First.", "The first one."), ("Documentation(f)".into(), "".into()));
    assert_eq!(
        rerun("First.", "@deprecated"),
        ("Documentation(f) IsDeprecated(f)".into(), "".into())
    );
}

#[test]
fn an_annotation_reruns_only_who_asks_for_it() {
    assert_eq!(rerun("@N(1)", "@N(1 + 8)"), ("Annotations(f)".into(), "<outline>".into()));
    assert_eq!(rerun("@N(2) ", ""), ("Annotations(p)".into(), "<outline>".into()));
    assert_eq!(rerun("@N(4)", "@N(2 + 2)"), ("".into(), "<outline>".into()));
}

#[test]
fn a_clause_reruns_only_who_asks_for_it() {
    assert_eq!(
        rerun("throws Fault", "throws Other, Fault"),
        ("Throws(f)".into(), "<outline> f g".into())
    );
    assert_eq!(rerun("Runnable", "Runnable, Cloneable").0, "Supertypes(A)");
}
