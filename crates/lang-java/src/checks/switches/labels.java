class Labels {
    static final int ONE = 1;
    enum Light { RED, GREEN }

    void constants(int n, byte b, String s, Light light, Object o) {
        switch (n) { case 1: case 'a': case /*!case-label*/ONE: case /*!case-label*/97: }
        switch (n) { case /*!case-label*/b: default: /*!case-label*/default: }
        switch (b) { case 127: case /*!type-mismatch*/128: }
        switch (n) { case /*!type-mismatch*/"one": case /*!type-mismatch*/null: }
        switch (s) { case "ab": case /*!case-label*/"a" + "b": }
        switch (light) { case RED: case Light.GREEN: case /*!case-label*/Light.RED: }
        switch (o) { case /*!type-mismatch*/1: default: }
        switch (/*!type-mismatch*/1L) { default: }
    }
    void combinations(String s, Object o) {
        switch (s) { /*!case-label*/case "a", null -> { } default -> { } }
        switch (s) { case "a" -> { } case null, default -> { } }
        switch (s) { /*!case-label*/case "a", default -> { } }
        switch (o) { /*!case-label*/case String a, Integer b -> { } default -> { } }
        switch (o) { case String _, Integer _ -> { } default -> { } }
        switch (o) { case String a when /*!case-label*/false -> { } default -> { } }
        switch (o) { case String a: case /*!case-label*/Integer b: break; default: }
    }
}
