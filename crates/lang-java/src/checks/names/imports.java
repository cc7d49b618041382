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
