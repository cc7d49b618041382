//! What an edit does to constants, and what it leaves alone.

use scopewell::{Database, File};
use scopewell_testing::{Project, Sample, invariants};

use super::{load, values};
use crate::{c::NO_COMPILER, java::NO_JDK};

fn ask_all(db: &Database) {
    for file in db.files() {
        file.symbols().for_each(|it| _ = it.constant());
        file.bodies().flat_map(|it| it.nodes()).for_each(|it| _ = it.constant());
    }
}

/// The subjects whose constants are worked out again after `text` is typed at the cursor.
fn evaluated_after(project: &mut Project, text: &str) -> Vec<&'static str> {
    ask_all(&project.db);
    project.type_text(text);
    let mut runs = project.queries_run(ask_all);
    runs.retain(|it| ["item_constant", "constants_in", "details"].contains(&it.query.as_str()));
    let mut subjects: Vec<_> = runs.iter().filter_map(|it| it.subject).collect();
    subjects.sort_unstable();
    subjects.dedup();
    subjects
}

const USERS: &str = "//- B.java
    class B { static final int TWICE = A.K * 2, APART = A.OTHER; static final boolean SIGN = A.K > 0;
        int direct() { return TWICE; } boolean shielded() { return SIGN; } int idle() { return APART; } }";

#[test]
fn a_changed_constant_reaches_only_those_whose_operands_change() {
    let mut project =
        load("A.java", &format!("class A {{ static final int K = 1$0, OTHER = 2; }}\n{USERS}"));
    assert_eq!(evaluated_after(&mut project, "0"), ["K", "SIGN", "TWICE", "direct"]);
    assert_eq!(values(&project.db, "K TWICE"), "10 20");
}

#[test]
fn typing_in_a_body_evaluates_no_other() {
    let own = "class A { static final int K = 1, OTHER = 2; int f() { return K$0; } int g() { return K; } }";
    assert_eq!(evaluated_after(&mut load("A.java", &format!("{own}\n{USERS}")), " + 1"), ["f"]);
    let text = "enum { K }; int f(void) { return K$0; } int g(void) { return K; }";
    assert_eq!(evaluated_after(&mut load("a.c", text), " + 1"), ["f"]);
}

#[test]
fn a_cycle_comes_and_goes() {
    let mut project = load("A.java", "class A { static final int X = A.Y$0, Y = 1, Y2 = A.X; }");
    assert_eq!(values(&project.db, "X Y2"), "1 1");
    project.type_text("2");
    assert_eq!(values(&project.db, "Y2 X"), "none none");
    let id = project.db.files()[0].id();
    project.db.set_text(id, "class A { static final int X = 5, Y = 1, Y2 = A.X; }").unwrap();
    assert_eq!(values(&project.db, "X Y2"), "5 5");
}

#[test]
fn a_check_evaluates_nothing_that_it_does_not_need() {
    let project =
        load("A.java", &format!("class A {{ static final int K = 1, OTHER = 2; }}\n{USERS}"));
    let runs =
        project.queries_run(|db| _ = db.files().into_iter().flat_map(File::diagnostics).count());
    assert!(runs.iter().any(|it| it.resolves_names()));
    assert_eq!(runs.iter().find(|it| it.query.contains("constant")), None);
}

#[test]
fn what_must_hold_does_where_constants_depend_on_each_other() {
    let java = r#"class A {
        static final int X = 1 << B.Y, LOOP = B.BACK + 1;
        static final String S = "s" + X + B.C;
        byte f() { final int local = X - B.Y; return local > 0 ? X : 0; }
        interface B { int Y = 2, BACK = A.LOOP; char C = 'a' + Y; }
    }"#;
    let c = "typedef unsigned char byte; enum { A = 1, B, C = (byte) -B };
        int f(int n) { enum { D = C / A, E }; return n ? E : B; }";
    for (path, text, settings) in [("A.java", java, &[NO_JDK]), ("a.c", c, &[NO_COMPILER])] {
        let sample = Sample::new(scopewell::front_ends, path, text).with_settings(settings);
        invariants::no_visitor_context(&sample);
        invariants::incremental_equals_fresh(&sample);
        invariants::typing_equals_fresh(&sample);
        invariants::edits_are_local(&sample);
    }
}
