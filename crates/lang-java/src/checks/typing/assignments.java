// JLS 5.2, 10.6, 14.4, 14.14.2, 15.25 and 15.28.1: values that go to a variable.
import java.util.*;

class Test {
    static class Cell<T extends Number> { T value; }

    static void nothing() {}

    void wildcards(List<?> any, List<? extends Number> numbers, List<List<String>> nested, Cell<?> cell) {
        List<? extends Object> objects = any;
        List<Number> exact = /*!type-mismatch*/numbers;
        List<? extends List<?>> wide = nested;
        List<List<?>> invariant = /*!type-mismatch*/nested;
        Cell<? extends Number> bounded = cell;
        Number number = cell.value;
        cell.value = /*!type-mismatch*/cell.value;
        cell.value = null;
    }

    // A capture whose two bounds are one type is that type.
    void collapsed(Cell<? super Number> cell, List<? super Object> sink) {
        Cell<Number> exact = cell;
        List<Object> objects = sink;
        List<List<? super Object>> nested = new ArrayList<List<Object>>();
    }

    <L extends List<?>> void throughBounds(L list) {
        list.add(/*!type-mismatch*/list.get(0));
    }

    void choices(boolean flag, int n) {
        Long boxed = flag ? null : flag ? 1 : 2L;
        Long unpromoted = /*!type-mismatch*/flag ? null : 1;
        String both = flag ? /*!type-mismatch*/1 : /*!type-mismatch*/new Object();
        byte small = switch (n) { case 0 -> 1; default -> /*!type-mismatch*/200; };
        (flag ? "" : /*!type-mismatch*/nothing()).toString();
        assert flag : /*!type-mismatch*/nothing();
    }

    void arrays() {
        int[][] table = {{1}, {}, null};
        int single = /*!type-mismatch*/{1};
        int[] row = {1, /*!type-mismatch*/{2}};
    }

    void loops(int[] whole, List<? extends Integer> boxes, List raw) {
        for (long it : whole) {}
        for (Object it : whole) {}
        for (byte it : /*!type-mismatch*/whole) {}
        for (int it : boxes) {}
        for (String it : /*!type-mismatch*/raw) {}
    }

    void inferred(boolean flag) {
        var fine = (Runnable) () -> {};
        var /*!type-mismatch*/absent;
        var /*!type-mismatch*/empty = null;
        var /*!type-mismatch*/none = nothing();
        var /*!type-mismatch*/values = {1, 2};
        var /*!type-mismatch*/function = flag ? Test::nothing : null;
    }
}

class Unnamed {
    void run(int[] numbers, java.io.Reader in) throws Exception {
        Runnable _ = () -> { };
        int[] _ = { 1 };
        int _ = /*!type-mismatch*/"one";
        var /*!type-mismatch*/_ = null;
        for (String _ : /*!type-mismatch*/numbers) { }
        try (var _ = in; Object /*!type-mismatch*/_ = in) { }
    }
}

class WithinBounds<T> {
    static class Pair<A, B extends A> { }
    static class Sorted<K extends Comparable<V>, V> { }
    static class Shelf<S extends java.util.List<String>> { S content; }
    static class Box<V> { }

    void captures(Pair<T, ? super T> pair, Shelf<? extends java.util.List<?>> shelf) {
        Pair<T, T> same = pair;
        String first = shelf.content.get(0);
    }

    void arguments(Box<Sorted<?, T>> any, Box<Pair<Number, Number>> exact) {
        Box<Sorted<? extends Comparable<T>, T>> bounded = any;
        Box<Sorted<? extends Runnable, T>> narrower = /*!type-mismatch*/any;
        Box<Pair<Number, ? super Number>> pinned = exact;
        Box<Pair<Number, ? super Integer>> wider = /*!type-mismatch*/exact;
    }
}
