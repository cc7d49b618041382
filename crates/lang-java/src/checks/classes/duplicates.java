import java.util.*;

class Duplicates<T> {
    Duplicates() { }
    /*!redeclared*/Duplicates() { }
    void same(int n) { }
    int /*!redeclared*/same(int other) { return 0; }
    void same(long n) { }
    void erased(List<String> all) { }
    void /*!name-clash*/erased(List<Integer> all) { }
    void variable(T value) { }
    void /*!name-clash*/variable(Object value) { }
    <N extends Number> void variable(N value) { }
    <B extends Runnable & Cloneable> void bounds(B value) { }
    <B extends Cloneable & Runnable> void /*!redeclared*/bounds(B value) { }
    void spread(int[] all) { }
    void /*!redeclared*/spread(int... all) { }
}
enum Light { RED; static Light[] /*!redeclared*/values() { return null; } }
