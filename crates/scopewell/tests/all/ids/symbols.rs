//! The ids of symbols and scopes, and sites.

use scopewell::{Body, Code, Finding, Pass, Site, SymbolId, Type, passes::Shadowed};
use scopewell_testing::Fixture;

fn first_offset(fixture: &Fixture, needle: &str) -> usize {
    fixture.file().text().find(needle).unwrap()
}

/// The id of the symbol that is declared where the first `needle` starts.
fn id_at(fixture: &Fixture, needle: &str) -> SymbolId {
    fixture.file().symbol_at(first_offset(fixture, needle)).unwrap().id()
}

/// Whether the symbol that is declared at `needle` keeps its id when `old` becomes `new`. If it does
/// not, the id must name nothing.
#[track_caller]
fn lasts(extension: &str, text: &str, needle: &str, (old, new): (&str, &str)) -> bool {
    let mut fixture = Fixture::new(extension, text);
    let id = id_at(&fixture, needle);
    fixture.replace(old, new);
    let found = fixture.db.symbol(id);
    assert_eq!(fixture.db.location(id.into()), found.and_then(|it| it.location()));
    assert_eq!(found.is_some(), fixture.file().symbols().any(|it| it.id() == id));
    if let Some(symbol) = found {
        assert_eq!(symbol.location().unwrap().range().start, first_offset(&fixture, needle));
    }
    found.is_some()
}

#[test]
fn what_is_kept_from_a_body_names_nothing_that_is_put_before_it() {
    let mut fixture = Fixture::new("c", "int f(void) { int a; { int b; return b; } }");
    let name = fixture.file().uses()[0];
    let (b, scope) = (name.definition().unwrap().id(), name.scope().id());
    let sites = [Site::from(name), name.node().unwrap().into(), name.scope().into()];
    let finding = Finding::warning(Code::new("kept"), name, "kept");
    let body = Site::from(name.body());

    fixture.replace("int a;", "\n int  a;");
    assert_eq!(fixture.db.symbol(b).unwrap().name(), "b");
    assert_eq!(fixture.db.diagnostic(&finding).unwrap().at.text(), "b");
    assert_eq!(fixture.file().uses()[0].scope().id(), scope);

    fixture.replace("int  a;", "{ int z; z++; } int a;");
    assert_eq!(fixture.db.symbol(b), None);
    assert_eq!(sites.map(|it| fixture.db.location(it)), [None; 3]);
    assert_eq!(fixture.db.diagnostic(&finding), None);
    assert!(fixture.file().scopes().iter().all(|it| it.id() != scope));
    assert!(fixture.db.location(body).is_some());
}

#[test]
fn what_is_kept_from_a_body_outlasts_the_eviction_of_its_memos() {
    let functions =
        "int f(int a) { return a; } int g(int b) { return b; } int h(int c) { return c; }";
    for (extension, text) in [("c", functions), ("java", &format!("class A {{ {functions} }}"))] {
        let mut fixture = Fixture::new(extension, text);
        fixture.db.set_memo_capacity(1);
        let ids = |fixture: &Fixture| {
            let uses = fixture.file().uses().into_iter();
            let ids =
                uses.map(|it| (Site::from(it), it.scope().id(), it.definition().unwrap().id()));
            ids.collect::<Vec<_>>()
        };
        let kept = ids(&fixture);
        for (old, new) in
            [("int f", "\nint f"), ("return a", "/**/ return a"), ("int g", "int n; int g")]
        {
            fixture.replace(old, new);
            assert_eq!(ids(&fixture), kept, "after `{new}`");
        }
        fixture.replace("return a", "a++; return a");
        let lasting = kept.iter().map(|&(site, ..)| fixture.db.location(site).map(|it| it.text()));
        assert_eq!(Vec::from_iter(lasting), [None, Some("b"), Some("c")]);
    }
}

#[test]
fn no_id_passes_to_a_namesake() {
    let overloads = "class A { <T> void f(int n, T t) {} }";
    for needle in ["f(int", "n, T t)", "T> void f(int"] {
        let put_first = ("A {", "A { <T> void f(long n, T u) {}");
        assert!(!lasts("java", overloads, needle, put_first), "{needle}");
    }
    assert!(!lasts("c", "int f(int);\n", "f(", ("int f", "int f(int);\nint f")));
    let blocks = "void f(void) { { int x = 1; } { int x = 2; } }";
    let swapped = ("{ int x = 1; } { int x = 2; }", "{ int x = 2; } { int x = 1; }");
    assert!(!lasts("c", blocks, "x = 1", swapped));
    assert!(!lasts("c", "int f(int n) { return n; }", "f(int n)", ("int f", "int f(); int f")));
    assert!(!lasts("c", "#define N 1\n", "N 1", ("#define", "#define N 0\n#undef N\n#define")));

    let (one, two) = ("new A() { int n = 1; };", "new A() { int n = 2; };");
    let (before, after) = (format!("{one} {two}"), format!("{two} {one}"));
    let classes = format!("class A {{ void f() {{ {before} }} }}");
    assert!(!lasts("java", &classes, "n = 1", (&before, &after)));
    let initializers = "class A { { int n = 1; } }";
    assert!(!lasts("java", initializers, "n = 1", ("A {", "A { { int n = 0; }")));
}

#[test]
fn an_id_lasts_through_edits_that_leave_no_doubt() {
    let text = "class A { void f(int n) { int k; } { int a = 1; } { int b = 2; } /* end */ }";
    for (needle, edit) in [
        ("f(", ("int n", "final int m")),
        ("f(int", ("/* end */", "void f() {}")),
        ("f(", ("A {", "A { int first; void g() {}")),
        ("k;", ("int k", "int  /**/ k")),
        ("a =", ("= 2", "= 3")),
        ("b =", ("= 1", "= 3")),
    ] {
        assert!(lasts("java", text, needle, edit), "{needle} after {edit:?}");
    }
    for (text, needle, edit) in [
        ("int x;", "x", (";", " = 1;")),
        ("#define N 1\n", "N", ("1", "2")),
        ("struct { int x; } a;", "x", ("x;", "x, y;")),
        ("struct { int x; } a;", "x", ("a;", "b;")),
        ("int f();\nint f();\nint f() { return 1; }", "f", ("1", "2")),
    ] {
        assert!(lasts("c", text, needle, edit), "{text} after {edit:?}");
    }
}

#[test]
fn an_id_lasts_when_a_namesake_is_put_after_its_symbol() {
    for (extension, text, needle, added) in [
        ("c", "int f(void) { return 1; } /**/", "f(", "int f();"),
        ("c", "int f(int); /**/", "f(", "int f(int n) { return n; }"),
        ("c", "int f(int);\n/**/", "f(", "int f(int n);"),
        ("c", "int x; /**/", "x", "extern int x;"),
        ("c", "#define M 1\n/**/", "M", "#undef M\n#define M 2\n"),
        ("c", "struct { int x; } a; /**/", "x", "struct { int x; } b;"),
        ("java", "class A { void f() { new A() { int x; }; /**/ } }", "x", "new A() {};"),
        ("java", "class A { { int x; } /**/ }", "x", "{ int y; }"),
    ] {
        assert!(lasts(extension, text, needle, ("/**/", added)), "{text}");
    }
}

#[test]
fn no_id_passes_to_a_namesake_that_replaces_it_while_nobody_asks() {
    let branches = "int f(int c) { if (c) { OLD } else { NEW } return 0; }";
    let method = "class A { void m(int c) { if (c > 0) { OLD } else { NEW } } }";
    for (extension, text, old, new, needle) in [
        ("c", branches, "int t = 1;", "char *t;", "t = 1"),
        ("c", branches, "int t = 1;", "int t = 1;", "t = 1"),
        ("c", branches, "struct s { int x; } v;", "struct s { char x; } w;", "x;"),
        ("c", "NEW OLD", "struct { int x; } a;", "struct { char x; } b;", "x;"),
        ("java", "class A { NEW OLD }", "void f(int a) {}", "void f(A a) {}", "f("),
        ("java", "class A { NEW OLD }", "void f(int a) {}", "void f(A a) {}", "a) {"),
        ("java", "interface A { NEW OLD }", "<T> void f(T a);", "<T> void f(A a);", "T>"),
        ("java", method, "class L { int x; }", "class L { char x; }", "x;"),
        ("java", method, "new A() { int x; };", "new Object() { int x; };", "x;"),
    ] {
        let mut fixture = Fixture::new(extension, &text.replace("OLD", old).replace("NEW", "/**/"));
        let id = id_at(&fixture, needle);
        fixture.replace(old, "");
        fixture.replace("/**/", new);
        assert_eq!(fixture.db.symbol(id), None, "`{old}` and `{new}`");
    }
}

#[test]
fn the_id_in_a_type_is_that_of_its_symbol() {
    let mut fixture = Fixture::new("c", "void f(void) { struct s { int n; } v; }");
    let Some(Type::Named(named)) = fixture.symbol("v").ty().cloned() else { panic!("no struct") };
    assert_eq!(named.symbol, fixture.symbol("s").id());
    fixture.replace("struct s", "int first; struct s");
    assert_eq!(fixture.db.symbol(named.symbol), None);
}

#[test]
fn no_id_names_anything_after_a_renewal() {
    let mut fixture = Fixture::new("c", "int a, b; int f(int n) { return n + b; }");
    let ids: Vec<_> = fixture.file().symbols().map(|it| it.id()).collect();
    let uses = fixture.file().uses();
    let sites = [Site::from(uses[0]), uses[0].body().into(), fixture.symbol("f").into()];
    fixture.db.renew();
    for _ in 0..2 {
        assert!(ids.iter().all(|&id| fixture.db.symbol(id).is_none()));
        assert_eq!(sites.map(|it| fixture.db.location(it)), [None; 3]);
        assert!(fixture.file().symbols().all(|it| !ids.contains(&it.id())));
    }
}

#[test]
fn the_findings_of_a_shipped_pass_may_be_kept() {
    let mut fixture = Fixture::new("c", "void f(void) { int n; { int n; } }");
    let kept = Shadowed::of(fixture.file().bodies().last().unwrap()).unwrap()[0].clone();
    fixture.replace("{ int n; {", "{ int a, b; int n; {");
    assert_eq!([kept.at, kept.labels[0].at].map(|it| fixture.db.location(it)), [None; 2]);
}

/// What each name in a body means, and where it is.
struct Meanings;

impl Pass for Meanings {
    type Subject<'db> = Body<'db>;
    type Output = Vec<(Site, SymbolId)>;

    fn run(body: Body<'_>) -> Self::Output {
        body.uses().filter_map(|name| Some((name.into(), name.definition()?.id()))).collect()
    }
}

#[test]
fn the_ids_in_the_output_of_a_pass_are_always_good() {
    let text = "class A { void f(int n) {} void g() { { int k = 1; f(k); } { int k; } } }";
    let mut fixture = Fixture::new("java", text);
    // Each edit, and whether it gives the pass reason to run again.
    for (old, new, runs) in [
        ("A {", "A {\n", true),
        ("n) {}", "n) { n++; }", false),
        ("void g", "int other; void g", false),
        ("void f", "void f() {} void f", true),
        ("{ int k; }", "{ int k; k = 2; }", true),
    ] {
        fixture.replace(old, new);
        let body = fixture.symbol("g").body().unwrap();
        let log = fixture.queries_run(|_| _ = Meanings::of(body));
        assert_eq!(log.iter().any(|run| run.query == "run_pass"), runs, "after `{new}`");
        for (name, &(site, id)) in body.uses().zip(Meanings::of(body).unwrap()) {
            assert_eq!(fixture.db.location(site), Some(name.location()));
            assert_eq!(fixture.db.symbol(id), name.definition());
        }
    }
}
