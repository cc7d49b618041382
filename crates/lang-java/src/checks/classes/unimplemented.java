import java.util.*;

class /*!unimplemented*/Idle implements Runnable { }
class BelowIdle extends Idle { }
class /*!unimplemented*/Own { abstract void f(); }
class /*!unimplemented*/Mistyped implements Comparable<String> { public int compareTo(Integer other) { return 0; } }
class Raw implements Comparable { public int compareTo(Object other) { return 0; } }
class Inherits extends Thread implements Runnable { }
class Order implements Comparator<String> { public int compare(String a, String b) { return 0; } }

interface Offers extends Runnable { default void run() { } }
interface Withdraws extends Offers { void run(); }
class Takes implements Offers { }
class /*!unimplemented*/Lacks implements Withdraws { }

abstract class Again { public abstract String toString(); }
class /*!unimplemented*/Still extends Again { }

record /*!unimplemented*/Task() implements Runnable { }
record Sized(int length) implements Length { }
interface Length { int length(); }

enum /*!unimplemented*/Plain implements Runnable { ONE }
enum Bodies { ONE { void f() { } }, TWO /*!unimplemented*/{ }, /*!unimplemented*/THREE; abstract void f(); }

class Anonymous { Runnable r = new Runnable() /*!unimplemented*/{ }; }
class /*!unimplemented*/Outsider extends p.Insider { void hidden() { } }
//- p/Insider.java
package p;
public abstract class Insider { abstract void hidden(); }
