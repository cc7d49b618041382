//! Locals, parameters, labels and local classes (JLS 6.3, 6.4).

use super::{check, check_with_jdk};

#[test]
fn a_local_shadows_a_field_from_its_own_declarator_on() {
    check(
        "class A { int /*field:*/n;
            void f() {
                int before = /*field*/n, /*local:*/n = (/*local*/n = 1), after = /*local*/n;
            }
            void g(int /*parameter:*/n) { /*parameter*/n++; }
            void h() { { int n; } /*field*/n++; /*!undeclared*/late++; int late; }
        }",
    );
}

#[test]
fn a_local_may_not_shadow_a_local_unless_a_class_lies_between() {
    check(
        "class A { interface F { void f(int x); }
            void f(int n) {
                { int /*!redeclared*/n; }
                F lambda = /*!redeclared*/n -> {};
                F anonymous = new F() { public void f(int /*inner:*/n) { /*inner*/n++; } };
                class Local { int /*field:*/n; int m = /*field*/n; F g = n -> {}; }
                { int k; } { int k; }
            }
        }",
    );
}

#[test]
fn the_variable_of_a_header_ends_with_its_statement() {
    check(
        "class A { int /*field:*/i; int[] /*array:*/all;
            void f() {
                for (int /*for:*/i = 0; /*for*/i < 1; /*for*/i++) /*for*/i++;
                for (int /*each:*/all : /*array*/all) /*field*/i = /*each*/all;
            }
        }",
    );
}

#[test]
fn a_resource_is_seen_by_later_ones_and_the_block_but_not_by_handlers() {
    check(
        "class A implements AutoCloseable { A /*field:*/a, /*other:*/e; public void close() {}
            void f() {
                try (A /*resource:*/a = /*other*/e; A b = /*resource*/a) { e = /*resource*/a; }
                catch (Exception /*caught:*/e) { Object o = /*caught*/e; /*field*/a = null; }
                finally { /*field*/a = /*other*/e; }
            }
        }",
    );
}

#[test]
fn the_groups_of_a_switch_share_a_scope_and_its_rules_do_not() {
    check(
        "class A { static final int /*one:*/ONE = 1; int /*field:*/n;
            void f(int k) {
                switch (k) { case /*one*/ONE: int /*group:*/n; break; default: /*group*/n = 0; }
                switch (k) { case 0 -> { int n; } default -> /*field*/n = 0; }
            }
        }",
    );
}

#[test]
fn an_underscore_may_be_declared_again() {
    check("class A { void f(int /*n:*/n) { int _ = /*n*/n; int _ = 2; } }");
}

#[test]
fn a_label_covers_its_statement_and_has_a_namespace_of_its_own() {
    check(
        "class A { void f(int /*variable:*/out) {
            /*first:*/out: while (/*variable*/out > 0) { /*in:*/in: for (;;) {
                if (out > 1) break /*first*/out;
                continue /*in*/in;
            } }
            /*second:*/out: { break /*second*/out; }
            while (true) break /*!undeclared*/out;
        } }",
    );
}

#[test]
fn a_local_class_is_visible_from_its_declaration_on() {
    check(
        "class A { class /*member:*/B {}
            void f(int /*n:*/n) {
                /*member*/B before;
                class /*local:*/B { /*local*/B next; int m = /*n*/n; }
                /*local*/B after;
                class /*!redeclared*/B {}
            }
        }",
    );
    check_with_jdk("class A { void f() { /*!undeclared*/Late early; class Late {} } }");
}

#[test]
fn a_variable_obscures_a_type_and_a_type_a_package() {
    check(
        "//- p/A.java
        package p; public class /*A:*/A { public static int /*n:*/n; }
        //- p/B.java
        package p;
        class B { int f() { return /*=p*/p./*A*/A./*n*/n; } int g(A /*variable:*/A) { /*A*/A a; return /*variable*/A.n; } }
        class C { static class /*type:*/p { static int /*m:*/A; } int m = /*type*/p./*m*/A; }",
    );
}

#[test]
fn the_first_part_of_a_dotted_name_that_means_nothing_is_blamed() {
    check_with_jdk(
        "class A { Object a = /*!undeclared*/jav.util.List.class, b = java./*!undeclared*/utl.List.class;
            java.util./*!undeclared*/Lst c; java.util.Map./*!undeclared*/Entri d;
            int e = Integer./*!no-member*/MAX, f = /*!undeclared*/nothing.at.all;
        }",
    );
}

#[test]
fn a_label_cannot_shadow_another_of_its_method() {
    check(
        "class Test { void f() {
            a: { b: { /*!redeclared*/a: {} } }
            a: { Runnable lambda = () -> { /*!redeclared*/a: {} }; }
            a: { new Object() { void inner() { a: {} } }; }
        } }",
    );
}
