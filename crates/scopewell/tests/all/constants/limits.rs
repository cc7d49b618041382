//! Long chains of constants. These run on a test's small stack, and would take minutes if quadratic.

use scopewell::{Code, Constant, Database, Text};

use super::{load, symbol, values};

const MANY: usize = 5_000;

fn chain(link: impl Fn(usize) -> String) -> String {
    (1..=MANY).map(link).collect()
}

fn known_constants(db: &Database) -> usize {
    db.files()[0].symbols().filter_map(|it| it.constant()).count()
}

#[test]
fn a_chain_of_fields_is_evaluated_and_revalidated_without_recursion() {
    let fields = chain(|it| format!("int F{it} = F{} + 1;\n", it - 1));
    let mut project = load("I.java", &format!("interface I {{ int F0 = 1$0; {fields} }}"));
    let last = format!("F{MANY}");
    assert_eq!(values(&project.db, &last), (MANY + 1).to_string());
    assert_eq!(known_constants(&project.db), MANY + 1);
    project.type_text("0");
    assert_eq!(values(&project.db, &last), (MANY + 10).to_string());
}

#[test]
fn fields_that_each_name_several_earlier_ones() {
    let fields = chain(|it| format!("int F{it} = F{} + F{} - F{1} + 1;\n", it - 1, it / 2));
    let db = load("I.java", &format!("interface I {{ int F0 = 0; {fields} }}")).db;
    assert_eq!(values(&db, &format!("F{MANY}")), MANY.to_string());
    assert_eq!(known_constants(&db), MANY + 1);
}

#[test]
fn a_chain_or_a_cycle_through_many_files() {
    let link =
        |it| format!("//- I{it}.java\ninterface I{it} {{ int F{it} = I{0}.F{0} + 1; }}\n", it - 1);
    let others: String = (1..=300).map(link).collect();
    for (first, expected) in [("0", "150 300"), ("I300.F300", "none none")] {
        let db = load("I0.java", &format!("interface I0 {{ int F0 = {first}; }}\n{others}")).db;
        assert_eq!(values(&db, "F150 F300"), expected);
    }
}

#[test]
fn a_long_constant_beside_a_class_whose_names_wait_for_types() {
    let text = format!(
        "class A {{ static final int K = 1; class Inner {{}} void f(A a) {{
            class Local {{ static final int LONG = 0{}; }}
            byte b = Local.LONG;
            a.new Inner() {{ final int own = K; }};
        }} }}",
        " + 1".repeat(100)
    );
    let db = load("A.java", &text).db;
    assert!(db.files()[0].diagnostics().iter().all(|it| it.code == Code::MISSING_DEPENDENCY));
    assert_eq!(values(&db, "LONG own"), "100 1");
}

#[test]
fn a_long_cycle_is_no_constant() {
    let fields = chain(|it| format!("int F{it} = F{};\n", it - 1));
    let db = load("I.java", &format!("interface I {{ int F0 = I.F{MANY}; {fields} }}")).db;
    assert_eq!(known_constants(&db), 0);
}

#[test]
fn a_long_enumeration() {
    let db = load("a.c", &format!("enum {{ E0{} }};", chain(|it| format!(", E{it}")))).db;
    assert_eq!(values(&db, &format!("E{MANY}")), MANY.to_string());
    assert_eq!(known_constants(&db), MANY + 1);
}

#[test]
fn long_chains_of_locals_and_of_terms() {
    let locals = chain(|it| format!("final String s{it} = s{} + 'x';\n", it - 1));
    let terms = chain(|_| " + \"y\"".to_owned());
    let code = format!("final String s0 = \"\"; {locals} final String all = s{MANY}{terms};");
    let db = load("A.java", &format!("class A {{ void f() {{ {code} }} }}")).db;
    let all = symbol(&db, "all");
    let text = all.constant().and_then(Constant::as_text).unwrap();
    assert_eq!(text.to_string(), "x".repeat(MANY) + &"y".repeat(MANY));
    assert_eq!(all.initializer().unwrap().constant(), all.constant());
}

#[test]
fn a_string_that_doubles_becomes_unknown() {
    let fields: String =
        (1..=80).map(|it| format!("String S{it} = S{0} + S{0};", it - 1)).collect();
    let db = load("I.java", &format!("interface I {{ String S0 = \"a\"; {fields} }}")).db;
    let length = |name| symbol(&db, name).constant().and_then(Constant::as_text).map(Text::len);
    assert_eq!(["S20", "S21", "S80"].map(length), [Some(Text::LONGEST), None, None]);
}
