class Base {
    Base(int n) { }
    private Base() { }
    class Inner { }
}
class /*!constructor*/Default extends Base { }
class Spread { Spread(int... all) { } }
class Fine extends Spread { }

class Heir extends Base {
    Heir() /*!constructor*/{ }
    Heir(int n) { n++; super(n); }
    Heir(long n) { super(1); /*!constructor*/this(1); }
    Heir(char c) { if (c > 0) /*!constructor*/return; super(1); }
    void method() { /*!constructor*/super(1); }
}

class Circle {
    /*!constructor*/Circle() { this(1); }
    Circle(int n) { this(); }
    Circle(long n) { this(); }
}

class OfInner extends Base.Inner {
    OfInner(Base outer) { outer.super(); }
    OfInner(String other) { /*!constructor*/other.super(); }
    OfInner() /*!static-context*/{ }
}

enum Light { RED; Light() { /*!constructor*/super("RED", 0); } }
