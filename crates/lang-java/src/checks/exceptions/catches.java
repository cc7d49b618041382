import java.io.*;

class Test {
    static void read() throws IOException {}
    static void open() throws FileNotFoundException {}

    void neverThrown() {
        try {} catch (RuntimeException e) {} catch (Exception e) {} catch (Throwable e) {}
        try {} catch (/*!unreachable*/IOException e) {}
        try { read(); } catch (EOFException e) {} catch (IOException e) {}
        try { open(); } catch (/*!unreachable*/EOFException e) {} catch (IOException e) {}
        try { try { read(); } catch (IOException e) {} } catch (/*!unreachable*/IOException e) {}
        try (Reader reader = null) {} catch (IOException e) {}
        try { java.util.concurrent.Callable<?> later = () -> { read(); return 0; }; } catch (/*!unreachable*/IOException e) {}
    }

    void alreadyCaught() {
        try { read(); } catch (IOException e) {} catch (/*!unreachable*/EOFException e) {}
        try { read(); } catch (IOException | RuntimeException e) {}
        try { read(); } catch (/*!unreachable*/EOFException | IOException e) {}
        try { read(); } catch (IOException | /*!unreachable*/IOException e) {}
    }
}

//- Unknown.java
import /*!missing-dependency*/gone.Tool;

class Unknown {
    void run(Tool tool) {
        try { tool.run(); } catch (java.io.IOException e) {}
        try (tool) {} catch (java.io.IOException e) {}
    }
}
