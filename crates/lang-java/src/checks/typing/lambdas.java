// JLS 9.8, 9.9 and 15.27: lambdas and their functions.
import java.io.Serializable;
import java.util.*;
import java.util.function.*;

class Test {
    static final boolean ALWAYS = true;

    static void supply(IntFunction<String> function) {}
    static void either(IntConsumer function) {}
    static int either(IntSupplier function) { return 0; }

    void shapes(boolean flag) {
        supply(n -> { while (ALWAYS) { if (n > 0) return ""; } });
        supply(n -> { do { return ""; } while (flag); });
        supply(n -> { while (true) { try { break; } finally { return ""; } } });
        supply(n -> { switch (n) { case 0 -> { return ""; } default -> throw new Error(); } });
        supply(/*!type-mismatch*/n -> { while (flag) return ""; });
        supply(/*!type-mismatch*/n -> { out: while (true) { if (flag) break out; return ""; } });
        supply(/*!type-mismatch*/(n, m) -> "");
        Runnable run = () -> new Object();
        run = () -> { return /*!type-mismatch*/1; };
        run = /*!type-mismatch*/() -> 1;
        Supplier<String> text = () -> { if (flag) /*!type-mismatch*/return; return ""; };
        text = () -> /*!type-mismatch*/1;
        text = () -> /*!type-mismatch*/System.gc();
    }

    interface Bounded<T extends Number> { void take(T value); }
    interface Recursive<T extends Comparable<T>> { void take(T value); }

    void parameters() {
        Consumer<? super String> wide = (Object it) -> {};
        Consumer<String> exact = /*!type-mismatch*/(Object it) -> {};
        Consumer<? extends Number> narrow = /*!type-mismatch*/(String it) -> {};
        Bounded<?> number = it -> it.intValue();
        Bounded<?> outside = /*!type-mismatch*/(String it) -> {};
        Recursive<?> named = (String it) -> {};
        Recursive<?> unnamed = /*!type-mismatch*/it -> {};
    }

    interface Generic { <T> T make(); }
    interface Two { void one(); void other(); }
    interface Typed { List<String> get(); }
    interface Erased { List get(); }
    interface Merged extends Erased, Typed {}
    interface Done extends Runnable { default void run() {} }
    sealed interface Closed permits Open { void run(); }
    non-sealed interface Open extends Closed {}

    <T extends Runnable> void targets(boolean flag) {
        Object any = /*!type-mismatch*/() -> {};
        T variable = /*!type-mismatch*/() -> {};
        Generic generic = /*!type-mismatch*/() -> null;
        Two two = /*!type-mismatch*/() -> {};
        Closed closed = /*!type-mismatch*/() -> {};
        Open open = () -> {};
        Merged merged = () -> /*!type-mismatch*/new ArrayList<Integer>();
        any = (Runnable & Serializable) () -> {};
        any = (Runnable & Open) () -> {};
        any = (Done & IntSupplier) () -> 1;
        any = (Runnable & IntSupplier) /*!type-mismatch*/() -> {};
        any = (Runnable) (flag ? /*!type-mismatch*/() -> {} : null);
    }
}
