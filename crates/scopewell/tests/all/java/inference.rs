//! Inference, lambdas, method references and poly expressions (JLS 15.13, 15.25, 15.27 and 18).

use std::time::{Duration, Instant};

use super::{check_with_jdk, jdk, load};

fn class_with(statements: &str) -> String {
    format!(
        "import java.util.*; import java.util.function.*; import java.util.stream.*;
        class A {{
            static <T> T id(T it) {{ return it; }}
            void f(List<String> words, List<? extends Number> numbers, boolean b) {{ {statements} }}
        }}"
    )
}

#[track_caller]
fn check_in_method(statements: &str) {
    check_with_jdk(&class_with(statements));
}

#[test]
fn arguments_give_type_arguments() {
    check_in_method(
        "var /*:List<Integer>*/boxed = List.of(1, 2);
        var /*:ArrayList<String>*/copy = new ArrayList<>(words);
        var /*:List<List<String>>*/nested = id(List.of(id(words)));
        var /*:List<Object>*/empty = Collections.emptyList();
        var /*:Number*/first = numbers.get(0);",
    );
}

#[test]
fn the_target_gives_a_lambda_its_parameters() {
    check_in_method(
        "Comparator<String> order = Comparator.comparing(/*:String*/s -> s./*=java.lang.String.trim*/trim());
        Function<String, Function<Long, A>> curried = s -> /*:Long*/n -> this;
        Object cast = (IntPredicate) /*:int*/n -> n > 0;
        Predicate<String> either = b ? /*:String*/s -> true : s -> s.isEmpty();
        new TreeSet<>(words) { private boolean g() { return first()./*=java.lang.String.isEmpty*/isEmpty(); } };",
    );
}

#[test]
fn types_flow_through_streams_and_collectors() {
    check_in_method(
        "var /*:Map<Integer, Set<Character>>*/letters = words.stream().collect(
            Collectors.groupingBy(String::length, Collectors.mapping(s -> s.charAt(0), Collectors.toSet())));
        var /*:String[]*/array = words.stream().flatMap(s -> Stream.of(s, s)).toArray(String[]::new);
        var /*:Optional<StringBuilder>*/built = words.stream().map(StringBuilder::new).findAny();",
    );
}

#[test]
fn a_method_reference_is_resolved_by_its_target() {
    check_with_jdk(
        "import java.util.function.*;
        class A {
            int /*own:*/size() { return 0; } static int /*static:*/size(String s) { return 0; }
            /*new:*/A(String s) {} A() {}
            ToIntFunction<A> unbound = A::/*own*/size;
            IntSupplier bound = this::/*own*/size;
            ToIntFunction<String> plain = A::/*static*/size;
            Function<String, A> make = A::/*new*/new;
        }",
    );
}

#[test]
fn operators_and_choices_promote_or_take_the_least_upper_bound() {
    check_in_method(
        "var /*:long*/sum = 1 + 2L * 'c';
        var /*:String*/text = 1 + words.get(0);
        var /*:char*/letter = b ? 'a' : 0;
        var /*:double*/real = b ? Integer.valueOf(1) : Double.valueOf(2);
        var /*:Integer*/boxed = b ? 1 : null;
        var /*:Collection<String>*/some = b ? words : Set.<String>of();
        var /*:long*/chosen = switch (words.size()) { case 0 -> 1; default -> { yield 2L; } };
        try { } catch (IllegalStateException | ArithmeticException /*:RuntimeException*/e) { }",
    );
}

#[test]
fn a_wildcard_that_repeats_its_bound_is_the_plain_one() {
    check_with_jdk(
        "import java.util.*;
        interface Tag<T extends Tag<T>> {} class X implements Tag<X> {} class Y implements Tag<Y> {}
        class A {
            void /*list:*/take(List<Tag<?>> all) {} void take(Tag<?> one) {}
            void f(List<Tag<?>> tags) {
                /*list*/take(tags.stream().map(it -> it == null ? new X() : it).toList());
            }
        }",
    );
}

#[test]
fn long_chains_and_nested_generic_calls_take_time_in_step_with_their_length() {
    let Some(_) = jdk() else { return };
    let stream = ".map(s -> s.trim()).filter(s -> s.isEmpty())".repeat(1_000);
    let nested = format!("{}words{}", "id(".repeat(250), ")".repeat(250));
    let lambdas = format!("{}words{}", "Optional.of(b).map(_ -> ".repeat(60), ").get()".repeat(60));
    let code = format!("var a = words.stream(){stream}; var c = {nested}; var d = {lambdas};");

    let (db, start) = (load(&class_with(&code), &[]), Instant::now());
    let file = db.files()[0];
    let ty = |name| file.symbols().find(|it| it.name() == name).unwrap().ty().unwrap().to_string();
    assert_eq!(["a", "c", "d"].map(ty), ["Stream<String>", "List<String>", "List<String>"]);
    assert_eq!(file.diagnostics(), []);
    // Exponential time would never end, so the bound can be generous.
    assert!(start.elapsed() < Duration::from_secs(120));
}
