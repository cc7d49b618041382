//! What the units of a project share.

use scopewell::{Database, Location, Symbol, passes::CallGraph};

use super::{faults, file, load};

fn symbol<'db>(db: &'db Database, path: &str, name: &str) -> Symbol<'db> {
    file(db, path).symbol_at(file(db, path).text().find(name).unwrap()).unwrap()
}

fn places<'db>(all: impl IntoIterator<Item = Location<'db>>) -> String {
    let mut all: Vec<_> = all.into_iter().map(|it| it.to_string()).collect();
    all.sort();
    all.join(" ")
}

fn references(symbol: Symbol<'_>) -> String {
    places(symbol.references().iter().map(|it| it.location()))
}

const PROJECT: &str = "\
//- a.c\n#include \"p.h\"\nstatic int own;\nint ping(pair p) { return pong(p) + own; }
//- b.c\n#include \"p.h\"\nstatic int own;\nint pong(pair p) { return via(p) + p.left + own; }
//- p.h\ntypedef struct { int left; } pair;\nint ping(pair), pong(pair);\nstatic inline int via(pair p) { return ping(p) + p.left; }";

#[test]
fn external_names_join_and_static_ones_do_not() {
    let db = load(PROJECT, &[]);
    let pong = symbol(&db, "b.c", "pong");
    assert_eq!(references(pong), "a.c:3:27");
    assert_eq!(
        places(pong.declarations().iter().filter_map(|it| it.location())),
        "b.c:3:5 p.h:2:17"
    );
    assert_eq!(symbol(&db, "a.c", "pong").definition(), pong);
    assert_eq!(references(symbol(&db, "a.c", "own")), "a.c:3:37");
}

#[test]
fn what_a_header_declares_is_one_thing_in_all_units() {
    let db = load(PROJECT, &[]);
    assert_eq!(references(symbol(&db, "p.h", "left")), "b.c:3:38 p.h:3:52");
    assert_eq!(references(symbol(&db, "b.c", "left")), "b.c:3:38 p.h:3:52");
    assert_eq!(file(&db, "p.h").units(), [file(&db, "a.c"), file(&db, "b.c")]);
}

#[test]
fn recursion_is_found_across_units_and_through_headers() {
    let db = load(PROJECT, &[]);
    let groups = CallGraph::of(db.files()).recursive_groups();
    assert_eq!(
        groups.concat().iter().map(|it| it.name()).collect::<Vec<_>>(),
        ["ping", "pong", "via"]
    );
}

#[test]
fn of_several_definitions_a_use_means_the_nearest() {
    let db = load(
        "//- one/main.c\nint run(void); int main(void) { return run(); }\n//- one/run.c\nint run(void) { return 1; }
//- two/main.c\nint main(void) { extern int run(void); return run(); }\n//- two/sub/run.c\nint run(void) { return 2; }",
        &[],
    );
    assert_eq!(faults(&db), "");
    assert_eq!(references(symbol(&db, "one/run.c", "run")), "one/main.c:1:40");
    assert_eq!(references(symbol(&db, "two/sub/run.c", "run")), "two/main.c:1:47");
}

#[test]
fn externs_in_blocks_are_one_symbol_before_any_at_file_scope() {
    let db = load("void f(void) { extern int n; n++; }\nint n;\nvoid g(void) { n++; }", &[]);
    let last = file(&db, "test.c").uses().pop().unwrap().definition().unwrap();
    assert_eq!(places(last.first_declaration().location()), "test.c:1:27");
    assert_eq!(references(last), "test.c:1:30 test.c:3:16");
}

#[test]
fn a_header_is_sought_in_the_project_nearest_first_unless_folders_are_given() {
    let project = "//- app/src/m.c\n#include \"c.h\"\nint n = NEAR;\n//- app/include/c.h\n#define NEAR 1\n//- lib/c.h\nint far;";
    assert_eq!(faults(&load(project, &[])), "");
    assert_eq!(faults(&load(project, &[("include-dir", "lib")])), "undeclared(NEAR)");
}

#[test]
fn a_c_file_that_another_includes_is_no_unit() {
    let db = load("typedef int t;\n#include \"part.c\"\n//- part.c\nt n = typo;", &[]);
    assert_eq!(faults(&db), "undeclared(typo)");
    assert_eq!(file(&db, "part.c").units(), [file(&db, "test.c")]);
}
