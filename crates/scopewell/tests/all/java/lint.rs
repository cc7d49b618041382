//! The lint in examples/java_lint.rs.

#[path = "../../../examples/java_lint.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod example;

use super::{jdk, load};

/// The lint must report the name after each `/*!*/` and nothing else. For the deprecated ones, those are
/// the warnings of `javac -Xlint:deprecation`.
#[track_caller]
fn check(project: &str) {
    let Some(_) = jdk() else { return };
    let db = load(project, &[]);
    for file in db.files() {
        assert_eq!(file.diagnostics(), []);
        let marks = file.text().match_indices("/*!*/").map(|(at, mark)| at + mark.len());
        let mut found = example::lint(file);
        found.sort_by_key(|(at, _)| at.start());
        let starts = found.iter().map(|(at, _)| at.range().start);
        assert_eq!(Vec::from_iter(starts), Vec::from_iter(marks), "{found:#?}");
    }
}

#[test]
fn it_has_at_most_80_lines() {
    assert!(include_str!("../../../examples/java_lint.rs").lines().count() <= 80);
}

#[test]
fn calls_of_deprecated_methods_and_constructors_are_found() {
    check(
        "import java.util.*; import java.util.function.*; import static java.util.Date.parse;
        class Test {
            int year = new Date()./*!*/getYear();
            long time = new Date(0L).getTime() + /*!*/parse(\"\");
            Date day = /*!*/new Date(99, 1, 1), anonymous = /*!*/new Date(\"\") {};
            ToIntFunction<Date> month = Date::/*!*/getMonth;
            Function<String, Date> reader = Date::/*!*/new;
            void f(Old old) { old./*!*/tagged(); old./*!*/annotated(); old.annotated(1); old.mentions(); }
        }
        class Heir extends Old { Heir() { /*!*/super(1); } @Override void /*!*/tagged() {} }
        //- Old.java
        class Old {
            Old() {}
            @Deprecated Old(int n) {}
            /** @deprecated It is slow. */ void tagged() {}
            @java.lang.Deprecated void annotated() {}
            void annotated(int n) {}
            /** It is not @deprecated. */ void mentions() { tagged(); }
            class Inner { void f() { annotated(); } }
        }",
    );
}

#[test]
fn the_excuses_are_those_of_the_language() {
    check(
        "import java.util.Date;
        class Test {
            static final String KEY = \"depre\" + \"cation\";
            @Deprecated void a(Date d, Old o) { d.getYear(); o./*!*/doomed(); }
            @SuppressWarnings({\"unused\", KEY}) void b(Date d, Old o) { d.getYear(); o./*!*/doomed(); }
            @SuppressWarnings(\"removal\") void c(Date d, Old o) { d./*!*/getYear(); o.doomed(); }
            void d(Date d) { @SuppressWarnings(\"deprecation\") int y = d.getYear(); d./*!*/getDay(); }
        }
        class Old { @Deprecated(forRemoval = true) void doomed() {} }",
    );
}

#[test]
fn a_missing_override_is_found() {
    check(
        "interface Shape<T> { double area(); void draw(T on); static void make() {} }
        class Test implements Shape<String> {
            public double /*!*/area() { return 0; }
            @Override public void draw(String on) {}
            public void draw(Integer on) {}
            static void make() {}
            public String /*!*/toString() { return \"\"; }
            Runnable task = new Runnable() { public void /*!*/run() {} };
        }
        record Square(double area) implements Shape<Object> { public void /*!*/draw(Object on) {} }",
    );
}
