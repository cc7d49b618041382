class Test {
    void nested() {
        a: { b: { /*!redeclared*/a: {} } }
        a: { Runnable lambda = () -> { /*!redeclared*/a: {} }; }
        a: { new Object() { void inner() { a: {} } }; }
    }

    void reach(boolean stop) {
        outer:
        while (!stop) {
            Runnable lambda = () -> { break /*!outside-loop*/outer; };
            lambda = () -> { inner: for (;;) break inner; };
            new Object() { void inner() { continue /*!outside-loop*/outer; } };
            break outer;
        }
    }
}
