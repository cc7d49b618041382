//! Which units a question about a file or a name comes to.

use scopewell::{
    Database, File,
    editing::Obstacle,
    frontend::hir::{self, Name, Preprocessor, Reach, Unit},
    passes::Warnings,
};

use super::{faults, file, load};

fn unit(db: &Database, path: &str) -> Unit {
    hir::project_file(db, path.as_ref()).unwrap()
}

fn preprocessor(db: &Database) -> &dyn Preprocessor {
    hir::preprocessor_of(db, unit(db, db.files()[0].path().to_str().unwrap())).unwrap()
}

fn paths(db: &Database, units: impl IntoIterator<Item = Unit>) -> String {
    let paths = units.into_iter().map(|it| it.file(db).path(db).display().to_string());
    paths.collect::<Vec<_>>().join(" ")
}

fn units(db: &Database, path: &str) -> String {
    let paths = file(db, path).units().into_iter().map(|it| it.path().display().to_string());
    paths.collect::<Vec<_>>().join(" ")
}

/// How often `query` runs for `work`.
fn runs(db: &Database, query: &str, work: impl FnOnce()) -> usize {
    db.take_query_log();
    work();
    db.take_query_log().iter().filter(|it| it.query == query).count()
}

const THREE: &str = "\
//- a.c\n#if 0\n#include \"p.h\"\n#endif
//- b.c\n#include \"q.h\"
//- c.c\n#define WIDE\n#include \"p.h\"
//- d.c\n// #include \"p.h\"\nint d;
//- p.h\n#ifdef WIDE\nint wide = typo;\n#else\nint narrow = slip;\n#endif
//- q.h\n#include \"p.h\"\n";

#[test]
fn a_file_is_placed_without_scanning_the_units_that_cannot_include_it() {
    let db = load(THREE, &[]);
    assert_eq!(runs(&db, "scan", || db.files().into_iter().for_each(File::prepare)), 0);
    assert_eq!(runs(&db, "scan", || assert!(file(&db, "d.c").is_unit())), 0);
    assert_eq!(runs(&db, "scan", || assert!(!file(&db, "p.h").is_unit())), 2);
    assert_eq!(runs(&db, "scan", || assert_eq!(units(&db, "p.h"), "b.c c.c")), 1);
}

#[test]
fn an_edit_that_changes_no_include_leaves_the_graph_alone() {
    let mut db = load(THREE, &[]);
    faults(&db);
    db.edit(file(&db, "q.h").id(), 0..0, "#define NEW 1\n").unwrap();
    assert_eq!(runs(&db, "graph_under", || _ = faults(&db)), 0);
    db.edit(file(&db, "d.c").id(), 0..2, "").unwrap();
    assert_eq!(units(&db, "p.h"), "b.c c.c d.c");
}

#[test]
fn headers_are_followed_however_they_are_named() {
    for (text, settings) in [
        ("\u{feff} /* a\r\n b */ # /**/ inc\\\r\nlude \"./sub/../sub/p.h\"\r\n", &[][..]),
        ("%:include <p.h>", &[("include-dir", "sub")]),
        ("#define A B\n#define B \"sub/p.h\"\n#include A", &[]),
        ("#define S(x) #x\n#include S(sub/p.h)", &[]),
        ("#define AB \"sub/p.h\"\n#define J(x) x##B\n#include J(A)", &[]),
        ("#include CHOSEN", &[("define", "CHOSEN=\"sub/p.h\"")]),
        ("int a;", &[("include", "sub/p.h")]),
    ] {
        let db = load(&format!("//- a.c\n{text}\n//- sub/p.h\nint p;"), settings);
        assert_eq!(units(&db, "sub/p.h"), "a.c", "{text}");
    }
}

#[test]
fn a_source_file_in_a_skipped_branch_is_no_unit() {
    let db = load(
        "//- a.c\ntypedef int t;\n#if 0\n#include \"b.c\"\n#endif\n/*\n#include \"c.c\"\n*/
//- b.c\nt n = outer;\n//- c.c\nint m = typo;",
        &[],
    );
    assert_eq!(faults(&db), "undeclared(typo)");
}

#[test]
fn of_two_source_files_that_include_each_other_one_is_a_unit() {
    let project =
        "//- a.c\n#if 0\n#include \"b.c\"\n#endif\n//- b.c\n#include \"a.c\"\nint n = typo;";
    let db = load(project, &[]);
    assert_eq!((&*units(&db, "a.c"), &*faults(&db)), ("b.c", "undeclared(typo)"));
}

#[test]
fn a_place_is_answered_by_a_unit_that_compiles_it() {
    let db = load(THREE, &[]);
    let (header, text) = (unit(&db, "p.h"), file(&db, "p.h").text());
    let at = |word| {
        let offset = text.find(word).unwrap().try_into().unwrap();
        paths(&db, [preprocessor(&db).unit_at(&db, header, offset)])
    };
    assert_eq!([at("narrow"), at("wide"), at("ifdef")], ["b.c", "c.c", "b.c"]);
    assert_eq!(paths(&db, preprocessor(&db).units_covering(&db, header)), "b.c c.c");
    assert_eq!(paths(&db, preprocessor(&db).units_covering(&db, unit(&db, "q.h"))), "b.c");
}

#[test]
fn an_editor_gets_a_headers_faults_from_the_open_units_or_else_the_first() {
    let db = load(THREE, &[]);
    let among = |open: &[&str]| {
        let open: Vec<_> = open.iter().map(|it| file(&db, it)).collect();
        let all = file(&db, "p.h").diagnostics_among(&open, &Warnings::new());
        all.iter().map(|it| it.at.text()).collect::<Vec<_>>()
    };
    assert_eq!(among(&["p.h", "d.c", "q.h"]), ["slip"]);
    assert_eq!(among(&["p.h", "c.c"]), ["typo"]);
    assert_eq!(among(&["c.c", "b.c"]), ["typo", "slip"]);
}

#[test]
fn a_name_is_sought_where_it_is_spelled_or_a_macro_may_make_it() {
    let db = load(
        "//- api.h\nint get_size(void);\n#define SIZE() INNER\n#define INNER get_size()
#define GET(x) get_ ## x\n#define OF(x) x ## _length\n#define JOIN(a, b) a ## b\n#define NO1 a
//- comment.c\n/* get_size */ int get_sizes;
//- direct.c\nint get_size(void);
//- header.c\n#include \"api.h\"
//- joined.c\nint n = JOIN(get_, size) + JOIN(JOIN(NO, 1), _length);
//- joined_other.c\nint get_, size; int n = JOIN(a, b);
//- macros.h\n#define ALSO get_size
//- macros.c\n#include \"macros.h\"
//- nested.c\nint n = SIZE();
//- option.c\nint n = GIVEN;
//- part.c\nint get_size;
//- prefix.c\nint n = GET(size);
//- suffix.c\nint n = OF(size);
//- whole.c\n#include \"part.c\"",
        &[("define", "GIVEN=INNER")],
    );
    let spelling = |name, reach| {
        let from = unit(&db, "direct.c");
        paths(&db, preprocessor(&db).units_spelling(&db, from, Name::new(name), reach))
    };
    assert_eq!(
        spelling("get_size", Reach::OwnText),
        "direct.c joined.c nested.c option.c prefix.c whole.c"
    );
    assert_eq!(
        spelling("get_size", Reach::AllText),
        "direct.c header.c joined.c nested.c option.c prefix.c whole.c"
    );
    assert_eq!(spelling("ALSO", Reach::AllText), "macros.c");
    assert_eq!(spelling("a_length", Reach::OwnText), "joined.c suffix.c");
}

#[test]
fn unused_names_are_found_within_their_unit() {
    let db = load(
        "//- a.c\n#include \"p.h\"\nstatic int idle;\n#define SPARE 1\nint f(int n) { return g(); }
//- b.c\n#include \"p.h\"\nstatic int idle;\nint g(void) { return f(idle); }
//- p.h\nint f(int), g(void);",
        &[],
    );
    let warnings = Warnings::new().warn(scopewell::Code::UNUSED);
    let scans = runs(&db, "scan", || {
        let all = file(&db, "a.c").diagnostics_with(&warnings);
        assert_eq!(Vec::from_iter(all.iter().map(|it| it.at.text())), ["idle", "SPARE", "n"]);
    });
    assert_eq!(scans, 1);
}

#[test]
fn a_rename_scans_only_the_units_that_can_matter() {
    let db = load(
        "//- a.c\n#include \"p.h\"\nint area(void) { return 1; }
//- b.c\n#include \"p.h\"\nint twice(void) { return 2 * area(); }
//- c.c\n/* area, size */ int other;
//- d.c\nstatic int own; int get(void) { return own; }
//- p.h\nint area(void);",
        &[],
    );
    let places = |path, name: &str, new_name| {
        let symbol = file(&db, path).symbol_at(file(&db, path).text().find(name).unwrap());
        symbol.unwrap().rename(new_name).map(|it| it.places.len()).map_err(|it| it.obstacle)
    };
    assert_eq!(runs(&db, "scan", || assert_eq!(places("d.c", "own", "area"), Ok(2))), 1);
    assert_eq!(runs(&db, "scan", || assert_eq!(places("a.c", "area", "size"), Ok(3))), 2);
    assert_eq!(places("a.c", "area", "other"), Err(Obstacle::Collision));
}

#[test]
fn a_rename_sees_what_a_unit_that_never_spells_the_name_makes_of_it() {
    for (other, obstacle) in [
        ("#define X(f) int f(void), f##_id;\n#include \"list.h\"\n", Obstacle::OutOfSight),
        ("#define size 1\n#include \"p.h\"", Obstacle::Capture),
        (
            "#define GET(x) ar##x()\n#include \"p.h\"\nint n(void) { return GET(ea); }",
            Obstacle::OutOfSight,
        ),
        (
            "#define J(a, b) a##b\n#include \"p.h\"\nint n(void) { return J(ar, ea)(); }",
            Obstacle::OutOfSight,
        ),
        ("int n(void) __asm__(\"ar\" \"ea\");", Obstacle::OutOfSight),
    ] {
        let project = format!(
            "//- a.c\n#define X(f) int f(void);\n#include \"list.h\"\nint area(void) {{ return 1; }}
//- list.h\nX(area)\n//- p.h\nint area(void);\n//- y.c\n#include \"p.h\"\n//- z.c\n{other}"
        );
        let db = load(&project, &[]);
        let symbol = file(&db, "p.h").symbol_at(4).unwrap();
        assert_eq!(symbol.rename("size").err().map(|it| it.obstacle), Some(obstacle), "{other}");
    }
}

#[test]
fn references_and_a_rename_pass_over_the_units_that_only_share_a_prototype() {
    let db = load(
        "//- a.c\n#define T int\n#include \"p.h\"\nint area(void) { return 1; }
//- b.c\n#define T int\n#include \"p.h\"\nint twice(void) { return area(); }
//- c.c\n#define T signed\n#include \"p.h\"\nstruct s { int size; };
//- d.c\n#define T int\n#include \"p.h\"
//- e.c\n#define T int\n#include \"p.h\"\n#include \"q.h\"
//- p.h\nT area(void);\n//- q.h\nstatic int thrice(void) { return 3 * area(); }",
        &[],
    );
    let area = file(&db, "p.h").symbol_at(2).unwrap();
    assert_eq!(runs(&db, "scan", || assert_eq!(area.references().len(), 2)), 2);
    assert_eq!(area.rename("size").unwrap().places.len(), 4);
}
