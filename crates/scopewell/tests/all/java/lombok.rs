//! What Lombok generates. Its jar is not there, unless a test declares a part of it.

mod builders;
mod config;
mod editing;

use scopewell::{Database, Modifiers};

use super::{NO_JDK, check_with_jdk, load};

const IMPORTS: &str = "import /*!missing-dependency*/lombok.*;
    import /*!missing-dependency*/lombok.experimental.*;";

#[track_caller]
fn check(classes: &str) {
    check_with_jdk(&format!("{IMPORTS}\n{classes}"));
}

/// The names of what is generated in the first file, with the modifiers of those that are not public.
fn generated_in(db: &Database) -> String {
    let shown = Modifiers::PROTECTED | Modifiers::PACKAGE | Modifiers::PRIVATE | Modifiers::STATIC;
    let all = db.files()[0].symbols().filter(|it| it.modifiers().contains(Modifiers::IMPLICIT));
    let each = all.map(|it| {
        let words = (it.modifiers() & (shown | Modifiers::FINAL)).words();
        Vec::from_iter(words.chain([it.name().to_owned()])).join(" ")
    });
    Vec::from_iter(each).join(", ")
}

#[track_caller]
fn generates(classes: &str, expected: &str) {
    assert_eq!(generated_in(&load(&format!("{IMPORTS}\n{classes}"), &[NO_JDK])), expected);
}

#[test]
fn an_accessor_leads_to_its_field_and_has_its_type() {
    check(
        "@Data class Box<T> { private T /*item:*/item; }
        class User { void f(Box<String> box) {
            int n = box./*item*/getItem().length();
            box./*item*/setItem(/*!type-mismatch*/1);
            box./*!no-member*/getItme();
        } }",
    );
}

#[test]
fn only_lomboks_annotations_count() {
    generates("import other.Value; @Value class A { int n; }", "");
    generates("@interface Getter {} @Getter class A { int n; }", "");
    let unimported = "@Getter class A { int n; } class B { @lombok.Getter int m; }";
    assert_eq!(generated_in(&load(unimported, &[NO_JDK])), "getM");
}

#[test]
fn accessors_follow_their_fields_and_levels() {
    generates(
        "@Getter @Setter(AccessLevel.PROTECTED) class A {
            boolean on, isOpen, island; Boolean boxed; final int fixed = 1; int $own;
            static int shared; @Setter static int asked; @Getter(AccessLevel.NONE) int hidden;
        }",
        "isOn, isOpen, isIsland, getBoxed, getFixed, protected setOn, protected setOpen, \
         protected setIsland, protected setBoxed, static setAsked, protected setHidden",
    );
}

#[test]
fn a_written_method_stands_in_for_an_accessor_unless_it_is_tolerated() {
    generates(
        "@Getter @Setter class A {
            int a, b; boolean c;
            void geta() {} void setA(String... all) {} void getB(int other) {}
            @Tolerate void setB(String text) {} boolean getC() { return c; }
        }",
        "getB, setB, setC",
    );
}

#[test]
fn accessors_can_be_styled_from_any_class_around() {
    generates(
        r#"@Accessors(prefix = {"m", "_"}) class A {
            @Getter @With static class B { int mSize, more; @Accessors(fluent = true, makeFinal = true) int _n; }
            void f() { class Local { @Getter int mDepth; } }
        }"#,
        "getSize, final n, withSize, final withN, getDepth",
    );
    check(
        "@Setter @Accessors(chain = true) class A<T> { T t; A<T> f(T t) { return setT(t).setT(t); } }",
    );
}

#[test]
fn a_value_is_final_and_so_are_its_fields() {
    check(
        "@Value class A { int n; @NonFinal @PackagePrivate int loose; void f() { /*!reassigned*/n = 1; } }
        class B extends /*!inheritance*/A { B() { super(1, 2); } }
        class C { void f(A a) { a.loose = a./*!inaccessible*/n + a.getN(); } }
        @FieldDefaults(makeFinal = true) class D { int /*!uninitialized*/n; }",
    );
    generates("@Value class A {}", "A, equals, hashCode, toString");
    generates("@Data class A {}", "A, equals, protected canEqual, hashCode, toString");
    generates("@Data class A { A() {} public int hashCode() { return 0; } }", "toString");
}

#[test]
fn constructors_replace_the_default_one_and_assign_final_fields() {
    check(
        r#"@RequiredArgsConstructor class A { final int a; @NonNull String b; int c; final int d = 1; }
        @AllArgsConstructor(staticName = "of") class Pair<T> { T one; int two; }
        @AllArgsConstructor enum Coin { DIME(10); final int cents; }
        @NoArgsConstructor(force = true) class Forced { final int n; }
        @NoArgsConstructor class Unforced { final int /*!uninitialized*/n; }
        @StandardException class Failure extends Exception {}
        class /*!constructor*/Heir extends A {}
        @AllArgsConstructor class /*!constructor*/Other extends A { int n; }
        class User {
            Object a = new A(1, "b"), failure = new Failure("why", new Failure());
            int length = Pair.of("one", 2).one.length();
        }"#,
    );
    generates(
        r#"@Data(staticConstructor = "of") @ToString class A { public boolean equals(Object o) { return true; } }"#,
        "private A, static of, toString",
    );
}

#[test]
fn generated_methods_implement_and_override() {
    check(
        "interface Named { String getName(); }
        @Getter class A implements Named { String name; }
        @Getter class /*!unimplemented*/B implements Named { String title; }
        @Getter class C implements Named { int /*!override*/name; }
        class D extends A { @Override public String getName() { return null; } }",
    );
}

#[test]
fn a_logger_is_a_field_whose_class_may_be_missing() {
    check_with_jdk(
        "import /*!missing-dependency*/lombok.extern.slf4j.Slf4j;
        import /*!missing-dependency*/lombok.extern.java.Log;
        @/*log:*/Slf4j class A { static Object early = /*log*/log; void f() { log./*?*/info(/*!undeclared*/typo); } }
        @Log class B { void f() { log./*=java.util.logging.Logger.getName*/getName(); } }",
    );
}

#[test]
fn val_is_a_final_var() {
    check(
        r#"class A { void f(java.util.List<String> all) {
            val /*:String*/first = all.get(0);
            for (val /*:String*/each : all) { /*!reassigned*/each = first; }
        } }
        //- B.java
        class val {} class B { void f() { val /*:val*/plain = null; plain = null; } }"#,
    );
}

#[test]
fn local_and_anonymous_classes_see_the_imports() {
    check(
        "class A { int f() {
            @Data class Local { int n; }
            return new Local().getN() + new Local()./*!no-member*/getM() + new Object() { @Getter int k; }.getK();
        } }",
    );
}

#[test]
fn sneaky_throws_and_cleanup_bear_on_exceptions() {
    check(
        r#"import java.io.*;
        class A {
            void fail() throws IOException {}
            @SneakyThrows void all() { fail(); Runnable later = () -> /*!unhandled-exception*/fail(); }
            @SneakyThrows(IOException.class) void listed() { fail(); }
            @SneakyThrows({InterruptedException.class}) void other() { /*!unhandled-exception*/fail(); }
            void close(Reader given) { @Cleanup Reader /*!unhandled-exception*/in = given; }
            void named() { @Cleanup("toString") A quiet = this; @Cleanup("fail") A /*!unhandled-exception*/loud = this; }
        }"#,
    );
}

#[test]
fn a_lazy_initializer_runs_after_the_constructor() {
    check(
        "@RequiredArgsConstructor class A {
            @Getter(lazy = true) private final int twice = 2 * half + this.half;
            final int half;
        }",
    );
}

#[test]
fn a_utility_class_is_static_throughout() {
    check(
        "@UtilityClass class Tools { int n; int f() { return n; } class Part {} }
        class A { int n = Tools.f() + Tools.n; Object part = new Tools.Part(); }",
    );
    generates(
        "class A { @Synchronized void f() {} @Locked static void g() {} }",
        "private final $lock, static private final $LOCK",
    );
}

#[test]
fn a_reference_to_a_utility_method_takes_a_captured_argument() {
    check(
        "import java.util.function.Function;
        @UtilityClass class Tools { <U> U first(Iterable<U> all) { return null; } }
        class A { void f(Function<String, ? extends Iterable<?>> all) { all.andThen(Tools::first); } }",
    );
}

#[test]
fn field_names_are_constants() {
    check(
        "@FieldNameConstants class A { int size; @FieldNameConstants.Exclude int secret; }
        @FieldNameConstants(asEnum = true) class B { int size; }
        class C {
            void f(String name) { switch (name) { case A.Fields.size: case A.Fields./*!no-member*/secret: } }
            int g() { return switch (B.Fields.values()[0]) { case size -> B.Fields.size.ordinal(); }; }
        }",
    );
}

#[test]
fn annotations_for_generated_code_are_no_values() {
    check_with_jdk(
        "import /*!missing-dependency*/lombok.Getter;
        class A { @Getter(onMethod = @__({@Deprecated, @/*!undeclared*/Lost})) int a; @Getter(onMethod_ = @Deprecated) int b; }",
    );
}

#[test]
fn what_is_not_modelled_leaves_its_class_open() {
    check(
        r#"class A implements Runnable { @/*!unmodelled*/Delegate Runnable task; @Delegate Object other; }
        @/*!unmodelled*/Getter(Levels.SOME) class B { int n; }
        class Levels { static Object SOME; }
        @lombok./*!unmodelled*/Future class C {}
        @/*!unmodelled*/ExtensionMethod(Levels.class) class D { void f() { "text".shout(); "text".length(1); } }
        class User { void f(A a, B b, C c) {
            a./*?*/any(); b./*?*/getN(); c./*?*/any();
            @/*!unmodelled*/Helper class Helpers { void help() {} }
            /*?*/help();
        } }"#,
    );
}
