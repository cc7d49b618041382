//! What stays known, and what is still an error, beside something that is missing. That nothing else
//! is an error is tested in `missing.rs`.

use super::{check, check_with_small_jdk};

#[test]
fn only_a_lambda_may_be_void_where_its_target_is_unknown() {
    check(
        "import /*!missing-dependency*/lost.Tool;
        class A { void g() {} void h(int n) {} void f(Tool tool) {
            tool.take(() -> g(), it -> g(), this::g);
            tool.take(/*!type-mismatch*/g());
            tool.take(() -> { return /*!type-mismatch*/g(); });
            tool.take(() -> /*!undeclared*/typo);
            Tool other = /*!type-mismatch*/g();
            return /*!type-mismatch*/g();
        } }",
    );
    check_with_small_jdk("class A { void g() {} void h(int n) { h(/*!type-mismatch*/g()); } }");
}

#[test]
fn a_type_variable_is_unknown_only_where_nothing_known_decides_it() {
    check_with_small_jdk(
        "import /*!missing-dependency*/lost.*;
        class Heir extends Tool { int /*n:*/n; }
        class A {
            <T extends Tool> T find() { return null; }
            <T extends Tool> T same(T tool) { return tool; }
            <T, U> U read(Key<T> key, U other) { return other; }
            void f(Heir heir, Key<A> key) {
                find()./*?*/n = same(heir)./*n*/n;
                read(key, this)./*!no-member*/typo();
            }
        }",
    );
}

#[test]
fn an_exact_match_wins_whatever_is_missing() {
    check(
        "import /*!missing-dependency*/lost.Tool; import lost.Part;
        class A extends Tool {
            void /*tool:*/f(Tool tool) {} void /*part:*/f(Part part) {} void /*int:*/f(int n) {}
            void /*only:*/only(long n) {}
            void g(Tool tool, lost.Part part) {
                /*tool*/f(tool); /*part*/f(part); /*int*/f(1);
                /*?*/f(this); /*?*/f(tool.part); this./*?*/only(1); /*?*/only(1); /*?*/only();
                // On another object the one known method is presumed, but not what it gives.
                A other = this; String text = other./*only*/only(1);
            }
        }",
    );
}

#[test]
fn a_method_overrides_another_that_names_the_same_missing_class() {
    check(
        "import /*!missing-dependency*/lost.Tool;
        class Base { void f(Tool tool) {} void g(Tool tool) {} }
        class A extends Base {
            void /*own:*/f(lost.Tool tool) {} void g(lost.Other other) {}
            void h(Tool tool) { /*own*/f(tool.next); /*?*/g(tool.next); }
        }",
    );
}

#[test]
fn a_missing_supertype_excuses_only_what_it_could_make_right() {
    check_with_small_jdk(
        "import /*!missing-dependency*/lost.*;
        class Heir extends Tool { Heir(int n) {} } class Grandchild extends Heir { Grandchild() { super(1); } }
        class Marked implements Marker {} class Plain {}
        class A { void f(Heir heir, Marked marked) {
            Plain mayBe = heir; Runnable mayBeToo = marked;
            Plain noClassIsMissing = /*!type-mismatch*/marked;
            String isFinal = /*!type-mismatch*/heir;
            Grandchild isBelow = /*!type-mismatch*/heir;
            int n = heir /*!type-mismatch*/- 1, m = /*!type-mismatch*/heir[0];
            /*!arity*/new Heir();
            marked./*=java.lang.Object.hashCode*/hashCode();
        } }",
    );
}

#[test]
fn a_missing_static_import_excuses_only_the_name_that_it_imports() {
    check_with_small_jdk(
        "import static /*!missing-dependency*/lost.Tools.valueOf;
        import static java.lang.String.valueOf; import static java.lang.Math.max;
        class A { void f() { valueOf(1, 2, 3); /*!arity*/max(1, 2, 3); } }",
    );
}

#[test]
fn no_error_rests_on_a_name_that_a_missing_supertype_may_shadow() {
    check_with_small_jdk(
        "import /*!missing-dependency*/lost.Tool;
        class A { String size; String width() { return size; } void f(String /*local:*/local) {
            new Tool() {
                String own;
                int mayBeInherited() { return size + /*?*/width() - local; }
                int presumed() { return /*local*/local./*=java.lang.String.length*/length(); }
                int isOwn() { return /*!type-mismatch*/own; }
                int isLocal(String text) { return size * /*!type-mismatch*/text[0]; }
                int isNoPackage() { return java./*?*/beans; }
            };
            int n = /*!type-mismatch*/size, m = java./*!undeclared*/beans;
        } }",
    );
}

#[test]
fn the_labels_of_a_missing_enum_are_not_the_constants_in_scope() {
    check_with_small_jdk(
        "import /*!missing-dependency*/lost.Colour;
        class A { static final int /*red:*/RED = 1; void f(Colour colour) {
            switch (colour) { case /*?*/RED: case /*?*/GREEN: }
            switch (colour.code()) { case /*red*/RED: }
        } }",
    );
}

#[test]
fn an_inner_class_may_be_inherited_through_a_missing_superclass() {
    check_with_small_jdk(
        "//- p/Outer.java
        package p; public class Outer<T> { public class Inner { public T value; } }
        //- A.java
        import p.Outer.Inner; import /*!missing-dependency*/lost.Heir;
        class A extends Heir { int f(Inner inner) { return inner.value./*?*/length(); } }
        class B { int f(Inner raw) { return raw.value./*!no-member*/length(); } }",
    );
}
