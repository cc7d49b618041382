//! Code is held to the release of its module.

use expect_test::expect;
use scopewell::Module;

use super::{jdk, load, modules::report, small_jdk};

/// The JDK's release, if it knows those from 8 to 16 too.
fn recent_jdk() -> Option<u32> {
    let jdk = scopewell_class_files::Jdk::at(&jdk()?);
    let release = jdk.release().filter(|&it| it >= 17 && jdk.open_release(8).is_some());
    scopewell_testing::or_skip("a JDK from 17 on with ct.sym", release)
}

fn errors_in(release: u32, code: &str) -> String {
    let mut db = load(code, &[small_jdk()]);
    db.set_modules(vec![Module::new("all").folder(".").set("source", release.to_string())])
        .unwrap();
    let lines = report(&db);
    Vec::from_iter(lines.lines().filter(|it| !it.contains("missing-dependency"))).join("\n")
}

#[test]
fn each_feature_is_refused_until_its_release() {
    let in_method =
        |code| format!("class Test {{ enum E {{ A }} void f(Object o, int n, E e) {{ {code} }} }}");
    for (since, code) in [
        (9, "interface Test { private void f() { } }".to_owned()),
        (9, "class Test { void f(AutoCloseable c) throws Exception { try (c) { } } }".to_owned()),
        (9, "class Test<T> { Test<String> t = new Test<>() { }; }".to_owned()),
        (10, in_method("var x = 1;")),
        (11, "interface Test { int f(int n); Test t = (var n) -> n; }".to_owned()),
        (14, in_method("n = switch (n) { default: yield 1; };")),
        (14, in_method("switch (n) { case 1 -> n++; }")),
        (14, in_method("switch (n) { case 1, 2: n++; }")),
        (15, in_method("o = \"\"\"\n text\"\"\";")),
        (16, "record Test() { }".to_owned()),
        (16, in_method("if (o instanceof String s) { }")),
        (16, in_method("enum Local { }")),
        (16, "class Test { class Inner { static void f() { } } }".to_owned()),
        (17, "sealed class Test { } final class Heir extends Test { }".to_owned()),
        (21, in_method("switch (o) { case String s: break; default: }")),
        (21, in_method("switch (o) { default: }")),
        (21, in_method("switch (e) { case E.A: }")),
        (
            21,
            "record Test(int n) { boolean f(Object o) { return o instanceof Test(int m); } }"
                .to_owned(),
        ),
        (22, in_method("int _ = 1;")),
        (25, "class Test { Test() { int n; super(); } }".to_owned()),
        (25, "void main() { }".to_owned()),
    ] {
        assert_eq!(errors_in(since, &code), "", "{code}");
        let before = errors_in(since - 1, &code);
        let cause = format!("needs Java {since}, and this code is built for release {}", since - 1);
        assert!(
            before.contains(&cause) && before.matches("Test.java").count() == 1,
            "{code}: {before}"
        );
    }
}

#[test]
fn a_preview_is_allowed_only_where_it_is_enabled() {
    let mut db = load("record Test() { }", &[small_jdk()]);
    let module = Module::new("all").folder(".").set("source", "14").set("enable-preview", "true");
    db.set_modules(vec![module]).unwrap();
    assert!(!report(&db).contains("release:"));
}

#[test]
fn a_word_is_a_name_until_it_is_reserved() {
    for (reserved, code) in [
        (9, "class Test { int _; int f() { return _; } }"),
        (14, "class Test { void yield(int a, int b) { yield(1, 2); } }"),
        (17, "class sealed { }"),
    ] {
        assert_eq!(errors_in(reserved - 1, code), "", "{code}");
        assert!(errors_in(reserved, code).contains("syntax"), "{code}");
    }
}

#[test]
fn the_api_is_that_of_the_release() {
    if recent_jdk().is_none() {
        return;
    }
    let code = "import java.util.*; import java.util.concurrent.Flow;
        class Test extends ArrayList<String> {
            boolean blank = \"\".isBlank(); Object all = List.of(); StackWalker walker;
            long rest = Math.floorMod(5L, 2); Object zone = java.time.LocalDate.EPOCH;
            String text = Character.toString(65 + size());
            Object flipped = java.nio.ByteBuffer.allocate(1).flip();
        }";
    assert_eq!(report(&load(code, &[("release", "11")])), "");
    let alone = report(&load(code, &[("release", "8")]));
    expect![[r#"
        Test.java `Flow` release: `java.util.concurrent.Flow` needs Java 9, and this code is built for release 8
        Test.java `isBlank` release: `String.isBlank` needs Java 11, and this code is built for release 8
        Test.java `of` release: `List.of` needs Java 9, and this code is built for release 8
        Test.java `StackWalker` release: `java.lang.StackWalker` needs Java 9, and this code is built for release 8
        Test.java `EPOCH` release: `LocalDate.EPOCH` needs Java 9, and this code is built for release 8
        Test.java `65 + size()` type-mismatch: expected `char`, found `int` (a cast to `char` converts it, and may lose precision)
    "#]].assert_eq(&alone);

    // Beside a newer module the classes have the members of both, and the answers are the same.
    let mut db = load(
        &format!(
            "{code}\n//- new/New.java\nclass New {{ boolean b = new Test().text.isBlank(); }}"
        ),
        &[],
    );
    let old = Module::new("old").folder(".").set("release", "8");
    db.set_modules(vec![old, Module::new("new").folder("new").sees("old")]).unwrap();
    assert_eq!(report(&db), alone);
}

#[test]
fn what_an_older_jdk_lacks_is_unknown() {
    let Some(own) = recent_jdk() else { return };
    let mut db = load(
        "import java.util.Newer; import java.lang.newer.Thing;
        class Test extends java.util.ArrayList<String> {
            Object a = newMethod(), b = \"\".newMethod(), c = Math.NEW_CONSTANT, d = \"\".trim(1, 2);
            @Override public void newerStill() { try (java.util.Timer timer = null) { AutoCloseable c = timer; } }
            int typo = \"\".lenght() + cuont; Strng text;
        }",
        &[],
    );
    db.set_modules(vec![Module::new("all").folder(".").set("release", "99")]).unwrap();
    expect![[r#"
        Test.java `` missing-dependency: `all` is built for Java 99, but the JDK is N, so what that lacks is unknown; give a newer one with --jdk DIR or JAVA_HOME
        Test.java `lenght` no-member: `String` has no method `lenght` (did you mean `length`?)
        Test.java `cuont` undeclared: cannot find variable `cuont` in this scope
        Test.java `Strng` undeclared: cannot find type `Strng` in this scope (did you mean `String`?)
    "#]].assert_eq(&report(&db).replace(&own.to_string(), "N"));
}
