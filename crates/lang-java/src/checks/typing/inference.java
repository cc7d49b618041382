// JLS 18: the type arguments of generic methods and of diamonds.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Test {
    static <T> void copy(List<T> from, List<T> to) {}
    static <T> void each(List<T> list) {}
    static <T extends Number> T number() { return null; }
    static <T> T feed(Consumer<? super T> one, Consumer<? super T> other) { return null; }
    static <T extends Comparable<T>> List<T> sorted() { return null; }
    static <T> T sort(T[] values, Comparator<? super T> order) { return null; }
    static <T> T made(Supplier<T> maker, List<T> into) { return null; }
    static int choose(String text) { return 0; }
    static void choose(Integer boxed) {}

    static class Box<T extends Number> { Box(T value) {} }
    static class Self<T> implements Comparable<Self<T>> { public int compareTo(Self<T> other) { return 0; } }

    void arguments(List<String> words, List<Integer> numbers, List<?> any, List<Self<?>> selves) {
        copy(words, new ArrayList<>());
        /*!type-mismatch*/copy(words, numbers);
        each(any);
        /*!type-mismatch*/copy(any, any);
        Collections./*!type-mismatch*/sort(selves);
        new Box<>(1);
        /*!type-mismatch*/new Box<>("");
    }

    // The bound of a type variable is not captured.
    <L extends List<?>> void uncaptured(L list, List<? extends List<?>> lists) {
        /*!type-mismatch*/each(list);
        each(lists.get(0));
    }

    void targets(List<String> words) {
        List<Number> numbers = Arrays.asList(1, 2.0);
        List<Integer> whole = /*!type-mismatch*/Arrays.asList(1, 2.0);
        Runnable possible = number();
        String impossible = /*!type-mismatch*/number();
        choose(number());
        List<Integer> lengths = words.stream().map(String::length).collect(Collectors.toList());
        Set<Integer> distinct = words.stream().map(String::length)./*!type-mismatch*/collect(Collectors.toList());
    }

    void lambdas(List<String> words) {
        made(() -> "", words);
        List<Integer> mapped = /*!type-mismatch*/List.of(Optional.of("").map(it -> it).get());
        Optional<Integer> length = Optional.of("")./*!type-mismatch*/map(it -> it.trim());
    }

    static <T, R> void either(Function<T, R> function) {}
    static <U> void curried(Function<List<String>, Consumer<U>> function) {}
    void only(String text) {}

    // javac solves what a lambda or a method reference needs before it looks at the code around them.
    void waiting(boolean flag, Function<String, String> trim) {
        either(flag ? it -> it : null);
        /*!type-mismatch*/either(flag ? it -> it : trim);
        curried((List<String> it) -> this::only);
        curried(it -> /*!type-mismatch*/this::only);
    }

    void lowerBounds(Consumer<String> text, Consumer<Integer> boxed, Consumer<? super String> above,
            Consumer<? super CharSequence> higher) {
        /*!type-mismatch*/feed(text, boxed);
        feed(above, higher).length();
    }

    // With no bound but its own, a variable becomes a new type variable.
    void recursive() {
        Collections.max(sorted().subList(0, 1));
        sorted().add(/*!type-mismatch*/"");
    }

    // javac passes a captured type as its upper bound.
    void captures(List<? extends Number> numbers) {
        Optional.of(numbers.get(0)).orElse(1);
        numbers.stream().findAny().orElse(/*!type-mismatch*/1);
    }

    void raw(Enum[] constants, Comparator<Enum<?>> order, Comparator<Enum> rawOrder) {
        sort(constants, rawOrder);
        sort(constants, /*!type-mismatch*/order);
    }
}

class SharedBounds {
    <R> R either(java.util.function.Supplier<? extends R> one, java.util.function.Supplier<? extends R> other) { return null; }

    <B> void captures(java.util.function.Supplier<? extends B> value, java.util.function.Supplier<? extends java.util.List<?>> list) {
        var same = either(value, value);
        B bound = same;
        int size = either(list, list).size();
    }

    void arrays(java.util.function.Supplier<? extends String[]> words, java.util.function.Supplier<? extends Integer[]> numbers, java.util.function.Supplier<? extends int[]> sizes) {
        var mixed = either(words, numbers);
        var same = either(sizes, sizes);
        Object[] all = mixed;
        int[] whole = same;
    }

    <U, X extends U, Y extends U, Z> void variables(X x, Y y, Z z, boolean flag) {
        var related = flag ? x : y;
        var unrelated = flag ? x : z;
        U bound = related;
        bound = /*!type-mismatch*/unrelated;
    }
}

class AsInJavac<T> {
    interface Collecting<V, State> { }
    interface Listener<V> { }
    interface KeenListener<V> extends Listener<V> { }

    static <V> Collecting<V, ?> any() { return null; }
    static <V, State> Collecting<V, State> same(Collecting<V, State> it) { return it; }
    <S extends Listener<? super T>> S add(S listener) { return listener; }
    <S extends KeenListener<? super T>> S add(S listener) { return listener; }

    void run(AsInJavac<String> site, KeenListener<String> keen, java.util.ArrayList raw) {
        Collecting<String, Object> widest = same(any());
        Collecting<String, String> other = /*!type-mismatch*/same(any());
        Collecting<String, Object> direct = /*!type-mismatch*/any();
        java.util.Optional<? extends java.util.List<String>> unchecked = java.util.Optional.of(raw);
        site.add(keen);
    }

    void results(java.util.stream.Stream<String> words, java.util.stream.Stream raw) {
        java.util.Optional<Class<?>> referred = words.map(Object::getClass).findFirst();
        referred = words.map(it -> it.getClass())./*!type-mismatch*/findFirst();
        java.util.stream.Stream<Integer> erased = words.flatMap(it -> raw).distinct();
    }

    interface Named<V> { String name(); }

    Object receivers(java.util.stream.Stream<Named> raw) { return raw.map(Named<T>::name).map(String::trim); }
}
