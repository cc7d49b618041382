import java.util.*;

class Formed<N extends Number> {
    class Inner<T> { }
    static class Nested { }

    List</*!invalid-type*/int> primitive;
    List<int[]> array;
    Map/*!invalid-type*/<String> tooFew;
    String/*!invalid-type*/<String> notGeneric;
    /*!invalid-type*/N<String> variable;

    Formed</*!invalid-type*/String> outside;
    Formed</*!invalid-type*/? extends String> disjoint;
    Formed</*!invalid-type*/? super String> above;
    <V> void variable(Formed</*!invalid-type*/? extends V> unrelated, Formed<? extends N> fine) { }
    class Own<S extends Own<? extends S>> { Own<? extends S> next; }
    Formed<? extends Runnable> overlapping;
    Formed<? super Integer> inside;
    EnumSet</*!invalid-type*/N> notAnEnum;

    Formed<Integer>.Inner<String> whole;
    Formed.Inner raw;
    Formed.Inner/*!invalid-type*/<String> rawOuter;
    /*!invalid-type*/Formed<Integer>.Inner rawInner;
    /*!invalid-type*/Formed<Integer>.Nested ofStatic;
}

class OneFaultEach {
    java.util.List</*!invalid-type*/int> sizes = new java.util.ArrayList<Integer>();
    java.util.Map/*!invalid-type*/<String> ages = null;
    int total = sizes.get(0) + ages.get("Ann");
}

class Shelf<S extends List<String>> {
    Shelf<? super ArrayList<String>> below;
    Shelf</*!invalid-type*/? super ArrayList> raw;
}
