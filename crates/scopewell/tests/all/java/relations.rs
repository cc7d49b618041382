//! Overriding, captures and calls, as queries.

use scopewell::{Database, NodeKind, Symbol};

use super::{NO_JDK, load};

fn symbol<'db>(db: &'db Database, qualified_name: &str) -> Symbol<'db> {
    db.files()[0].symbols().find(|it| it.qualified_name() == qualified_name).unwrap()
}

fn names(symbols: Vec<Symbol<'_>>) -> Vec<String> {
    symbols.into_iter().map(Symbol::qualified_name).collect()
}

#[test]
fn a_method_overrides_those_with_its_signature_after_substitution() {
    let project = "
        interface Sink<T> { void put(T it); }
        class Base implements Sink<Base> { public void put(Base it) {} private void own() {} }
        class Heir extends Base { public void put(Base it) {} void own() {} }
        class Other extends Base { public void put(Heir it) {} }";
    let db = load(project, &[NO_JDK]);
    assert_eq!(names(symbol(&db, "Heir.put").overrides()), ["Base.put", "Sink.put"]);
    assert_eq!(names(symbol(&db, "Sink.put").overridden_by()), ["Base.put", "Heir.put"]);
    assert_eq!(symbol(&db, "Other.put").overrides(), []);
    assert_eq!(symbol(&db, "Heir.own").overrides(), []);
}

#[test]
fn lambdas_and_local_classes_capture_the_locals_around_them() {
    let project =
        "interface Op { int of(int n); } class A { int field; void f(int a, int b, int c) {
        Op op = n -> { int own = n + a + field; return own + a; };
        class Local { int g(int a) { return a + b; } }
    } }";
    let db = load(project, &[NO_JDK]);
    let mut nodes = symbol(&db, "A.f").body().unwrap().nodes();
    let lambda = nodes.find(|it| matches!(it.kind(), NodeKind::Lambda { .. })).unwrap();
    assert_eq!(names(lambda.captures()), ["a"]);
    assert_eq!(names(symbol(&db, "Local").captures()), ["b"]);
}

#[test]
fn calls_and_references_cover_constructors() {
    let project = "class A { A(int n) {} static A make() { return new B(); } }
        class B extends A { B() { super(1); make(); } }";
    let db = load(project, &[NO_JDK]);
    assert_eq!(names(symbol(&db, "B.B").callees()), ["A.A", "A.make"]);
    let references = symbol(&db, "B.B").references();
    assert_eq!(Vec::from_iter(references.iter().map(|it| it.location().text())), ["new"]);
    assert!(references[0].is_implied());
}
