class Locals {
    int branches(boolean b) {
        int one, both, never;
        if (b) { one = 1; both = 1; } else both = 2;
        if (false) return never;
        return both + /*!uninitialized*/one + one;
    }
    void conditions(boolean b) {
        int n, m;
        if (b && (n = 1) > 0) n++;
        if (b || (m = 1) > 0) /*!uninitialized*/m++;
        int self = /*!uninitialized*/self + 1;
    }
    void attempts() {
        int n;
        try { n = hashCode(); } catch (RuntimeException e) { }
        /*!uninitialized*/n++;
        int m;
        try { hashCode(); } finally { m = 1; }
        m++;
    }
    void passedBy(int n) {
        switch (n) { case 1: int m = 1; break; default: /*!uninitialized*/m++; }
    }
    void captured() {
        int n, m;
        Runnable r = () -> System.out.println(/*!uninitialized*/n);
        new Object() { int get() { return /*!uninitialized*/m; } };
    }
    void blankFinals(boolean b) {
        final int once, twice, looped, tried;
        if (b) once = 1; else once = 2;
        if (b) twice = 1;
        /*!reassigned*/twice = 2;
        while (b) /*!reassigned*/looped = 1;
        while (b) { final int fresh; fresh = 1; }
        try { tried = hashCode(); } catch (RuntimeException e) { /*!reassigned*/tried = 0; }
    }
}

class Fields {
    static final int EARLY, /*!uninitialized*/NEVER;
    final int first, second;
    int tooSoon = /*!uninitialized*/first;
    static { EARLY = 1; }
    { first = EARLY; }

    Fields() { second = first; }
    Fields(int n) { /*!uninitialized*/}
    Fields(long n) { if (n > 0) /*!uninitialized*/return; this.second = 1; }
    Fields(char c) { this(); /*!reassigned*/second = 1; }
    Fields(byte b) { /*!reassigned*/first = 1; second = this./*!uninitialized*/second; }
    Fields(short s) { Runnable r = () -> System.out.println(/*!uninitialized*/second); second = 1; }
    Fields(double d) { second = 1; /*!reassigned*/this(); }
    Fields(String s) { try { second = 1; } finally { hashCode(); } }
    Fields(Object o) { new Object() { int n = /*!uninitialized*/second; }; second = 1; }
    Fields(float f) { second = 1; super(); }
}

class NoConstructor { final int /*!uninitialized*/n; }

record Pair(int a, int b) {
    Pair(int a, int b) { this.a = a; /*!uninitialized*/}
}
