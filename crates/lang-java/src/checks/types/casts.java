import java.util.*;

class Casts<T, N extends Number> {
    sealed interface Shape { }
    record Circle() implements Shape { }

    void primitives(int n, Integer boxed, Object o, T t) {
        o = (long) boxed; o = (int) o; o = (int) t; o = (Number) n; o = (char) 1.5;
        o = (boolean) /*!cast*/n;
        o = (String) /*!cast*/n;
        o = (Long) /*!cast*/n;
        o = (short) /*!cast*/boxed;
        o = (int) /*!cast*/null;
    }
    void classes(Object o, Thread thread, String s, Shape shape, N number, int[] all) {
        o = (List<?>) thread; o = (Integer) number; o = (Cloneable) all; o = (T) s;
        o = (Integer) /*!cast*/s;
        o = (Runnable) /*!cast*/s;
        o = (Runnable) /*!cast*/shape;
        o = (String) /*!cast*/number;
        o = (long[]) /*!cast*/all;
        o = (Runnable & Comparable<String>) thread;
        o = (Runnable & /*!invalid-type*/Thread) o;
    }
    void arguments(Object o, List<String> words, List<? extends Number> numbers, List<T> some) {
        o = (ArrayList<String>) words; o = (List<Integer>) numbers; o = (List<String>) some;
        o = (List<Object>) /*!cast*/words;
        o = (Set<Integer>) /*!cast*/words;
        o = (List<String>) /*!cast*/numbers;
        o = (List<N>) /*!cast*/words;
    }
    void tests(Object o, String s, List<String> words, int n, boolean b) {
        b = o instanceof List<?> && words instanceof ArrayList<String>;
        b = /*!cast*/s instanceof Integer;
        b = /*!cast*/o instanceof List<String>;
        b = /*!cast*/o instanceof T;
        b = /*!type-mismatch*/n instanceof Integer;
        b = o == s && s == null;
        b = s /*!cast*/== words;
        synchronized (/*!type-mismatch*/n) { }
    }
}

class Outer<T> {
    class Inner<U> implements Comparable<U> { public int compareTo(U other) { return 0; } }
    boolean test(Comparable<T> own, Comparable<String> other) {
        return own instanceof Inner<?> || own instanceof Inner<T>
            || /*!cast*/other instanceof Inner<?>;
    }
}

class Arguments<T> {
    interface Source<V> { }
    interface Counter<N extends Number> extends Source<N> { }
    interface Words extends Source<List<String>> { }

    void nested(List<Class<T>> classes, Source<List<T>> lists, List<? extends Class<T>> some, Object o) {
        o = (List<Class<?>>) /*!cast*/classes;
        o = (ArrayList<Class<String>>) /*!cast*/classes;
        o = (List<? extends Class<?>>) classes;
        o = (List<Class<T>>) some;
        o = (Words) lists;
    }

    void bounded(Counter<?> counter, Source<String> source, Object o) {
        o = (Source<String>) counter;
        o = (Counter<?>) source;
        o = (Counter<Integer>) /*!cast*/source;
    }
}
