//! Memory follows the present project, however many names have come and gone.
//!
//! This is a program of its own, with one test, because it counts the allocations of the whole process.
//! `NAMES=40000 cargo test --release --test memory -- --nocapture` prints the figures of a longer run.

use std::alloc::System;

use scopewell::{Code, Database, File, passes::Warnings};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const MOST_BYTES_PER_NAME: f64 = 100.0;
/// These fill the pool of items that are recycled.
const FIRST_NAMES: usize = 200;
const NAMES: usize = 320;
const STRETCHES: usize = 5;
/// Over fewer names than this, one doubling of a table may outweigh all else. So a shorter run is judged
/// by its best stretch, since a leak shows in every one.
const LONG_RUN: usize = 10_000;

/// What is renamed, the file's path, and its text with `NAME` for the name.
const CASES: &[(&str, &str, &str)] = &[
    ("a method", "A.java", "class A { int NAME(int n) { return NAME(n); } }"),
    ("a field", "A.java", "package p; class A { int NAME; int f() { return this.NAME; } }"),
    (
        "a class",
        "A.java",
        "package p; class NAME { static int n; int f(NAME a) { return NAME.n + a.f(new NAME()); } }",
    ),
    ("a local class", "A.java", "class A { void f() { class NAME { int n() { return 1; } } } }"),
    ("a local", "A.java", "class A { int f() { int NAME = 1; return NAME; } }"),
    ("a function", "a.c", "int NAME(int n) { return NAME(n); }"),
    ("a field", "a.c", "struct s { int NAME; }; int f(struct s *p) { return p->NAME; }"),
    ("a struct", "a.c", "struct NAME { int n; }; int f(struct NAME *p) { return p->n; }"),
    ("a macro", "a.c", "#define NAME(n) (n + 1)\nint f(void) { return NAME(1); }"),
    ("a function", "a.sc", "int n; n = NAME(1); return; int NAME(int k) { return k; }"),
    (
        "a global",
        "a.micro",
        "PROGRAM p BEGIN INT NAME; FUNCTION INT main() BEGIN RETURN NAME; END END",
    ),
];

fn bytes_in_use() -> f64 {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated as f64 - stats.bytes_deallocated as f64
}

/// What a watch asks, and what an editor or a pass may.
fn ask(file: File<'_>) {
    let diagnostics = file.diagnostics_with(&Warnings::new().warn(Code::UNUSED));
    assert!(diagnostics.iter().all(|it| it.code != Code::SYNTAX), "{diagnostics:?}");
    for symbol in file.symbols() {
        assert_eq!(file.database().symbol(symbol.id()), Some(symbol));
        _ = (symbol.ty(), symbol.references());
    }
    for name in file.uses() {
        _ = (name.scope(), name.definition());
    }
}

/// The parser keeps a fixed number of tokens, which a short run would still be adding to.
fn fill_token_cache() {
    let fields: String = (0..5000).map(|number| format!("filler{number}, ")).collect();
    let mut db = Database::new();
    let id = db.add_file("Filler.java", format!("class Filler {{ int {fields} last; }}")).unwrap();
    db.file(id).syntax();
}

/// How many bytes each name has left behind, in each of the stretches of a run.
fn bytes_per_name(case: usize, names: usize) -> [f64; STRETCHES] {
    let (_, path, text) = CASES[case];
    let mut db = Database::new();
    db.set("cc", "none").unwrap();
    let id = db.add_file(path, "").unwrap();
    let mut numbers = 0..;
    let mut stretch = |length| {
        let before = bytes_in_use();
        for number in numbers.by_ref().take(length) {
            db.set_text(id, text.replace("NAME", &format!("name{case}x{number}"))).unwrap();
            ask(db.file(id));
        }
        (bytes_in_use() - before) / length as f64
    };
    stretch(FIRST_NAMES);
    std::array::from_fn(|_| stretch(names / STRETCHES))
}

#[test]
fn a_name_that_is_gone_leaves_little_but_its_spelling() {
    let names = std::env::var("NAMES").map_or(NAMES, |it| it.parse().unwrap());
    fill_token_cache();
    for (case, (what, path, _)) in CASES.iter().enumerate() {
        let mut stretches = bytes_per_name(case, names);
        stretches.sort_by(f64::total_cmp);
        let mean = stretches.iter().sum::<f64>() / STRETCHES as f64;
        let bytes = if names < LONG_RUN { stretches[0] } else { mean };
        println!("{what} in {path}: {bytes:.0} bytes for each of {names} names");
        assert!(bytes < MOST_BYTES_PER_NAME, "{what} in {path}: {stretches:?}");
    }
}
