abstract class Bodies {
    void /*!declaration*/lacksOne();
    abstract void /*!declaration*/hasOne() { }
    native void /*!declaration*/hasOneToo() { }
    abstract void fine();
    native void alsoFine();
}
interface Contract {
    void /*!declaration*/plain() { }
    default void /*!declaration*/offered();
    static void /*!declaration*/shared();
    private void fine() { }
}
