import java.util.List;

record Members(int n, int /*!declaration*/notify) {
    static int shared;
    int /*!declaration*/own;
}
record Block() { /*!declaration*/{ } static { } }

record Accessors(int a, int b, int c, List<String> d) {
    int /*!declaration*/a() { return a; }
    public long /*!declaration*/b() { return b; }
    public int /*!declaration*/c() throws Error { return c; }
    @Override public List<String> d() { return d; }
    int a(int other) { return other; }
}

record Other(int n) {
    /*!constructor*/Other() { this.n = 1; }
    Other(String s) { this(1); }
}
record Renamed(int n) { /*!constructor*/Renamed(int m) { n = m; } }
record Raw(List<String> all) { /*!constructor*/Raw(List all) { this.all = null; } }
record Throwing(int n) { /*!constructor*/Throwing(int n) throws Error { this.n = n; } }
record Early(int n) { /*!constructor*/Early { if (n > 0) return; } }
record Spread(int... all) { /*!constructor*/Spread(int[] all) { this.all = all; } }
public record Test(int n) { /*!constructor*/Test { } }
