// Nothing is reported that a missing class could make right.
import java.util.*;
import java.util.function.*;
import /*!missing-dependency*/gone.Tool;

class Test {
    static class Heir extends Tool {}

    static <T extends Number> T bounded(T value) { return value; }
    static <T> void copy(List<T> from, List<T> to) {}

    void run(Tool tool, Heir heir, List<String> words, List<Tool> tools) {
        bounded(heir);
        copy(words, tool.list());
        Supplier<String> text = tool::name;
        Function<Heir, String> name = Heir::name;
        text = () -> { while (Tool.FOREVER) {} };
        Comparator.comparing(Tool::name).thenComparing(it -> it.size());
        tool.each(it -> bounded(it.size()));
        for (String it : tool) {}
        int n = 0;
        n += tool.size();
        boolean same = n == tool.size();
    }
}

//- Bounded.java
import /*!missing-dependency*/absent.*;

class Bounded {
    final int fixed = 1;
    <X extends One> void take(X it) { }
    <X extends Other> void take(X it) { }
    class Heir extends Base { void set() { fixed = 2; } }
    void capture() {
        int changed = 0, blank;
        changed++;
        new Base() { int sum = changed + blank; };
    }
}

//- Generated.java
import /*!missing-dependency*/lombok.*;

@Builder
class Generated {
    int size;
    static class GeneratedBuilder { Generated twice(int n) { this.size = 2 * n; return build(); } }
    interface Coded { int getCode(); }
}

record Changed(@With int size) { Changed two() { return withSize(2); } }

class Closing {
    Generated.Coded coded = new Generated.Coded() { @Getter int code; };
    void read(java.io.Reader given) {
        try { @Cleanup java.io.Reader in = given; } catch (java.io.IOException e) { }
    }
}

//- MaybeExact.java
interface Last extends /*!undeclared*/Unseen { }
interface First extends Last { Last next(); }
class MaybeExact {
    First first(String text) { return null; }
    <B, A extends B> B step(A start, java.util.function.Function<? super A, ? extends B> next) { return null; }
    Last run() { return step(first(""), First::next); }
}
