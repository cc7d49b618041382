//! Members that are found through a type (JLS 15.11, 15.12.1 and 15.9).

use super::{check, check_with_jdk};

#[test]
fn type_arguments_are_substituted_along_supertypes() {
    check(
        "class Leaf { int /*n:*/n; }
        class Box<T> { T /*content:*/content; T /*get:*/get() { return content; } }
        class Nest<U> extends Box<Box<U>> {}
        class A extends Nest<Leaf> { int f(Nest<? extends Leaf> some) {
            var /*:Box<Leaf>*/inner = content;
            return /*get*/get()./*content*/content./*n*/n + some.get().get()./*n*/n;
        } }",
    );
}

#[test]
fn a_raw_type_erases_its_members_but_not_its_static_ones() {
    check_with_jdk(
        "import java.util.*;
        class Box<T extends Number> { T value; List<String> names; static List<String> all; }
        class A { void f(Box raw) {
            var /*:Number*/value = raw.value;
            var /*:List*/names = raw.names;
            var /*:List<String>*/all = raw.all;
        } }",
    );
}

#[test]
fn a_type_variable_has_the_members_of_all_its_bounds() {
    check(
        "interface I { void /*i:*/i(); } interface J { void /*j:*/j(); }
        class A { <T extends I & J, U extends T> void f(U u, A a) {
            u./*i*/i(); u./*j*/j(); ((I & J) a)./*j*/j();
        } }",
    );
}

#[test]
fn super_and_qualified_this_choose_the_class() {
    check(
        "interface I { default void /*i:*/f() {} }
        class Base { int /*base n:*/n; public void /*base:*/f() {} }
        class A extends Base implements I {
            int /*own n:*/n;
            public void /*own:*/f() { super./*base*/f(); I.super./*i*/f(); n = super./*base n*/n; }
            class Inner { void f() { A.this./*own*/f(); A.super./*base*/f(); A.this./*own n*/n++; } }
        }",
    );
}

#[test]
fn an_inner_class_after_new_is_a_member_of_the_outer_value() {
    check(
        "class Outer<T> { class /*inner:*/Inner { T /*t:*/t; } }
        class Inner {}
        class A { void f(Outer<A> outer) {
            var /*:A*/value = outer.new /*inner*/Inner()./*t*/t;
            outer.new Inner() { A g() { return /*t*/t; } A h() { return this./*t*/t; } };
        } }",
    );
}

#[test]
fn a_case_label_is_a_constant_of_the_selectors_enum() {
    check_with_jdk(
        "enum Color { /*red:*/RED }
        class A { static final int /*int:*/RED = 1; void f(Color color, int n) {
            switch (color) { case /*red*/RED -> {} }
            switch (n) { case /*int*/RED: }
            switch (color) { case /*!no-member*/GREEN: }
        } }",
    );
}

#[test]
fn records_and_enums_have_implicit_members() {
    check_with_jdk(
        "package p;
        record Pair<L, R>(L /*left:*/left, R right) {}
        enum Color { RED }
        class A { void f(Pair<String, Color> pair, Object any) {
            pair./*left*/left()./*=java.lang.String.length*/length();
            pair./*=p.Pair.hashCode*/hashCode();
            Color./*=p.Color.values*/values()[0]./*=java.lang.Enum.ordinal*/ordinal();
            if (pair instanceof Pair(var /*:String*/text, var /*:Color*/color)) {}
        } }",
    );
}

#[test]
fn an_annotation_has_elements_and_is_an_annotation() {
    check_with_jdk(
        "@interface Tag { int /*level:*/level(); }
        @Tag(/*level*/level = 1) class A { int f() {
            Tag tag = getClass().getAnnotation(Tag.class);
            tag./*=java.lang.annotation.Annotation.annotationType*/annotationType();
            return tag./*level*/level();
        } }",
    );
}

#[test]
fn an_array_clones_to_its_own_type_and_get_class_knows_its_receiver() {
    check_with_jdk(
        "class A { void f(int[][] grid, java.util.List<A> list) {
            var /*:int[][]*/copy = grid.clone();
            var /*:int*/length = copy[0].length;
            var /*:Class<? extends List>*/type = list.getClass();
        } }",
    );
}

#[test]
fn an_anonymous_class_keeps_its_own_members() {
    check("class A { int f() { var it = new A() { int /*n:*/n; }; return it./*n*/n; } }");
}
