class Test<T extends Bound> {
    T.Nested nested = new T.Nested();
    int constant = T.CONSTANT;
    T./*!no-member*/Absent absent;
    int missing = T./*!no-member*/MISSING;

    class Heir extends T.Nested {}
    abstract class Early<U extends Bound> implements Comparable<U./*!invalid-type*/Nested> {}
    class Bounded<U extends Bound, V extends U.Nested> {}
    <U extends Bound> void method(U.Nested parameter) {}
}

class Several<T extends Bound & Other> { T./*!ambiguous*/Nested nested; }

interface Other { class Nested {} }

class Bound {
    static final int CONSTANT = 1;

    static class Nested {}
}
