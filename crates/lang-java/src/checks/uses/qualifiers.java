class Outer {
    int n;
    Outer(Object o) { }
    Outer() { this(/*!static-context*/this); }
    Outer(int n) { this.n = n; super(); }
    static Object own() { return /*!static-context*/this; }
    static int above() { return /*!static-context*/super.hashCode(); }
    class Inner { Object outer = Outer.this; Object other = /*!static-context*/String.this; }
    static class Nested { Object outer = /*!static-context*/Outer.this; }
}

interface Top { default void run() { } }
interface Middle extends Top { default void run() { Top.super.run(); } }
interface Beside extends Top { default int code() { return /*!static-context*/super.hashCode(); } }
class Indirect implements Middle { void f() { /*!static-context*/Top.super.run(); } }
class Redundant implements Top, Middle { void f() { /*!static-context*/Top.super.run(); } }
class Bypassing implements Beside, Middle { void f() { /*!static-context*/Beside.super.run(); Middle.super.run(); } }

@SuppressWarnings(/*!static-context*/this) class Outermost { }
