class Exhaustiveness {
    enum Light { RED, GREEN }
    sealed interface Shape { }
    record Circle() implements Shape { }
    record Square() implements Shape { }
    enum Dot implements Shape { SMALL, LARGE }
    record Pair(Shape first, Light second) { }
    sealed interface Option<T> { }
    record Some<T>(T value) implements Option<T> { }
    record Word() implements Option<String> { }
    static sealed class Concrete { }
    static final class Heir extends Concrete { }

    int constants(Light light, int n) {
        switch (light) { case RED: }
        switch (/*!not-exhaustive*/light) { case RED: case null: }
        n = switch (light) { case RED, GREEN -> 1; };
        n = switch (/*!not-exhaustive*/light) { case RED -> 1; };
        return switch (/*!not-exhaustive*/n) { case 1 -> 1; };
    }
    int noValue(int n) { return switch (/*!missing-return*/n) { default -> throw new Error(); }; }
    <S extends Shape> void sealed(Shape shape, S bounded, Concrete concrete, Option<Integer> option, boolean b) {
        switch (shape) { case Circle c -> { } case Square() -> { } case Dot.SMALL, Dot.LARGE -> { } }
        switch (bounded) { case Circle c -> { } case Square s -> { } case Dot d -> { } }
        switch (/*!not-exhaustive*/shape) { case Circle c -> { } case Square s when b -> { } case Dot d -> { } }
        switch (/*!not-exhaustive*/shape) { case Dot.SMALL -> { } }
        switch (/*!not-exhaustive*/concrete) { case Heir h -> { } }
        switch (option) { case Some<Integer>(Integer n) -> { } }
    }
    void records(Pair pair) {
        switch (pair) { case Pair(Circle c, Light l) -> { } case Pair(Square s, var l) -> { } case Pair(Dot d, _) -> { } }
        switch (/*!not-exhaustive*/pair) { case Pair(Circle c, Light l) -> { } case Pair(Dot d, Light l) -> { } }
    }
}
