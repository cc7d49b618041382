//! What the type pass reports, and what it leaves unknown.

use super::{check, check_with_jdk};

#[test]
fn a_missing_member_is_one_error_and_what_follows_it_is_unknown() {
    check_with_jdk(
        "class A { int n; A get() { return this; } void f(int number) {
            get()./*!no-member*/m./*?*/next(this./*!no-member*/gett()./*?*/n);
            var unknown = /*!undeclared*/gett(); unknown./*?*/anything();
            Runnable r = this::/*!no-member*/gett;
            number./*!no-member*/f();
        } }",
    );
}

#[test]
fn a_call_that_nothing_takes_is_reported() {
    check_with_jdk(
        "class A {
            A(int n) {} void one(int n) {}
            void two(A a, Object o) {} void two(Object o, A a) {}
            void f() {
                /*!arity*/one(); /*!arity*/new A(); one(/*!type-mismatch*/this);
                /*!ambiguous*/two(this, this); /*!type-mismatch*/two(1, 2);
            }
        }",
    );
}

#[test]
fn a_value_of_a_certainly_wrong_type_is_reported() {
    check_with_jdk(
        "import java.util.*;
        class A { int f(List<String> words, long big) {
            int n = /*!type-mismatch*/big; byte small = 1 + 2; Character c = 65;
            List<Object> objects = /*!type-mismatch*/words; List raw = words; objects = raw;
            Runnable r = /*!type-mismatch*/s -> {};
            if (/*!type-mismatch*/n) n = n /*!type-mismatch*/- words;
            for (var it : /*!type-mismatch*/this) {}
            return /*!type-mismatch*/words.get(0);
        } }",
    );
}

#[test]
fn an_unknown_type_on_the_way_reports_nothing() {
    check(
        "import /*!missing-dependency*/gone.Tool;
        class Heir extends Tool { void /*own:*/own(int n) {} }
        class A { void g(int n) {} void g(A a) {} void f(Tool tool, Heir heir) {
            int n = tool./*?*/size(x -> x./*?*/any());
            /*?*/g(tool./*?*/part); heir./*?*/inherited(); heir./*own*/own(1); heir./*?*/own();
        } }",
    );
}

#[test]
fn lomboks_val_is_no_type() {
    check(
        "//- lombok/val.java
        package lombok; public @interface val {}
        //- A.java
        import lombok.val; class A { int /*n:*/n; int f() { val it = this; return it./*n*/n; } }",
    );
}
