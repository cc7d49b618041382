//! Overload resolution (JLS 15.12.2), for methods and constructors.

use super::{check, check_with_jdk};

#[test]
fn widening_comes_before_boxing_and_boxing_before_varargs() {
    check_with_jdk(
        "class A {
            void /*long:*/f(long n) {} void /*box:*/f(Integer n) {} void /*many:*/f(int... n) {}
            void /*object:*/g(Object o) {} void g(int... n) {}
            void test(Integer box) { /*long*/f(1); /*box*/f(box); /*many*/f(); /*object*/g(1); }
        }",
    );
}

#[test]
fn the_most_specific_method_wins() {
    check(
        "class Base {} class Heir extends Base {}
        class A {
            void /*base:*/f(Base it) {} void /*heir:*/f(Heir it) {}
            <T extends Base> void /*any:*/g(T it) {} void /*exact:*/g(Heir it) {}
            void /*int:*/h(int n) {} void /*double:*/h(double n) {}
            void test(Base base, Heir heir, char c) {
                /*base*/f(base); /*heir*/f(heir); /*heir*/f(null);
                /*any*/g(base); /*exact*/g(heir);
                /*int*/h(c); /*double*/h(1L); /*double*/h(c > 0 ? 1 : 2f);
            }
        }",
    );
}

#[test]
fn inherited_overloads_count_and_inaccessible_ones_do_not() {
    check(
        "class Base { void /*int:*/f(int n) {} private void g(int n) {} void /*long:*/g(long n) {} }
        class Heir extends Base { void f(long n) {} }
        class A { void test(Heir heir, Base base) { heir./*int*/f(1); base./*long*/g(1); } }",
    );
}

#[test]
fn the_innermost_class_with_a_method_of_the_name_hides_the_rest() {
    check("class A { void f(int n) {} class B { void /*inner:*/f(long n) { /*inner*/f(1); } } }");
}

#[test]
fn constructors_are_chosen_in_the_same_way() {
    check(
        "class Base { /*none:*/Base() { /*int*/this(1); } /*int:*/Base(int n) {} }
        class Heir extends Base { Heir() { /*int*/super(2); } Base copy() { return /*none*/new Base() {}; } }
        enum Size { /*small*/S(1), /*large*/L(1L); /*small:*/Size(int n) {} /*large:*/Size(long n) {} }",
    );
}

#[test]
fn a_lambdas_shape_and_result_choose_among_functional_interfaces() {
    check_with_jdk(
        "import java.util.function.*;
        class A {
            void /*run:*/f(Runnable it) {} <T> void /*get:*/f(Supplier<T> it) {}
            void /*int:*/g(ToIntFunction<String> it) {} void /*any:*/g(Function<String, Object> it) {}
            void test() {
                /*run*/f(() -> {}); /*get*/f(() -> 1); /*get*/f(() -> toString());
                /*int*/g(String::length); /*any*/g((String s) -> s);
            }
        }",
    );
}

#[test]
fn of_equal_abstract_methods_the_one_that_javac_takes_is_meant() {
    check(
        "interface Sized { int /*sized:*/size(); Sized copy(); }
        abstract class Base { public abstract int size(); public abstract Both /*narrow:*/copy(); }
        abstract class Both extends Base implements Sized { int f() { return /*narrow*/copy()./*sized*/size(); } }
        class Full { public int size() { return 0; } }
        abstract class Again extends Full { public abstract int /*again:*/size(); }
        abstract class Last extends Again implements Sized { int f() { return /*again*/size(); } }",
    );
}
