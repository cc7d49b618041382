//! Generated members through edits and renames.

use scopewell_testing::{Sample, invariants};

use crate::java::{NO_JDK, load, setup};

#[test]
fn what_must_hold_of_every_program_holds() {
    let text = "import lombok.Builder; import lombok.Data; import lombok.val;
        import lombok.experimental.FieldNameConstants; import lombok.experimental.SuperBuilder;
        @Data @Builder class Box<T> {
            static class BoxBuilder<T> { int twice() { return 2 * size; } }
            T item; int size;
        }
        @SuperBuilder class Part { int weight; }
        @SuperBuilder @FieldNameConstants class Wheel extends Part { int spokes; }
        class User {
            int f(Box<User> box) { val own = box.getItem(); return own.g() + box.getSize(); }
            int g() { @Data class Local { int n; } return new Local().getN(); }
            Wheel h() { return Wheel.builder().weight(1).spokes(2).build(); }
        }";
    let sample = Sample::new(scopewell::front_ends, "User.java", text).with_settings(&[NO_JDK]);
    // A misspelt annotation takes its members with it, so one fault may cause several errors.
    let checks = [
        invariants::no_visitor_context,
        invariants::one_truth,
        invariants::explain_ends_at_the_definition,
        invariants::incremental_equals_fresh,
        invariants::typing_equals_fresh,
        invariants::edits_are_local,
        invariants::kept_ids_never_lie,
        invariants::renaming_keeps_meanings,
        invariants::visibility_changes_add_up,
    ];
    checks.iter().for_each(|check| check(&sample));
}

#[test]
fn a_body_follows_the_imports_of_its_file() {
    let text = "import $0.Getter; class A { int f() { class L { @Getter int n; } return new L().getN(); } }";
    let mut project = setup(&[NO_JDK]).load(text);
    let has_getter =
        |db: &scopewell::Database| db.files()[0].symbols().any(|it| it.name() == "getN");
    assert!(!has_getter(&project.db));
    project.type_text("lombok");
    assert!(has_getter(&project.db));
}

/// The texts that a rename of the first symbol called `name` replaces, unless it is refused.
fn renamed(classes: &str, name: &str) -> Option<Vec<String>> {
    let db = load(&format!("import lombok.*; {classes}"), &[NO_JDK]);
    let symbol = db.files()[0].symbols().find(|it| it.name() == name).unwrap();
    Some(symbol.rename("Fresh").ok()?.places.iter().map(|it| it.text().to_owned()).collect())
}

#[test]
fn a_name_that_lombok_makes_or_reads_is_not_renamed() {
    for (classes, name) in [
        ("@Data class A { int size; }", "size"),
        ("@Data class A { int size; }", "getSize"),
        ("interface I { int getSize(); } @Getter class A implements I { int size; }", "getSize"),
        ("class A { @Builder A(int size) {} }", "size"),
        ("@Builder class A {}", "ABuilder"),
        ("@Builder class A<T> { static class ABuilder<T> {} }", "T"),
        ("@Builder class A { static class ABuilder {} }", "A"),
        ("@Builder class A { ABuilder builder; }", "A"),
        (r#"@ToString(of = "size") class A { int size; }"#, "size"),
    ] {
        assert_eq!(renamed(classes, name), None, "{name} in {classes}");
    }
}

#[test]
fn other_names_are_renamed_and_no_annotation_is_touched() {
    let class = "@Data @Builder class A { A next = new A(null); }";
    assert_eq!(renamed(class, "A").unwrap(), ["A"; 3]);
    let field = "@RequiredArgsConstructor class A { final int n; int f() { return n; } }";
    assert_eq!(renamed(field, "n").unwrap(), ["n"; 2]);
}
