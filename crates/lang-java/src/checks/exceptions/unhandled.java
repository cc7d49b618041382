import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

class Test {
    static class One extends Exception {}
    static class Other extends Exception {}
    static class Risky { Risky() throws One {} }

    static int one() throws One { return 0; }
    static void both() throws One, Other {}

    void plain(boolean flag) throws One {
        one();
        /*!unhandled-exception*/both();
        try { both(); } catch (Other e) {}
        if (flag) throw new IllegalStateException();
        /*!unhandled-exception*/throw flag ? new One() : new Other();
    }

    void creations() {
        /*!unhandled-exception*/new Risky();
        /*!unhandled-exception*/new Object() { int n = one(); };
        try { new Object() { { one(); } }; } catch (One e) {}
    }

    void rethrows() throws Other {
        try { try { both(); } catch (One e) {} } catch (Exception e) { throw e; }
        try { both(); } catch (One e) {} catch (Exception e) { throw e; }
        try { both(); } catch (Exception e) { /*!unhandled-exception*/throw e; }
        try {} catch (Exception e) { e = null; /*!unhandled-exception*/throw e; }
    }

    void overruled() {
        try { one(); } finally { return; }
    }

    interface ClosesOne extends AutoCloseable { void close() throws One; }
    interface ClosesOther extends AutoCloseable { void close() throws Other; }
    interface ClosesBoth extends ClosesOne, ClosesOther {}

    void resources(ClosesOne one, ClosesBoth both) {
        try (var /*!unhandled-exception*/reader = new BufferedReader(null)) {}
        try (/*!unhandled-exception*/one) {}
        try (one) {} catch (One e) {}
        try (both) {}
        both.close();
    }

    void functions() throws One {
        Callable<Integer> call = () -> one();
        call = Test::one;
        IntSupplier supplier = () -> /*!unhandled-exception*/one();
        supplier = Test::/*!unhandled-exception*/one;
    }

    interface Task<X extends Exception> { void run() throws X; }
    static <X extends Exception> void run(Task<X> task) throws X {}
    static <X extends Exception> void recover(Task<X> task, Consumer<X> handler) {}
    static <X extends Exception> void raise(List<X> all) throws X {}
    static void handle(One exception) {}

    void inferred(Task<One> typed, Task raw, List<RuntimeException> unchecked) {
        run(() -> {});
        run(() -> { try { one(); } catch (One e) {} });
        /*!unhandled-exception*/run(() -> one());
        /*!unhandled-exception*/run(Test::one);
        try { run(() -> run(Test::one)); } catch (One e) {}
        recover(() -> one(), it -> handle(it));
        try { typed.run(); } catch (One e) {}
        try { raw./*!unhandled-exception*/run(); } catch (One e) {}
        raise(unchecked);
        raise((List) unchecked);
        Optional.empty().orElseThrow(IllegalStateException::new);
        Optional.empty()./*!unhandled-exception*/orElseThrow(One::new);
    }

    void rethrownInside() {
        try { one(); } catch (Exception e) { new Object() { void again() throws One { throw e; } }; }
    }

    static class Initialized {
        static int shared = /*!unhandled-exception*/one();
        int own = one();
        { /*!unhandled-exception*/both(); }
        Initialized() throws Exception {}
        Initialized(int n) throws One {}
    }
}

//- Unknown.java
import /*!missing-dependency*/lombok.SneakyThrows;
import /*!missing-dependency*/gone.Failure;

class Unknown {
    static void fail() throws Failure {}

    @SneakyThrows
    void hidden() { Test.one(); }

    void missing() { fail(); }
}
