import java.io.*;
import java.util.*;

class Base<T> {
    final void fixed() { }
    static void shared() { }
    void own() { }
    protected void seen() { }
    Number result() { return 0; }
    Object narrowed() throws IOException { return null; }
    void quiet() { }
    void list(List<String> all) { }
    void erased(List<String> all) { }
    <U> U generic(U value) { return value; }
    <U extends Number> void bounded(List<U> all) { }
    void take(T value) { }
    private void secret() { }
}

class Heir extends Base<String> {
    void /*!override*/fixed() { }
    void /*!override*/shared() { }
    static void /*!override*/own() { }
    void /*!override*/seen() { }
    String /*!override*/result() { return ""; }
    @Override String narrowed() throws FileNotFoundException, Error { return ""; }
    void /*!override*/quiet() throws IOException { }
    void /*!name-clash*/list(List<Integer> all) { }
    @Override void erased(List all) { }
    @Override Object generic(Object value) { return value; }
    <V> void /*!name-clash*/bounded(List<V> all) { }
    void /*!name-clash*/take(Object value) { }
    /*!override*/@Override void secret() { }
    /*!override*/@Override public boolean equals(Heir other) { return true; }
}

interface Contract {
    Object clone();
    @Override String toString();
    void /*!override*/notify();
    default int /*!override*/hashCode() { return 0; }
}
@interface Marker { String /*!override*/toString(); }

class Older { public int compareTo(Object other) { return 0; } }
class Newer extends Older implements Comparable<Newer> {
    public int /*!name-clash*/compareTo(Newer other) { return 0; }
}

class Diamonds {
    Comparable<String> made = new Comparable<>() {
        public int compareTo(String other) { return 0; }
        private void helper() { }
        void /*!override*/extra() { }
    };
}

interface Sorter { void sort(java.util.List<String> words); }
abstract class Shelf { void stack(java.util.List<String> words) { } }
abstract class NumberShelf extends Shelf implements Sorter {
    static void sort(java.util.List<Integer> numbers) { }
    static void /*!name-clash*/stack(java.util.List<Integer> numbers) { }
}
