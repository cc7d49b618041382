import java.util.*;
import java.util.function.*;

class Arrays<T> {
    class Inner { }
    Object ofVariable = /*!instantiation*/new T[1];
    Object ofArguments = /*!instantiation*/new List<String>[1][];
    Object ofInner = /*!instantiation*/new Inner[1];
    Object ofWildcards = new Map<?, ?>[1];
    List<String>[] listed = /*!instantiation*/{ };
    List<String>[] raw = new List[] { };
    IntFunction<T[]> make = /*!instantiation*/T[]::new;
    Object literal = /*!invalid-type*/T.class, ofArray = /*!invalid-type*/T[].class, fine = List[].class;
}
