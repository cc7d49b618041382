class Dominance {
    record Box(Object content) { }

    void f(Object o, Integer n, boolean b) {
        switch (o) { case CharSequence c -> { } case /*!case-label*/String s -> { } default -> { } }
        switch (o) { case CharSequence c when b -> { } case String s -> { } default -> { } }
        switch (o) { case String s when true -> { } case /*!case-label*/String s when b -> { } default -> { } }
        switch (o) { case Box(Object x) -> { } case /*!case-label*/Box(String s) -> { } case Box other -> { } default -> { } }
        switch (n) { case Integer i -> { } case /*!case-label*/1 -> { } }
        switch (o) { default -> { } case /*!case-label*/String s -> { } }
        switch (n) { default -> { } case 1 -> { } }
        switch (o) { case Object all -> { } /*!case-label*/default -> { } }
    }

    record Cell<T>(T content) { }

    void inferred(Cell<String> cell) {
        switch (cell) { case Cell<String>(var text) -> { } case Cell<?>(var any) -> { } }
        switch (cell) { case Cell<?>(var any) -> { } case /*!case-label*/Cell<String>(var text) -> { } }
    }
}
