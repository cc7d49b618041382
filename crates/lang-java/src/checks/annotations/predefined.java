import java.lang.annotation.*;

@Target({ ElementType.FIELD, /*!annotation*/ElementType.FIELD }) @interface Twice { }

@FunctionalInterface interface One { void run(); boolean equals(Object other); default void more() { } }
/*!annotation*/@FunctionalInterface interface None { }
/*!annotation*/@FunctionalInterface interface Two extends Runnable { void stop(); }
/*!annotation*/@FunctionalInterface abstract class NoInterface { abstract void run(); }

class Spread<T> {
    @SafeVarargs Spread(T... all) { }
    @SafeVarargs final void fine(T... all) { }
    @SafeVarargs void /*!annotation*/open(T... all) { }
    @SafeVarargs static void /*!annotation*/fixed(int n) { }
}
