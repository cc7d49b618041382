//! Units share the declarations of their headers, and no answer depends on that.

mod random;

use std::fmt::Write;

use scopewell::{Category, Database, File, Location, Symbol};

use super::{faults, file, load};

const APART: &[(&str, &str)] = &[("share-headers", "no")];

/// All that the library says about each file.
fn answers(db: &Database) -> String {
    let mut out = String::new();
    for file in db.files() {
        for diagnostic in file.diagnostics() {
            writeln!(out, "{diagnostic} {:?}", diagnostic.labels).unwrap();
        }
        let mut symbols: Vec<_> = file.symbols().map(describe).collect();
        symbols.sort();
        out += &symbols.concat();
        for name in file.uses() {
            let meant = name.definition();
            let ty = name.node().and_then(|it| it.ty()).map(ToString::to_string);
            writeln!(out, "{name:?} {meant:?} {:?} {ty:?}", meant.map(Symbol::definition)).unwrap();
            // A directive that is read twice has the macros of its first reading in scope.
            if !name.is_member() && meant.is_some_and(|it| it.kind().category() != Category::Macro)
            {
                assert_eq!(name.scope().resolve(name).symbol(), meant, "{name:?}");
                writeln!(out, "  sees {:?}", name.scope().visible_symbols()).unwrap();
            }
        }
        let mut scopes = Vec::from_iter(file.scopes().iter().map(|it| format!("{it:?}\n")));
        scopes.sort();
        out += &scopes.concat();
    }
    out
}

fn describe(symbol: Symbol<'_>) -> String {
    let places = |all: Vec<Option<Location<'_>>>| {
        let mut places = Vec::from_iter(all.into_iter().flatten().map(|it| it.to_string()));
        places.sort();
        places.dedup();
        places
    };
    let references = places(symbol.references().iter().map(|it| Some(it.location())).collect());
    let declarations = places(symbol.declarations().iter().map(|it| it.location()).collect());
    let (ty, first) = (symbol.ty().map(ToString::to_string), symbol.first_declaration());
    let (key, definition) = (symbol.key(), symbol.definition());
    format!("{symbol:?} {key} {ty:?} {first:?} {definition:?} {declarations:?} {references:?}\n")
}

#[track_caller]
fn assert_same(one: &str, other: &str, project: &str) {
    let differing = one.lines().zip(other.lines()).find(|(a, b)| a != b);
    assert!(one == other, "{differing:#?} in\n{project}");
}

/// The project has these faults, and the same answers whether its headers are shared or not.
#[track_caller]
fn check(project: &str, expected: &str) -> Database {
    let db = load(project, &[]);
    assert_eq!(faults(&db), expected);
    assert_same(&answers(&db), &answers(&load(project, APART)), project);
    db
}

/// What the last `name` in the file at `path` means.
fn meaning<'db>(db: &'db Database, path: &str, name: &str) -> Symbol<'db> {
    let file: File<'_> = file(db, path);
    file.symbol_at(file.text().rfind(name).unwrap()).unwrap()
}

const TWO_ORDERS: &str = "\
//- a.c\n#include \"maker.h\"\n#include \"shape.h\"\nint a(void) { return make()->sides + MOST; }
//- b.c\n#include \"shape.h\"\n#include \"maker.h\"\nint b(void) { return make()->sides + MOST; }
//- maker.h\nstruct shape;\nstruct shape *make(void);\n#define MOST 8
//- shape.h\nstruct shape { int sides; };\nstatic int sides(struct shape *s) { return s->sides; }\n";

#[test]
fn a_declaration_in_a_header_is_one_symbol_in_whatever_order_it_is_included() {
    let db = check(TWO_ORDERS, "");
    for name in ["make", "sides", "MOST"] {
        let [a, b] = ["a.c", "b.c"].map(|path| meaning(&db, path, name));
        assert_eq!((a, a.id(), a.key()), (b, b.id(), b.key()), "{name}");
        assert_eq!([a, b].map(|it| it.file().path().to_str().unwrap()), ["a.c", "b.c"]);
    }
    let apart = load(TWO_ORDERS, APART);
    assert_ne!(meaning(&apart, "a.c", "make"), meaning(&apart, "b.c", "make"));
}

#[test]
fn a_header_is_lowered_and_typed_once_for_all_its_units() {
    let db = load(TWO_ORDERS, &[]);
    faults(&db);
    let log = db.take_query_log();
    for query in ["lower", "bindings", "typed"] {
        let runs = log.iter().filter(|it| it.query == query && it.subject == Some("sides"));
        assert_eq!(runs.count(), 1, "{query}");
    }
}

#[test]
fn a_header_differs_with_the_macros_and_the_types_that_it_reads() {
    let project = "\
//- a.c\n#include \"narrow.h\"\n#include \"cell.h\"\nint a(void) { return cell.x + sum; }
//- b.c\n#include \"wide.h\"\n#include \"cell.h\"\nint b(void) { return cell.x + sum; }
//- narrow.h\n#define FIELD x\ntypedef char number;
//- wide.h\n#define FIELD y\ntypedef long number;
//- cell.h\nextern struct { int FIELD; } cell;\nextern number sum;\n";
    let db = check(project, "no-member(x)");
    let types = ["a.c", "b.c"].map(|path| format!("{:#}", meaning(&db, path, "sum").ty().unwrap()));
    assert_eq!(types, ["char", "long"]);
}

#[test]
fn a_header_differs_with_the_members_that_it_reaches_through_a_type() {
    let project = "\
//- a.c\n#include \"handle.h\"\n#include \"open.h\"\n#include \"peek.h\"
//- b.c\n#include \"handle.h\"\n#include \"peek.h\"
//- handle.h\ntypedef struct hidden *handle;
//- open.h\nstruct hidden { int secret; };
//- peek.h\nstatic int peek(handle h) { return h->secret; }\n";
    check(project, "no-member(secret)");
    check(
        &project.replace("#include \"open.h\"", "struct hidden { int secret; };"),
        "no-member(secret)",
    );
}

#[test]
fn a_header_that_is_included_twice_declares_its_names_twice() {
    let twice = "//- a.c\n#include \"x.h\"\n#include \"x.h\"\n//- b.c\n#include \"x.h\"\n//- x.h\n";
    check(&format!("{twice}int f(void);\ntypedef int t;\n"), "");
    assert_eq!(faults(&load(&format!("{twice}int n = 1;\n"), &[])), "redeclared(n)");
    let table = "\
//- a.c\n#define X(n) n,\nenum {\n#include \"all.h\"\n};\n#undef X\n#define X(n) int n##_count;\n#include \"all.h\"
int a(void) { return red + blue_count; }\n//- all.h\nX(red) X(blue)\n";
    check(table, "");
}

#[test]
fn declarations_of_several_headers_and_of_the_unit_join_or_clash() {
    let project = |one: &str, two: &str, own: &str| {
        format!(
            "//- a.c\n#include \"1.h\"\n#include \"2.h\"\n{own}\n//- 1.h\n{one}\n//- 2.h\n{two}\n/**/\n"
        )
    };
    check(&project("int f(int);", "int f(int);", "int f(int n) { return f(n); }"), "");
    check(&project("int f(int);", "", "int g(void) { extern int f(int); return f(1); }"), "");
    check(
        &project("struct s *p;", "struct s *q;", "struct s { int m; }; int n = sizeof p->m;"),
        "",
    );
    check(&project("struct s one;", "", "struct s { int m; };"), "");
    for (one, two, own, expected) in [
        ("int f(int);", "long f(int);", "", "redeclared(f)"),
        ("int f(int);", "", "long f(int n) { return n; }", "redeclared(f)"),
        ("int n = 1;", "int n = 2;", "", "redeclared(n)"),
        ("struct s { int m; };", "struct s;", "struct s { int m; };", "redeclared(s)"),
        ("int t;", "enum { t };", "", "redeclared(t)"),
        ("struct s;", "struct s one;", "", "undeclared(s)"),
        ("int early = sizeof late;", "int late;", "", "undeclared(late)"),
    ] {
        let text = project(one, two, own);
        assert_eq!([&[], APART].map(|it| faults(&load(&text, it))), [expected; 2], "{text}");
    }
}

#[test]
fn a_header_sees_what_its_unit_has_declared_before_it() {
    let project = "\
//- a.c\ntypedef long item;\nstatic int limit;\n#include \"list.h\"\n#include \"more.h\"
//- b.c\ntypedef char item;\nenum { limit };\n#include \"list.h\"\n#include \"more.h\"
//- list.h\nstatic item first(void) { return limit; }
//- more.h\nstatic int second(void) { return first(); }\n";
    check(project, "");
}

#[test]
fn a_shared_prototype_leads_each_unit_to_its_own_definition() {
    let unit =
        "#include \"../port.h\"\nint start(void) { return 0; }\nint run(void) { return start(); }";
    let db =
        check(&format!("//- x/p.c\n{unit}\n//- y/p.c\n{unit}\n//- port.h\nint start(void);\n"), "");
    for path in ["x/p.c", "y/p.c"] {
        assert_eq!(
            meaning(&db, path, "start").definition().location().unwrap().file().path(),
            path
        );
    }
}

#[test]
fn a_key_counts_the_namesakes_in_all_of_a_units_headers() {
    let project = "\
//- a.c\n#include \"f.h\"\n#undef M\n#define M 2\nint f(int n) { return n; }\n//- f.h\n#define M 1\nint f(int);\n";
    let db = load(project, &[]);
    for (key, place) in [
        ("a.c#function f", "f.h:2:5"),
        ("a.c#function f~1", "a.c:4:5"),
        ("a.c#function f~1/parameter n", "a.c:4:11"),
        ("a.c#macro M", "f.h:1:9"),
        ("a.c#macro M~1", "a.c:3:9"),
    ] {
        let symbol = db.symbol_by_key(key).unwrap();
        assert_eq!(
            (symbol.key(), symbol.location().unwrap().to_string()),
            (key.into(), place.into())
        );
    }
}

#[test]
fn the_id_of_a_shared_symbol_outlasts_edits_of_its_header() {
    let mut db = load(TWO_ORDERS, &[]);
    let (kept, header) = (meaning(&db, "b.c", "make").id(), file(&db, "maker.h").id());
    for line in ["int more;\n", "#define LEAST 3\n", "/* a note */\n"] {
        db.edit(header, 0..0, line).unwrap();
        assert_eq!(db.symbol(kept), Some(meaning(&db, "a.c", "make")), "after {line}");
    }
    db.set_text(header, "").unwrap();
    assert_eq!(db.symbol(kept), None);
}

#[test]
fn a_header_that_is_read_several_times_is_answered_by_its_first_reading() {
    let project = "\
//- a.c\n#define F(x) x##1\n#include \"t.h\"\n#include \"m.h\"
//- m.h\n#undef F\n#define F(x) x##2\n#include \"t.h\"\n//- t.h\nint F(v);\n";
    let db = load(project, &[]);
    let meant = file(&db, "t.h").uses()[0].definition().unwrap();
    assert_eq!(meant.location().unwrap().to_string(), "a.c:1:9");
}

#[test]
fn a_header_may_be_included_thousands_of_times() {
    let includes = "#include \"t.h\"\n".repeat(5000);
    let db = load(&format!("//- a.c\n{includes}int *p = &v;\n//- t.h\nextern int v;\n"), &[]);
    assert_eq!(faults(&db), "");
    let lowered = db.take_query_log().iter().filter(|it| it.query == "lower").count();
    assert!(lowered < 100, "{lowered}");
}

#[test]
fn the_parameters_of_an_old_style_definition_are_no_globals() {
    let project = "\
//- a.c\nint f(a, b) int a;\n#include \"b.h\"\n{ return a + b; }\nint g(void) { return b; }\n//- b.h\nint b;\n";
    assert_eq!(faults(&load(project, &[])), "undeclared(b)");
}

#[test]
fn a_shared_place_is_not_renamed_without_the_declarations_that_it_goes_with_in_other_units() {
    let headers = "\
//- alias.h\ntypedef struct node N;\n//- full.h\nstruct node { int a; };\n//- other.h\nstruct node { int b; };
//- takes.h\nvoid take(struct node *);\n";
    for (units, path, places) in [
        (["alias", "full alias", "alias"], "alias.h", 2),
        (["full", "alias full", "alias other"], "full.h", 3),
        (["full takes", "other takes", "full"], "full.h", 3),
    ] {
        let mut project = headers.to_owned();
        for (number, included) in units.iter().enumerate() {
            project += &format!("//- u{number}.c\n");
            included.split(' ').for_each(|it| project += &format!("#include \"{it}.h\"\n"));
        }
        for settings in [&[], APART] {
            let db = load(&project, settings);
            let renamed = meaning(&db, path, "node").rename("cell").ok().map(|it| it.places.len());
            assert!(renamed.is_none_or(|it| it == places), "{units:?} {settings:?}");
        }
    }
}

#[test]
fn a_header_knows_what_a_later_declaration_adds_to_the_first() {
    let units = "//- a.c\n#include \"one.h\"\n#include \"two.h\"\n#include \"three.h\"\n";
    for [one, two, three] in [
        ["extern char s[8];", "char s[] = \"ab\";", "_Static_assert(sizeof s == 8, \"\");"],
        ["extern int a[3];", "int other;", "extern int a[]; enum { N = sizeof a };"],
        ["extern const int k;", "const int k = 2;", "static int z = k;"],
        ["extern int (*p)[];", "int (*p)[2];", "enum { N = sizeof *p };"],
    ] {
        let headers = format!("//- one.h\n{one}\n//- two.h\n{two}\n//- three.h\n{three}\n");
        check(&format!("{units}{headers}"), "");
        check(&format!("{}{headers}", units.replace("#include \"two.h\"", two)), "");
    }
    let project = "\
//- a.c\n#include \"one.h\"\nint f(int);\n#include \"two.h\"
//- one.h\nint f();
//- two.h\nstatic int g(void) { return f(1, 2); }\n";
    let db = load(project, &[]);
    assert!(faults(&db).contains("arity"), "{}", faults(&db));
}
