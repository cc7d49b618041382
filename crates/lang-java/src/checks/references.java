import java.util.*;
import java.util.function.*;

class Test<T> {
    abstract static class Partial {}
    enum Fixed { ONE }
    static class Holder<V> { <X> Holder() {} }

    static void shared() {}

    void constructors() {
        Supplier<Object> make = Holder::new;
        make = Holder<String>::<Integer>new;
        make = Holder::<Integer>/*!instantiation*/new;
        make = Holder<?>::/*!instantiation*/new;
        make = Partial::/*!instantiation*/new;
        make = Runnable::/*!instantiation*/new;
        make = Fixed::/*!instantiation*/new;
        make = int::/*!instantiation*/new;
        make = T::/*!instantiation*/new;
    }

    void statics() {
        Runnable run = Test::shared;
        run = /*!static-context*/Test<String>::shared;
    }
}
