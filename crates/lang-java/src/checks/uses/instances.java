class Outer {
    class Inner { }
    static class Nested { Object made = /*!static-context*/new Inner(); }
    static class /*!static-context*/Heir extends Inner { }
    static class OwnOuter extends Outer { Object made = new Inner(); }
    class Sibling extends Inner { }

    Outer(Object o) { }
    Outer() { this(/*!static-context*/new Inner()); }

    static void f(Outer outer) {
        outer.new Inner();
        /*!static-context*/new Inner();
        java.util.function.Supplier<Inner> make = Inner::/*!static-context*/new;
        class Local { static Object make() { return /*!static-context*/new Local(); } }
        new Local();
    }
}
class Secretive {
    private class Inner { }
    static class Heir extends Secretive { Object made = new Inner(); }
}
class Stranger { Object made = /*!static-context*/new Outer.Inner(); }
