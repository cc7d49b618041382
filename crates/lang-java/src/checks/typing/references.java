// JLS 15.13.1 and 15.13.2: the method that a reference means, and whether it fits its function.
import java.util.*;
import java.util.function.*;

class Test {
    static void shared(String text) {}
    void own(String text) {}
    long wide() { return 0; }
    static void over(Object any, String text) {}
    static void over(String text, Object any) {}
    static void accept(Consumer<String> function) {}
    static int accept(BiConsumer<Test, String> function) { return 0; }
    void twice(String text) {}
    void twice(int n) {}

    void forms() {
        Consumer<String> one = Test::shared;
        one = this::own;
        one = /*!type-mismatch*/this::shared;
        one = /*!type-mismatch*/Test::own;
        BiConsumer<Test, String> two = Test::own;
        two = /*!type-mismatch*/Test::shared;
        int unbound = accept(Test::twice);
    }

    void searches() {
        Function<Integer, String> both = /*!ambiguous*/Integer::toString;
        IntFunction<String> primitive = Integer::toString;
        BiConsumer<String, String> tied = /*!ambiguous*/Test::over;
        Consumer<Integer> wrong = /*!type-mismatch*/this::own;
        BiFunction<List<String>, Integer, String> element = List::get;
        BiFunction<Set<String>, Integer, String> unrelated = /*!type-mismatch*/List::get;
    }

    void results() {
        DoubleSupplier widened = this::wide;
        Runnable dropped = this::wide;
        IntSupplier narrowed = /*!type-mismatch*/this::wide;
        Function<String, Object> nothing = /*!type-mismatch*/this::own;
        Supplier<List<String>> list = ArrayList::new;
        Supplier<Set<String>> set = /*!type-mismatch*/ArrayList::new;
        IntFunction<int[]> array = int[]::new;
        IntFunction<long[]> other = /*!type-mismatch*/int[]::new;
        Supplier<int[]> unsized = /*!type-mismatch*/int[]::new;
    }
}
