private class /*!modifier*/Hidden { }
static class /*!modifier*/Top { }
abstract final class /*!modifier*/Both { }
final interface /*!modifier*/Closed { }
final enum /*!modifier*/Light { }
abstract record /*!modifier*/Point() { }

abstract class Members {
    public private int /*!modifier*/twoWays;
    final volatile int /*!modifier*/fixed = 1;
    synchronized int /*!modifier*/locked;
    protected static final transient int fine = 1;
    static /*!modifier*/Members() { }
    abstract static void /*!modifier*/nowhere();
    private abstract void /*!modifier*/unseen();
    native strictfp void /*!modifier*/foreign();
    transient void /*!modifier*/passing() { }
    private static final synchronized strictfp void fine() { }

    void locals(static int /*!modifier*/parameter) {
        abstract class Fine { }
        final record AlsoFine() { }
    }
}

interface Contract {
    private int /*!modifier*/SECRET = 1;
    protected void /*!modifier*/shared();
    default static void /*!modifier*/mixed() { }
    private static void fine() { }
    private class /*!modifier*/Member { }
}

enum Planet { EARTH; public /*!modifier*/Planet() { } }

private class /*!modifier*/Secret { int size; }
class UsesSecret { int size = new Secret().size; }
