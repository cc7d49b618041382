package orders;

import java.util.*;
import java.util.function.*;

class Orders {
    record Line(String item, int count) {}

    final Map<String, List<Line>> byCustomer = new HashMap<>();

    <R> List<R> each(String customer, Function<Line, R> view) {
        var views = new ArrayList<R>();
        for (var line : byCustomer.get(customer)) views.add(view.apply(line));
        return views;
    }

    String first(String customer) {
        each(customer, Line::count).removeIf(count -> count > 9);
        return "first: " + each(customer, line -> line.item().trim()).get(0).substring(1);
    }
}
