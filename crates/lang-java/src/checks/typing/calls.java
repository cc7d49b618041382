// JLS 15.12.2: which method a call means.
import static java.lang.Math.abs;

import java.util.*;
import java.util.function.*;

class Test {
    static <T extends Number> void bounded(T value) {}
    static void plain(int n) {}
    static void either(String text, int n) {}
    static void either(int n, String text) {}

    void typeArguments() {
        Test.<Integer>bounded(1);
        Test.<String, String>plain(1);
        Test.<String>/*!type-mismatch*/bounded(null);
        Test.<Integer, Integer>/*!type-mismatch*/bounded(1);
    }

    void overloads(List<? extends Number> numbers) {
        /*!type-mismatch*/either(1, 1);
        /*!arity*/either();
        numbers.add(null);
        numbers.add(/*!type-mismatch*/1);
    }

    static class Pair<A, B> {
        void put(A first) {}
        void put(String text) {}
    }

    interface Wide { Object get(); }
    interface Narrow { String get(); }
    interface Both extends Wide, Narrow {}
    interface Sink<T> { void take(T value); }
    interface TextSink { void take(String value); }
    interface Sinks extends Sink<String>, TextSink {}

    void ties(Pair<String, ?> texts, Pair<Integer, ?> numbers, Both both, Sinks sinks) {
        numbers.put("");
        texts./*!ambiguous*/put("");
        String text = both.get();
        // javac merges abstract methods only if they have one erasure.
        sinks./*!ambiguous*/take("");
    }

    static class Base<T> { void store(T value) {} }
    static class Numeric<N extends Number> extends Base<N> { void store(N value) {} }

    void raw(Numeric erased, Numeric<Integer> typed) {
        erased.store("");
        typed.store(/*!type-mismatch*/"");
    }

    interface Helpers { static void help() {} static int abs(int n) { return n; } }

    static class Helped implements Helpers {
        int run() {
            /*!undeclared*/help();
            return abs(-1);
        }
    }

    interface AnyResult { <X> Object apply(X value); }
    interface TextResult { <Y> String apply(Y value); }
    static void run(AnyResult function) {}
    static int run(TextResult function) { return 0; }
    static String show(Object value) { return ""; }
    static void test(Predicate<? extends Integer> function) {}
    static void test(Function<Integer, Boolean> function) {}
    static void pick(Predicate<Integer> function) {}
    static void pick(Function<Integer, Boolean> function) {}

    void functions() {
        int chosen = run(Test::show);
        pick((Integer n) -> true);
        /*!ambiguous*/pick(n -> true);
        /*!ambiguous*/test((Integer n) -> true);
    }
}
