import java.util.List;
import java.util.List;
import java.awt./*!redeclared*/List;
import java.util./*!redeclared*/Set;
import java.util.Map.Entry;
import static java.util.Map.Entry;
import static java.security.KeyStore./*!redeclared*/Entry;
import java.util.HashMap./*!undeclared*/SimpleEntry;
import static java.util.HashMap.SimpleImmutableEntry;
import static java.util./*!undeclared*/concurrent.*;
import static p.Both.NAME;

class Set {}
//- p/Both.java
package p;

import p.Both;

public class Both implements One, Other {}
interface One { int NAME = 1; }
interface Other { int NAME = 2; }
//- Numbers.java
import static java.lang.Integer.*;
import static java.lang.Long.valueOf;
import static java.lang.String.*;

class Numbers {
    Long one = valueOf(1), two = valueOf("2", 10);
    int three = parseInt("3");
    Object truth = /*!type-mismatch*/valueOf(true);
}
//- q/Flow.java
package q;

import static q.Flow.of;

public interface Flow<T> extends java.util.List<T> {
    static <T> Flow<T> of(T... values) { return null; }
}

class User { Flow<Integer> one = of(1); }
