//! The edits that errors carry. Each must leave code with no error.

use expect_test::{Expect, expect};
use scopewell::editing::Replacement;

use super::{jdk, load};

fn fixed(text: &str) -> String {
    let db = load(text, &[]);
    let diagnostics = db.files()[0].diagnostics();
    let changes = diagnostics.iter().flat_map(|it| Replacement::all_of(it.fix.as_ref().unwrap()));
    let (mut changes, mut text) = (Vec::from_iter(changes), text.to_owned());
    changes.sort_by_key(|it| it.at.range().start);
    changes.iter().rev().for_each(|it| text.replace_range(it.at.range(), &it.text));
    assert_eq!(load(&text, &[]).files()[0].diagnostics(), [], "{text}");
    text
}

#[track_caller]
fn check(text: &str, expected: Expect) {
    if jdk().is_some() {
        let result = fixed(text);
        expected.assert_eq(&result);
        assert_eq!(fixed(&text.replace('\n', "\r\n")), result.replace('\n', "\r\n"));
    }
}

#[test]
fn missing_methods_are_added_with_the_types_that_they_have_here() {
    check(
        "interface Store<K> {\n  <V extends Number> java.util.Map<K, V> load(K[] keys);\n}\n\
         class Disk implements Store<String>, Runnable {\n}\n\
         class Lazy { Runnable task = new Runnable() { }; }\n",
        expect![[r#"
            interface Store<K> {
              <V extends Number> java.util.Map<K, V> load(K[] keys);
            }
            class Disk implements Store<String>, Runnable {
              @Override
              public <V extends Number> java.util.Map<String, V> load(String[] keys) {
                throw new UnsupportedOperationException();
              }
              @Override
              public void run() {
                throw new UnsupportedOperationException();
              }
            }
            class Lazy { Runnable task = new Runnable() {
              @Override
              public void run() {
                throw new UnsupportedOperationException();
              }
            }; }
        "#]],
    );
}

#[test]
fn an_enum_gets_the_semicolon_before_its_methods() {
    check(
        "enum Open implements Runnable {\n  A,\n}\nenum Ended implements Runnable {\n  A;\n}\n",
        expect![[r#"
            enum Open implements Runnable {
              A,
              ;
              @Override
              public void run() {
                throw new UnsupportedOperationException();
              }
            }
            enum Ended implements Runnable {
              A;
              @Override
              public void run() {
                throw new UnsupportedOperationException();
              }
            }
        "#]],
    );
}

#[test]
fn missing_cases_are_added() {
    check(
        "enum Light { RED, AMBER, GREEN }\nsealed interface Shape { }\n\
         record Dot() implements Shape { }\nrecord Box<T>(Shape inside) implements Shape { }\n\
         class Test {\n\tvoid f(Light light, Shape shape, Object o) {\n\
         \t\tint n = switch (light) {\n\t\t\tcase RED -> 1;\n\t\t};\n\
         \t\tswitch (shape) {\n\t\t\tcase Box(Dot dot) -> { }\n\t\t}\n\
         \t\tswitch (o) {\n\t\t\tcase String s -> { }\n\t\t}\n\t}\n}\n",
        expect![[r#"
            enum Light { RED, AMBER, GREEN }
            sealed interface Shape { }
            record Dot() implements Shape { }
            record Box<T>(Shape inside) implements Shape { }
            class Test {
            	void f(Light light, Shape shape, Object o) {
            		int n = switch (light) {
            			case RED -> 1;
            			case AMBER -> throw new UnsupportedOperationException();
            			case GREEN -> throw new UnsupportedOperationException();
            		};
            		switch (shape) {
            			case Box(Dot dot) -> { }
            			case Dot _ -> throw new UnsupportedOperationException();
            			case Box(Box<?> _) -> throw new UnsupportedOperationException();
            		}
            		switch (o) {
            			case String s -> { }
            			default -> throw new UnsupportedOperationException();
            		}
            	}
            }
        "#]],
    );
}

#[test]
fn a_word_is_added_or_replaced() {
    check(
        "class Test implements Runnable, Cloneable {\n    java.util.List<int> sizes;\n\
         \x20   @Override void run() { }\n    Object clone() { return this; }\n\
         \x20   void pause() { Thread.sleep(1); }\n    void nap() throws Error { Thread.sleep(1); }\n}\n",
        expect![[r#"
            class Test implements Runnable, Cloneable {
                java.util.List<Integer> sizes;
                @Override public void run() { }
                protected Object clone() { return this; }
                void pause() throws InterruptedException { Thread.sleep(1); }
                void nap() throws Error, InterruptedException { Thread.sleep(1); }
            }
        "#]],
    );
}

#[test]
fn one_method_is_added_for_all_that_it_must_implement() {
    check(
        "interface Wide { Object name(); void add(java.util.List<String> all); }\n\
         interface Narrow { String name(); void add(java.util.List all); void log(int... codes); }\n\
         class Test implements Wide, Narrow {\n}\n",
        expect![[r#"
            interface Wide { Object name(); void add(java.util.List<String> all); }
            interface Narrow { String name(); void add(java.util.List all); void log(int... codes); }
            class Test implements Wide, Narrow {
                @Override
                public String name() {
                    throw new UnsupportedOperationException();
                }
                @Override
                public void add(java.util.List all) {
                    throw new UnsupportedOperationException();
                }
                @Override
                public void log(int... codes) {
                    throw new UnsupportedOperationException();
                }
            }
        "#]],
    );
}

#[test]
fn a_class_that_cannot_be_named_gets_no_case() {
    check(
        "sealed interface Shape { }\nclass Shapes {\n  record Dot() implements Shape { }\n\
         \x20 private record Hidden() implements Shape { }\n}\n\
         class Test {\n  void f(Shape shape) {\n    switch (shape) {\n      case Shapes.Dot dot -> { }\n    }\n  }\n}\n",
        expect![[r#"
            sealed interface Shape { }
            class Shapes {
              record Dot() implements Shape { }
              private record Hidden() implements Shape { }
            }
            class Test {
              void f(Shape shape) {
                switch (shape) {
                  case Shapes.Dot dot -> { }
                  default -> throw new UnsupportedOperationException();
                }
              }
            }
        "#]],
    );
}

#[test]
fn an_edit_that_would_cause_another_error_is_not_offered() {
    let cases = [
        "record Test(int n) { Test { Thread.sleep(1); } }",
        "record Test(int n) { public int n() { Thread.sleep(1); return n; } }",
        "enum Test { ONE; Test() { Thread.sleep(1); } }",
        "class Test { void f() { throw new Exception() { }; } }",
        "class Test { void f() { class Own extends Exception { } throw new Own(); } }",
        "interface Maker<K> { <T> T make(K key); } class Test<T> implements Maker<T> { }",
    ];
    for text in cases.into_iter().filter(|_| jdk().is_some()) {
        let db = load(text, &[]);
        let errors = db.files()[0].diagnostics();
        assert!(matches!(&errors[..], [only] if only.fix.is_none()), "{text}: {errors:?}");
    }
}
