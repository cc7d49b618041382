class Outer<T> {
    Outer(Outer/*!declaration*/<T> this) { }
    void fine(Outer<T> this) { }
    void raw(/*!declaration*/Outer this) { }
    static void none(/*!declaration*/Outer this) { }
    class Inner {
        Inner(Outer<T> Outer.this) { }
        void other(/*!declaration*/String this) { }
    }
}
