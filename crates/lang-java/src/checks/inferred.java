import java.util.*;
import java.util.function.*;

class Test {
    static class Box<T> { Box(List<T> values) {} }
    static class Both<T extends Runnable & Cloneable> {}

    void diamonds(List<String> words, List<?> any) {
        Object made = new Box<>(words) {};
        made = new Box<>(any);
        made = /*!instantiation*/new Box<>(any) {};
        made = /*!instantiation*/new Both<>() {};
        made = /*!inaccessible*/new Box<>(Owner.secrets()) {};
    }

    void hidden() {
        Owner.one(null);
        /*!inaccessible*/Owner.many();
        Owner.each(/*!inaccessible*/it -> {});
        Object all = /*!inaccessible*/Arrays.asList(Owner.secrets().get(0));
        List<Object> objects = Arrays.asList(Owner.secrets().get(0));
    }
}

class Owner {
    private static class Secret {}

    static List<Secret> secrets() { return null; }
    static void one(Secret secret) {}
    static void many(Secret... secrets) {}
    static void each(Consumer<Secret> action) { each(it -> many()); }
}

class Stranger { void run(p.Base base) { base.each(/*!inaccessible*/it -> {}); } }
class Heir extends p.Base { void run() { each(it -> {}); } }
//- p/Base.java
package p;

public class Base {
    protected static class Part {}

    public void each(java.util.function.Consumer<Part> action) {}
}
