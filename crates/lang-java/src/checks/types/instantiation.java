import java.util.*;

class Making<T> {
    enum Light { }
    sealed interface Shape { }
    record Circle() implements Shape { }
    static class Nested { }

    void f() {
        /*!instantiation*/new Number();
        /*!instantiation*/new Runnable();
        /*!instantiation*/new Light();
        new /*!instantiation*/T();
        /*!instantiation*/new String() { };
        /*!instantiation*/new Shape() { };
        /*!instantiation*/new ArrayList<?>();
        new ArrayList<List<?>>();
        /*!instantiation*/new Object<>();
        this./*!instantiation*/new Nested();
        new Cloneable() { };
    }
}
