import java.util.*;

class Statics<T> {
    int n;
    static /*!static-context*/T field;
    static List</*!static-context*/T> method() { return null; }
    static class Nested extends ArrayList</*!static-context*/T> { int get() { return /*!static-context*/n; } }
    class Inner { T get() { n++; return null; } }
    static /*!static-context*/Inner inner;
    static Statics<String>.Inner whole;
    static { /*!static-context*/hashCode(); }

    static <U> void f(Statics<U> other, List<U> all) {
        /*!static-context*/T value;
        other.n = /*!static-context*/n;
        Statics./*!static-context*/n = 1;
        all./*!static-context*/of();
        new Object() { U own; int code = hashCode(); };
    }
    <U> void locals(int local) {
        record Apart(/*!static-context*/U value) { int get() { return /*!static-context*/local; } }
    }

    Statics(int other) { }
    Statics() { this(/*!static-context*/n); }
    Statics(long l) { n = 1; /*!static-context*/n++; super(); n++; }
    Statics(char c) { this(new Object() { int get() { return /*!static-context*/n; } }.get()); }
}

class OfRaw extends Statics { static Inner inner; }

abstract class Heir extends AbstractList<String> {
    public int size() { return super./*!static-context*/size(); }
    java.util.function.IntSupplier later = super::/*!static-context*/size;
}
