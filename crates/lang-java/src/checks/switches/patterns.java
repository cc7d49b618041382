import java.util.*;

class Patterns {
    record Box<T>(T content) { }
    record Point(int x, int y) { }

    void f(Object o, CharSequence text, Box<String> words, boolean b) {
        b = words instanceof Box<String>(String s) && words instanceof Box(var content);
        b = text instanceof /*!cast*/Integer n;
        b = o instanceof /*!cast*/Box<String>(String s);
        b = words instanceof Box(/*!cast*/Integer n);
        b = o instanceof /*!invalid-type*/var any;
        b = o instanceof Point(int x, _);
        b = o instanceof Point(int x, /*!cast*/Integer y);
        b = o instanceof /*!arity*/Point(int x);
        b = o instanceof /*!type-mismatch*/String(int length);
        switch (text) { case /*!cast*/Integer n -> { } default -> { } }
    }
}
