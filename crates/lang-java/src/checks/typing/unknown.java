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
