//! `@Builder` and `@SuperBuilder`.

use super::{check, generates};

#[test]
fn a_builder_has_a_setter_for_each_field() {
    check(
        r#"@/*made:*/Builder(toBuilder = true) class Box<T extends Number> { T /*item:*/item; final int fixed = 1; }
        class User { void f() {
            Box.BoxBuilder<Integer> builder = Box.<Integer>/*made*/builder()./*item*/item(1);
            Box<Integer> box = builder./*made*/build().toBuilder().item(/*!type-mismatch*/"").build();
            builder./*!no-member*/fixed(2);
        } }"#,
    );
}

#[test]
fn its_names_and_its_access_can_be_chosen() {
    generates(
        r#"@Builder(builderClassName = "Maker", builderMethodName = "start", buildMethodName = "make",
            setterPrefix = "with", access = AccessLevel.PACKAGE) class A { int n; }"#,
        "static package Maker, package Maker, private n, package withN, package make, toString, \
         package A, static package start",
    );
}

#[test]
fn a_constructor_or_a_method_can_have_one() {
    check(
        r#"class A {
            @Builder A(int size) throws Exception {}
            @Builder(builderMethodName = "lister") static <E> java.util.List<E> list(E first) { return null; }
            @Builder(builderMethodName = "runner") void run(String task) {}
            void f() {
                builder().size(1)./*!unhandled-exception*/build();
                A.<String>lister().first("").build().get(0).length();
                VoidBuilder runner = runner().task("");
            }
        }
        @Builder record Point(int x) { static int f() { return builder().x(1).build().x(); } }"#,
    );
}

#[test]
fn a_default_is_no_initializer() {
    check(
        "@Builder @AllArgsConstructor @NoArgsConstructor class A {
            @Builder.Default final int n = 1;
            A(String text) { n = 2; }
            static Object made = new A(3), built = builder().n(4);
        }",
    );
}

#[test]
fn a_singular_collection_is_filled_by_elements() {
    check(
        r#"import java.util.*;
        @Builder class A {
            @Singular List<? extends Number> entries; @Singular Map<String, Integer> childIndices;
            @Singular("sheep") Set<String> flock; @Singular List<String> oldMen, boxes, shelves;
            Object made = builder().entry(1).entries(List.of(2)).clearEntries().childIndex("", 1)
                .childIndices(Map.of()).sheep("").oldMan("").box("").shelf("").entry(/*!type-mismatch*/"");
        }"#,
    );
}

#[test]
fn a_begun_builder_is_completed() {
    check(
        r#"@Builder class A<T> {
            static class ABuilder<T> {
                ABuilder<T> /*own:*/size(String text) { this.size = text.length(); return item(item); }
                A<T> twice() { return /*!undeclared*/biuld(); }
            }
            int size; T item;
            String f() { return A.<String>builder()./*own*/size("").item("").build().item; }
        }"#,
    );
}

#[test]
fn a_super_builder_extends_that_of_the_superclass() {
    check(
        r#"@SuperBuilder(toBuilder = true) class Car extends Vehicle<String> { int doors; }
        @SuperBuilder class Lost extends Missing { int n; }
        class User {
            Car car = Car.builder()./*load*/load("").doors(2).load("").build().toBuilder().build();
            Vehicle.VehicleBuilder<String, ?, ?> any = Car.builder()./*!no-member*/wings(2);
            Object lost = Lost.builder().n(1)./*?*/any();
        }
        //- Vehicle.java
        @lombok.experimental.SuperBuilder abstract class Vehicle<C> { C /*load:*/load; }
        //- Van.java
        @lombok.experimental.SuperBuilder class Van extends Car {
            public static VanBuilder<?, ?> builder() { return new VanBuilderImpl().doors(3); }
        }"#,
    );
}

#[test]
fn super_builders_in_a_cycle_end() {
    check(
        "@/*!cyclic*/SuperBuilder class /*!cyclic*/A extends B { Object o = builder().any(); }
        @SuperBuilder class B extends A {}",
    );
}
