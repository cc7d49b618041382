//! What an edit runs again.

use std::collections::BTreeSet;

use scopewell::Database;

use super::{faults, file, load};

const PROJECT: &str = "\
//- a.c\n#include \"one.h\"
int first(void) { return ONE; }
int second(void) { count_t n = __LINE__;\n#ifdef ONE\n return n + ONE;\n#endif\n }
//- b.c\n#include \"one.h\"\nint third(void) { return ONE; }
//- c.c\nint fourth(void) { return 4; }
//- one.h\n#define ONE 1\ntypedef int count_t;\n";

/// Replaces `old`, checks everything, and gives how often and about what `query` ran.
fn runs(
    db: &mut Database,
    (path, old, new): (&str, &str, &str),
    query: &str,
) -> (usize, Vec<&'static str>) {
    faults(db);
    let (id, start) = (file(db, path).id(), file(db, path).text().find(old).unwrap());
    db.edit(id, start..start + old.len(), new).unwrap();
    db.take_query_log();
    faults(db);
    let log: Vec<_> = db.take_query_log().into_iter().filter(|run| run.query == query).collect();
    (
        log.len(),
        log.iter().filter_map(|run| run.subject).collect::<BTreeSet<_>>().into_iter().collect(),
    )
}

#[test]
fn typing_in_one_body_expands_and_checks_no_other() {
    for query in ["lower", "scope_tree", "bindings", "typed"] {
        let edit = ("a.c", "return ONE;", "int k = ONE;\n\nreturn k;");
        assert_eq!(runs(&mut load(PROJECT, &[]), edit, query), (1, vec!["first"]), "{query}");
    }
}

#[test]
fn a_new_global_expands_no_body_again() {
    let edit = ("a.c", "int first", "int added;\nint first");
    assert_eq!(runs(&mut load(PROJECT, &[]), edit, "lower").1, ["<outline>"]);
}

#[test]
fn a_header_is_lexed_once_and_editing_it_reaches_only_its_units() {
    let edit = ("one.h", "ONE 1", "ONE 2");
    assert_eq!(runs(&mut load(PROJECT, &[]), edit, "source").0, 1);
    assert_eq!(runs(&mut load(PROJECT, &[]), edit, "scan").0, 2);
    assert_eq!(runs(&mut load(PROJECT, &[]), edit, "typed").1, ["first", "second", "third"]);
}

#[test]
fn edits_of_macros_typedefs_and_headers_show_in_every_unit() {
    let mut db = load(PROJECT, &[]);
    runs(&mut db, ("one.h", "ONE 1", "ONE typo"), "");
    assert_eq!(faults(&db), "undeclared(ONE), undeclared(ONE), undeclared(ONE)");
    runs(&mut db, ("one.h", "typo\ntypedef int count_t;", "1\n"), "");
    assert_eq!(faults(&db), "undeclared(count_t)");
    db.remove_file(file(&db, "one.h").id());
    assert_eq!(faults(&db), "missing-dependency(\"one.h\"), missing-dependency(\"one.h\")");
}

#[test]
fn typing_in_one_body_lexes_and_scans_nothing_else() {
    let mut db = load(PROJECT, &[]);
    for query in ["source", "scan", "unit_outline"] {
        assert_eq!(runs(&mut db, ("a.c", "n +", "n + 1 +"), query).0, 0, "{query}");
    }
    assert_eq!(runs(&mut db, ("a.c", "n +", "n + 1 +"), "body_tokens"), (1, vec!["second"]));
    assert_eq!(runs(&mut db, ("a.c", "n +", "} int g() { n +"), "scan").0, 1);
}

#[test]
fn moving_to_another_body_lexes_and_scans_nothing_else() {
    let mut db = load(PROJECT, &[]);
    let edits = [("n +", "n + late +"), ("return ONE", "\nreturn early + ONE"), ("late", "later")];
    for (old, new) in edits {
        assert_eq!(runs(&mut db, ("a.c", old, new), "scan").0, 0, "{new}");
    }
    assert_eq!(faults(&db), "undeclared(early), undeclared(later)");
    assert_eq!(runs(&mut db, ("a.c", "early", "1"), "lower"), (1, vec!["first"]));
    assert_eq!(runs(&mut db, ("a.c", "int second", "long second"), "scan").0, 1);
    assert_eq!(faults(&db), "undeclared(later)");
}

#[test]
fn a_changed_enumerator_or_struct_checks_only_what_depends_on_it() {
    let text = "enum { LOW = 1, HIGH }; enum { OTHER };
        struct inner { int n; }; struct outer { struct inner in; }; struct apart { int m; };
        int high(int n) { switch (n) case HIGH: return 1; }
        int other(int n) { switch (n) case OTHER: return 1; }
        int member(struct inner *p) { return p->n; }
        void assertion(void) { _Static_assert(sizeof(struct outer) == 4, \"\"); }
        int pointer(struct inner *p, struct apart *q) { return p != 0 && q->m; }";
    let mut db = load(text, &[]);
    assert_eq!(runs(&mut db, ("test.c", "LOW = 1", "LOW = 2"), "typed").1, ["<outline>", "high"]);
    let retyped = runs(&mut db, ("test.c", "int n; }", "long n; }"), "typed").1;
    assert_eq!(retyped, ["<outline>", "assertion", "member"]);
    assert!(faults(&db).starts_with("static-assertion("));
}
